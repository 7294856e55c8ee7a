"""Saving, racing and replaying."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.host import ChannelBusy
from bot.session import play
from bot.session import table as at_table
from bot.session.base import Refusal
from bot.session.options import Options
from bot.session.state import Session
from bot.store.database import Database, UnusableDatabase
from engine import apply, new_game, read_action
from tests.bot.table import ANN, BOB, DAY, HOUR


@pytest.mark.parametrize("rules", ["magnetic", "dice"])
async def test_the_log_replays_to_the_snapshot_from_the_start_and_from_any_checkpoint(table, rules):
    await table.start(3, 1, rules=rules, teams="2v2", marbles=2)
    while table.session.ended is None:
        if (
            colour := play.may_take_back(table.session)
        ) is not None and table.random.random() < 0.3:
            person = table.session.by_colour[colour].person
            await table.do(play.take_back, person, table.session.number)
        await table.step()
    session = await table.host.look(table.session.id)
    async with table.host.database.transaction() as tables:
        entries = await tables.log(session.id, 0, session.number)

    game = new_game(session.game.rules)
    for entry in entries:
        assert entry.checkpoint in (None, game)
        game, _ = apply(game, read_action(game, entry.action))

    assert game == session.game
    assert any("takeback" in entry.action for entry in entries)
    assert len((await table.host.story(session, session.number)).turns) <= 17


async def test_of_two_presses_at_once_exactly_one_counts(table):
    await table.start()
    player, number = table.awaited, table.session.number

    results = await asyncio.gather(
        *(table.do(play.draw, player, number) for _ in range(2)), return_exceptions=True
    )

    assert [isinstance(result, Refusal) for result in results] == [False, True]
    assert len((await table.host.story(table.session)).turns) == 1


async def test_of_two_lobbies_at_once_in_a_channel_exactly_one_opens(table):
    results = await asyncio.gather(
        *(table.host.open_lobby(1, 7, None, person, Options()) for person in (ANN, BOB)),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [Session, ChannelBusy]


async def test_a_slow_post_is_followed_by_the_newest_board(table):
    await table.start()
    entered, gate, edit = asyncio.Event(), asyncio.Event(), table.courier.edit

    async def slow_edit(*args):
        entered.set()
        await gate.wait()
        await edit(*args)

    table.courier.edit = slow_edit
    for change in (at_table.pause, at_table.resume):
        async with table.host.changing(table.session.id) as session:
            change(session, ANN)
        running = table.runner.start(session.id)
        await entered.wait()
    gate.set()

    assert not (await running).board.owed
    assert ["paused" in call.post.text for call in table.courier.calls[-2:]] == [True, False]


async def test_a_press_beats_the_computer_that_is_thinking_after_a_time_out(table):
    await table.start(pace="days")
    player, (colour,) = table.awaited, table.session.awaited
    await table.wait(DAY - HOUR / 60)
    table.now += HOUR / 60
    async with table.host.changing(table.session.id) as seen:
        pass
    assert play.computer_to_act(seen) == colour
    thought = play.think(seen, colour)

    await table.do(play.move, player, seen.number, str(seen.game.moves[0]))
    number = table.session.number
    await table.do(play.computer_acts, seen.number, colour, thought)

    assert table.session.number == number
    assert table.session.by_colour[colour].timeouts == 0


async def test_a_refusal_saves_nothing(table):
    await table.start()
    before = table.session.game

    with pytest.raises(Refusal):  # noqa: PT012
        async with table.changing() as session:
            play.draw(session, table.awaited, session.number)
            raise Refusal

    assert (await table.host.look(table.session.id)).game == before


async def test_the_seed_is_not_in_a_sessions_repr_or_errors(table, seed):
    seed(0xFEEDFACE)
    await table.start()
    with pytest.raises(ValueError, match="guild_id") as error:
        Session.model_validate_json(table.session.model_dump_json(exclude={"guild_id"}))
    assert "feedface" not in repr(table.session) + str(error.value)


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()

    with pytest.raises(UnusableDatabase, match="a newer version"):
        await Database(path).open()

    assert path.read_bytes() == before
