"""The SQLite file: opening, migrating, one write at a time, and reads that wait for none."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.problem import Problem
from bot.store import backups
from bot.store.files import connect, sqlite_too_old
from bot.store.outbox_repository import FinishedRows
from bot.store.repositories import Repositories
from bot.store.upgrades import conversion

# So a commit survives a power cut, and no acknowledged move is ever lost. macOS needs fullfsync.
FLUSHING = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"

_OUTSIDE_CAUSES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class UnusableDatabase(Problem):
    """The file is at fault, not any game. The text tells the operator what to look at."""


def migrations() -> list[str]:
    """The scripts in order. A database's version is the number of them that it has had."""
    found = (each for each in files("bot.store.upgrades").iterdir() if each.name.endswith(".sql"))
    scripts = sorted(found, key=lambda each: each.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def has_outside_cause(error: BaseException | None) -> bool:
    """Such as a lock or a full disk, which says nothing against the database itself."""
    # The low byte of SQLite's code is the kind of error.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTSIDE_CAUSES


async def version_of(connection: aiosqlite.Connection, path: Path) -> int:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(migrations()):
        raise UnusableDatabase(f"a newer version of the bot wrote {path}: update the bot")
    return int(version)


class Database:
    def __init__(self, path: Path, *, backs_up: bool = True) -> None:
        self.path = path
        self._backs_up = backs_up  # before an upgrade
        self._writer: aiosqlite.Connection | None = None
        self._reader: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()  # games share the writer, and must never share a transaction
        self._done: FinishedRows = set()
        self.commits = 0
        self.after_write: Callable[[], None] = lambda: None  # or after one that the file refused

    async def open(self) -> None:
        if problem := sqlite_too_old():
            raise UnusableDatabase(problem)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await connect(self.path)
            await self._prepare(self._writer)
            self._reader = await connect(self.path)
            await self._reader.execute("PRAGMA query_only = ON")
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError | sqlite3.Error):
                raise self._unusable(error, "check FASTTRACK_DB") from error
            raise

    async def close(self) -> None:
        if self._done and self._writer is not None:  # or the next start would deliver them again
            with suppress(UnusableDatabase, sqlite3.Error):
                async with self.transaction():
                    pass
        async with self._lock:
            for connection in filter(None, (self._reader, self._writer)):
                await connection.close()
            self._reader = self._writer = None

    @property
    def read(self) -> Repositories:
        """Each query sees all that has been committed, and takes no lock."""
        return Repositories(_opened(self._reader), self._done)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Repositories]:
        """Commits if the block ends well. Never call Discord inside one."""
        async with self._lock:
            connection, done = _opened(self._writer), set(self._done)
            store = Repositories(connection, self._done)
            try:
                await connection.execute_fetchall("BEGIN")
                if done:
                    await store.outbox.delete(done)
                yield store
                self.commits += 1  # beforehand, as the reader can see a commit before it returns
                await connection.commit()
            except BaseException as error:
                await connection.rollback()
                if has_outside_cause(error):
                    advice = "free some space, or close whatever else is writing to it"
                    self.after_write()
                    raise self._unusable(error, advice) from error
                raise
            self._done -= done
        self.after_write()

    async def wipe_log(self) -> bool:
        """Empty the write-ahead log, which still has what was deleted. False if it is in use."""
        async with self._lock:
            ((busy, *_),) = await _opened(self._writer).execute_fetchall(
                "PRAGMA wal_checkpoint(TRUNCATE)"
            )
        return not busy

    async def _prepare(self, connection: aiosqlite.Connection) -> None:
        version, scripts = await version_of(connection, self.path), migrations()
        # secure_delete writes zeros over what is deleted.
        await connection.executescript(
            f"{FLUSHING}; PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON"
        )
        if lacking := "\n".join(scripts[version:]):
            if version and self._backs_up:
                await backups.keep(self.path, f"version-{version}")
            # All in one transaction, so after a failure the earlier release can still open it.
            await connection.executescript(
                f"BEGIN; {lacking}\n; PRAGMA user_version = {len(scripts)}; COMMIT"
            )
            await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")  # it may be huge
        await conversion.convert(connection)
        await conversion.find_titles(connection)
        # Only now, as a migration that rebuilds a table must be able to drop the old one.
        await connection.execute("PRAGMA foreign_keys = ON")

    def _unusable(self, cause: BaseException, advice: str) -> UnusableDatabase:
        return UnusableDatabase(f"cannot use the database {self.path} ({cause}): {advice}")


def _opened(connection: aiosqlite.Connection | None) -> aiosqlite.Connection:
    if connection is None:
        raise RuntimeError("the database is not open")
    return connection
