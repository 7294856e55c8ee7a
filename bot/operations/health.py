"""A file whose age tells another process whether the bot is at work."""

import time
from pathlib import Path

from bot.store.files import beside

SIGN_EVERY_SECONDS = 30
STALE_SECONDS = 120


def sign_of_life(database: Path) -> Path:
    return beside(database, ".alive")


def is_healthy(database: Path) -> bool:
    try:
        return abs(time.time() - sign_of_life(database).stat().st_mtime) < STALE_SECONDS
    except OSError:
        return False
