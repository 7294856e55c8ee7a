"""The parts of a running bot, wired together."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from bot.delivery.daily_courier import DailyCourier
from bot.delivery.digest_courier import DigestCourier
from bot.delivery.game_courier import GameCourier
from bot.delivery.league_courier import LeagueCourier
from bot.delivery.outbox import Outbox
from bot.delivery.transport import Transport
from bot.posting.reports import BoardDeleted
from bot.refusal import Refusal
from bot.service.games import Games, LoadedGame
from bot.service.runner import run_due
from bot.service.scheduler import Scheduler, Signals
from bot.service.services import Services
from bot.service.tasks import KeyedTasks
from bot.store.database import UnusableDatabase
from bot.store.time_repository import Work
from bot.ui.words import Words

log = logging.getLogger(__name__)


class Runtime:
    def __init__(self, games: Games, transport: Transport, words: Words, signals: Signals) -> None:
        """`words` are in the host's language."""
        self.games = games
        self.services = services = Services(games)
        couriers = GameCourier, LeagueCourier, DigestCourier, DailyCourier
        self.outbox = Outbox(games, (courier(services, transport, words) for courier in couriers))
        self.tasks: dict[Work, KeyedTasks[Any]] = {
            Work.GAME: KeyedTasks(partial(run_due, games, self.outbox.tasks)),
            Work.LEAGUE: KeyedTasks(services.leagues.tick),
            Work.DELIVERY: self.outbox.tasks,
        }
        self.scheduler = Scheduler(games, self.tasks, self._beat, self._save_events, signals)
        games.database.after_write = self._wake_scheduler
        self._scheduling: asyncio.Task[None] | None = None
        self._requests: set[asyncio.Task[Any]] = set()
        self._finishing = self._stopped = False
        self._unsaved_events: deque[Callable[[], Awaitable[object]]] = deque()
        self._saving_events = asyncio.Lock()

    async def open(self) -> None:
        try:
            await self.games.open()
            await self.services.servers.load()
            await self.services.deletions.catch_up()
        except BaseException:
            await self.games.database.close()  # or its threads keep the process from ending
            raise

    async def start(self) -> None:
        await self.open()
        self._scheduling = asyncio.create_task(self.scheduler.run())

    async def catch_up(self, game_id: int, *, retry: bool = False) -> LoadedGame | None:
        """Do all that follows from what was just saved, up to the delivery of the board.

        With `retry`, a post that has failed is tried again now. Gives None after an error.
        """
        if retry:
            await self.outbox.retry(game_id)
        loaded: LoadedGame | None = await asyncio.shield(self.tasks[Work.GAME].start(game_id))
        return loaded

    async def deliver_to(self, destination: int) -> None:
        """Deliver all that is due to a channel, and wait for it."""
        await asyncio.shield(self.outbox.tasks.start(destination))

    async def messages_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        # Word of a deletion can come before the post itself has been recorded.
        if posting := self.outbox.tasks.running.get(channel_id):
            await asyncio.wait([posting])
        games, leagues = self.games, self.services.leagues
        standing = await games.database.read.messages.in_channel(channel_id)
        for game_id, league_id, message in standing:
            if message.id is None or message.id not in message_ids:
                continue
            if game_id is not None:
                await self.save_event(partial(games.run, game_id, BoardDeleted(message.id)))
            else:
                await self.save_event(partial(leagues.message_deleted, league_id, message.id))

    async def set_connected(self, connected: bool) -> None:
        if self._scheduling is not None:
            await self.games.uptime.set_connected(connected)

    async def save_event(self, save: Callable[[], Awaitable[object]]) -> None:
        """Discord tells of an event only once, so it is kept until the database will take it."""
        self._unsaved_events.append(save)
        with suppress(UnusableDatabase):
            await self._save_events()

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
        self._stopped = True
        tasks, self._scheduling = [self._scheduling, *self._under_way()], None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.games.database.close()

    def _wake_scheduler(self) -> None:
        """Work that is under way sees to what it has saved, so the scheduler looks after it."""
        task = asyncio.current_task()
        if task is not None and task in self._under_way():
            self.scheduler.look_after(task)
        else:
            self.scheduler.look_again()

    def _under_way(self) -> list[asyncio.Task[Any]]:
        running = (task for tasks in self.tasks.values() for task in tasks.running.values())
        return [*self._requests, *running]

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
                    if self._stopped:  # it is missed, like any that comes while the bot is down
                        return
                    log.exception("An event from Discord could not be saved")
                self._unsaved_events.popleft()

    async def _beat(self) -> None:
        """Store a heartbeat, and do the housekeeping that goes with it."""
        await self.games.uptime.store_beat()
        await self.services.deletions.forget_servers_long_gone()
        await self.services.deletions.finish()
