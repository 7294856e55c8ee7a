"""Any one damaged value, in any table, harms nothing else. `doctor` finds it and repairs it."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.operations.doctor import check_database
from bot.operations.repair import repair
from bot.people.person import Person
from bot.people.profile import Switch
from bot.posting.reports import Repost
from bot.session.clock import Fault
from tests.bot.store.helpers import query
from tests.bot.table import HOUR, Table
from tests.bot.ui.club import answer, labels
from tests.bot.ui.wording import says
from tools.kept import FOLDER
from tools.offline_table import ANN, BOB, CAT

# The row that is damaged in each table. Game 1 is over, game 2 is parked, and game 3 is sound.
ROWS = {
    "games": "id = 2",
    "log": "game_id = 2 AND number = 1",
    "players": f"game_id = 2 AND user_id = {BOB.id}",
    "outbox": "owner = 2",
    "standing_messages": "game_id = 2",
    "standings": f"user_id = {BOB.id}",
    "profiles": f"user_id = {BOB.id}",
    "servers": "TRUE",
    "facts": "name = 'heartbeat'",
}
VALUES = [
    ("games", "session", "'rubbish'"),
    ("games", "channel_id", "99"),
    ("games", "open", "FALSE"),
    ("log", "chunk", "x'00'"),
    ("log", "number", "999"),
    ("players", "playing", "FALSE"),
    ("outbox", "task", "'rubbish'"),
    ("standing_messages", "message", "'rubbish'"),
    ("standings", "standing", "'rubbish'"),
    ("profiles", "profile", "'rubbish'"),
    ("servers", "settings", "'rubbish'"),
    ("facts", "value", "'rubbish'"),
    # Text that is not UTF-8, which sqlite3 would quote in its error.
    ("games", "session", "CAST(substr(CAST(session AS BLOB), 1, 300) || x'ff' AS TEXT)"),
    ("games", "session", "json_set(session, '$.seed', 'not hexadecimal')"),
    (
        "games",
        "session",
        "json_set(session, '$.stage.seats', json('[]'), '$.stage.paused_by', 'x')",
    ),
    ("profiles", "profile", "json_set(profile, '$.zone', 'Mars/Olympus')"),
    ("servers", "settings", """'{"version": 2, "defaults": {"rules": "chess"}}'"""),
]
SEED = "feedface" * 8


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(sql).rowcount


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    async def fill():
        async with Table(path) as table:
            await table.switch(BOB, Switch.CONFIRM)
            await table.begin(marbles=1, head_start=True)
            await table.play_until(lambda: table.over)
            await table.begin(pace="days")
            table.fail(Fault.LOCKED)
            await table.do(Repost())
            table.fail(None)
            await table.begin(3, pace="days")

    path = tmp_path_factory.mktemp("sound") / "games.db"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.service.games.new_seed", lambda: SEED)
        asyncio.run(fill())
    return path


async def faults_in(path):
    return [each.text for each in await check_database(path, iter) if not each.ok]


@pytest.mark.parametrize(("name", "column", "value"), VALUES)
async def test_all_else_works_and_doctor_repairs_it(sound, database, caplog, name, column, value):
    shutil.copy(sound, database)
    assert await faults_in(database) == []
    change(database, f"UPDATE {name} SET {column} = {value} WHERE {ROWS[name]}")
    faults = await faults_in(database)
    untouched = shutil.copy(database, database.with_name("untouched.db"))

    async with Table(database) as table:
        table.now += HOUR
        await table.runtime.scheduler._start_due()
        await asyncio.gather(*table.runtime._under_way())
        await table.turn_to(3)
        number = table.stage.number
        await table.step()
        assert table.stage.number > number
        await table.begin(pace="days")
        read = table.games.database.read
        assert ANN.id in await read.standings.leaders(1, 10)
        assert await table.games.views(await read.games.open_under(1, 1))
        for person in (CAT, BOB):
            await table.runtime.services.deletions.forget(Person(person.id))

    errors = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert all(getattr(record, "alert", None) == "damage" for record in errors)
    assert "feedface" not in caplog.text + " ".join(faults)
    assert "--repair" in faults[-1]
    assert (await repair(untouched, iter)).exists()
    assert await faults_in(untouched) == []
    caplog.clear()


def rubbish_in(path, name):
    """A statement for each column that is not a rowid, which puts text in it in the first row."""
    columns = query(path, "SELECT name, type, pk FROM pragma_table_info(?) ORDER BY pk", name)
    keys = ", ".join(column for column, _, key in columns if key) or "rowid"
    first = f"({keys}) = (SELECT {keys} FROM {name} LIMIT 1)"
    return {
        f"UPDATE {name} SET {column} = 'rubbish' WHERE {first}": kind
        for column, kind, _ in columns
        if column != keys
    }


def tables_of(path):
    named = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in query(path, named) if query(path, f"SELECT 1 FROM {name}")]


def test_no_table_takes_a_value_of_the_wrong_type_or_a_time_out_of_range(sound, database):
    shutil.copy(sound, database)
    wrong = [
        sql
        for name in tables_of(database)
        for sql, kind in rubbish_in(database, name).items()
        if kind != "TEXT"
    ]
    assert len(wrong) > 30
    for sql in (*wrong, "UPDATE games SET due_at = -5", "UPDATE outbox SET due_at = 1e12"):
        with pytest.raises(sqlite3.IntegrityError):
            query(database, sql)


async def test_values_of_the_wrong_type_do_not_stop_an_upgrade(database, caplog):
    shutil.copy(FOLDER / "version-4.sqlite", database)
    games = query(database, "SELECT id FROM games")
    for name in tables_of(database):
        for sql in rubbish_in(database, name):
            query(database, sql)

    await repair(database, iter)

    assert await faults_in(database) == []
    assert query(database, "SELECT id FROM games ORDER BY id") == sorted(games)
    assert len(query(database, "SELECT id FROM games WHERE set_aside")) <= 2  # a session, and a log
    caplog.clear()


async def test_nor_does_one_in_a_log_of_version_1(database, caplog):
    shutil.copy(FOLDER / "version-1.sqlite", database)
    change(database, "UPDATE log SET number = -1.5 WHERE number = 1")
    await repair(database, iter)
    assert await faults_in(database) == []
    caplog.clear()


async def test_a_damaged_heartbeat_charges_nobody_for_the_downtime(table, database, caplog):
    await table.begin(pace="days")
    change(database, "UPDATE facts SET value = 'rubbish'")

    await table.restart(down_for=30 * HOUR)

    assert table.deadline == table.now + 24 * HOUR
    caplog.clear()


async def test_a_moderator_frees_the_channel_of_a_damaged_game(club, database, caplog):
    await club.start()
    change(database, "UPDATE games SET session = 'rubbish'")

    assert labels(answer(await club.run(club.ann, "new"))) == []
    page = answer(await club.run(club.mod, "new"))
    for label in ("End this game", "Yes, end it"):
        page = answer(await club.mod.click(page, label=label))

    assert says(page, "admin-set-aside")
    assert says(answer(await club.run(club.ann, "new")), "lobby-opened")
    caplog.clear()


async def test_a_game_that_was_set_aside_says_so_and_raises_no_alarm(club):
    await club.start()
    await club.env.bot.runtime.games.set_aside(1)

    for page in (await club.press(club.mod, "More"), answer(await club.run(club.ann, "board"))):
        assert says(page, "game-set-aside")
        assert labels(page) == []


def test_the_repair_is_a_flag_of_doctor(sound, database, fasttrack):
    shutil.copy(sound, database)
    change(database, "UPDATE games SET session = 'rubbish' WHERE id = 2")
    assert fasttrack("doctor").code == 1
    assert fasttrack("doctor", "--repair").code == 0
