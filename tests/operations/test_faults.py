"""A failing Discord, disk, game or clock."""

import asyncio
import logging
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta

import aiohttp
import discord
import pytest

from bot.chat.sync import sync_if_changed
from bot.heartbeat import BEAT
from bot.posts.post import Post
from bot.runner import Undelivered
from bot.session import clock, play
from bot.session.base import Refusal
from bot.session.board import Fault
from engine.game import Phase
from tests.bot.ui.club import answer, answers
from tests.bot.table import DAY, HOUR
from tests.operations.test_database import query

MINUTE = timedelta(minutes=1)

# Each refusal as (status, code), and what it means for a new message.
REFUSALS = {
    (403, 50001): Fault.NO_ACCESS,
    (403, 50013): Fault.NO_PERMISSION,
    (403, 160005): Fault.LOCKED,
    (400, 50083): Fault.LOCKED,
    (404, 10003): Fault.CHANNEL_GONE,
    (404, 10004): Fault.CHANNEL_GONE,
    (404, 10008): Fault.MESSAGE_GONE,
    (403, 50007): Fault.NO_PERMISSION,
    (403, 50278): Fault.NO_PERMISSION,
    **dict.fromkeys([(404, 10062), (400, 40060), (401, 50027), (401, 0)], Fault.PASSING),
    **dict.fromkeys([(429, 30046), (429, 30034), (429, 0)], Fault.PASSING),
    **dict.fromkeys([(status, 0) for status in (500, 502, 503, 504, 524)], Fault.PASSING),
}
MALFORMED = (400, 50035)


def inject(club, method, path, refusal, times=1):
    club.env.inject_error(method, path, status=refusal[0], code=refusal[1], times=times)


async def fault_of(delivery):
    with pytest.raises(Undelivered) as failure:
        await delivery
    return failure.value.fault


async def test_every_refusal_at_every_call_of_the_courier(club):
    courier, channel, post = club.env.bot.services.courier, club.channel.id, Post("A board")
    message = await courier.send(channel, post, "first")
    for refusal, fault in REFUSALS.items():
        inject(club, "*", "*", refusal, times=4)
        replaced = refusal[1] in (50083, 30046)
        assert await fault_of(courier.send(channel, post, "again")) is fault
        edited = await fault_of(courier.edit(channel, message, post))
        assert edited is (Fault.MESSAGE_GONE if replaced else fault)
        await courier.delete(channel, message)
        assert await courier.whisper(club.ann.id, "Your turn") == (refusal[1] not in (50007, 50278))
        assert club.env.backend.faults == []
    inject(club, "*", "*", MALFORMED)
    with pytest.raises(discord.HTTPException):  # the bot's own fault, which the runner logs
        await courier.send(channel, post, "again")


@pytest.mark.parametrize(
    "error",
    [
        TimeoutError(),
        ConnectionResetError(),
        aiohttp.ServerDisconnectedError(),
        discord.RateLimited(60),
    ],
)
async def test_a_call_that_gets_no_answer_is_worth_trying_again(club, monkeypatch, error):
    def fail(*args):
        raise error

    monkeypatch.setattr("simcord.http.router._check_faults", fail)
    sending = club.env.bot.services.courier.send(club.channel.id, Post("A board"), "first")
    assert await fault_of(sending) is Fault.PASSING


async def test_every_refusal_at_every_call_that_answers_a_person(club, caplog):
    await club.run(club.ann, "new")
    host, lobby = club.env.bot.services.host, club.board
    for refusal in [*REFUSALS, MALFORMED]:
        inject(club, "POST", "/interactions/*/callback", refusal)
        await club.bob.click(lobby, label="Join")
        assert len((await host.look(1)).people) == 1  # Discord has said that it failed

        inject(club, "PATCH", "/webhooks/*", refusal)
        await club.bob.click(lobby, label="Join")
        assert club.bob.mention in club.board.content  # edited the ordinary way instead

        inject(club, "POST", "/webhooks/*", refusal)
        await club.cat.click(lobby, label="Leave")
        await club.bob.click(lobby, label="Leave")

        inject(club, "POST", "/channels/*/threads", refusal)
        assert "would not let me" in answer(await club.run(club.ann, "new", thread=True)).content
        assert club.env.backend.faults == []
    errors = {r.getMessage()[:16] for r in caplog.records if r.levelno >= logging.ERROR}
    assert errors == {"A private answer"}
    caplog.clear()


