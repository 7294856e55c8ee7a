"""Looking through a whole database, which a running bot may be using, and changing nothing."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store.database import UnusableDatabase, migrations, version_of
from bot.store.files import connect_existing
from bot.store.repositories import Repositories
from bot.store.upgrades import conversion


class Inspection:
    def __init__(self, connection: aiosqlite.Connection, version: int) -> None:
        self._connection = connection
        self.version = version
        self.store = Repositories(connection, done=set())

    async def up_to_date(self) -> bool:
        migrated = self.version == len(migrations())
        return migrated and not await conversion.under_way(self._connection)

    @asynccontextmanager
    async def one_moment(self) -> AsyncIterator[None]:
        """Read as of one moment, so that moves made meanwhile stay out of sight."""
        await self._connection.execute("BEGIN")
        try:
            yield
        finally:
            await self._connection.rollback()


@asynccontextmanager
async def inspecting(path: Path) -> AsyncIterator[Inspection]:
    """Raises `UnusableDatabase` unless SQLite finds the file sound."""
    try:
        async with connect_existing(path) as connection:
            await connection.execute("PRAGMA query_only = ON")
            version = await version_of(connection, path)
            ((verdict,),) = await connection.execute_fetchall("PRAGMA integrity_check(1)")
            if verdict != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
            yield Inspection(connection, version)
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"cannot read {path} ({error}): check the path") from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(f"{path} is damaged ({error}): restore a sound backup") from error
