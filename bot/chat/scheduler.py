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
FIRST_REST = timedelta(seconds=5)  # when the database fails; doubled each time in a row
LONGEST_REST = timedelta(minutes=5)
MOST_AT_ONCE = 20

_POKE = "fasttrack_poke"

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, client: discord.Client, host: Host, runner: Runner) -> None:
        self._client = client
        self._host = host
        self._runner = runner
        self._poked = False
        self._beat_at = self._caught_up_at = datetime.min.replace(tzinfo=UTC)
        self._failure: Exception | None = None
        self._rest = FIRST_REST
        self.rounds = 0  # those that went well

    def poke(self) -> None:
        """Something may be due sooner than it was."""
        self._poked = True
        self._client.dispatch(_POKE)

    def attend(self, game_id: int) -> asyncio.Task[Session | None]:
        """Run a game now, and look at the times again afterwards."""
        task = self._runner.start(game_id)
        task.add_done_callback(self._attended)
        return task

    async def run(self) -> None:
        task = asyncio.current_task()
        assert task is not None
        # Python 3.11's `wait_for` swallows a cancellation that arrives together with its result.
        while not task.cancelling():
            self._poked = False
            try:
                # Each half is a task that ends, which simcord sees at once; others it polls.
                wake_at = await asyncio.create_task(self._start_due())
            except Exception:
                seconds, self._rest = self._rest.total_seconds(), min(self._rest * 2, LONGEST_REST)
                log.exception("Games cannot be run; trying again in %d s", seconds)
                await asyncio.create_task(asyncio.sleep(seconds))
            else:
                self.rounds += 1
                await asyncio.create_task(self._sleep_until(wake_at))

    def _attended(self, task: asyncio.Task[Session | None]) -> None:
        # The runner puts off a game that fails, so a task raises only if that cannot be saved.
        # The game is then still due, and would be started again at once.
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._failure = error
        else:
            self._rest = FIRST_REST
        self.poke()

    async def _sleep_until(self, moment: datetime) -> None:
        self._host.heartbeat.alarm = moment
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
        failure, self._failure = self._failure, None
        if failure is not None:
            raise failure
        if not _within(BEAT, self._beat_at, now) or self._host.heartbeat.overslept(now):
            await self._host.beat()
            self._beat_at = now
        async with self._host.database.transaction() as tables:
            oldest = await tables.soonest(MOST_AT_ONCE + 1)
            timely = await tables.soonest(MOST_AT_ONCE + 1, after=now - LATE)
        times = [self._beat_at + BEAT]
        for game_id, due_at in dict(timely + oldest).items():
            if game_id in self._runner.tasks or len(self._runner.tasks) >= MOST_AT_ONCE:
                continue  # a task that ends pokes
            late = due_at <= now - LATE
            if due_at > now:
                times.append(due_at)
            elif late and _within(CATCH_UP_GAP, self._caught_up_at, now):
                times.append(self._caught_up_at + CATCH_UP_GAP)
            else:
                self.attend(game_id)
                if late:
                    self._caught_up_at = now
        return min(times)


def _within(span: timedelta, since: datetime, now: datetime) -> bool:
    """False too once the clock has been put back, so that nothing waits for it to catch up."""
    return since <= now < since + span
