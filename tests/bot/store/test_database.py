"""Transactions, migrations and backups."""

import asyncio
import os
import shutil
from datetime import date, timedelta

import pytest

from bot.operations.upkeep import back_up_once_on
from bot.refusal import Refusal
from bot.session.commands.play import FlipOrRoll
from bot.store import backups
from bot.store.database import Database, UnusableDatabase, migrations
from bot.store.files import beside
from tests.bot.store.helpers import query
from tests.bot.table import Table

VERSION = len(migrations())


def add_migrations(monkeypatch, *scripts):
    monkeypatch.setattr("bot.store.database.migrations", lambda: [*migrations(), *scripts])


async def test_commits_are_flushed_to_a_write_ahead_log(table, flushing):
    async with table.games.database.transaction() as store:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [await store.facts._value(f"PRAGMA {name}") for name in names] == ["wal", 2, 1]


async def test_one_games_refusal_does_not_undo_anothers_move(table):
    await table.begin()
    first, player = table.session, table.awaited
    await table.begin()

    async def refused_after_writing():
        async with table.games.database.transaction() as store:
            await store.facts.save("half done", "yes")
            await asyncio.sleep(0.02)  # time for the other to commit, if it could
            raise Refusal("not-offered")

    move = table.games.run(first.id, FlipOrRoll(player, first.stage.number))
    await asyncio.gather(refused_after_writing(), move, return_exceptions=True)

    assert (await table.games.view(first.id)).number > first.stage.number
    async with table.games.database.transaction() as store:
        assert await store.facts.load("half done") is None


async def test_migrations_run_in_order_after_a_backup(database, monkeypatch):
    async with Table(database) as table:
        await table.begin()
    assert list(beside(database, ".backups").glob("auto-*")) == []
    add_migrations(
        monkeypatch, "CREATE TABLE later (x); -- a last comment", "INSERT INTO later VALUES (7);"
    )

    async with Table(database) as upgraded:
        assert (await upgraded.games.load(1)).session.stage.game == table.game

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
        await table.begin()
    log = query(database, "SELECT * FROM log")
    add_migrations(monkeypatch, "DELETE FROM log;", "NOT SQL;" if fault == "script" else "")
    if fault == "backup":
        shutil.rmtree(beside(database, ".backups"))
        beside(database, ".backups").write_text("in the way")

    with pytest.raises(UnusableDatabase):
        await Database(database).open()

    assert query(database, "PRAGMA user_version") == [(VERSION,)]
    assert query(database, "SELECT * FROM log") == log != []


async def test_a_backup_is_made_once_a_day_and_the_last_seven_are_kept(table, database):
    days = [date(2026, 3, 1) + timedelta(days=n) for n in range(9)]
    for age, day in enumerate(days):
        await back_up_once_on(day, database)
        os.utime(backups.automatic(database, str(day)), (age, age))
    await table.begin()
    await back_up_once_on(days[-1], database)

    kept = sorted(beside(database, ".backups").glob("auto-*"))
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
        await table.begin()
        copying = asyncio.create_task(asyncio.to_thread(fasttrack, "backup", "copy.db"))
        await table.play_until(lambda: copying.done() or table.over)
        assert (await copying).code == 0
        await table.begin()
        log = beside(database, "-wal").read_bytes()
    beside(database, "-wal").write_bytes(log)  # as a crash would leave it

    assert (await asyncio.to_thread(fasttrack, "restore", "copy.db")).code == 0

    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
    assert (await asyncio.to_thread(fasttrack, "doctor")).code == 0
    assert query(database, "SELECT id FROM games") == [(1,)]
    assert query(beside(database, ".replaced"), "SELECT count(*) FROM games") == [(2,)]
    async with Table(database) as table:
        await table.turn_to(1)
        before = table.stage
        await table.run()
        await table.step()
        assert table.stage.number > before.number
