"""The SQLite file: opening, migrating, and one transaction at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.tables import Tables


class UnusableDatabase(Exception):
    """Its text tells the operator what to do."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Games share the connection, and must never share a transaction.
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = await aiosqlite.connect(self._path, isolation_level=None)
            await self._prepare(self._connection)
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise UnusableDatabase(
                f"cannot use the database {self._path} ({error}): check FASTTRACK_DB"
            ) from error

    async def close(self) -> None:
        async with self._lock:
            if self._connection is not None:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Tables]:
        """Commits if the block ends well. Never call Discord inside one."""
        async with self._lock:
            if self._connection is None:
                raise RuntimeError("the database is not open")
            try:
                await self._connection.execute("BEGIN")
                yield Tables(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    @staticmethod
    async def _prepare(connection: aiosqlite.Connection) -> None:
        """Apply each numbered migration that the file lacks, whole or not at all."""
        folder = files("bot.store") / "migrations"
        scripts = sorted(folder.iterdir(), key=lambda script: script.name)
        ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
        if version > len(scripts):
            raise sqlite3.DatabaseError("a newer version of the bot wrote it")
        # FULL makes a commit survive a power cut, so no acknowledged move is ever lost.
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            sql = script.read_text(encoding="utf-8")
            await connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT")
