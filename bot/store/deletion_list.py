"""The list of the people and servers whose data has been deleted, so that no restore undoes that.

Each line is the mark of an id, and a random word, since one person can be deleted twice. The list
is a file beside the backups. Every database holds the lines that it has taken in, so whatever it
lacks is still to be done in it, and a list that is lost can be written again. The first line
is nobody's, and lets a backup tell its own list from one that was begun since.
"""

import os
import re
import secrets
from collections.abc import Collection, Iterable
from pathlib import Path

from bot.people.marks import MARK, key_of, mark_of, new_key
from bot.store.files import backups_folder
from bot.store.sql import Repository

NAME = "deleted.txt"

_HEADING = "# Keyed hashes of deleted ids. Keep this file with the backups."
_LINE = f"{MARK} [0-9a-f]{{8}}"
_FIRST = "00000000"  # the word of a first line


def list_beside(database: Path) -> Path:
    return backups_folder(database) / NAME


def read_list(file: Path) -> set[str] | None:
    """The list's lines, or None if it is lost."""
    try:
        text = file.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return set(re.findall(_LINE, text)) if _HEADING in text else None


def add_to_list(file: Path, lines: Iterable[str]) -> None:
    """Add the lines that it lacks, beginning a list if there is none."""
    listed = read_list(file)
    if not (new := [_HEADING, *lines] if listed is None else set(lines) - listed):
        return
    file.parent.mkdir(mode=0o700, exist_ok=True)
    with file.open("a", encoding="utf-8") as out:
        out.writelines(f"\n{line}" for line in new)  # a line that was cut short spoils no other
        out.flush()
        os.fsync(out.fileno())


def any_deletion(lines: Iterable[str]) -> bool:
    return any(not line.endswith(_FIRST) for line in lines)


def named_by(lines: Collection[str], ids: Iterable[int]) -> list[int]:
    """The ids that these lines name. It hashes every one, so keep it off the event loop."""
    marks, keys = {line.split()[0] for line in lines}, set(map(key_of, lines))
    return [each for each in ids if any(mark_of(each, key) in marks for key in keys)]


class DeletionRepository(Repository):
    async def lines(self) -> set[str]:
        lines = await self._column("SELECT line FROM deletions")
        return {line for line in lines if re.fullmatch(_LINE, line)}

    async def add(self, lines: Iterable[str]) -> None:
        sql = "INSERT OR IGNORE INTO deletions VALUES (?)"
        await self._connection.executemany(sql, ([line] for line in lines))

    async def begin(self) -> None:
        await self.add([f"{mark_of(0, new_key())} {_FIRST}"])

    async def note(self, ids: Iterable[int]) -> None:
        """List these ids as deleted. Lines share a key, so a search hashes each id only once."""
        key = next(map(key_of, await self.lines()), None) or new_key()
        await self.add(f"{mark_of(each, key)} {secrets.token_hex(4)}" for each in ids)

    async def people(self) -> list[int]:
        """Everybody whom the database names."""
        tables = ("players", "profiles", "results", "standings", "league_people", "daily_goes")
        named = " UNION ".join(f"SELECT user_id FROM {table}" for table in tables)
        return await self._column(f"SELECT user_id FROM ({named}) WHERE user_id > 0")
