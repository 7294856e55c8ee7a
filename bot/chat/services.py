"""The parts of a running bot, wired together."""

import asyncio
from datetime import timedelta
from typing import Any

import discord

from bot.chat.courier import DiscordCourier
from bot.chat.scheduler import Scheduler
from bot.host import Host
from bot.replays import Replays
from bot.runner import Runner
from bot.session.base import Refusal
from bot.settings import Settings
from bot.store.database import Database


class Services:
    def __init__(self, client: discord.Client, settings: Settings) -> None:
        pause = timedelta(seconds=settings.fasttrack_pause)
        # Looked up at each call, so that a simulated Discord's clock is followed too.
        self.host = Host(Database(settings.fasttrack_db), lambda: discord.utils.utcnow(), pause)
        self.courier = DiscordCourier(client)
        self.runner = Runner(self.host, self.courier)
        self.replays = Replays()
        self.scheduler = Scheduler(client, self.host, self.runner)
        self._scheduling: asyncio.Task[None] | None = None
        self._visits: set[asyncio.Task[Any]] = set()
        self._finishing = False

    async def start(self) -> None:
        await self.host.database.open()
        self._scheduling = asyncio.create_task(self.scheduler.run())

    async def set_connected(self, connected: bool) -> None:
        if self._scheduling is not None:
            try:
                await self.host.set_connected(connected)
            finally:
                self.scheduler.poke()

    def admit(self) -> None:
        """Count this task as work that a stop must wait for, or refuse if it is too late."""
        if self._finishing:
            raise Refusal("I am restarting, so that did nothing. Try again in a minute.")
        task = asyncio.current_task()
        assert task is not None
        self._visits.add(task)
        task.add_done_callback(self._visits.discard)

    async def finish(self, seconds: float) -> None:
        """Take no more work, and give what is under way this long to end."""
        self._finishing = True
        if self._scheduling is None:
            return
        self._scheduling.cancel()
        if under_way := {*self._visits, *self.runner.tasks.values()}:
            await asyncio.wait(under_way, timeout=seconds)
        await self.host.set_connected(False)  # so that the downtime is counted from now

    async def stop(self) -> None:
        """Whatever is cut short is still owed in the database, and is done at the next start."""
        if self._scheduling is None:
            return
        tasks = [self._scheduling, *self._visits, *self.runner.tasks.values()]
        self._scheduling = None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.host.database.close()


def services_of(interaction: discord.Interaction) -> Services:
    # The client imports the commands and buttons, so they cannot import its class.
    services: Services = vars(interaction.client)["services"]
    return services
