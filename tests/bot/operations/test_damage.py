"""Any one damaged value, in any table, harms nothing else. `doctor` finds it and repairs it."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing, nullcontext

import pytest

from bot.operations.doctor import check_database
from bot.operations.repair import repair
from bot.people.person import Person
from bot.people.profile import Switch
from bot.session.clock import Fault
from bot.session.commands.posts import Repost
from tests.bot.table import ANN, BOB, CAT, HOUR, Table
from tests.bot.ui.club import answer, labels

# The row that is damaged in each table. Game 1 is over, game 2 is parked, and game 3 is sound.
ROWS = {
    "games": (
        "id = 2",
        "guild_id channel_id parent_id open ended_at due_at session live set_aside",
    ),
    "log": ("game_id = 2 AND number = 1", "number chunk"),
    "players": (f"game_id = 2 AND user_id = {BOB.id}", "user_id playing told"),
    "outbox": ("owner = 2", "destination task subject due_at tries revision"),
    "results": (f"user_id = {BOB.id}", "user_id side side_size place rated captures seconds"),
    "standings": (f"user_id = {BOB.id}", "rating standing"),
    "profiles": (f"user_id = {BOB.id}", "profile"),
    "servers": ("TRUE", "settings removed_at outage"),
    "facts": ("name = 'heartbeat'", "value"),
}
VALUES = [
    (table, column, "'rubbish'") for table, (_, names) in ROWS.items() for column in names.split()
]
VALUES += [
    # Text that is not UTF-8, which sqlite3 would quote in its error.
    ("games", "session", "CAST(substr(CAST(session AS BLOB), 1, 300) || x'ff' AS TEXT)"),
    ("games", "session", "json_set(session, '$.seed', 'not hexadecimal')"),
    (
        "games",
        "session",
        "json_set(session, '$.stage.seats', json('[]'), '$.stage.paused_by', 'x')",
    ),
    ("games", "due_at", "-5"),
    ("profiles", "profile", "json_set(profile, '$.zone', 'Mars/Olympus')"),
    ("servers", "settings", """'{"version": 2, "defaults": {"rules": "chess"}}'"""),
]
SEED = "feedface" * 8


def no_progress(total):
    return nullcontext(int)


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
    return [each.text for each in await check_database(path, no_progress) if not each.ok]


@pytest.mark.parametrize(("name", "column", "value"), VALUES)
async def test_all_else_works_and_doctor_repairs_it(sound, database, caplog, name, column, value):
    shutil.copy(sound, database)
    assert await faults_in(database) == []
    change(database, f"UPDATE {name} SET {column} = {value} WHERE {ROWS[name][0]}")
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
            await table.runtime.deletions.forget(Person(person.id))

    errors = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert all(getattr(record, "alert", None) == "damage" for record in errors)
    assert "feedface" not in caplog.text + " ".join(faults)
    assert "--repair" in faults[-1]
    assert (await repair(untouched, no_progress)).exists()
    assert await faults_in(untouched) == []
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

    assert "its channel is free" in page.content
    assert "Your lobby is open" in answer(await club.run(club.ann, "new")).content
    caplog.clear()


async def test_a_game_that_was_set_aside_says_so_and_raises_no_alarm(club):
    await club.start()
    await club.env.bot.runtime.games.set_aside(1)

    for page in (await club.press(club.mod, "More"), answer(await club.run(club.ann, "board"))):
        assert "has been closed" in page.content
        assert labels(page) == []


def test_the_repair_is_a_flag_of_doctor(sound, database, fasttrack):
    shutil.copy(sound, database)
    change(database, "UPDATE games SET session = 'rubbish' WHERE id = 2")
    assert fasttrack("doctor").code == 1
    assert fasttrack("doctor", "--repair").code == 0
