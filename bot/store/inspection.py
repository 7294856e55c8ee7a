"""Looking through a whole database, which a running bot may be using, and changing nothing."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store.database import UnusableDatabase, version_of
from bot.store.files import connect_existing
from bot.store.tables import Tables


class Inspection:
    def __init__(self, connection: aiosqlite.Connection, version: int) -> None:
        self._connection = connection
        self.version = version
        self.tables = Tables(connection)

    async def game_ids(self) -> list[int]:
        rows = await self._connection.execute_fetchall("SELECT id FROM games ORDER BY id")
        return [game_id for (game_id,) in rows]

    async def log_length(self, game_id: int) -> int:
        ((count,),) = await self._connection.execute_fetchall(
            "SELECT count(*) FROM log WHERE game_id = ?", (game_id,)
        )
        return int(count)

    @asynccontextmanager
    async def one_moment(self) -> AsyncIterator[None]:
        """Meanwhile, moves that are being made stay out of sight."""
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
