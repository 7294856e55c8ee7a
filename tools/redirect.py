"""Turning discord.py to the stand-in. Only its addresses and two waits at start-up change."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import AsyncMock, patch

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.cli import main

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


def run_fasttrack(url: str, token: str, folder: Path, log: str, arguments: Sequence[str]) -> None:
    """Turn this process into the `fasttrack` command, with its database and log in the folder."""
    os.chdir(folder)  # away from any real .env
    os.environ.update(DISCORD_TOKEN=token, FASTTRACK_DB="games.db", FASTTRACK_PAUSE="0")
    with Path(log).open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    with redirected(url):
        sys.exit(main(arguments))
