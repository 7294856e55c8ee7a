"""Finding and resetting damaged values, in every table but the games' own sessions and logs."""

from contextlib import suppress
from typing import Any, NamedTuple

from bot.posting.owed import Task
from bot.store.formats import (
    HEARTBEAT,
    LEAGUE,
    PROFILE,
    SERVER,
    SESSION,
    STANDING,
    STANDING_MESSAGE,
    Format,
    Unreadable,
)
from bot.store.outbox_repository import among
from bot.store.sql import Repository


class Check(NamedTuple):
    what: str
    table: str
    rows: str = "TRUE"  # a condition for those that are damaged, or that have a `value` to read
    value: tuple[str, Format[Any]] | None = None  # a column, and what it should hold
    reset: str = ""  # what to set; with nothing, the row is deleted
    key: str = "rowid"


_UNKNOWN_GAME = "game_id NOT IN (SELECT id FROM games)"
_CHECKS = (
    Check("damaged owed posts", "outbox", f"NOT {among(Task)}"),
    Check("stray results", "results", _UNKNOWN_GAME, key="game_id"),
    Check("stray players' rows", "players", _UNKNOWN_GAME, key="game_id"),
    Check("stray parts of logs", "log", _UNKNOWN_GAME),
    Check("people's settings that cannot be read", "profiles", value=("profile", PROFILE)),
    Check("people's figures that cannot be read", "standings", value=("standing", STANDING)),
    Check(
        "servers' settings that cannot be read",
        "servers",
        value=("settings", SERVER),
        reset="settings = '{}'",
    ),
    Check(
        "open leagues that cannot be read",
        "leagues",
        "open",
        ("league", LEAGUE),
        reset="open = FALSE, due_at = NULL",
    ),
    Check(
        "records of messages that cannot be read",
        "standing_messages",
        value=("message", STANDING_MESSAGE),
    ),
    Check(
        "heartbeat that cannot be read",
        "facts",
        "name = 'heartbeat'",
        ("value", HEARTBEAT),
        key="name",
    ),
)
_INDEXED = "guild_id, channel_id, parent_id, open, live, aside"  # copies of what the session says


class DamageRepository(Repository):
    async def find(self) -> list[tuple[str, int]]:
        """What is damaged and how often, and never the value itself."""
        found = [(check.what, len(await self._damaged(check))) for check in _CHECKS]
        found.append(("games that are filed wrongly", len(await self._misfiled())))
        return [(what, count) for what, count in found if count]

    async def repair(self) -> None:
        for check in _CHECKS:
            change = f"DELETE FROM {check.table}"
            if check.reset:
                change = f"UPDATE {check.table} SET {check.reset}"
            for key in await self._damaged(check):
                await self._rows(f"{change} WHERE {check.key} = ?", key)
        for game_id, (columns, playing) in (await self._misfiled()).items():
            await self._rows("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", columns[0])
            await self._rows(
                f"UPDATE games SET ({_INDEXED}) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
                *columns,
                game_id,
            )
            for user_id in playing:
                await self._rows(
                    "REPLACE INTO players (game_id, user_id, playing) VALUES (?, ?, TRUE)",
                    game_id,
                    user_id,
                )

    async def _damaged(self, check: Check) -> list[object]:
        """The keys of the rows that fail a check."""
        where = f"FROM {check.table} WHERE {check.rows}"
        if check.value is None:
            return await self._column(f"SELECT {check.key} {where}")
        (column, stored), keys = check.value, []
        async with self._connection.execute(f"SELECT {check.key}, {column} {where}") as rows:
            async for key, text in rows:
                try:
                    stored.load(text)
                except Unreadable:
                    keys.append(key)
        return keys

    async def _misfiled(self) -> dict[int, tuple[tuple[object, ...], list[int]]]:
        """The games whose columns or players differ from their session, with what it says."""
        found: dict[int, tuple[tuple[object, ...], list[int]]] = {}
        seated = "SELECT count(*) FROM players WHERE game_id = id AND playing"
        sql = f"SELECT id, session, ({seated}), {_INDEXED} FROM games WHERE NOT set_aside"
        async with self._connection.execute(sql) as rows:
            async for game_id, text, players, *columns in rows:
                with suppress(Unreadable):  # which `doctor` reports by itself
                    session = SESSION.load(text)
                    place = session.place
                    right = (
                        place.guild_id,
                        place.channel_id,
                        place.parent_id,
                        session.open,
                        session.live,
                        session.aside,
                    )
                    if tuple(columns) != right or players < len(session.players):
                        found[game_id] = right, list(session.players)
        return found
