"""The SQL for whole servers: their settings, their results and their removal."""

import json
from collections.abc import Collection, Sequence
from datetime import datetime

import aiosqlite

from bot.session.results import Result
from bot.session.server import ServerSettings


class Servers:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._run = connection.execute_fetchall

    async def settings(self, guild_id: int) -> ServerSettings:
        rows = await self._run("SELECT settings FROM servers WHERE guild_id = ?", (guild_id,))
        return ServerSettings.model_validate_json(next((row[0] for row in rows), "{}"))

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        await self._run(
            "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2)"
            " ON CONFLICT DO UPDATE SET settings = ?2",
            (guild_id, settings.model_dump_json()),
        )

    async def save_results(self, game_id: int, results: Sequence[Result]) -> None:
        await self._run("DELETE FROM results WHERE game_id = ?", (game_id,))
        await self._connection.executemany(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", results
        )

    async def results(self, guild_id: int) -> list[Result]:
        rows = await self._run(
            "SELECT results.* FROM games JOIN results ON game_id = id"
            " WHERE guild_id = ? ORDER BY ended_at, id",
            (guild_id,),
        )
        return [Result(*row) for row in rows]

    async def present(self) -> list[int]:
        rows = await self._run("SELECT guild_id FROM servers WHERE removed_at IS NULL")
        return [guild_id for (guild_id,) in rows]

    async def set_removed(self, guild_ids: Collection[int], at: datetime | None) -> None:
        await self._run(
            "UPDATE servers SET removed_at = ?1"
            " WHERE removed_at IS NOT ?1 AND guild_id IN (SELECT value FROM json_each(?2))",
            (at and at.timestamp(), json.dumps(list(guild_ids))),
        )

    async def delete_removed_before(self, moment: datetime) -> None:
        """Their games go with them, and the settings of people who played nowhere else."""
        due = "SELECT guild_id FROM servers WHERE removed_at <= ?1"
        named = "SELECT user_id FROM players JOIN games ON id = game_id"
        await self._run(
            f"DELETE FROM profiles WHERE user_id IN ({named} WHERE guild_id IN ({due}))"
            f" AND NOT EXISTS ({named} WHERE user_id = profiles.user_id"
            f" AND guild_id NOT IN ({due}))",
            (moment.timestamp(),),
        )
        await self._run("DELETE FROM servers WHERE removed_at <= ?", (moment.timestamp(),))
