"""One person against computers keeps nobody waiting, and holds a channel against nobody."""

from dataclasses import replace

import pytest

from bot.people.profile import Reminders, Switch
from bot.posting.reports import AskForBoard, Buried, Repost
from bot.session.clock import Fault
from bot.session.commands.lobby import CloseLobby, PlayNow, Start
from bot.session.commands.seats import OfferSeat, Resign, SetAutopilot
from bot.session.commands.whole_table import Pause, SetPace
from bot.session.options import TABLE_PACES, Pace
from bot.session.seat import Autopilot
from bot.session.table_events import Cause
from tests.bot.table import DAY, HOUR, MINUTE, colour_of, options, pinged_since, refused
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, EVE


def directs(table):
    return [call for call in table.discord.calls if call.kind == "direct"]


async def want_channel(table):
    """Eve opens a lobby where the game is, and this gives its id."""
    lobby = await table.games.open_lobby(table.session.place, EVE, options("days"))
    await table.run()
    return lobby.session.id


async def step_aside(table):
    """Eve's lobby is closed again, so that whatever is posted afterwards is this game's."""
    await table.wait(5 * MINUTE)
    await table.games.run(await want_channel(table), CloseLobby(EVE, moderator=False))
    await table.run()


@pytest.mark.parametrize("pace", TABLE_PACES)
async def test_an_idle_game_pings_once_plays_no_move_and_closes_after_30_days(table, pace):
    await table.change_profile(ANN, lambda profile: replace(profile, reminders=Reminders.OFTEN))
    await table.switch(ANN, Switch.DMS)
    await table.begin(1, 1, pace=pace)
    await table.wait(10 * MINUTE)
    await table.restart()
    number = table.stage.number
    assert table.deadline is None

    await table.wait(30 * DAY - 11 * MINUTE)
    assert not table.over
    await table.wait(MINUTE)
    assert (table.stage.cause, table.stage.number) == (Cause.UNUSED, number)
    await table.wait(DAY)

    assert (pinged_since(table, 0), len(directs(table))) == ([ANN.id], 1)


STOPS = {
    "paused": lambda table: table.do(Pause(ANN)),
    "away for a while": lambda table: table.go_away(ANN, 3),
    "away for long": lambda table: table.go_away(ANN, 30),
    "away with the computer playing": lambda table: table.go_away(ANN, 3, computer_plays=True),
}


@pytest.mark.parametrize("pace", TABLE_PACES)
@pytest.mark.parametrize("stop", STOPS.values(), ids=STOPS)
async def test_a_stopped_game_pings_once_at_most_and_closes_too(table, pace, stop):
    await table.begin(1, 1, pace=pace)
    await table.step()
    count = len(table.pings)
    await stop(table)

    await table.wait(31 * DAY)
    assert len(pinged_since(table, count)) <= 1
    await table.wait(30 * DAY)

    assert len(pinged_since(table, count)) <= 1
    assert table.stage.cause is Cause.UNUSED


async def test_a_move_starts_the_30_days_and_the_one_ping_again(table):
    await table.begin(1, 1, pace="days")
    await table.wait(29 * DAY)
    await table.step()

    await table.wait(29 * DAY)

    assert (table.over, pinged_since(table, 0)) == (False, [ANN.id, ANN.id])


async def test_an_idle_game_is_in_no_daily_message(table):
    await table.change_profile(ANN, lambda p: p.with_reminders(Reminders.DIGEST, "UTC", ""))
    await table.begin(1, 1, pace="days")
    await table.wait(3 * DAY)
    assert directs(table) == []

    await table.begin(pace="days", clock_hours=0, marbles=2)
    await table.give_choice(ANN)
    await table.wait(2 * DAY)
    assert directs(table)


async def test_a_game_is_idle_only_from_when_the_last_other_person_left(table):
    await table.begin(pace="days", clock_hours=0)
    await table.wait(20 * DAY)
    await table.do(Resign(table.other))
    with refused("channel-busy"):
        await want_channel(table)

    await table.wait(29 * DAY)

    assert not table.over


