"""How long the bot has been unable to serve any game, in all. Every game clock leaves that out.

It may have been stopped, disconnected or asleep, or unable to save.
"""

import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from bot.store.database import Database, UnusableDatabase
from bot.store.formats import HEARTBEAT, Heartbeat
from bot.store.repositories import Repositories

BEAT = timedelta(minutes=15)
BLINK = timedelta(minutes=1)  # Discord drops and resumes connections often; that is no outage
LONG_GAP = timedelta(days=1)  # it may be a clock that has jumped, which must not delete anything

FACT = "heartbeat"

log = logging.getLogger(__name__)


class Uptime:
    """A heartbeat is stored every so often, and a gap after one counts as downtime."""

    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database = database
        self._now = now
        self._heartbeat = Heartbeat(now(), timedelta())
        self._latest = now()  # the time of the latest write
        self._unbroken = False  # whether the bot has been at work ever since that heartbeat
        self.connected = False
        self.saving = True  # false from a write that fails to the next that succeeds
        self.listening_since = now()  # whatever was deleted before this, the bot did not hear of
        self.alarm: datetime | None = None  # when the scheduler means to wake

    async def load(self) -> None:
        saved = await self._database.read.facts.load(FACT)
        now = self._now()
        # More downtime than any game has seen, so that none is charged for a gap of unknown length.
        unknown = Heartbeat(now, timedelta(seconds=now.timestamp()))
        self._heartbeat = (
            Heartbeat(now, timedelta()) if saved is None else HEARTBEAT.load_or(saved, unknown)
        )
        self._latest = self._heartbeat.at

    def downtime(self, now: datetime) -> timedelta:
        gap = now - self._heartbeat.at if self._missed(now) else timedelta()
        return self._heartbeat.downtime + gap

    def beat_due(self, now: datetime) -> datetime:
        steady = self._heartbeat.at <= now and not self._missed(now)
        return self._heartbeat.at + BEAT if steady else now

    def beat(self) -> None:
        """Note that the bot is at work now. Until that is stored, a crash takes it back."""
        now = self._now()
        self._heartbeat = Heartbeat(now, self.downtime(now))
        self._unbroken = self.connected and self.saving

    async def set_connected(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            await self.store_beat()

    async def store_beat(self) -> None:
        async with self.transaction(beat=True):
            pass

    @asynccontextmanager
    async def transaction(self, *, beat: bool = False) -> AsyncIterator[Repositories]:
        """Every write goes through here, so a gap is stored as soon as it is seen."""
        try:
            async with self._database.transaction() as store:
                began = self._now()
                if self._latest - began > BLINK:
                    await store.times.put_back(self._latest - began, began)
                    await store.profiles.put_back(self._latest - began, began)
                    beat = True
                elif began - self._latest > LONG_GAP:
                    await store.times.put_off_deletions(began - self._latest)
                    beat = True
                yield store
                if beat or not self.saving or self.beat_due(self._now()) <= self._now():
                    now = self._now()
                    await store.facts.save(FACT, HEARTBEAT.dump(Heartbeat(now, self.downtime(now))))
                    beat = True
        except (UnusableDatabase, sqlite3.Error) as error:
            if self.saving:
                log.error("No clock runs until saving works: %s", error, extra={"alert": "disk"})
                self.saving = False
                self.beat()  # the gap begins here
            raise
        self._latest = began
        if beat:
            self.saving = True
            self.beat()

    def _missed(self, now: datetime) -> bool:
        # A suspend or a jump of the clock, however short, has passed a time that was due.
        if self.alarm is not None and self._heartbeat.at <= self.alarm < now - BLINK:
            return True
        # A beat that is late, with no word of a disconnection, means that the machine slept.
        return now - self._heartbeat.at > (BEAT + BLINK if self._unbroken else BLINK)
