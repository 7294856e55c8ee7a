"""Reading and writing, inside one transaction."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import aiosqlite

from bot.session.profile import Profile
from bot.session.state import Agent, Entry, Session, Stage, dump_game, load_game
from bot.store.servers import Servers

# What loading raises when the stored JSON is not what was saved.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
_GAMES_OF = "FROM players JOIN games ON id = game_id WHERE user_id = ?"


class Tables:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.servers = Servers(connection)

    async def session(self, game_id: int) -> Session | None:
        saved = await self._value("SELECT session FROM games WHERE id = ?", game_id)
        if saved is None:
            return None
        session = Session.model_validate_json(saved)
        session.id = game_id
        return session

    async def add(self, session: Session) -> None:
        await self._rows(
            "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL",
            session.guild_id,
        )
        session.id = await self._value(
            "INSERT INTO games (guild_id, channel_id, parent_id, open, session)"
            " VALUES (?, ?, ?, TRUE, '') RETURNING id",
            session.guild_id,
            session.channel_id,
            session.parent_id,
        )

    async def save(self, session: Session, due_at: datetime | None) -> None:
        await self._rows(
            "UPDATE games SET open = ?, due_at = ?, session = ? WHERE id = ?",
            session.stage is not Stage.ENDED,
            due_at and due_at.timestamp(),
            session.model_dump_json(),
            session.id,
        )
        if session.new_entries:
            await self._append(session.id, session.new_entries)
        await self._index_players(session)

    async def _append(self, game_id: int, entries: Iterable[Entry]) -> None:
        await self._connection.executemany(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)",
            [
                (
                    game_id,
                    entry.number,
                    entry.action,
                    entry.agent.value,
                    entry.at.timestamp(),
                    entry.checkpoint and json.dumps(dump_game(entry.checkpoint)),
                )
                for entry in entries
            ],
        )

    async def _index_players(self, session: Session) -> None:
        playing = [] if session.ended else session.people
        named = {(user_id, user_id in playing) for user_id in session.named}
        indexed = "players WHERE game_id = ?"
        if named != set(await self._rows(f"SELECT user_id, playing FROM {indexed}", session.id)):
            await self._rows(f"DELETE FROM {indexed}", session.id)
            await self._connection.executemany(
                "INSERT INTO players VALUES (?, ?, ?)", [(session.id, *row) for row in named]
            )

    async def mark_ended(self, session: Session) -> bool:
        """True the first time only."""
        sql = "UPDATE games SET ended_at = ? WHERE id = ? AND ended_at IS NULL RETURNING id"
        return bool(await self._rows(sql, session.now.timestamp(), session.id))

    async def rewrite(self, session: Session, user_id: int, alias: int) -> None:
        """Save a session in which one person's id has been replaced."""
        sql = "UPDATE games SET session = ? WHERE id = ?"
        await self._rows(sql, session.model_dump_json(), session.id)
        sql = "UPDATE results SET user_id = ? WHERE game_id = ? AND user_id = ?"
        await self._rows(sql, alias, session.id, user_id)
        await self._index_players(session)

    async def log(self, game_id: int, since: int, until: int) -> list[Entry]:
        """The entries up to `until`, from the last checkpoint at or before `since`."""
        rows = await self._rows(
            "SELECT number, action, agent, at, checkpoint FROM log"
            " WHERE game_id = ?1 AND number <= ?3 AND number >= coalesce(("
            "  SELECT number FROM log WHERE game_id = ?1 AND number <= ?2"
            "  AND checkpoint IS NOT NULL ORDER BY number DESC LIMIT 1), 0)"
            " ORDER BY number",
            game_id,
            since,
            until,
        )
        return [
            Entry(
                number,
                action,
                Agent(agent),
                datetime.fromtimestamp(at, UTC),
                checkpoint and load_game(json.loads(checkpoint)),
            )
            for number, action, agent, at, checkpoint in rows
        ]

    async def open_game_in(self, channel_id: int) -> int | None:
        return _first(await self._ids("FROM games WHERE channel_id = ? AND open", channel_id))

    async def latest_game_in(self, channel_id: int) -> int | None:
        """The latest that has begun: a lobby has no log."""
        return _first(
            await self._ids(
                "FROM games WHERE channel_id = ?"
                " AND EXISTS (SELECT 1 FROM log WHERE game_id = id) ORDER BY id DESC LIMIT 1",
                channel_id,
            )
        )

    async def open_games_under(self, guild_id: int, place_id: int) -> list[int]:
        """Those in a whole server, or in one of its channels and that channel's threads."""
        return await self._ids(
            "FROM games WHERE guild_id = ? AND open AND ? IN (guild_id, channel_id, parent_id)",
            guild_id,
            place_id,
        )

    async def open_games_of(self, user_id: int) -> list[int]:
        return await self._ids(f"{_GAMES_OF} AND playing", user_id)

    async def games_naming(self, user_id: int) -> list[int]:
        return await self._ids(_GAMES_OF, user_id)

    async def finished_games(self) -> list[int]:
        return await self._ids("FROM games WHERE NOT open")

    async def soonest(
        self, count: int, after: datetime | None = None
    ) -> list[tuple[int, datetime]]:
        rows = await self._rows(
            "SELECT id, due_at FROM games WHERE due_at > ? ORDER BY due_at LIMIT ?",
            after.timestamp() if after else 0,
            count,
        )
        return [(game_id, datetime.fromtimestamp(at, UTC)) for game_id, at in rows]

    async def set_due(self, game_ids: Iterable[int], at: datetime) -> None:
        await self._connection.executemany(
            "UPDATE games SET due_at = ? WHERE id = ?",
            [(at.timestamp(), game_id) for game_id in game_ids],
        )

    async def profiles(self, user_ids: Iterable[int]) -> dict[int, Profile]:
        """Somebody who has never changed a setting has the defaults, and no row."""
        wanted = list(user_ids)
        rows = await self._rows(
            "SELECT user_id, profile FROM profiles"
            " WHERE user_id IN (SELECT value FROM json_each(?))",
            json.dumps(wanted),
        )
        saved = {user_id: Profile.model_validate_json(profile) for user_id, profile in rows}
        return {user_id: saved.get(user_id) or Profile() for user_id in wanted}

    async def save_profile(self, user_id: int, profile: Profile) -> None:
        await self._rows("REPLACE INTO profiles VALUES (?, ?)", user_id, profile.model_dump_json())

    async def delete_profile(self, user_id: int) -> None:
        await self._rows("DELETE FROM profiles WHERE user_id = ?", user_id)

    async def fact(self, name: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM facts WHERE name = ?", name)
        return value

    async def save_fact(self, name: str, value: str) -> None:
        await self._rows("REPLACE INTO facts VALUES (?, ?)", name, value)

    async def _rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def _value(self, sql: str, *values: object) -> Any:
        rows = await self._rows(sql, *values)
        return rows[0][0] if rows else None

    async def _ids(self, rest: str, *values: object) -> list[int]:
        return [game_id for (game_id,) in await self._rows(f"SELECT id {rest}", *values)]


def _first(ids: list[int]) -> int | None:
    return ids[0] if ids else None
