"""`doctor`, `backup`, `restore` and `health`."""

import asyncio
import os
import zlib
from dataclasses import replace

import pytest

from bot.app import create_bot
from bot.operations.health import STALE_SECONDS, sign_of_life
from bot.operations.lock import sole_use_of
from bot.store.formats import CHUNK
from bot.store.log_repository import packed
from tests.bot.store.helpers import query
from tests.bot.table import Table
from tools.stand_in import TOKEN


@pytest.fixture
def played(database):
    async def play():
        async with Table(database) as table:
            for _ in range(2):
                await table.begin()
                await table.play_until(lambda: table.stage.number > 6)

    asyncio.run(play())


def rewrite_log(database, change):
    ((blob,),) = query(database, "SELECT chunk FROM log WHERE game_id = 2")
    chunk = CHUNK.load(zlib.decompress(blob))
    changed = packed(replace(chunk, entries=change(chunk.entries)))
    query(database, "UPDATE log SET chunk = ? WHERE game_id = 2", changed)


def test_recount_rebuilds_the_results(fasttrack, database):
    async def play():
        async with Table(database) as table:
            await table.begin(marbles=1)
            await table.play_until(lambda: table.over)

    assert "no database" in fasttrack("recount").err
    asyncio.run(play())
    results = query(database, "SELECT * FROM results")
    query(database, "DELETE FROM results")
    assert results != query(database, "SELECT * FROM results") == []

    assert fasttrack("recount") == (0, "Finished games counted again: 1\n", "")
    assert query(database, "SELECT * FROM results") == results


def test_doctor_makes_no_database(fasttrack, database):
    code, out, _ = fasttrack("doctor")
    assert (code, "no database yet" in out, database.exists()) == (0, True, False)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE games SET session = '{' WHERE id = 2", "game 2 cannot be read"),
        (lambda entries: entries[:2] + entries[3:], "game 2 has"),
        (lambda entries: [("R takeback", *e[1:]) for e in entries], "game 2 breaks the rules"),
        (
            "UPDATE games SET session = json_set(session, '$.seed', 'ff') WHERE id = 2",
            "game 2 has a draw that its seed does not give",
        ),
        (
            "UPDATE games SET session = json_set(session, '$.stage.game.state.draws_taken.R', 99)"
            " WHERE id = 2",
            "game 2 does not replay",
        ),
        ("PRAGMA user_version = 999", "a newer version"),
    ],
)
def test_doctor_names_the_one_fault(played, fasttrack, database, damage, finding):
    (rewrite_log if callable(damage) else query)(database, damage)
    code, out, _ = fasttrack("doctor")
    faults = (line for line in out.splitlines() if line.startswith("FAULT"))
    (fault,) = (line for line in faults if "doctor --repair" not in line)
    assert (code, finding in fault) == (1, True)


def test_doctor_finds_a_damaged_page(played, fasttrack, database):
    ((page,),) = query(database, "SELECT rootpage FROM sqlite_master WHERE name = 'players'")
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)
    code, out, _ = fasttrack("doctor")
    assert (code, "is damaged" in out) == (1, True)


@pytest.mark.parametrize(
    ("name", "value"), [("FASTTRACK_PAUSE", "slow"), ("FASTTRACK_DB", f"{__file__}/games.db")]
)
def test_doctor_names_a_bad_setting(fasttrack, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    code, out, _ = fasttrack("doctor")
    assert (code, name in out) == (1, True)


def test_doctor_tries_the_token_and_the_commands(fasttrack, loopback, monkeypatch):
    async def start_once():
        async with create_bot() as bot:
            await bot.login(TOKEN)

    def verdict():
        code, out, _ = fasttrack("doctor")
        assert TOKEN not in out
        return code, out.splitlines()[-1]

    monkeypatch.setenv("DISCORD_TOKEN", "wrong")
    assert "FAULT: Discord refused the token" in verdict()[1]
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert "FAULT: Discord lacks" in verdict()[1]
    assert loopback.commands == []
    asyncio.run(start_once())
    assert verdict() == (0, "ok: Discord has the slash commands")
    loopback.commands[0]["options"].pop()
    assert "FAULT: Discord lacks" in verdict()[1]


def test_backup_needs_a_database(fasttrack, database):
    assert fasttrack("backup", "copy.db").refused("there is no database")
    assert not database.exists()


def test_backup_and_restore_refuse_what_would_do_harm(played, fasttrack, database, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database" * 100)
    (tmp_path / "empty.db").touch()
    before = database.read_bytes()

    assert fasttrack("backup", database).refused("the database itself")
    assert fasttrack("backup", ".").refused("not a file")
    assert fasttrack("backup", "missing/copy.db").refused("cannot write")
    assert fasttrack("restore", "missing.db").refused("cannot read")
    assert fasttrack("restore", "notes.txt").refused("is damaged")
    assert fasttrack("restore", "empty.db").refused("not a backup")
    assert fasttrack("backup", "copy.db").code == 0
    with sole_use_of(database):
        assert fasttrack("restore", "copy.db").refused("already running")

    assert database.read_bytes() == before


def test_health_goes_by_the_age_of_the_sign_of_life(fasttrack, database):
    sign = sign_of_life(database)
    assert fasttrack("health").code == 1
    sign.touch()
    assert fasttrack("health").code == 0
    os.utime(sign, (0, sign.stat().st_mtime - STALE_SECONDS))
    assert fasttrack("health").code == 1


@pytest.mark.parametrize("command", [["run"], ["backup", "copy.db"]])
def test_an_sqlite_that_is_too_old_is_named_in_one_line(fasttrack, monkeypatch, command):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    assert fasttrack(*command).refused("needs SQLite 3.37 or later")
