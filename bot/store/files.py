"""Reaching the database's file, and those that are kept beside it."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

# Every game queues behind a transaction, so another program's lock is not waited for long.
BUSY_SECONDS = 1.0
OLDEST_SQLITE = (3, 37)  # the first with STRICT tables


def beside(database: Path, suffix: str) -> Path:
    """A file that belongs to the database, by whichever link the database is reached."""
    real = database.resolve()
    return real.with_name(real.name + suffix)


def backups_folder(database: Path) -> Path:
    return beside(database, ".backups")


def sqlite_too_old() -> str | None:
    """What to tell the operator, if this Python's SQLite cannot run the store."""
    if sqlite3.sqlite_version_info >= OLDEST_SQLITE:
        return None
    needed = ".".join(map(str, OLDEST_SQLITE))
    return (
        f"the bot needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}:"
        " use a newer system, or Docker"
    )


class _Connection(sqlite3.Connection):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # sqlite3's own error for text that is damaged quotes that text, and so perhaps a seed.
        self.text_factory = partial(str, encoding="utf-8", errors="replace")


def connect(database: Path | str, *, uri: bool = False) -> aiosqlite.Connection:
    # Tried here first: when aiosqlite fails, its thread can outlive the loop and print a traceback.
    sqlite3.connect(database, uri=uri).close()
    return aiosqlite.connect(
        database, uri=uri, isolation_level=None, timeout=BUSY_SECONDS, factory=_Connection
    )


def connect_existing(database: Path) -> aiosqlite.Connection:
    """Unlike `connect`, it never makes an empty database out of a wrong path."""
    return connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)
