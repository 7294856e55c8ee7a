"""The SQL for when the host's clock jumps, which leaves stored times out of step with it."""

from datetime import datetime, timedelta

from bot.store.sql import Repository


class TimeRepository(Repository):
    async def put_off_deletions(self, by: timedelta) -> None:
        """Those of the servers that the bot has been removed from."""
        sql = "UPDATE servers SET removed_at = removed_at + ? WHERE removed_at IS NOT NULL"
        await self._rows(sql, by.total_seconds())

    async def put_back(self, by: timedelta, now: datetime) -> None:
        """Whatever was waiting falls due at once, and then works out its own time afresh."""
        at, seconds = now.timestamp(), by.total_seconds()
        for table in ("games", "leagues", "outbox"):
            await self._rows(f"UPDATE {table} SET due_at = ?1 WHERE due_at > ?1", at)
        for table, column in (
            ("games", "ended_at"),
            ("players", "ended_at"),
            ("servers", "removed_at"),
        ):
            sql = f"UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?"
            await self._rows(sql, seconds, at)
