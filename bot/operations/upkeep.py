"""What a running bot does for its operator: daily backups, and its sign of life."""

import asyncio
import logging
import sqlite3
from datetime import UTC, date, datetime
from pathlib import Path

from bot.operations.health import SIGN_EVERY_SECONDS, sign_of_life
from bot.runtime import Runtime
from bot.store import backups

BACKUP_CHECK_SECONDS = 3600

log = logging.getLogger(__name__)


async def back_up_daily(database: Path) -> None:
    while True:
        await back_up_once_on(datetime.now(UTC).date(), database)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


async def back_up_once_on(day: date, database: Path) -> None:
    """Make a day's backup only once, so that restarts cannot push the older ones out."""
    try:
        if not backups.automatic(database, str(day)).exists():
            await backups.keep(database, str(day))
    except (OSError, sqlite3.Error) as error:
        log.error(
            "Today's backup failed, and will be tried again in an hour: %s",
            error,
            extra={"alert": "backup"},
        )


async def show_life(runtime: Runtime, database: Path) -> None:
    """Renew the sign for as long as every shard is connected and the scheduler answers."""
    while True:
        rounds = runtime.scheduler.rounds
        runtime.scheduler.look_again()
        await asyncio.sleep(SIGN_EVERY_SECONDS)
        if runtime.games.uptime.connected and runtime.scheduler.rounds > rounds:
            try:
                sign_of_life(database).touch()
            except OSError as error:
                log.error("The health check's file cannot be written: %s", error)
