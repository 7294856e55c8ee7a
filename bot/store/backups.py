"""Consistent copies of a database that may be in use, and putting one back."""

import asyncio
import os
import re
import time
from itertools import count
from pathlib import Path

from bot.store.files import backups_folder, beside, connect_existing
from bot.store.restoring import mark_restored

KEPT = 7  # automatic backups, so that deleted data leaves them too within about a week
_COMPANIONS = ("-wal", "-shm")  # the endings of the files that SQLite keeps beside a database
_PARTS = ("", *_COMPANIONS)


async def copy(database: Path, target: Path) -> None:
    """The target is either whole or as it was, and only its owner can read it."""
    partial = beside(target, ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        async with connect_existing(database) as connection:
            try:
                # A reader like any other, so moves go on. Deleted rows' pages are left out.
                await connection.execute("VACUUM INTO ?", (str(partial),))
            finally:
                await connection.interrupt()  # so that a long copy cannot hold up a stop
        await asyncio.to_thread(_flush, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def automatic(database: Path, label: str) -> Path:
    return backups_folder(database) / f"auto-{label}.db"


async def keep(database: Path, label: str) -> None:
    """Make an automatic backup. The oldest goes only once the new one is whole."""
    target = automatic(database, label)
    target.parent.mkdir(mode=0o700, exist_ok=True)
    await copy(database, target)
    found = target.parent.glob("auto-*")
    others = [each for each in found if each != target and not each.name.endswith(_COMPANIONS)]
    for other in others:
        if other.stat().st_mtime > time.time():  # made while the clock was ahead
            other.touch()
    for old in sorted(others, key=lambda each: each.stat().st_mtime, reverse=True)[KEPT - 1 :]:
        for part in _PARTS:
            beside(old, part).unlink(missing_ok=True)


async def put_back(backup: Path, database: Path) -> Path | None:
    """Replace a database that is not in use. Says where the old one now is, if there was one."""
    real = beside(database, "")  # the file itself, if that is a link
    # One that an earlier restore replaced may be the only copy of the latest games.
    names = (beside(database, f".replaced-{n}" if n > 1 else ".replaced") for n in count(1))
    restored, replaced = beside(database, ".restored"), next(n for n in names if not n.exists())
    await copy(backup, restored)
    undoing = replaced_by(database) == [beside(backup, "")]
    await mark_restored(restored, real, undoing=undoing)
    had_one = real.exists()
    _move(database, replaced)
    restored.replace(real)
    return replaced if had_one else None


def replaced_by(database: Path) -> list[Path]:
    """The databases that restores have set aside."""
    first = beside(database, ".replaced")
    pattern = re.escape(first.name) + r"(-\d+)?"
    return sorted(each for each in first.parent.iterdir() if re.fullmatch(pattern, each.name))


def retire(replaced: Path, database: Path) -> Path:
    """Put it among the automatic backups, where it lasts for as long as one of them does."""
    target = automatic(database, f"{replaced.suffix[1:]}-{int(time.time())}")
    target.parent.mkdir(mode=0o700, exist_ok=True)
    _move(replaced, target)
    target.touch()
    return target


def _move(database: Path, target: Path) -> None:
    """A write-ahead log that stayed behind would be applied to the next file there, and ruin it."""
    for part in _PARTS:
        beside(target, part).unlink(missing_ok=True)
        if beside(database, part).exists():
            beside(database, part).replace(beside(target, part))


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
