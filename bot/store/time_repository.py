"""The SQL for when the host's clock jumps, which leaves stored times out of step with it."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.store.formats import PROFILE, Unreadable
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
        later = " OR ".join(
            f"json_extract(profile, '$.{path}') > ?1"
            for path in ("digest_at", "away.until", "requests[#-1]")
        )
        sql = (
            f"SELECT user_id, profile FROM profiles WHERE iif(json_valid(profile), {later}, FALSE)"
        )
        for user_id, text in await self._rows(sql, now.isoformat()):
            with suppress(Unreadable):
                profile = PROFILE.dump(PROFILE.load(text).with_clock_put_back(by, now))
                await self._rows("REPLACE INTO profiles VALUES (?, ?)", user_id, profile)
