"""Bringing the first release's databases over.

Beside each is a `.told.json`, which that release wrote: its exported records and its standings.
"""

import asyncio
import json
import logging
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bot.service.games import Damaged
from bot.session.state import Begun
from bot.session.table_view import EndedView
from bot.store.database import Database
from bot.store.upgrades import conversion
from engine import Record
from engine.snapshot import load_state
from tests.bot.cli.conftest import ROOT
from tests.bot.store.helpers import RELEASED, doctors_faults, kept_table, query, whole_log
from tools.kept import FOLDER

BUSY, BUSY_GAMES = "version-1-busy", 28

# It kills itself as SQLite begins the given statement for the given time.
KILLED = """
import asyncio, os, signal, sys
from pathlib import Path
from bot.store import database
from bot.store.upgrades import conversion
path, fatal, times = sys.argv[1:]
conversion.BATCH, convert, seen = 10, conversion.convert, []
def trace(sql):
    seen.append(sql.startswith(fatal))
    if sum(seen) == int(times):
        os.kill(os.getpid(), signal.SIGKILL)
async def watched(connection):
    await connection.set_trace_callback(trace)
    await convert(connection)
    os._exit(0)
conversion.convert = watched
asyncio.run(database.Database(Path(path)).open())
"""


def told(name):
    return json.loads((FOLDER / f"{name}.told.json").read_text(encoding="utf-8"))


async def begun_games(table):
    for game_id in await table.games.database.read.games.all():
        await table.turn_to(game_id)
        if isinstance(table.session.stage, Begun):
            yield game_id


async def converted(path):
    """Every row of every table, once the bot has opened it."""
    database = Database(path)
    await database.open()
    await database.close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("UPDATE outbox SET nonce = ''")  # which is random
        return list(connection.iterdump())


@pytest.mark.parametrize("name", RELEASED)
async def test_every_log_is_kept_exactly(name, database):
    table = kept_table(name, database)
    old = query(database, "SELECT * FROM log ORDER BY game_id, number")
    new, rules = [], {}
    async with table:
        async for game_id in begun_games(table):
            rules[game_id] = table.game.rules
            new += (
                (game_id, e.number, e.action, e.agent, e.at.timestamp(), e.checkpoint)
                for e in await whole_log(table)
            )
    assert new == [
        (*row, state and load_state(rules[row[0]], json.loads(state))) for *row, state in old
    ]
    assert any(row[-1] for row in new)


@pytest.mark.parametrize("name", RELEASED)
async def test_every_record_is_as_the_release_exported_it(name, database):
    records = {}
    async with kept_table(name, database) as table:
        async for game_id in begun_games(table):
            view = table.view()
            ending = view.cause.ending if isinstance(view, EndedView) else None
            record = Record.of(view.rules, (await table.games.story(view)).events, ending)
            records[str(game_id)] = replace(record, proof=view.proof, places=()).dump()
    assert records == told(name)["records"]


@pytest.mark.parametrize("name", RELEASED)
async def test_every_rating_and_figure_is_as_the_release_had_it(name, database):
    wanted = told(name)["standings"]
    async with kept_table(name, database) as table:
        ((guild_id,),) = query(database, "SELECT guild_id FROM servers")
        people = [user_id for (user_id,) in query(database, "SELECT user_id FROM standings")]
        standings = await table.games.database.read.standings.of(guild_id, people)
    keys = next(iter(wanted.values()))
    found = {user: {key: getattr(each, key) for key in keys} for user, each in standings.items()}
    assert json.loads(json.dumps(found)) == wanted


async def test_progress_is_logged_and_only_the_first_time(database, monkeypatch, caplog):
    monkeypatch.setattr(conversion, "BATCH", 10)
    monkeypatch.setattr(conversion, "REPORT_EVERY_SECONDS", 0)
    caplog.set_level(logging.INFO, conversion.__name__)
    shutil.copy(FOLDER / f"{BUSY}.sqlite", database)
    assert await converted(database) == await converted(database)
    assert caplog.messages == [
        *(f"Upgrading the games: {done} of {BUSY_GAMES} are done" for done in (0, 10, 20)),
        f"All {BUSY_GAMES} games are upgraded. Compacting the file",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(
    ("fatal", "times", "left"), [("DELETE FROM unconverted", 2, BUSY_GAMES - 10), ("VACUUM", 1, 0)]
)
async def test_a_kill_half_way_changes_nothing_in_the_end(database, tmp_path, fatal, times, left):
    unbroken = tmp_path / "unbroken.db"
    for path in (database, unbroken):
        shutil.copy(FOLDER / f"{BUSY}.sqlite", path)
    command = [sys.executable, "-c", KILLED, database, fatal, str(times)]

    child = await asyncio.to_thread(subprocess.run, command, cwd=ROOT, timeout=60)

    assert child.returncode == -signal.SIGKILL
    assert query(database, "SELECT count(*) FROM unconverted") == [(left,)]
    assert await converted(database) == await converted(unbroken)


@pytest.mark.parametrize(
    "damage",
    [
        "games SET session = '{' WHERE id = 7",
        "games SET session = '[]' WHERE id = 7",
        "games SET session = CAST(x'7b2261223a22ff227d' AS TEXT) WHERE id = 7",
        "games SET session = json_remove(session, '$.seats') WHERE id = 7",
        "games SET session = json_remove(session, '$.board.to_tidy') WHERE id = 7",
        "games SET session = json_set(session, '$.snapshot.position', 'R:') WHERE id = 7",
        "log SET action = x'ff' WHERE game_id = 7 AND number = 2",
        "log SET action = CAST(x'ff' AS TEXT) WHERE game_id = 7 AND number = 2",
        "log SET checkpoint = '[1]' WHERE game_id = 7 AND number = 2",
    ],
)
async def test_a_damaged_game_stops_no_other(database, caplog, damage):
    table = kept_table(BUSY, database)
    query(database, f"UPDATE {damage}")
    async with table:
        faults = await doctors_faults(database)
        assert [text for text in faults if "game 7" not in text and "--repair" not in text] == []
        assert bool(faults) == ("checkpoint" not in damage)  # which only saves time
        await table.turn_to(9)
        before = table.stage.number
        await table.step()
        assert table.stage.number > before
        if "'{'" in damage:
            with pytest.raises(Damaged):
                await table.games.load(7)
    caplog.clear()
