"""A failing disk, and a game that cannot be read."""

import logging
import re
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from tests.bot.store.helpers import query
from tests.bot.ui.club import answer, answers
from tests.bot.ui.wording import says


@asynccontextmanager
async def locked(club, database):
    await club.env.bot.runtime.games.database._writer.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(club, database):
    """SQLite's own limit on pages gives the error of a full disk, once each write needs more."""
    connection = club.env.bot.runtime.games.database._writer
    await connection.executescript(
        "CREATE TABLE ballast (bytes); CREATE TRIGGER growing AFTER UPDATE ON games"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END; PRAGMA max_page_count = 1"
    )
    yield
    await connection.execute("DROP TRIGGER growing")
    await connection.execute_fetchall("PRAGMA max_page_count = 99999")


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_database_that_takes_no_writes_loses_nothing(club, database, caplog, trouble):
    await club.start()
    games = club.env.bot.runtime.games
    before = (await games.load(1)).session.stage

    async with trouble(club, database):
        told = await club.press(club.bob, "Flip")
        await club.env.advance_time(150)
    rests = [r.args[0] for r in caplog.records if r.msg.startswith("Games cannot be run")]
    caplog.clear()

    assert says(told, "not-saved")
    assert rests == [5, 10, 20, 40, 80]
    assert (await games.load(1)).session.stage.game == before.game
    await club.env.advance_time(10)
    assert club.pings() == []  # the minute before a nudge has stood still
    await club.env.advance_time(60)
    assert club.pings() == [[club.bob.id]]
    assert answers(await club.step()) == []
    assert (await games.load(1)).session.stage.number > before.number


async def test_a_game_that_cannot_be_loaded_stops_no_other(club, database, caplog):
    await club.start()
    broken, club.channel = club.board, club.guild.create_text_channel("other")
    await club.start()
    query(database, "UPDATE games SET session = json_remove(session, '$.stage.seats') WHERE id = 1")
    ((seed,),) = query(database, "SELECT json_extract(session, '$.seed') FROM games WHERE id = 1")

    await club.env.advance_time(100)
    errors, logged = [r.args[0] for r in caplog.records if r.levelno >= logging.ERROR], caplog.text
    caplog.clear()

    assert (errors, seed in logged) == ([1], False)
    assert club.pings() == [[club.bob.id]]
    assert "cannot read game 1" in answer(await club.bob.click(broken, label="Flip")).content
    assert re.findall(r"game (\d)", answer(await club.run(club.ann, "games")).content) == ["2"]
    await club.env.bot.runtime.services.servers.close_games_under(club.guild.id, club.guild.id)
    assert query(database, "SELECT id, open, set_aside FROM games") == [(1, 0, 1), (2, 0, 0)]
    caplog.clear()
