"""Presses that arrive together, and a machine's clock that cannot be trusted."""

import asyncio

import pytest

from bot.refusal import Refusal
from bot.service.runner import AFTER_AN_ERROR
from bot.service.uptime import BEAT
from bot.session.commands.play import MakeThrow
from bot.store.time_repository import Work
from engine.game import Phase
from tests.bot.table import DAY, HOUR, MINUTE
from tools.offline_table import ANN


async def test_two_people_throwing_at_once_both_count(table, seed):
    for number in range(100):
        seed(number)
        await table.begin(rules="dice")
        if table.game.phase is Phase.THROW:
            break
    game, throwers = table.game, table.playing.awaited
    throws = [
        MakeThrow(p, game.contest.round, (c,), game.choices(c)[c % 3].shape)
        for c, p in throwers.items()
    ]

    results = await asyncio.gather(
        *(table.do(throw) for throw in throws * 2), return_exceptions=True
    )

    assert [isinstance(result, Refusal) for result in results] == [False, False, True, True]
    assert table.game.contest is None


async def test_a_suspend_shorter_than_a_beat_does_not_pass_a_deadline(table):
    await table.begin(pace="days")
    await table.wait(DAY - 2 * MINUTE)
    table.games.uptime.alarm = table.deadline
    number = table.stage.number

    table.now += BEAT - MINUTE
    await table.run()

    assert table.stage.number == number
    assert table.deadline == table.now + 2 * MINUTE


@pytest.mark.parametrize("jump", [400 * DAY, -400 * DAY], ids=["forward", "back"])
async def test_a_clock_that_jumps_and_is_put_right_times_nobody_out(table, jump):
    await table.begin(pace="days")
    await table.wait(3 * HOUR)
    number = table.stage.number
    for change in (jump, -jump):
        table.now += change
        await table.run()
        assert table.stage.number == number
        assert table.deadline >= table.now + 21 * HOUR


@pytest.mark.parametrize("taken", ["before", "during"])
async def test_a_holiday_keeps_its_length_when_a_clock_is_put_right(table, taken):
    end = table.now + 3 * DAY
    if taken == "before":
        await table.go_away(ANN, 3)
    await table.begin(pace="days")
    table.now += 2 * DAY
    await table.runtime._beat()
    if taken == "during":
        await table.go_away(ANN, 3)

    table.now -= 2 * DAY
    await table.runtime._beat()

    assert (await table.games.database.read.profiles.load(ANN.id)).away.until == end


async def test_a_game_that_meets_an_error_is_tried_again_later(table, monkeypatch, caplog):
    await table.begin(pace="days")
    with monkeypatch.context() as broken:
        broken.setattr("bot.service.runner._next_command", None)
        await table.skip_to((await table.due(Work.GAME))[table.session.id])
        assert await table.runtime.catch_up(table.session.id) is None
    assert await table.due(Work.GAME) == {table.session.id: table.now + AFTER_AN_ERROR}
    assert "will be tried again" in caplog.text
    caplog.clear()
    await table.wait(AFTER_AN_ERROR)
    assert (await table.due(Work.GAME))[table.session.id] > table.now + AFTER_AN_ERROR
