"""The first start on a large database of the first release: its backup, conversion and compacting.

The games are copies of those that the release left, open and finished. It needs about 25 KB of
disk for each.
"""

import asyncio
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.store.formats import SESSION
from tools.bench.crowd import copy_games
from tools.bench.figure import Figure, at_least, at_most
from tools.bench.measures import in_a_new_process, milliseconds, resident_megabytes
from tools.kept import FOLDER

GAMES_A_SERVER = 100
MOST_MB = 150


def figures(games: int = 100_000) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "games.db"
        multiply_release(path, games)
        before = path.stat().st_size
        seconds, at_rest, most = in_a_new_process(partial(upgrade, path))
        with closing(sqlite3.connect(path)) as db:
            sql = "SELECT count(*) FROM games WHERE json_extract(session, '$.version') = ?"
            ((converted,),) = db.execute(sql, (SESSION.version,))
        after = f"in {seconds:.0f} s, leaving {path.stat().st_size / 1e6:.0f} MB"
    what, baseline = "games of the first release upgraded", f"a file of {before / 1e6:.0f} MB"
    yield at_least(what, converted, games, "{:,}", baseline).adding(after)
    baseline = f"{at_rest:.0f} MB before"
    yield at_most("most memory while upgrading", most, MOST_MB, "{:.0f} MB", baseline)


def multiply_release(path: Path, games: int) -> None:
    shutil.copy(FOLDER / "version-1-busy.sqlite", path)
    guild = f"1 + new / {GAMES_A_SERVER}"
    changed = {
        "guild_id": guild,
        "session": f"json_set(session, '$.channel_id', new, '$.guild_id', {guild})",
    }
    with closing(sqlite3.connect(path)) as db, db:
        originals = [game_id for (game_id,) in db.execute("SELECT id FROM games")]
        copy_games(db, originals, games - len(originals), ("log", "players", "results"), changed)
        db.execute("INSERT OR IGNORE INTO servers (guild_id) SELECT guild_id FROM games")


async def upgrade(path: Path) -> tuple[float, float, float]:
    """The seconds that it takes, and the megabytes before and at the most."""
    database = Database(path)
    at_rest = most = resident_megabytes()
    opening = asyncio.create_task(milliseconds(database.open()))
    while not opening.done():
        await asyncio.sleep(0.01)
        most = max(most, resident_megabytes())
    await database.close()
    return opening.result() / 1000, at_rest, most
