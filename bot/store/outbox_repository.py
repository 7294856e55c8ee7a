"""The SQL for what is owed to Discord."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple, TypeAlias

import aiosqlite

from bot.posting.owed import GAME_TASKS, Owed, Task
from bot.store.sql import Repository, as_list

# Rows that are yet to be deleted: each id and revision.
FinishedRows: TypeAlias = set[tuple[int, int]]


def among(tasks: Iterable[Task]) -> str:
    return "task IN ({})".format(", ".join(f"'{task}'" for task in tasks))


OF_A_GAME = among(GAME_TASKS)
NEW_NONCE = "nonce = hex(randomblob(12))"
_DONE = (
    "(id, revision) IN"
    " (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?1))"
)
STILL_OWED = f"{among(Task)} AND NOT {_DONE}"  # its first parameter is the rows that are done


class OutboxRow(NamedTuple):
    id: int
    owner: int
    destination: int
    task: Task
    subject: int
    tries: int
    revision: int
    nonce: str  # the same for every try at one new message, so that Discord posts it only once


class OutboxRepository(Repository):
    def __init__(self, connection: aiosqlite.Connection, done: FinishedRows) -> None:
        super().__init__(connection)
        self._done = done

    async def add(self, owner: int, rows: Iterable[Owed], due_at: datetime) -> None:
        """A row that is owed already keeps its turn."""
        for owed in rows:
            await self._rows(
                "INSERT INTO outbox (owner, destination, task, subject, due_at)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = revision + 1",
                owner,
                *owed,
                due_at.timestamp(),
            )

    async def due(self, destination: int, now: datetime) -> list[OutboxRow]:
        """A game's first try is due at once, even if the clock has been put back since."""
        rows = await self._rows(
            f"SELECT {', '.join(OutboxRow._fields)} FROM outbox WHERE {STILL_OWED}"
            f" AND destination = ?2 AND (due_at <= ?3 OR (tries = 0 AND {OF_A_GAME})) ORDER BY id",
            as_list(self._done),
            destination,
            now.timestamp(),
        )
        return [row._replace(task=Task(row.task)) for row in map(OutboxRow._make, rows)]

    async def finish(self, row: OutboxRow, now: datetime) -> None:
        """Delete a row, unless it has been owed again since it was read."""
        sql = "DELETE FROM outbox WHERE id = ? AND revision = ? RETURNING id"
        if not await self._rows(sql, row.id, row.revision):
            await self.renew(row, now)

    def finish_later(self, row: OutboxRow) -> None:
        """Have the next write delete a row, to save a write. A crash has it delivered again."""
        self._done.add((row.id, row.revision))

    async def delete(self, done: FinishedRows) -> None:
        await self._rows(f"DELETE FROM outbox WHERE {_DONE}", as_list(done))

    async def renew(self, row: OutboxRow, now: datetime) -> None:
        """Owe it afresh, for a message other than the one that its nonce stood for."""
        changes = f"due_at = ?, tries = 0, revision = revision + 1, {NEW_NONCE}"
        await self._rows(f"UPDATE outbox SET {changes} WHERE id = ?", now.timestamp(), row.id)

    async def put_off(self, row: OutboxRow, until: datetime, tries: int) -> None:
        sql = "UPDATE outbox SET due_at = ?, tries = ?, revision = revision + 1 WHERE id = ?"
        await self._rows(sql, until.timestamp(), tries, row.id)

    async def retry(self, owner: int, now: datetime, tasks: Iterable[Task] = GAME_TASKS) -> None:
        """Make rows due now. Only the bot's own tries lead to parking, so this is not counted."""
        await self._rows(
            "UPDATE outbox SET due_at = ?, tries = max(tries - 1, 0)"
            f" WHERE owner = ? AND {among(tasks)}",
            now.timestamp(),
            owner,
        )

    async def drop_all(self, owner: int, tasks: Iterable[Task] = GAME_TASKS) -> None:
        await self._rows(f"DELETE FROM outbox WHERE owner = ? AND {among(tasks)}", owner)
