"""The SQL for what is owed to Discord."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple, TypeAlias

import aiosqlite

from bot.league.owing import LeagueTask
from bot.people.reminders import PersonTask
from bot.session.posting import Task
from bot.store.sql import SOUND_TIME, Repository, as_list

# Each kind of owner has its own tasks, so a row's task says what its owner's id is the id of.
TASKS: tuple[StrEnum, ...] = (
    *Task,
    *PersonTask,
    *LeagueTask,
)

Done: TypeAlias = set[tuple[int, int]]  # rows that are yet to be deleted: each id and revision


def _among(tasks: Iterable[StrEnum]) -> str:
    return "task IN ({})".format(", ".join(f"'{task}'" for task in tasks))


_LISTED = (
    "(id, revision) IN"
    " (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?))"
)
OF_A_GAME = _among(Task)
SOUND_ROW = (
    f"{SOUND_TIME} AND {_among(TASKS)} AND tries BETWEEN 0 AND 1e6"
    " AND typeof(owner) || typeof(destination) || typeof(subject) || typeof(revision)"
    " = 'integerintegerintegerinteger'"
)


class Row(NamedTuple):
    id: int
    owner: int
    destination: int
    task: str
    subject: int
    tries: int
    revision: int


class OutboxRepository(Repository):
    def __init__(self, connection: aiosqlite.Connection, done: Done) -> None:
        super().__init__(connection)
        self._done = done

    async def add(
        self, owner: int, rows: Iterable[tuple[int, StrEnum, int]], due_at: datetime
    ) -> None:
        """Each row is a destination, a task and a subject. One owed already keeps its turn."""
        for owed in rows:
            await self._rows(
                "INSERT INTO outbox (owner, destination, task, subject, due_at)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = revision + 1",
                owner,
                *owed,
                due_at.timestamp(),
            )

    async def first_due(self, destination: int, now: datetime) -> Row | None:
        """A game's first try is due at once, even if the clock has been put back since."""
        rows = await self._rows(
            "SELECT id, owner, destination, task, subject, tries, revision FROM outbox"
            f" WHERE destination = ? AND (due_at <= ? OR (tries = 0 AND {OF_A_GAME}))"
            f" AND NOT {_LISTED} AND {SOUND_ROW} ORDER BY id LIMIT 1",
            destination,
            now.timestamp(),
            json.dumps([*self._done]),
        )
        return Row(*rows[0]) if rows else None

    async def soonest(self, count: int, but: Iterable[int] = ()) -> list[tuple[int, datetime]]:
        """Destinations other than these, each with the time at which something is due to it."""
        rows = await self._rows(
            f"SELECT destination, due_at FROM outbox WHERE {SOUND_ROW} AND NOT {_LISTED}"
            " AND destination NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT ?",
            json.dumps([*self._done]),
            as_list(but),
            count,
        )
        return [(destination, datetime.fromtimestamp(at, UTC)) for destination, at in rows]

    async def finish(self, row: Row, now: datetime, *, again: bool = False) -> None:
        """It stays owed if it has been owed again since it was read."""
        sql = "DELETE FROM outbox WHERE id = ? AND revision = ? RETURNING id"
        if again or not await self._rows(sql, row.id, row.revision):
            await self.put_off(row, now, tries=0)

    def finish_later(self, row: Row) -> None:
        """The same, with the next write, which saves one. After a crash it is delivered again."""
        self._done.add((row.id, row.revision))

    async def delete(self, done: Done) -> None:
        await self._rows(f"DELETE FROM outbox WHERE {_LISTED}", json.dumps([*done]))

    async def put_off(self, row: Row, until: datetime, tries: int) -> None:
        sql = "UPDATE outbox SET due_at = ?, tries = ?, revision = revision + 1 WHERE id = ?"
        await self._rows(sql, until.timestamp(), tries, row.id)

    async def retry(self, owner: int, now: datetime, tasks: Iterable[StrEnum] = Task) -> None:
        """Only the bot's own tries lead to parking, so this one is not counted."""
        await self._rows(
            "UPDATE outbox SET due_at = ?, tries = max(tries - 1, 0)"
            f" WHERE owner = ? AND {_among(tasks)}",
            now.timestamp(),
            owner,
        )

    async def drop_damaged(self) -> list[int | None]:
        """For each such row, the game whose it may have been. None if it was not a game's."""
        return await self._column(
            f"DELETE FROM outbox WHERE NOT ({SOUND_ROW})"
            f" RETURNING iif({OF_A_GAME} OR NOT {_among(TASKS)}, owner, NULL)"
        )

    async def drop_all(self, owner: int, tasks: Iterable[StrEnum] = Task) -> None:
        await self._rows(f"DELETE FROM outbox WHERE owner = ? AND {_among(tasks)}", owner)
