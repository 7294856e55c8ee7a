"""What the repositories share."""

import json
from collections.abc import Iterable
from typing import Any

import aiosqlite


class Repository:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._rows(sql, *values)]

    async def _value(self, sql: str, *values: object) -> Any:
        return next(iter(await self._column(sql, *values)), None)

    async def _id(self, sql: str, *values: object) -> int | None:
        return next(iter(await self._column(sql, *values)), None)


def json_field(column: str, path: str) -> str:
    """The SQL for one field of a stored value. A damaged value gives NULL, and no error."""
    return f"iif(json_valid({column}), json_extract({column}, '$.{path}'), NULL)"


def as_list(ids: Iterable[object]) -> str:
    """A list as one parameter, for `IN (SELECT value FROM json_each(?))`."""
    return json.dumps(list(ids))
