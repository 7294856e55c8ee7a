"""`fasttrack run`, from taking the lock to a clean stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from pathlib import Path

import discord

from bot.app import FastTrackBot
from bot.client.errors import CALL_ERRORS
from bot.operations import restarts, upkeep
from bot.operations.alerts import Alerts
from bot.operations.health import sign_of_life
from bot.operations.lock import sole_use_of
from bot.operations.login import REFUSED, unreachable
from bot.problem import Problem
from bot.settings import Settings
from bot.store.database import UnusableDatabase

# These and `alerts.STOPPING_SECONDS` add up to less than the 10 s after which Docker kills.
FINISH_SECONDS = 5
CLOSE_SECONDS = 2

log = logging.getLogger(__name__)


def run_until_stopped(settings: Settings) -> bool:
    """False if the bot crashed or could not reach Discord, so that a restart may help.

    Raises `Problem` if starting again will not.
    """
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(settings))
        return True
    except discord.LoginFailure:
        raise Problem(REFUSED) from None
    except Problem:
        raise
    except (*CALL_ERRORS, discord.GatewayNotFound) as error:
        log.error("%s", unreachable(error))
    except Exception:
        log.exception("The bot has crashed")  # through the log, which hides the token
    return False


async def serve(settings: Settings) -> None:
    """Stay connected until interrupted or terminated."""
    _cancel_on_sigterm()
    database, alerts = settings.fasttrack_db, Alerts(settings)
    with sole_use_of(database):
        async with alerts.listening():
            with restarts.counting_crashes(database), suppress(asyncio.CancelledError):
                await alerts.settle()  # so a crash loop is reported before the next crash
                await restarts.wait_after_many_starts(database)
                await _run(settings)
    log.info("Stopped")


async def _run(settings: Settings) -> None:
    bot = FastTrackBot(settings)
    try:
        await bot.login(settings.token)
        shorten_collections()
        await _stay_connected(bot, settings.fasttrack_db)
    finally:
        await _stop(bot)


def shorten_collections() -> None:
    """What is loaded by now lasts for good. Searching it for garbage would stall every game."""
    gc.collect()
    gc.freeze()


def _cancel_on_sigterm() -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no such signal
        # A second signal must not cut the stop itself short.
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: task.cancelling() or task.cancel()
        )


async def _stay_connected(bot: FastTrackBot, database: Path) -> None:
    limits = await bot.fetch_session_start_limits()
    await restarts.wait_for_connections(limits)
    bot.shard_count = None  # type: ignore[assignment]  # so discord.py asks how many are wanted
    log.info("Running as %s, with the database %s", bot.user, database)
    chores = [
        asyncio.create_task(upkeep.back_up_daily(database)),
        asyncio.create_task(upkeep.show_life(bot.runtime, database)),
    ]
    try:
        await bot.connect()
    finally:
        for chore in chores:
            chore.cancel()
        with suppress(OSError):
            sign_of_life(database).unlink()


async def _stop(bot: FastTrackBot) -> None:
    with suppress(UnusableDatabase):  # all that is lost is the exact moment that downtime began
        await bot.runtime.finish(FINISH_SECONDS)
    await bot.runtime.stop()
    with suppress(TimeoutError):  # a dead connection never answers the goodbye
        await asyncio.wait_for(bot.close(), CLOSE_SECONDS)
