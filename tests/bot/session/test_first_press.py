"""Play now opens on the starting board. Whatever happens instead of a press, the game goes on."""

import pytest

from bot.session.commands.lobby import PlayNow
from bot.session.commands.play import FlipOrRoll
from bot.session.commands.seats import ComeBack, Resign, SetAutopilot, Skip
from bot.session.commands.whole_table import Pause, Resume
from bot.session.seat import Autopilot
from tests.bot.session.promises import WatchedTable
from tests.bot.table import DAY, MINUTE, pass_seat, pinged_since, refused
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, EVE


@pytest.fixture
async def table(tmp_path):
    async with WatchedTable(tmp_path / "games.db") as table:
        yield table


async def play_now(table, people=1, **chosen):
    await table.lobby(people, **chosen)
    await table.do(PlayNow(ANN))


async def waits_for(table, *people):
    await table.check(ANN)
    assert (table.stage.number, list(table.playing.awaited.values())) == (0, list(people))
    assert says(table.page.text, "demand-start")


async def has_begun(table):
    """The first turn is decided, or is being thrown for, and a person is asked for something."""
    await table.check(ANN)
    assert table.stage.number > 0
    assert table.playing.awaited
    assert not says(table.page.text, "demand-start")


@pytest.mark.parametrize("rules", ["magnetic", "dice", "classic"])
async def test_either_player_may_press_and_only_one_press_counts(table, rules):
    await play_now(table, 2, rules=rules)
    await table.restart()
    await waits_for(table, ANN)
    assert table.page.buttons[0].id.verb == "draw"
    with refused("not-playing"):
        await table.do(FlipOrRoll(EVE, 0))

    await table.do(FlipOrRoll(BOB, 0))

    await has_begun(table)
    with refused("moved-on"):
        await table.do(FlipOrRoll(ANN, 0))


async def test_autopilot_needs_no_press_unless_nobody_is_there(table):
    await play_now(table, 2)
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))
    assert says(table.page.text, "head-deserted")
    assert table.stage.number == 0

    await table.do(ComeBack(BOB))

    await has_begun(table)


async def test_somebody_with_help_from_the_computer_is_still_asked(table):
    await play_now(table)
    await table.do(SetAutopilot(ANN, Autopilot.EASY_MOVES))
    await table.wait(MINUTE / 2)
    await waits_for(table, ANN)

    await table.do(FlipOrRoll(ANN, 0))
    await has_begun(table)


async def test_a_time_out_begins_the_game(table):
    await play_now(table, 2, pace="days")
    await table.wait(DAY - MINUTE)
    await waits_for(table, ANN)

    await table.wait(MINUTE)

    await has_begun(table)
    assert table.deadline == table.now + DAY


async def test_an_idle_table_goes_on_over_days_and_pings(table):
    await play_now(table, 2)
    await table.wait(4 * MINUTE)
    count = len(table.pings)

    await table.wait(MINUTE)

    await waits_for(table, ANN)
    assert (table.session.live, pinged_since(table, count)) == (False, [ANN.id])
    await table.do(FlipOrRoll(ANN, 0))
    await has_begun(table)


async def test_an_idle_player_can_be_skipped_by_one_on_autopilot(table):
    await play_now(table, 2)
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    await table.wait(2 * MINUTE)

    await table.do(Skip(BOB, 0))

    await has_begun(table)


async def test_a_pause_holds_the_press_until_the_game_is_resumed(table):
    await play_now(table, pace="days")
    await table.do(Pause(ANN))
    with refused("game-is-paused"):
        await table.do(FlipOrRoll(ANN, 0))
    await table.wait(2 * DAY)

    await table.do(Resume(ANN))

    await waits_for(table, ANN)
    await table.do(FlipOrRoll(ANN, 0))
    await has_begun(table)


async def test_play_goes_on_if_whoever_was_to_press_resigns(table):
    await play_now(table, 2)
    await table.do(Resign(ANN))
    await has_begun(table)


async def test_resigning_alone_ends_a_game_that_has_had_no_draw(table):
    await play_now(table)

    await table.do(Resign(ANN))

    await table.check(ANN)
    assert says(table.page.text, "result-nobody-left")


async def test_a_substitute_has_the_press_and_a_whole_clock_for_it(table):
    await play_now(table, 2, pace="days")
    await table.wait(DAY / 2)

    await pass_seat(table, ANN, EVE)

    await waits_for(table, EVE)
    assert table.deadline == table.now + DAY
    with refused("not-playing"):
        await table.do(FlipOrRoll(ANN, 0))
    await table.do(FlipOrRoll(EVE, 0))
    await has_begun(table)
