"""`fasttrack restore`: putting a backup back, without whatever has been deleted since."""

import sqlite3
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.service.deletions import delete_listed
from bot.store import backups, deletion_list
from bot.store.database import Database, UnusableDatabase
from bot.store.deletion_list import (
    DeletionRepository,
    add_to_list,
    any_deletion,
    list_beside,
    read_list,
)
from bot.store.files import connect_existing
from bot.store.inspection import inspecting


class Restoration(NamedTuple):
    replaced: Path | None  # where the old database now is, if there was one
    list_lost: bool  # so whoever was deleted since the backup may be back


async def restore_from(backup: Path, database: Path) -> Restoration:
    """No bot may be using the database."""
    async with inspecting(backup) as inspection:
        if not inspection.version:
            raise UnusableDatabase(f"{backup} is not a backup of this bot")
    listed = {*(read_list(list_beside(database)) or ()), *await _lines_in(database)}
    in_backup = await _lines_in(backup)
    lost = not listed or not in_backup <= listed
    # A copy of the list beside the backup may be as old as that, so a lost list stays lost.
    listed |= read_list(backup.with_name(deletion_list.NAME)) or set()
    # The list is written first, so that the next start does the deleting if this is cut short.
    add_to_list(list_beside(database), listed | in_backup)
    replaced = await backups.put_back(backup, database)
    if any_deletion(listed - in_backup):
        # Opening may upgrade it, and the usual backup before that would keep the deleted names.
        restored = Database(database, backs_up=False)
        await delete_listed(restored, listed, partial(datetime.now, UTC))
    return Restoration(replaced, lost)


async def _lines_in(database: Path) -> set[str]:
    try:
        async with connect_existing(database) as connection:
            return await DeletionRepository(connection).lines()
    except sqlite3.Error:  # it is missing, damaged, or older than the list
        return set()
