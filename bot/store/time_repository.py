"""The SQL for what is due soonest, and for when the host's clock jumps."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

import aiosqlite

from bot.store.outbox_repository import STILL_OWED, FinishedRows
from bot.store.sql import Repository, as_list


class Work(StrEnum):
    GAME = "game"
    LEAGUE = "league"
    DELIVERY = "delivery"


GameOrLeague: TypeAlias = Literal[Work.GAME, Work.LEAGUE]


class Due(NamedTuple):
    work: Work
    key: int  # the id of a game, a league or a destination
    at: datetime


class TimeRepository(Repository):
    def __init__(self, connection: aiosqlite.Connection, done: FinishedRows) -> None:
        super().__init__(connection)
        self._done = done

    async def soonest(self, count: int, busy: Iterable[int] = ()) -> list[Due]:
        """The first `count` each of deliveries, live games, all games and leagues, in that order.

        The `busy` destinations are left out, as the rows of one that hangs could fill the list.
        """
        lists = (
            f"'{Work.DELIVERY}', destination, due_at FROM outbox WHERE {STILL_OWED}"
            " AND destination NOT IN (SELECT value FROM json_each(?2))",
            f"'{Work.GAME}', id, due_at FROM games WHERE due_at IS NOT NULL AND live",
            f"'{Work.GAME}', id, due_at FROM games WHERE due_at IS NOT NULL",
            f"'{Work.LEAGUE}', id, due_at FROM leagues WHERE due_at IS NOT NULL",
        )
        sql = " UNION ALL ".join(
            f"SELECT * FROM (SELECT {each} ORDER BY due_at LIMIT ?3)" for each in lists
        )
        rows = await self._rows(sql, as_list(self._done), as_list(busy), count)
        return [Due(Work(work), key, datetime.fromtimestamp(at, UTC)) for work, key, at in rows]

    async def set_due(self, work: GameOrLeague, ids: Iterable[int], at: datetime | None) -> None:
        sql = f"UPDATE {work}s SET due_at = ? WHERE id IN (SELECT value FROM json_each(?))"
        await self._rows(sql, at and at.timestamp(), as_list(ids))

    async def put_off_deletions(self, by: timedelta) -> None:
        """Keep the data of servers that have removed the bot for this much longer."""
        sql = "UPDATE servers SET removed_at = removed_at + ? WHERE removed_at IS NOT NULL"
        await self._rows(sql, by.total_seconds())

    async def put_back(self, by: timedelta, now: datetime) -> None:
        """Whatever was waiting falls due at once, and then works out its own time afresh."""
        at, seconds = now.timestamp(), by.total_seconds()
        for table in ("games", "leagues", "outbox"):
            await self._rows(f"UPDATE {table} SET due_at = ?1 WHERE due_at > ?1", at)
        for table, column in (
            ("games", "ended_at"),
            ("players", "ended_at"),
            ("servers", "removed_at"),
        ):
            sql = f"UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?"
            await self._rows(sql, seconds, at)
