"""What the repositories share."""

import json
import re
from collections.abc import Iterable
from typing import Any

import aiosqlite

# Text and blobs sort after all numbers, so this leaves out any due time that is damaged.
SOUND_TIME = "due_at BETWEEN 0 AND 1e11"
DAMAGED_TIME = "(due_at < 0 OR due_at > 1e11)"

_STRING = rb'"(?:[^"\\]|\\.)*"'


class Repository:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._rows(sql, *values)]

    async def _value(self, sql: str, *values: object) -> Any:
        return next(iter(await self._column(sql, *values)), None)


def as_list(ids: Iterable[int]) -> str:
    """For `IN (SELECT value FROM json_each(?))`."""
    return json.dumps(list(ids))


def without_person(stored: bytes, user_id: int, alias: int) -> bytes:
    """It edits the JSON as text, so it reaches fields added later, and works on damaged values."""
    named = rb'("id": ?%d, ?"name": ?)%s(, ?"username": ?)%s' % (user_id, _STRING, _STRING)
    stored = re.sub(named, rb'\1""\2""', stored)
    # A Discord id is too long to be any other number.
    return re.sub(rb"\b%d\b" % user_id, b"%d" % alias, stored)