async def test_commands_that_cannot_be_synced_do_not_stop_a_start(club, caplog):
    bot = club.env.bot
    for refusal in REFUSALS:
        inject(club, "*", "/applications/*", refusal)
        await sync_if_changed(bot.tree, bot.services.host.database)
    assert caplog.text.count("could not be synced") == len(REFUSALS)


@asynccontextmanager
async def locked(club, database):
    await club.env.bot.services.host.database._connection.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(club, database):
    """SQLite's own limit on pages gives the error of a full disk, once each write needs more."""
    connection = club.env.bot.services.host.database._connection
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
    host = club.env.bot.services.host
    before = await host.look(1)

    async with trouble(club, database):
        told = await club.press(club.bob, "Flip")
        await club.env.advance_time(60 + 150)  # a nudge falls due after the first minute
    rests = [r.args[0] for r in caplog.records if r.msg.startswith("Games cannot be run")]
    caplog.clear()

    assert "that did nothing" in told.content
    assert rests == [5, 10, 20, 40, 80]
    assert (await host.look(1)).game == before.game
    await club.env.advance_time(10)
    assert club.pings() == [[club.bob.id]]
    assert answers(await club.step()) == []
    assert (await host.look(1)).number > before.number


async def test_a_game_that_cannot_be_loaded_stops_no_other(club, database, caplog):
    await club.start()
    broken, club.channel = club.board, club.guild.create_text_channel("other")
    await club.start()
    query(database, "UPDATE games SET session = json_remove(session, '$.seats') WHERE id = 1")
    ((seed,),) = query(database, "SELECT json_extract(session, '$.seed') FROM games WHERE id = 1")

    await club.env.advance_time(100)
    errors, logged = [r.args for r in caplog.records if r.exc_info], caplog.text
    caplog.clear()

    assert (errors, seed in logged) == ([(1,)], False)
    assert club.pings() == [[club.bob.id]]
    assert "cannot read game 1" in answer(await club.bob.click(broken, label="Flip")).content
    assert answer(await club.run(club.ann, "games")).content.count("game ") == 1
    await club.env.bot.services.host.close_games_under(club.guild.id, club.guild.id)
    assert query(database, "SELECT id FROM games WHERE open") == [(1,)]


async def test_two_people_throwing_at_once_both_count(table, seed):
    for number in range(100):
        seed(number)
        await table.start(rules="dice")
        if table.session.game.phase is Phase.THROW:
            break
    game, throwers = table.session.game, table.session.awaited
    throws = [
        (p, game.contest.round, [c], game.choices(c)[c % 3].shape) for c, p in throwers.items()
    ]

    results = await asyncio.gather(
        *(table.do(play.throw, *throw) for throw in throws * 2), return_exceptions=True
    )

    assert [isinstance(result, Refusal) for result in results] == [False, False, True, True]
    assert table.session.game.contest is None


async def test_a_suspend_shorter_than_a_beat_does_not_pass_a_deadline(table):
    await table.start(pace="days")
    await table.wait(DAY - 2 * MINUTE)
    table.host.heartbeat.alarm = clock.deadline(table.session)
    number = table.session.number

    table.now += BEAT - MINUTE
    await table.run()

    assert table.session.number == number
    assert clock.deadline(table.session) == table.now + 2 * MINUTE


@pytest.mark.parametrize("jump", [400 * DAY, -400 * DAY], ids=["forward", "back"])
async def test_a_clock_that_jumps_and_is_put_right_times_nobody_out(table, jump):
    await table.start(pace="days")
    await table.wait(3 * HOUR)
    number = table.session.number
    for change in (jump, -jump):
        table.now += change
        await table.run()
        assert table.session.number == number
        assert clock.deadline(table.session) >= table.now + 21 * HOUR
