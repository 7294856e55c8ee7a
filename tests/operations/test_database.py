"""Transactions, migrations and backups."""

import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.operations.upkeep import back_up_once_on
from bot.session import play
from bot.session.base import Refusal
from bot.store import backups
from bot.store.database import Database, UnusableDatabase, migrations
from bot.store.files import beside
from tests.bot.table import Table

VERSION = len(migrations())


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def add_migrations(monkeypatch, *scripts):
    monkeypatch.setattr("bot.store.database.migrations", lambda: [*migrations(), *scripts])


async def test_commits_are_flushed_to_a_write_ahead_log(table):
    async with table.host.database.transaction() as tables:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [await tables._value(f"PRAGMA {name}") for name in names] == ["wal", 2, 1]


async def test_one_games_refusal_does_not_undo_anothers_move(table):
    await table.start()
    first, player = table.session, table.awaited
    await table.start()

    async def refused_after_writing():
        async with table.host.database.transaction() as tables:
            await tables.save_fact("half done", "yes")
            await asyncio.sleep(0.02)  # time for the other to commit, if it could
            raise Refusal

    async def move():
        async with table.host.changing(first.id) as session:
            play.draw(session, player, session.number)

    await asyncio.gather(refused_after_writing(), move(), return_exceptions=True)

    assert (await table.host.look(first.id)).number > first.number
    async with table.host.database.transaction() as tables:
        assert await tables.fact("half done") is None


async def test_migrations_run_in_order_after_a_backup(database, monkeypatch):
    async with Table(database) as table:
        await table.start()
    assert not beside(database, ".backups").exists()
    add_migrations(
        monkeypatch, "CREATE TABLE later (x); -- a last comment", "INSERT INTO later VALUES (7);"
    )

    async with Table(database) as upgraded:
        assert (await upgraded.host.look(1)).game == table.session.game

    assert query(database, "SELECT x, user_version FROM later, pragma_user_version") == [
        (7, VERSION + 2)
    ]
    backup = backups.automatic(database, f"version-{VERSION}")
    assert query(backup, "SELECT id, user_version FROM games, pragma_user_version") == [
        (1, VERSION)
    ]


@pytest.mark.parametrize("fault", ["script", "backup"])
async def test_a_failed_upgrade_changes_nothing(database, monkeypatch, fault):
    async with Table(database) as table:
        await table.start()
    add_migrations(monkeypatch, "DELETE FROM log;", "NOT SQL;" if fault == "script" else "")
    if fault == "backup":
        beside(database, ".backups").write_text("in the way")

    with pytest.raises(UnusableDatabase):
        await Database(database).open()

    assert query(database, "PRAGMA user_version") == [(VERSION,)]
    assert query(database, "SELECT count(*) FROM log") == [(table.session.number,)]


async def test_a_backup_is_made_once_a_day_and_the_last_seven_are_kept(table, database):
    days = [date(2026, 3, 1) + timedelta(days=n) for n in range(9)]
    for age, day in enumerate(days):
        await back_up_once_on(day, database)
        os.utime(backups.automatic(database, str(day)), (age, age))
    await table.start()
    await back_up_once_on(days[-1], database)

    kept = sorted(beside(database, ".backups").iterdir())
    assert kept == [backups.automatic(database, str(day)) for day in days[2:]]
    assert query(kept[-1], "SELECT count(*) FROM games") == [(0,)]


async def test_a_failed_backup_is_logged_and_leaves_no_file(database, caplog):
    database.write_text("not a database" * 100)
    await back_up_once_on(date(2026, 3, 1), database)
    assert "backup failed" in caplog.text
    caplog.clear()
    assert list(beside(database, ".backups").iterdir()) == []


async def test_a_backup_made_during_play_is_restored_and_played_on(database, fasttrack, tmp_path):
    async with Table(database) as table:
        await table.start()
        copying = asyncio.create_task(asyncio.to_thread(fasttrack, "backup", "copy.db"))
        await table.play_until(lambda session: copying.done() or session.ended)
        assert (await copying).code == 0
        await table.start()
        log = beside(database, "-wal").read_bytes()
    beside(database, "-wal").write_bytes(log)  # as a crash would leave it

    assert (await asyncio.to_thread(fasttrack, "restore", "copy.db")).code == 0

    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
    assert (await asyncio.to_thread(fasttrack, "doctor")).code == 0
    assert query(database, "SELECT id FROM games") == [(1,)]
    assert query(beside(database, ".replaced"), "SELECT count(*) FROM games") == [(2,)]
    async with Table(database) as table:
        before = table.session = await table.host.look(1)
        await table.run()
        await table.step()
        assert table.session.number > before.number
