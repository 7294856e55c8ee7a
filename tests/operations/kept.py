"""Write this version's small database, with a game in every phase, for later versions to open.

    python -m tests.operations.kept

Run it before a release. Never write over the file of a version that has been released.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.session import lobby, play
from bot.session import table as at_table
from bot.session.board import Fault
from bot.store import backups
from bot.store.database import migrations
from engine.game import Phase
from tests.bot.table import ANN, BOB, Table

FOLDER = Path(__file__).parents[1] / "data" / "databases"
QUICK = {"marbles": 1, "head_start": True}  # so that the test's games are short
MOST_DEALS = 100

# The phases in which a game can wait for a person, and a game that gets there.
WAITS = {
    Phase.THROW: {"rules": "dice"},
    Phase.DRAW: {"rules": "magnetic"},
    Phase.MOVE: {"rules": "dice", "pace": "days"},
    Phase.PLAY: {"rules": "classic", "computers": 1},
    Phase.HELP: {"rules": "magnetic", "people": 4, "teams": "2v2"},
}


async def fill(table):
    for phase, options in WAITS.items():
        await reach(table, lambda session, phase=phase: session.game.phase is phase, **options)
    await reach(table, lambda session: play.may_take_back(session) is not None)
    await reach(table, lambda session: session.number > 40, pace="days")
    await table.do(at_table.pause, BOB)
    await table.start(**QUICK)
    await table.play_until(lambda session: session.ended)
    await table.start(**QUICK)
    await table.do(at_table.abort_now, ANN, moderator=True)
    await table.open(**QUICK)
    async with table.profile(BOB) as profile:
        profile.set_hours("Europe/London", "22-8")
    await table.start(**QUICK)
    table.courier.fault = Fault.NO_PERMISSION
    await table.step()  # parked, with a board owed
    table.courier.fault = None
    await table.open(**QUICK)
    async with table.host.changing(table.session.id) as session:
        lobby.start(session, ANN)  # with its announcement owed


async def reach(table, reached, **options):
    """Seeds are secret and random, so this deals until a game goes the way that is wanted."""
    for _ in range(MOST_DEALS):
        await table.start(**(QUICK | options))
        await table.play_until(lambda session: session.ended or reached(session))
        if table.session.ended is None:
            return
        async with table.host.database.transaction() as tables:  # to keep the file small
            await tables._rows("DELETE FROM games WHERE id = ?", table.session.id)
    raise AssertionError(f"no game with {options} got there")


async def write():
    target = FOLDER / f"version-{len(migrations())}.sqlite"
    with TemporaryDirectory() as folder:
        async with Table(Path(folder) / "games.db") as table:
            await fill(table)
        await backups.copy(Path(folder) / "games.db", target)
    return target


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    print(asyncio.run(write()))
