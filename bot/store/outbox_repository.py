"""The SQL for what is owed to Discord."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

import aiosqlite

from bot.session.posting import Owed, Task
from bot.store.sql import SOUND_TIME, Repository, as_list

_NOT_DONE = "id NOT IN (SELECT value FROM json_each(?))"
SOUND_ROW = (
    f"{SOUND_TIME} AND task IN {tuple(map(str, Task))} AND tries BETWEEN 0 AND 1e6"
    " AND typeof(game_id) || typeof(destination) || typeof(subject) || typeof(revision)"
    " = 'integerintegerintegerinteger'"
)


class Row(NamedTuple):
    id: int
    game_id: int
    destination: int
    task: Task
    subject: int
    tries: int
    revision: int


class OutboxRepository(Repository):
    def __init__(self, connection: aiosqlite.Connection, done: set[int]) -> None:
        super().__init__(connection)
        self._done = done

    async def add(self, game_id: int, rows: Iterable[Owed], now: datetime) -> None:
        """What is owed already keeps its place, and its wait after a failure."""
        for owed in rows:
            await self._rows(
                "INSERT INTO outbox (game_id, destination, task, subject, due_at)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = revision + 1",
                game_id,
                *owed,
                now.timestamp(),
            )

    async def first_due(self, destination: int, now: datetime) -> Row | None:
        rows = await self._rows(
            "SELECT id, game_id, destination, task, subject, tries, revision FROM outbox"
            f" WHERE destination = ? AND (due_at <= ? OR tries = 0) AND {_NOT_DONE}"
            f" AND {SOUND_ROW} ORDER BY id LIMIT 1",
            destination,
            now.timestamp(),
            as_list(self._done),
        )
        return Row(*rows[0])._replace(task=Task(rows[0][3])) if rows else None

    async def soonest(self, count: int, but: Iterable[int] = ()) -> list[tuple[int, datetime]]:
        """Destinations other than these, each with the time at which something is due to it."""
        rows = await self._rows(
            f"SELECT destination, due_at FROM outbox WHERE {SOUND_ROW} AND {_NOT_DONE}"
            " AND destination NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT ?",
            as_list(self._done),
            as_list(but),
            count,
        )
        return [(destination, datetime.fromtimestamp(at, UTC)) for destination, at in rows]

    async def finish(self, row: Row, now: datetime, *, again: bool = False) -> None:
        """It stays owed if the game has changed since the row was read."""
        sql = "DELETE FROM outbox WHERE id = ? AND revision = ? RETURNING id"
        if again or not await self._rows(sql, row.id, row.revision):
            await self.put_off(row, now, tries=0)

    def finish_later(self, row: Row) -> None:
        """For what does no harm if done twice. It goes with the next write, and saves one."""
        self._done.add(row.id)

    async def delete(self, row_ids: Iterable[int]) -> None:
        await self._rows(
            "DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))", as_list(row_ids)
        )

    async def put_off(self, row: Row, until: datetime, tries: int) -> None:
        sql = "UPDATE outbox SET due_at = ?, tries = ? WHERE id = ?"
        await self._rows(sql, until.timestamp(), tries, row.id)

    async def retry(self, game_id: int, now: datetime) -> None:
        """Only the bot's own tries lead to parking, so this one is not counted."""
        sql = "UPDATE outbox SET due_at = ?, tries = max(tries - 1, 0) WHERE game_id = ?"
        await self._rows(sql, now.timestamp(), game_id)

    async def drop_damaged(self) -> list[int]:
        """Gives the games whose rows those were."""
        return await self._column(f"DELETE FROM outbox WHERE NOT ({SOUND_ROW}) RETURNING game_id")

    async def drop_all(self, game_id: int) -> None:
        await self._rows("DELETE FROM outbox WHERE game_id = ?", game_id)
