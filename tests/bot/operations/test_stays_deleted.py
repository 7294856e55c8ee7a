"""No restore brings back what was deleted."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.operations.restore import restore_from
from bot.people.profile import Switch
from bot.session.commands.lobby import Join, Start
from bot.store import backups
from bot.store.deletion_list import list_beside
from bot.store.files import backups_folder, beside
from tests.bot.service.test_profiles import GHOST, traces
from tests.bot.store.helpers import kept_table, query
from tests.bot.store.test_faults import locked
from tests.bot.table import DAY, Table
from tools.offline_table import ANN, GUILD


@pytest.fixture
def backup(tmp_path_factory):
    """Away from the database, whose folder is searched for traces."""
    return tmp_path_factory.mktemp("elsewhere") / "backup.db"


async def play_and_back_up(table, backup):
    await table.switch(GHOST, Switch.DMS)
    await table.lobby(pace="days")
    await table.do(Join(GHOST))
    await table.do(Start(ANN))
    await backups.copy(table.path, backup)


@pytest.fixture
async def deleted_since(database, backup):
    async with Table(database) as table:
        await play_and_back_up(table, backup)
        await table.runtime.services.deletions.forget(GHOST)


@pytest.mark.parametrize("lost", ["nothing", "the database", "the list"])
async def test_a_person_stays_deleted_and_is_not_written_to(deleted_since, database, backup, lost):
    if lost == "the database":
        database.unlink()
    elif lost == "the list":
        shutil.rmtree(backups_folder(database))

    assert not (await restore_from(backup, database)).list_lost

    assert traces(Table(database)) == []
    async with Table(database) as table:
        await table.turn_to(1)
        await table.wait(4 * DAY)
        assert GHOST.id not in [call.destination for call in table.discord.calls]
        assert {user for _, user in table.pings} > set()
        assert GHOST.id not in [user for _, user in table.pings]


def test_restore_says_so_if_the_list_is_lost_too(deleted_since, fasttrack, database, backup):
    assert "is lost" not in fasttrack("restore", backup).out
    shutil.rmtree(database.parent)
    database.parent.mkdir()

    code, out, _ = fasttrack("restore", backup)

    assert (code, f"{list_beside(database)}, is lost" in out) == (0, True)


async def test_a_list_that_is_put_back_later_is_applied_at_the_start(
    deleted_since, database, backup
):
    kept = list_beside(database).read_bytes()
    for file in (database, list_beside(database)):
        file.unlink()
    async with Table(database):  # a start on an empty disk, which begins another list
        pass
    assert (await restore_from(backup, database)).list_lost

    list_beside(database).write_bytes(b"\xef\xbb\xbf" + kept.replace(b"\n", b"\r\n"))

    async with Table(database) as table:
        assert traces(table) == []


async def test_a_later_deletion_reaches_the_database_that_was_replaced(database, backup):
    async with Table(database) as table:
        await play_and_back_up(table, backup)
    replaced = (await restore_from(backup, database)).replaced

    async with Table(database) as table:
        await table.runtime.services.deletions.forget(GHOST)
        assert traces(table) == []

    assert query(replaced, "SELECT id FROM games") == [(1,)]


async def test_a_replaced_database_that_cannot_be_read_lasts_no_longer_than_a_backup(
    table, database
):
    beside(database, ".replaced").write_text(f"damaged, and naming {GHOST.name}" * 100)

    await table.runtime.services.deletions.forget(GHOST)

    assert backups.replaced_by(database) == []
    assert len(list(backups_folder(database).glob("auto-replaced-*"))) == 1


async def test_one_that_is_only_locked_is_kept_and_tried_again(database, backup, caplog):
    async with Table(database) as table:
        await play_and_back_up(table, backup)
    replaced = (await restore_from(backup, database)).replaced

    async with Table(database) as table:
        with closing(sqlite3.connect(replaced)) as other:
            other.execute("BEGIN IMMEDIATE")
            await table.runtime.services.deletions.forget(GHOST)
        assert "has yet to reach every file" in caplog.text
        caplog.clear()
        await table.runtime._beat()
        assert (traces(table), backups.replaced_by(database)) == ([], [replaced])


async def test_a_copy_of_the_list_is_applied_but_may_be_old(deleted_since, database, backup):
    shutil.copy(list_beside(database), backup.parent)
    shutil.rmtree(database.parent)
    database.parent.mkdir()

    assert (await restore_from(backup, database)).list_lost
    assert traces(Table(database)) == []


async def test_somebody_who_came_back_is_not_deleted_again(database, backup):
    async with Table(database) as table:
        await table.switch(GHOST, Switch.CONFIRM)
        await table.runtime.services.deletions.forget(GHOST)
        await play_and_back_up(table, backup)

    await restore_from(backup, database)

    async with Table(database) as table:
        await table.turn_to(1)
        assert table.stage.colours_of(GHOST.id)


async def test_a_backup_of_an_earlier_version_loses_them_too(database, backup):
    async with kept_table("version-3", database) as table:
        await table.runtime.services.deletions.forget(ANN)
    kept_table("version-3", backup)
    assert query(backup, "SELECT 1 FROM players WHERE user_id = ?", ANN.id)

    await restore_from(backup, database)

    assert query(database, "SELECT 1 FROM players WHERE user_id = ?", ANN.id) == []


async def test_a_server_stays_deleted(database, backup):
    async with Table(database) as table:
        await play_and_back_up(table, backup)
        await table.runtime.services.servers.left(GUILD)
        query(database, "UPDATE servers SET removed_at = removed_at - 31 * 86400")
        await table.runtime.services.deletions.forget_servers_long_gone()

    await restore_from(backup, database)

    assert query(database, "SELECT id FROM games") == []


async def test_a_clock_that_jumps_ahead_deletes_no_server(table, database):
    await table.lobby()
    await table.runtime.services.servers.left(GUILD)

    for jump in (365 * DAY, -365 * DAY):
        table.now += jump
        await table.runtime._beat()

    assert query(database, "SELECT removed_at FROM servers") == [(table.now.timestamp(),)]


async def test_removal_from_a_server_is_saved_once_the_database_is_free(club, database, caplog):
    await club.lobby(1)
    async with locked(club, database):
        await club.env.bot.get_guild(club.guild.id).leave()
        await club.env.settle()
    caplog.clear()

    await club.env.advance_time(60)

    assert query(database, "SELECT removed_at IS NOT NULL FROM servers") == [(1,)]
