"""The one task that sleeps until a game or a delivery is next due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Protocol

from bot.service.games import Games
from bot.service.tasks import KeyedTasks
from bot.service.uptime import BEAT
from bot.store.time_repository import Work

# Each start is about two of the 50 requests a second that Discord allows. Presses have the rest.
START_GAP = timedelta(seconds=1 / 20)
BURST = 10
FIRST_REST = timedelta(seconds=5)  # when the database fails; doubled each time in a row
LONGEST_REST = timedelta(minutes=5)

_WAKE = "fasttrack_wake"
_RESTED = "fasttrack_rested"  # nothing cuts a rest short

log = logging.getLogger(__name__)


class Signals(Protocol):
    """The client's own events. A wait for one follows a simulated Discord's clock too."""

    def dispatch(self, event: str, /) -> None: ...

    def wait_for(self, event: str, /, *, timeout: float) -> Awaitable[Any]: ...


class Scheduler:
    def __init__(
        self,
        games: Games,
        tasks: Mapping[Work, KeyedTasks[Any]],
        beat: Callable[[], Awaitable[None]],
        save_events: Callable[[], Awaitable[None]],
        signals: Signals,
    ) -> None:
        self._signals = signals
        self._games = games
        self._tasks = tasks
        self._beat = beat
        self._save_events = save_events
        self._woken = False
        self._beat_at = self._next_start = datetime.min.replace(tzinfo=UTC)
        self._rest = FIRST_REST
        self.rounds = 0  # those that went well

    def look_again(self) -> None:
        """Something may be due sooner than it was."""
        self._woken = True
        self._signals.dispatch(_WAKE)

    def look_after(self, task: asyncio.Task[Any]) -> None:
        """Look at the times again once this task ends."""
        task.remove_done_callback(self._ended)
        task.add_done_callback(self._ended)

    async def run(self) -> None:
        task = asyncio.current_task()
        assert task is not None
        # Python 3.11's `wait_for` swallows a cancellation that arrives together with its result.
        while not task.cancelling():
            self._woken = False
            try:
                # Each half is a task that ends, which simcord sees at once; others it polls.
                wake_at = await asyncio.create_task(self._start_due())
            except Exception:
                seconds, self._rest = self._rest.total_seconds(), min(self._rest * 2, LONGEST_REST)
                log.exception("Games cannot be run; trying again in %d s", seconds)
                await asyncio.create_task(self._sleep(seconds, _RESTED))
            else:
                self.rounds, self._rest = self.rounds + 1, FIRST_REST
                await asyncio.create_task(self._sleep_until(wake_at))

    def _ended(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled():
            task.exception()  # only the database's, which the next round meets and logs
        self.look_again()

    async def _sleep_until(self, moment: datetime) -> None:
        self._games.uptime.alarm = moment
        seconds = (moment - self._games.now()).total_seconds()
        if seconds > 0 and not self._woken:
            await self._sleep(seconds, _WAKE)

    async def _sleep(self, seconds: float, unless: str) -> None:
        with suppress(TimeoutError):
            await self._signals.wait_for(unless, timeout=seconds)
        self._signals.dispatch(unless)  # a wait that timed out stays registered until its event

    async def _start_due(self) -> datetime:
        """Start what is due, and say when to look again."""
        now, uptime = self._games.now(), self._games.uptime
        if not uptime.connected:
            return now + BEAT
        if not uptime.saving:
            await self._games.try_saving()
        await self._save_events()
        if not _within(BEAT, self._beat_at, now) or uptime.beat_due(now) <= now:
            await self._beat()
            self._beat_at = now
        times = [self._beat_at + BEAT]
        self._next_start = min(max(self._next_start, now - BURST * START_GAP), now + START_GAP)
        count = max(len(tasks.running) for tasks in self._tasks.values()) + BURST + 2
        delivering = self._tasks[Work.DELIVERY].running
        for task in delivering.values():
            self.look_after(task)
        for work, key, due_at in await self._games.database.read.times.soonest(count, delivering):
            tasks = self._tasks[work]
            if key in tasks.running:
                self.look_after(tasks.running[key])
            elif (start_at := max(due_at, self._next_start)) > now:
                times.append(start_at)
            else:
                self.look_after(tasks.start(key))
                self._next_start += START_GAP
                times.append(now + START_GAP)  # its other rows may have hidden somebody's
        return min(times)


def _within(span: timedelta, since: datetime, now: datetime) -> bool:
    """Whether `now` is in this span. A clock that was put back is not waited for."""
    return since <= now < since + span
