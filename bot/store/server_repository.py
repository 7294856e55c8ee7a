"""The SQL for whole servers: their settings, their outages and their removal."""

from collections.abc import Collection
from datetime import datetime

from bot.session.options import ServerSettings
from bot.store.formats import SERVER
from bot.store.sql import Repository, as_list

ADD_SERVER = "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL"


class ServerRepository(Repository):
    async def settings(self, guild_id: int) -> ServerSettings:
        saved = await self._value("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
        return SERVER.load_or(saved, ServerSettings())

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        await self._rows(
            "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2)"
            " ON CONFLICT DO UPDATE SET settings = ?2",
            guild_id,
            SERVER.dump(settings),
        )

    async def with_outage(self) -> list[int]:
        return await self._column("SELECT guild_id FROM servers WHERE outage")

    async def set_outage(self, guild_id: int, outage: bool) -> None:
        await self._rows("UPDATE servers SET outage = ? WHERE guild_id = ?", outage, guild_id)

    async def all(self) -> list[int]:
        return await self._column("SELECT guild_id FROM servers")

    async def present(self) -> list[int]:
        return await self._column("SELECT guild_id FROM servers WHERE removed_at IS NULL")

    async def set_removed(self, guild_ids: Collection[int], at: datetime | None) -> None:
        await self._rows(
            "UPDATE servers SET removed_at = ?1"
            " WHERE removed_at IS NOT ?1 AND guild_id IN (SELECT value FROM json_each(?2))",
            at and at.timestamp(),
            as_list(guild_ids),
        )

    async def removed_before(self, moment: datetime) -> list[int]:
        sql = "SELECT guild_id FROM servers WHERE removed_at <= ?"
        return await self._column(sql, moment.timestamp())

    async def delete(self, guild_ids: Collection[int]) -> None:
        """Delete servers, and the settings and puzzles of people who played nowhere else."""
        due = "SELECT value FROM json_each(?1)"
        in_games = "SELECT user_id FROM players JOIN games ON id = game_id"
        leaving = await self._column(
            f"SELECT user_id FROM ({in_games} WHERE guild_id IN ({due})"
            f" UNION SELECT user_id FROM daily_players WHERE guild_id IN ({due})) AS named"
            f" WHERE NOT EXISTS ({in_games} WHERE user_id = named.user_id"
            f"  AND guild_id NOT IN ({due}))"
            " AND NOT EXISTS (SELECT 1 FROM daily_goes LEFT JOIN daily_players USING (user_id, day)"
            f"  WHERE user_id = named.user_id AND (direct OR guild_id NOT IN ({due})))",
            as_list(guild_ids),
        )
        for table in ("profiles", "daily_goes"):
            await self._rows(f"DELETE FROM {table} WHERE user_id IN ({due})", as_list(leaving))
        await self._rows(f"DELETE FROM servers WHERE guild_id IN ({due})", as_list(guild_ids))
