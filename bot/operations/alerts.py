"""Direct messages to the application's owner, for what is logged with `extra={"alert": KIND}`."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from pathlib import Path

import discord

from bot.client.errors import reading_errors
from bot.client.transport import DiscordTransport
from bot.delivery.transport import Undelivered
from bot.session.clock import Fault
from bot.settings import Settings
from bot.store.files import beside
from bot.ui.page import Page
from bot.ui.words import words_in

KINDS = ("backup", "crashes", "damage", "disk")
DAY_SECONDS = 86_400
RETRY_SECONDS = 900  # only while Discord cannot be reached
PATIENCE_SECONDS = 15
STOPPING_SECONDS = 2  # what a clean stop can spare

log = logging.getLogger(__name__)


class Alerts(logging.Handler):
    """Sends each kind once a day at most.

    It logs in by itself and uses no database, so it works when the bot does not.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._loop = asyncio.get_running_loop()
        self._quiet_until: dict[str, float] = {}  # holds even if no file can be written
        self._retries: dict[str, asyncio.TimerHandle] = {}
        self._sending: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        if self._settings.fasttrack_alerts:
            logging.getLogger().addHandler(self)
        try:
            yield
        finally:
            logging.getLogger().removeHandler(self)
            await self.settle()  # the fault may be what is stopping the bot
            for retry in self._retries.values():
                retry.cancel()

    def emit(self, record: logging.LogRecord) -> None:
        if (kind := getattr(record, "alert", "")) in KINDS:
            with suppress(RuntimeError):  # a thread can outlive the loop
                self._loop.call_soon_threadsafe(self._start, kind)

    async def settle(self) -> None:
        """Give what has been logged so far a while to get through."""
        await asyncio.sleep(0)
        if self._sending:
            stopping = (task := asyncio.current_task()) and task.cancelling()
            seconds = STOPPING_SECONDS if stopping else PATIENCE_SECONDS
            await asyncio.wait(self._sending, timeout=seconds)

    def _start(self, kind: str) -> None:
        if time.monotonic() >= self._quiet_until.get(kind, 0) and not self._told_lately(kind):
            self._quiet_until[kind] = inf  # until this one is sent or refused
            self._try(kind)

    def _try(self, kind: str) -> None:
        task = asyncio.create_task(self._tell(kind))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _tell(self, kind: str) -> None:
        try:
            await self._send(kind)
        except Exception as error:
            why = error.__cause__ or error
            log.warning("The application's owner could not be alerted (%s): %s", kind, why)
            if isinstance(error, Undelivered) and error.fault is Fault.PASSING:
                self._retries[kind] = self._loop.call_later(RETRY_SECONDS, self._try, kind)
                return
        self._quiet_until[kind] = time.monotonic() + DAY_SECONDS
        with suppress(OSError):
            self._marker(kind).touch()

    async def _send(self, kind: str) -> None:
        t = words_in(self._settings.fasttrack_language)
        page = Page("\n".join([t(f"alert-{kind}"), t("alert-how-to-stop")]))
        # After a crash between sending and remembering, Discord knows the nonce and drops the copy.
        nonce = f"{kind} {int(time.time() // DAY_SECONDS)}"
        async with discord.Client(intents=discord.Intents.none()) as client:
            with reading_errors():
                await client.login(self._settings.token)
            assert client.application is not None
            team, owner = client.application.team, client.application.owner
            owner_id = (team and team.owner_id) or owner.id
            await DiscordTransport(client).send_direct(owner_id, page, nonce)

    def _told_lately(self, kind: str) -> bool:
        with suppress(OSError):
            return abs(time.time() - self._marker(kind).stat().st_mtime) < DAY_SECONDS
        return False

    def _marker(self, kind: str) -> Path:
        """Its age is that of the last alert. It is empty, so even a full disk usually has room."""
        return beside(self._settings.fasttrack_db, f".alerted-{kind}")
