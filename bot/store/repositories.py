"""All the repositories, on one connection."""

from contextlib import suppress
from datetime import datetime, timedelta

import aiosqlite

from bot.people.profile import Profile, Reminders
from bot.posting.owed import Task
from bot.store.daily_repository import DailyRepository
from bot.store.damage_repository import DamageRepository
from bot.store.deletion_list import DeletionRepository
from bot.store.formats import PROFILE, Unreadable
from bot.store.game_repository import GameRepository
from bot.store.league_repository import LeagueRepository
from bot.store.log_repository import LogRepository
from bot.store.message_repository import MessageRepository
from bot.store.outbox_repository import FinishedRows, OutboxRepository
from bot.store.review_repository import ReviewRepository
from bot.store.server_repository import ServerRepository
from bot.store.sql import Repository, json_field
from bot.store.standing_repository import StandingRepository
from bot.store.time_repository import TimeRepository


class ProfileRepository(Repository):
    async def load(self, user_id: int) -> Profile:
        """Somebody who has never changed a setting has the defaults, and no row."""
        saved = await self._value("SELECT profile FROM profiles WHERE user_id = ?", user_id)
        return PROFILE.load_or(saved, Profile())

    async def save(self, user_id: int, profile: Profile) -> None:
        await self._rows("REPLACE INTO profiles VALUES (?, ?)", user_id, PROFILE.dump(profile))

    async def lacking_digest(self) -> list[int]:
        """The people who want a digest, and have none in the outbox."""
        return await self._column(
            f"SELECT user_id FROM profiles WHERE {json_field('profile', 'reminders')} = ?"
            " AND NOT EXISTS (SELECT 1 FROM outbox WHERE owner = user_id AND task = ?)",
            Reminders.DIGEST,
            Task.DIGEST,
        )

    async def put_back(self, by: timedelta, now: datetime) -> None:
        """Follow the host's clock back, in the profiles that hold a time in the future."""
        times = ("digest_at", "away.until", "requests[#-1]")
        later = " OR ".join(f"{json_field('profile', path)} > ?1" for path in times)
        sql = f"SELECT user_id, profile FROM profiles WHERE {later}"
        for user_id, text in await self._rows(sql, now.isoformat()):
            with suppress(Unreadable):
                await self.save(user_id, PROFILE.load(text).with_clock_put_back(by, now))

    async def delete(self, user_id: int) -> None:
        await self._rows("DELETE FROM profiles WHERE user_id = ?", user_id)


class FactRepository(Repository):
    """What the bot remembers about itself."""

    async def load(self, name: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM facts WHERE name = ?", name)
        return value

    async def save(self, name: str, value: str) -> None:
        await self._rows("REPLACE INTO facts VALUES (?, ?)", name, value)


class Repositories:
    def __init__(self, connection: aiosqlite.Connection, done: FinishedRows) -> None:
        """`done` is the outbox's rows that are finished, and yet to be deleted."""
        self.games = GameRepository(connection)
        self.leagues = LeagueRepository(connection)
        self.log = LogRepository(connection)
        self.messages = MessageRepository(connection)
        self.outbox = OutboxRepository(connection, done)
        self.profiles = ProfileRepository(connection)
        self.reviews = ReviewRepository(connection)
        self.daily = DailyRepository(connection)
        self.servers = ServerRepository(connection)
        self.standings = StandingRepository(connection)
        self.damage = DamageRepository(connection)
        self.deletions = DeletionRepository(connection)
        self.times = TimeRepository(connection, done)
        self.facts = FactRepository(connection)
