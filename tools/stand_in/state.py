"""What Discord knows: simcord's backend, a clock that runs, and the facts that simcord lacks."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

import discord
import simcord
from simcord import _clock
from simcord.backend import Backend
from simcord.backend.models import Interaction

APPLICATION = 123456789012345678
TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.for_these_tests"  # a token begins with its bot's id
PATIENCE = 20.0  # seconds, which only a failing test waits out

Json = dict[str, Any]
T = TypeVar("T")


class RunningClock(_clock.Clock):
    """The real time, plus whatever has been skipped."""

    def now(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=self.elapsed)

    def seconds(self) -> float:
        return self.now().timestamp()


class DiscordState(simcord.Env):
    """simcord's world with no bot in it. People in it act at once, and wait for no whole answer."""

    def __init__(self, answer_seconds: float) -> None:
        super().__init__(discord.Client(intents=discord.Intents.none()))  # which never starts
        self.answer_seconds = answer_seconds
        self.clock = RunningClock()
        self.backend = Backend(clock=self.clock)
        self.backend.application_id = APPLICATION
        self.backend.bot_user = replace(self.backend.bot_user, id=APPLICATION, name="Fast Track")
        self.backend.users = {APPLICATION: self.backend.bot_user}
        self.owner = self.create_user("Owner")
        self.unavailable: set[int] = set()  # servers
        self._change = asyncio.Event()

    def changed(self) -> None:
        # simcord's own logs would grow without end in a long run.
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, found: Callable[[], T | None], seconds: float = PATIENCE) -> T:
        """The first true value of `found`, which is asked again whenever something happens."""
        async with asyncio.timeout(seconds):
            while not (value := found()):
                await self._change.wait()
        return value

    def _begin_operation(self, label: str) -> None:
        """simcord would refuse a second person while the first is waiting."""

    def _notify_dispatch_observers(self, interaction: Interaction) -> None:
        interaction.initial_response_deadline = self.backend.iso_after(self.answer_seconds)
        self._latest = interaction

    async def _settle_internal(self, *_: object, **__: object) -> None:
        interaction = self._latest
        await self.until(lambda: interaction.responded, self.answer_seconds)
