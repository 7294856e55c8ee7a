"""Looking into a database from outside the bot."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import datetime

from bot.operations.doctor import check_database
from tests.bot.table import Table
from tools.kept import FOLDER

RELEASED = ["version-1", "version-1-busy"]


def query(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def kept_table(name, path):
    """A table on a copy of a kept database, at the moment that its bot stopped."""
    shutil.copy(FOLDER / f"{name}.sqlite", path)
    ((stopped,),) = query(
        path, "SELECT json_extract(value, '$.at') FROM facts WHERE name = 'heartbeat'"
    )
    table = Table(path)
    table.now = datetime.fromisoformat(stopped)
    return table


async def whole_log(table):
    log = table.games.database.read.log
    return list(await log.entries(table.session.id, table.game.rules, 0, sys.maxsize))


async def doctors_faults(path):
    findings = await check_database(path, iter)
    assert not any("upgrades it" in finding.text for finding in findings)
    return [finding.text for finding in findings if not finding.ok]
