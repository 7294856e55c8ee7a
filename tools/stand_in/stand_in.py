"""The stand-in as a whole: starting it, and what a test can do with it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from threading import Thread
from typing import Self, TypeVar

import discord
from aiohttp import web

from tools.redirect import redirected
from tools.stand_in.api import Api
from tools.stand_in.gateway import Gateway
from tools.stand_in.places import INVITED, SimulatedChannel, SimulatedServer
from tools.stand_in.state import PATIENCE, TOKEN, DiscordState, Json

MOST_REQUEST_BYTES = 25 * 1024 * 1024

ClientT = TypeVar("ClientT", bound=discord.Client)


class StandIn(DiscordState):
    """While it is open, every discord.py client in this process talks to it.

    `speed` divides the rate limits' waits. `answer_seconds` is how long the bot has to
    acknowledge an interaction, which a test on a busy machine may want to lengthen.
    """

    def __init__(self, *, speed: float = 1, shards: int = 1, answer_seconds: float = 3) -> None:
        super().__init__(answer_seconds)
        self._exits = AsyncExitStack()
        self.http = Api(self, speed, shards)
        self.gateway = Gateway(self)
        self.tally = self.http.tally
        self.to_owner = SimulatedChannel(self, None, self.owner.dm_channel._channel)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=MOST_REQUEST_BYTES)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_route("*", "/{path:.+}", self.http.serve)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        self._exits.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self._exits.enter_context(redirected(self.url))
        return self

    async def __aexit__(self, *error: object) -> None:
        self.gateway.drop()
        await self._exits.aclose()

    @contextmanager
    def in_thread(self) -> Iterator[Self]:
        """For a test that blocks. People and places are not safe to use from its thread."""
        loop = asyncio.new_event_loop()
        loop.run_until_complete(self.__aenter__())
        thread = Thread(target=loop.run_forever)
        thread.start()
        try:
            yield self
        finally:
            asyncio.run_coroutine_threadsafe(self.__aexit__(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    @asynccontextmanager
    async def connected(self, client: ClientT) -> AsyncIterator[ClientT]:
        """Log a client in, and keep it connected in this process."""
        async with client:
            await client.login(TOKEN)
            connection = asyncio.create_task(client.connect())
            try:
                await asyncio.wait_for(client.wait_until_ready(), PATIENCE)
                yield client
            finally:
                await client.close()
                await connection

    @property
    def commands(self) -> list[Json]:
        return list(self.backend.commands.get(None, {}).values())

    def add_server(self, permissions: discord.Permissions = INVITED) -> SimulatedServer:
        return SimulatedServer(self, permissions)

    def skip(self, seconds: float) -> None:
        """Age messages, nonces, tokens and limits. The bot's own clock does not move."""
        self.clock.advance(seconds)
