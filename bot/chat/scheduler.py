"""The one task that sleeps until some game is next due."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import discord

from bot.heartbeat import BEAT
from bot.host import Host
from bot.runner import Runner
from bot.session.state import Session

LATE = timedelta(seconds=30)
CATCH_UP_GAP = timedelta(seconds=0.5)  # between late games, so that a return is no burst of pings
AFTER_AN_ERROR = timedelta(seconds=30)
MOST_AT_ONCE = 20

_POKE = "fasttrack_poke"

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, client: discord.Client, host: Host, runner: Runner) -> None:
        self._client = client
        self._host = host
        self._runner = runner
        self._poked = False
        self._next_beat = self._next_catch_up = datetime.min.replace(tzinfo=UTC)

    def poke(self) -> None:
        """Something may be due sooner than it was."""
        self._poked = True
        self._client.dispatch(_POKE)

    def attend(self, game_id: int) -> asyncio.Task[Session | None]:
        """Run a game now, and look at the times again afterwards."""
        task = self._runner.start(game_id)
        task.add_done_callback(lambda _: self.poke())
        return task

    async def run(self) -> None:
        # Each half is a task that ends, which simcord notices at once; it polls one that goes on.
        while True:
            self._poked = False
            wake_at = await asyncio.create_task(self._start_due())
            await asyncio.create_task(self._sleep_until(wake_at))

    async def _sleep_until(self, moment: datetime) -> None:
        seconds = (moment - self._host.now()).total_seconds()
        if seconds > 0 and not self._poked:
            with suppress(TimeoutError):
                await self._client.wait_for(_POKE, timeout=seconds)
        self._client.dispatch(_POKE)  # a wait that timed out stays registered until its event

    async def _start_due(self) -> datetime:
        """Start the games that are due, and say when to look again."""
        now = self._host.now()
        if not self._host.heartbeat.connected:
            return now + BEAT
        try:
            if now >= self._next_beat:
                await self._host.beat()
                self._next_beat = now + BEAT
            async with self._host.database.transaction() as tables:
                oldest = await tables.soonest(MOST_AT_ONCE + 1)
                timely = await tables.soonest(MOST_AT_ONCE + 1, after=now - LATE)
        except Exception:
            log.exception("The scheduler could not use the database")
            return now + AFTER_AN_ERROR
        times = [self._next_beat]
        for game_id, due_at in dict(timely + oldest).items():
            if game_id in self._runner.tasks or len(self._runner.tasks) >= MOST_AT_ONCE:
                continue  # a task that ends pokes
            late = due_at <= now - LATE
            at = self._next_catch_up if late else due_at
            if at > now:
                times.append(at)
                continue
            self.attend(game_id)
            if late:
                self._next_catch_up = now + CATCH_UP_GAP
        return min(times)
