"""The parts of a running bot, wired together."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.delivery.courier import Pages
from bot.delivery.game_couriers import game_couriers
from bot.delivery.league_couriers import LeagueCouriers, LeaguePages
from bot.delivery.outbox import Outbox
from bot.delivery.transport import Transport
from bot.refusal import Refusal
from bot.service.games import Games, Loaded
from bot.service.profiles import restore_digests
from bot.service.runner import Runner
from bot.service.scheduler import Queue, Scheduler, Signals
from bot.service.services import Services
from bot.service.tasks import KeyedTasks
from bot.session.commands.posts import Repost
from bot.store.database import UnusableDatabase

log = logging.getLogger(__name__)


class Runtime:
    def __init__(
        self,
        games: Games,
        transport: Transport,
        pages: Pages,
        league_pages: LeaguePages,
        signals: Signals,
    ) -> None:
        self.games = games
        self.services = services = Services(games)
        self.leagues = services.leagues
        self.league_tasks = KeyedTasks(self.leagues.tick)
        self.profiles = services.profiles
        self.deletions = services.deletions
        self.servers = services.servers
        self.worker = services.worker
        self.reviews = services.reviews
        self.outbox = Outbox(games)
        self.outbox.register(game_couriers(games, self.profiles, transport, pages))
        self.outbox.register(LeagueCouriers(games, self.leagues, transport, league_pages).by_task())
        self.runner = Runner(games, self.outbox.tasks)
        busy = self.outbox.tasks.running  # one that hangs may have rows enough to fill the list
        queues = [
            Queue(self.outbox.tasks, lambda count: games.database.read.outbox.soonest(count, busy)),
            Queue(self.runner.tasks, lambda count: games.database.read.games.soonest(count)),
            Queue(self.league_tasks, lambda count: games.database.read.leagues.soonest(count)),
        ]
        self.scheduler = Scheduler(games, queues, self._beat, self._save_events, signals)
        games.database.on_commit = self._wake_scheduler
        self._scheduling: asyncio.Task[None] | None = None
        self._requests: set[asyncio.Task[Any]] = set()
        self._finishing = False
        self._unsaved_events: deque[Callable[[], Awaitable[object]]] = deque()
        self._saving_events = asyncio.Lock()

    async def open(self) -> None:
        try:
            await self.games.open()
            await self.servers.load()
            await self.deletions.catch_up()
        except BaseException:
            await self.games.database.close()  # or its threads keep the process from ending
            raise

    async def start(self) -> None:
        await self.open()
        self._scheduling = asyncio.create_task(self.scheduler.run())

    async def catch_up(self, game_id: int, *, retry: bool = False) -> Loaded | None:
        """Do all that follows from what was just saved, up to the delivery of the board.

        With `retry`, a post that has failed is tried again now. Gives None after an error.
        """
        if retry:
            await self.outbox.retry(game_id)
        task = self.runner.tasks.start(game_id)
        self.scheduler.watch(task)
        return await asyncio.shield(task)

    async def deliver_to(self, destination: int) -> None:
        """Deliver all that is due to a channel, and wait for it."""
        task = self.outbox.tasks.start(destination)
        self.scheduler.watch(task)
        await asyncio.shield(task)

    def wake(self, game_id: int) -> None:
        """The same, with nobody waiting for it."""
        self.scheduler.watch(self.runner.tasks.start(game_id))

    async def set_connected(self, connected: bool) -> None:
        if self._scheduling is not None:
            try:
                await self.games.uptime.set_connected(connected)
            finally:
                self.scheduler.poke()

    async def save_event(self, save: Callable[[], Awaitable[object]]) -> None:
        """Discord tells of an event only once, so it is kept until the database will take it."""
        self._unsaved_events.append(save)
        with suppress(UnusableDatabase):
            await self._save_events()
        self.scheduler.poke()

    def admit(self) -> None:
        """Count this task as work that a stop must wait for, or refuse if it is too late."""
        if self._finishing:
            raise Refusal("restarting")
        task = asyncio.current_task()
        assert task is not None
        self._requests.add(task)
        task.add_done_callback(self._requests.discard)

    async def finish(self, seconds: float) -> None:
        """Take no more work, and give what is under way this long to end."""
        self._finishing = True
        if self._scheduling is None:
            return
        self._scheduling.cancel()
        if under_way := self._under_way():
            await asyncio.wait(under_way, timeout=seconds)
        await self.games.uptime.set_connected(False)  # so that the downtime is counted from now

    async def stop(self) -> None:
        """Whatever is cut short is still owed in the database, and is done at the next start."""
        if self._scheduling is None:
            return
        tasks, self._scheduling = [self._scheduling, *self._under_way()], None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.games.database.close()

    def _wake_scheduler(self) -> None:
        """Work that is under way sees to what it has saved, so the scheduler looks after it."""
        if task := asyncio.current_task():
            self.scheduler.watch(task)

    def _under_way(self) -> list[asyncio.Task[Any]]:
        return [
            *self._requests,
            *self.runner.tasks.running.values(),
            *self.league_tasks.running.values(),
            *self.outbox.tasks.running.values(),
        ]

    async def _save_events(self) -> None:
        if self._saving_events.locked():  # whoever has the lock saves them all
            return
        async with self._saving_events:
            while self._unsaved_events:
                try:
                    await self._unsaved_events[0]()
                except UnusableDatabase:
                    raise
                except Refusal:
                    pass  # its game or league is damaged, which has been reported
                except Exception:
                    log.exception("An event from Discord could not be saved")
                self._unsaved_events.popleft()

    async def _beat(self) -> None:
        """Store a heartbeat, and do the housekeeping that goes with it."""
        now = self.games.now()
        async with self.games.uptime.transaction(beat=True) as store:
            damaged = [*await store.games.mend_due_times(now), *await store.outbox.drop_damaged()]
            if damaged:
                await restore_digests(store, now)
        if None in damaged:
            log.error("A digest or a league's post was damaged", extra={"alert": "damage"})
            await self.leagues.refresh_all()
        for game_id in filter(None, damaged):
            log.error("Game %s had a damaged timer or post", game_id, extra={"alert": "damage"})
            with suppress(Refusal):
                await self.games.run(game_id, Repost())
        await self.deletions.forget_servers_long_gone()
        await self.deletions.finish()
