"""Turning discord.py to the stand-in. Only its addresses and two waits at start-up change."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import AsyncMock, patch

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

LAST_SERVER_SECONDS = 0.05  # in place of 2 s of listening for more servers


@contextmanager
def redirected(url: str) -> Iterator[None]:
    set_up = discord.Client._async_setup_hook

    async def without_waiting(client: discord.Client) -> None:
        client._connection.guild_ready_timeout = LAST_SERVER_SECONDS
        await set_up(client)

    with (
        patch.object(Route, "BASE", url),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(url)),
        patch.object(discord.Client, "before_identify_hook", AsyncMock()),  # 5 s for each shard
        patch.object(discord.Client, "_async_setup_hook", without_waiting),
    ):
        yield
