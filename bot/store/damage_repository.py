"""Finding and resetting damaged values, in every table but the games' own sessions and logs."""

from contextlib import suppress
from typing import Any, NamedTuple

from bot.store.formats import LEAGUE, PROFILE, PULSE, SERVER, SESSION, STANDING, Format, Unreadable
from bot.store.outbox_repository import SOUND_ROW
from bot.store.sql import DAMAGED_TIME, Repository
from bot.store.standing_repository import SOUND_RESULT


class Check(NamedTuple):
    what: str
    table: str
    damaged: str  # a condition on its rows
    reset: str = ""  # what to set; with nothing, the row is deleted


_UNKNOWN_GAME = "game_id NOT IN (SELECT id FROM games)"
_CHECKS = (
    Check("damaged due times", "games", DAMAGED_TIME, "due_at = 1"),
    Check("damaged end times", "games", "typeof(ended_at) NOT IN ('real', 'null')", "ended_at = 0"),
    Check(
        "damaged marks on games",
        "games",
        "set_aside NOT IN (0, 1)",
        "set_aside = TRUE, open = FALSE",
    ),
    Check(
        "damaged removal times",
        "servers",
        "typeof(removed_at) NOT IN ('real', 'null')",
        "removed_at = NULL",
    ),
    Check("damaged outage marks", "servers", "outage NOT IN (0, 1)", "outage = FALSE"),
    Check("damaged owed posts", "outbox", f"NOT ({SOUND_ROW})"),
    Check("damaged results", "results", f"NOT ({SOUND_RESULT}) OR {_UNKNOWN_GAME}"),
    Check(
        "damaged ratings",
        "standings",
        "typeof(rating) NOT IN ('integer', 'null') OR user_id > 1e19 OR guild_id > 1e19",
    ),
    Check(
        "damaged players' rows",
        "players",
        f"user_id > 1e19 OR playing NOT IN (0, 1) OR told NOT IN (0, 1) OR {_UNKNOWN_GAME}",
    ),
    Check("leagues' damaged due times", "leagues", DAMAGED_TIME, "due_at = 1"),
    Check("stray parts of logs", "log", _UNKNOWN_GAME),
)
_VALUES: tuple[tuple[Check, str, str, Format[Any]], ...] = (
    (
        Check("people's settings that cannot be read", "profiles", "TRUE"),
        "user_id",
        "profile",
        PROFILE,
    ),
    (
        Check("servers' settings that cannot be read", "servers", "TRUE", "settings = '{}'"),
        "guild_id",
        "settings",
        SERVER,
    ),
    (
        Check("people's figures that cannot be read", "standings", "TRUE"),
        "rowid",
        "standing",
        STANDING,
    ),
    (
        Check("open leagues that cannot be read", "leagues", "open", "open = FALSE, due_at = NULL"),
        "id",
        "league",
        LEAGUE,
    ),
    (Check("heartbeat that cannot be read", "facts", "name = 'heartbeat'"), "name", "value", PULSE),
)
_INDEXED = "guild_id, channel_id, parent_id, open, live"  # copies of what the session says


class DamageRepository(Repository):
    async def find(self) -> list[tuple[str, int]]:
        """What is damaged and how often, and never the value itself."""
        found = [
            (c.what, await self._value(f"SELECT count(*) FROM {c.table} WHERE {c.damaged}"))
            for c in _CHECKS
        ]
        found += [(each[0].what, len(await self._unreadable(*each))) for each in _VALUES]
        found.append(("games that are filed wrongly", len(await self._misfiled())))
        return [(what, count) for what, count in found if count]

    async def repair(self) -> None:
        for check in _CHECKS:
            await self._reset(check, check.damaged)
        for check, key, column, format_ in _VALUES:
            for value in await self._unreadable(check, key, column, format_):
                await self._reset(check, f"{key} = ?", value)
        for game_id, (columns, playing) in (await self._misfiled()).items():
            await self._rows("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", columns[0])
            await self._rows(
                f"UPDATE games SET ({_INDEXED}) = (?, ?, ?, ?, ?) WHERE id = ?", *columns, game_id
            )
            for user_id in playing:
                await self._rows(
                    "REPLACE INTO players (game_id, user_id, playing) VALUES (?, ?, TRUE)",
                    game_id,
                    user_id,
                )

    async def _reset(self, check: Check, where: str, *values: object) -> None:
        change = (
            f"UPDATE {check.table} SET {check.reset}"
            if check.reset
            else f"DELETE FROM {check.table}"
        )
        await self._rows(f"{change} WHERE {where}", *values)

    async def _unreadable(
        self, check: Check, key: str, column: str, format_: Format[Any]
    ) -> list[object]:
        keys = []
        async with self._connection.execute(
            f"SELECT {key}, {column} FROM {check.table} WHERE {check.damaged}"
        ) as rows:
            async for value, text in rows:
                try:
                    format_.load(text)
                except Unreadable:
                    keys.append(value)
        return keys

    async def _misfiled(self) -> dict[int, tuple[tuple[object, ...], list[int]]]:
        """The games whose columns or players differ from their session, with what it says."""
        found: dict[int, tuple[tuple[object, ...], list[int]]] = {}
        seated = (
            "SELECT count(*) FROM players WHERE game_id = id AND playing = 1 AND user_id < 1e19"
        )
        sql = f"SELECT id, session, ({seated}), {_INDEXED} FROM games WHERE set_aside IS NOT TRUE"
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
                    )
                    if tuple(columns) != right or players < len(session.players):
                        found[game_id] = right, list(session.players)
        return found
