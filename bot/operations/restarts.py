"""Slowing a crash loop. Discord resets the token of a bot that connects 1,000 times in a day."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

import discord

from bot.operations.lock import cannot_write
from bot.store.files import beside

REMEMBERED_SECONDS = 3600
FREE_STARTS = 5
FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 600
SPARE_CONNECTIONS = 100  # of the day's allowance: one for each shard, and some for reconnecting

log = logging.getLogger(__name__)


async def wait_after_many_starts(database: Path) -> None:
    """The starts are kept in a file of their own, as the database may be what is crashing."""
    file = beside(database, ".starts")
    starts = _recent_starts(file)
    if len(starts) >= FREE_STARTS:
        seconds = min(FIRST_WAIT_SECONDS << (len(starts) - FREE_STARTS), LONGEST_WAIT_SECONDS)
        log.warning("Started %d times in an hour, so waiting %d s first", len(starts), seconds)
        await asyncio.sleep(seconds)
    try:
        file.write_text(" ".join(map(str, [*starts, int(time.time())])), encoding="utf-8")
    except OSError as error:
        raise cannot_write(database, error) from None


async def wait_for_connections(limits: discord.SessionStartLimits) -> None:
    """Discord's own count also covers many shards, and other copies that use this token."""
    if limits.remaining < SPARE_CONNECTIONS:
        seconds = limits.reset_after / 1000
        log.warning("%d connections are left today, so waiting %d s", limits.remaining, seconds)
        await asyncio.sleep(seconds)


def _recent_starts(file: Path) -> list[int]:
    with suppress(OSError, ValueError):  # a crash can leave anything there
        starts = map(int, file.read_text(encoding="utf-8").split())
        return [at for at in starts if abs(time.time() - at) < REMEMBERED_SECONDS]
    return []