@pytest.mark.parametrize("pace", TABLE_PACES)
async def test_it_steps_aside_five_minutes_after_the_last_press(table, pace):
    await table.begin(1, 1, pace=pace)
    await table.wait(4 * MINUTE)
    await table.step()
    await table.wait(5 * MINUTE - MINUTE / 60)
    with refused("channel-busy"):
        await want_channel(table)
    await table.wait(MINUTE / 60)
    board, number = table.message.id, table.stage.number

    lobby_id = await want_channel(table)

    assert (table.session.aside, table.stage.number) == (True, number)
    assert says(table.discord.standing[board].page.text, "stepped-aside", people="Ann")
    stored = table.games.database.read.games
    assert await stored.open_in(table.session.place.channel_id) == lobby_id
    assert await stored.played_by(ANN.id) == [table.session.id]


@pytest.mark.parametrize("company", ["a guest", "a second person", "a league"])
async def test_no_other_game_steps_aside(table, company):
    chosen = {"pace": "days", "clock_hours": 0}
    if company == "a guest":
        await table.lobby_with_guests("Gran", people=1, **chosen)
        await table.do(Start(ANN))
    elif company == "a league":
        await table.begin(league=1, **chosen)
        await table.do(Resign(BOB))
    else:
        await table.begin(**chosen)
        await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    await table.wait(2 * DAY)

    with refused("channel-busy"):
        await want_channel(table)

    assert table.playing.awaited
    assert not table.session.aside


async def test_a_lobby_that_is_refused_moves_no_game_aside(table):
    await table.begin(1, 1)
    await table.wait(HOUR)
    await table.change_profile(EVE, lambda p: p.having_requested(table.now, 10))

    with refused("too-many-requests"):
        await table.games.open_lobby(table.session.place, EVE, options(), invited=[BOB])

    await table.run()
    assert not table.session.aside


@pytest.mark.parametrize("ending", ["won", "resigned", "unused"])
async def test_once_aside_it_goes_on_and_never_posts_again(table, ending):
    await table.switch(ANN, Switch.DMS)
    await table.begin(1, 1, pace="by-hand", marbles=2)
    await step_aside(table)
    calls, number = len(table.discord.calls), table.stage.number

    for _ in range(2):
        await table.step()
        for report in (AskForBoard(), Buried(), Repost()):
            await table.do(report)
        await table.wait(2 * DAY)
        await table.restart(down_for=HOUR)
    assert table.stage.number > number
    if ending != "unused":
        await (table.win(ANN) if ending == "won" else table.do(Resign(ANN)))
    await table.wait(31 * DAY)
    await table.restart()

    assert table.stage.counted
    assert table.discord.calls[calls:] == []


async def test_it_leaves_no_ping_behind_and_none_that_was_held_follows(table):
    await table.begin(1, 1, pace="days")
    await table.set_hours(ANN, "11-14")
    await table.do(OfferSeat(ANN, colour_of(table, ANN), BOB))
    await table.wait(DAY)  # for a reminder, at night
    assert BOB.id in pinged_since(table, 0)
    count = len(table.pings)

    await step_aside(table)
    await table.wait(DAY)

    assert pinged_since(table, count) == []
    assert [call.page.text for call in table.discord.standing.values() if call.page.pings] == []
    assert table.playing.offers == ()


async def test_a_game_whose_board_could_not_be_posted_goes_on_once_aside(table):
    await table.begin(1, 1, pace="days")
    await table.wait(HOUR)
    table.fail(Fault.LOCKED)
    await table.do(Repost())
    table.fail(None)

    await want_channel(table)
    await table.wait(31 * DAY)

    assert table.stage.cause is Cause.UNUSED


async def test_once_aside_it_takes_nobody_in_and_cannot_be_made_live(table):
    await table.begin(1, 1)
    await step_aside(table)
    for command in (SetPace(ANN, Pace.QUICK), OfferSeat(EVE, colour_of(table, ANN), BOB, True)):
        with refused("game-is-aside"):
            await table.do(command)


async def test_several_games_can_have_stepped_aside_in_one_channel(table):
    await table.begin(1, 1)
    first = table.session
    await step_aside(table)
    table.session = (await table.games.open_lobby(first.place, ANN, options())).session
    await table.do(PlayNow(ANN))

    await step_aside(table)

    stored = table.games.database.read.games
    assert await stored.played_by(ANN.id) == [first.id, table.session.id]
    assert await stored.open_in(first.place.channel_id) is None
