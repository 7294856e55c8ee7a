"""Slowing a crash loop. Discord resets the token of a bot that connects 1,000 times in a day."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import discord

from bot.operations.lock import cannot_write
from bot.store.files import beside

REMEMBERED_SECONDS = 3600
FREE_STARTS = 5
FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 600
SPARE_CONNECTIONS = 100  # of the day's allowance: one for each shard, and some for reconnecting
CRASHES_REMEMBERED_SECONDS = 86_400
CRASHES_TO_REPORT = 3

log = logging.getLogger(__name__)


@contextmanager
def counting_crashes(database: Path) -> Iterator[None]:
    """A kill leaves no time to write, so each start is noted, and a clean stop clears the notes."""
    file = beside(database, ".crashes")
    crashes = _recent_starts(file, CRASHES_REMEMBERED_SECONDS)
    if len(crashes) >= CRASHES_TO_REPORT:
        log.warning("The last %d runs had no clean stop", len(crashes), extra={"alert": "crashes"})
    _note_start(database, file, crashes)
    try:
        yield
    except discord.LoginFailure:  # a wrong token is no crash
        file.unlink(missing_ok=True)
        raise
    with suppress(OSError):
        file.unlink()


async def wait_after_many_starts(database: Path) -> None:
    """The starts are kept in a file of their own, as the database may be what is crashing."""
    file = beside(database, ".starts")
    starts = _recent_starts(file, REMEMBERED_SECONDS)
    if len(starts) >= FREE_STARTS:
        seconds = min(FIRST_WAIT_SECONDS << (len(starts) - FREE_STARTS), LONGEST_WAIT_SECONDS)
        log.warning("Started %d times in an hour, so waiting %d s first", len(starts), seconds)
        await asyncio.sleep(seconds)
    _note_start(database, file, starts)


async def wait_for_connections(limits: discord.SessionStartLimits) -> None:
    """Discord's own count also covers many shards, and other copies that use this token."""
    if limits.remaining < SPARE_CONNECTIONS:
        seconds = limits.reset_after / 1000
        log.warning("%d connections are left today, so waiting %d s", limits.remaining, seconds)
        await asyncio.sleep(seconds)


def _note_start(database: Path, file: Path, earlier: list[int]) -> None:
    try:
        file.write_text(" ".join(map(str, [*earlier, int(time.time())])), encoding="utf-8")
    except OSError as error:
        log.error("This start cannot be noted: %s", error, extra={"alert": "disk"})
        raise cannot_write(database, error) from None


def _recent_starts(file: Path, seconds: int) -> list[int]:
    with suppress(OSError, ValueError):  # a crash can leave anything there
        starts = map(int, file.read_text(encoding="utf-8").split())
        return [at for at in starts if abs(time.time() - at) < seconds]
    return []
