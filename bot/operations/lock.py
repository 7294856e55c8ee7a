"""One copy of the bot to a database. Discord would let two run, and both would post."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.database import UnusableDatabase
from bot.store.files import beside


def sole_use_of(database: Path) -> AbstractContextManager[object]:
    """The system holds the lock, so it goes with the process, however that ends."""
    try:
        return FileLock(beside(database, ".lock")).acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(f"the bot is already running on {database}: stop it first") from None
    except OSError as error:
        raise cannot_write(database, error) from None


def cannot_write(database: Path, error: OSError) -> UnusableDatabase:
    return UnusableDatabase(
        f"cannot write beside the database {database} ({error.strerror}): check FASTTRACK_DB"
    )
