"""Reminders, time-outs, absences and everything else that time brings."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.people.profile import Reminders
from bot.posting.reports import Repost
from bot.session.clock import Fault
from bot.session.commands.lobby import Invite, Join
from bot.session.commands.play import PlayMove, TakeMoveBack
from bot.session.commands.seats import (
    AcceptSeat,
    ComeBack,
    OfferSeat,
    SetAutopilot,
    Skip,
)
from bot.session.commands.whole_table import (
    AbortAlone,
    Pause,
    Resume,
    SetPace,
)
from bot.session.options import Pace
from bot.session.seat import Agent, Autopilot
from engine.record import Ending
from tests.bot.session.pressing import in_words
from tests.bot.table import DAY, HOUR, MINUTE, PEOPLE, pinged_since, refused
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, EVE, NOON

CHOICE = "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,BP"


def since_noon(table):
    return [(at - NOON, user) for at, user in table.pings]


@pytest.mark.parametrize("hours", [12, 24, 48, 72, 168])
async def test_one_reminder_at_three_quarters_and_then_the_computer_chooses(table, hours):
    await table.begin(pace="days", clock_hours=hours)
    player, number = table.awaited, table.stage.number

    await table.wait(hours * HOUR - MINUTE)
    own = [at for at, user in since_noon(table) if user == player.id]
    assert own == [timedelta(), 0.75 * hours * HOUR]
    assert table.stage.number == number
    await table.wait(MINUTE)

    assert says(await in_words(table, player), "chosen-by-timeout")
    assert not table.over


async def test_reminders_can_be_turned_off(table):
    await table.begin(pace="days")
    await table.change_profile(
        table.awaited, lambda profile: replace(profile, reminders=Reminders.NEVER)
    )
    await table.wait(23 * HOUR)
    assert len(table.pings) == 1


async def test_with_no_clock_there_are_three_reminders_and_then_the_seat_can_be_offered(table):
    await table.begin(pace="days", clock_hours=0)
    (colour,), other = table.playing.awaited, table.other

    await table.wait(7 * DAY - MINUTE)
    with refused("cannot-offer"):
        await table.do(OfferSeat(other, colour, EVE))
    await table.wait(30 * DAY)

    assert [at.days for at, user in since_noon(table) if user != other.id] == [0, 1, 3, 7]
    await table.do(OfferSeat(other, colour, EVE))
    assert sorted(pinged_since(table, 5)) == [table.awaited.id, EVE.id]


async def test_two_time_outs_in_a_row_mean_autopilot_until_the_player_is_back(table):
    await table.begin(pace="days")

    async def time_out():
        await table.play_until(lambda: table.awaited == ANN)
        await table.wait(DAY)

    await time_out()
    await table.play_until(lambda: table.awaited == ANN)
    assert says(table.page.text, "standing-timed-out")
    await table.step()
    assert not says(table.page.text, "standing-timed-out")
    await time_out()
    assert table.stage.seats[0].stand_in is None
    await time_out()
    assert says(table.page.text, "note-put-on-autopilot")

    for _ in range(5):
        assert table.awaited == BOB
        await table.step()
    await table.do(ComeBack(ANN))
    await table.play_until(lambda: table.awaited == ANN)
    assert table.page.pings == [ANN.id]


async def test_a_game_with_everybody_absent_pauses_warns_and_closes_with_its_record(table):
    await table.begin(pace="days")
    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    number, pinged = table.stage.number, len(table.pings)
    assert says(table.page.text, "head-deserted")

    await table.wait(31 * DAY)

    assert sorted((at.days, user) for at, user in since_noon(table)[pinged:]) == [
        (27, ANN.id),
        (27, BOB.id),
        (30, ANN.id),
        (30, BOB.id),
    ]
    assert (table.stage.cause.ending, table.stage.number) == (Ending.EXPIRED, number)
    assert (await table.games.story(table.view())).turns[-1].position == table.game.position


async def test_the_longest_holiday_does_not_close_a_game(table):
    await table.begin(1, 1, pace="days")
    await table.go_away(ANN, 30, computer_plays=True)
    number = table.stage.number

    await table.wait(30 * DAY)

    assert (table.over, table.stage.number) == (False, number)
    assert since_noon(table) == [(timedelta(), ANN.id), (30 * DAY, ANN.id)]


async def test_the_computer_plays_for_somebody_away_if_they_chose_so(table):
    await table.begin(pace="days")
    away, other = table.awaited, table.other
    await table.go_away(away, 3, computer_plays=True)

    assert table.awaited == other
    turns = (await table.games.story(table.view())).turns
    assert Agent.AWAY in [play.agent for turn in turns for play in turn.plays]


async def test_stopped_time_is_capped_for_each_player(table):
    await table.begin(pace="days")
    away, number = table.awaited, table.stage.number
    for _ in range(2):
        assert table.stage.number == number
        await table.go_away(away, 20, computer_plays=False)
        await table.wait(15 * DAY)

    assert table.stage.number > number
    with refused("allowance-used"):
        await table.do(Pause(away))


async def test_a_pause_stops_the_clock_and_ends_when_its_allowance_does(table):
    await table.begin(pace="days")
    player = table.awaited
    await table.wait(4 * HOUR)
    await table.do(Pause(table.other))
    with refused("game-is-paused"):
        await table.do(PlayMove(player, table.stage.number, str(table.game.moves[0])))

    await table.wait(29 * DAY)

    assert table.playing.paused_by is None
    assert table.pings[1] == (NOON + 4 * HOUR, player.id)
    assert sorted(table.pings[2:]) == [(table.now, ANN.id), (table.now, BOB.id)]
    assert table.deadline == table.now + 20 * HOUR


async def test_pausing_again_and_again_runs_out(table):
    await table.begin()
    for _ in range(29):
        await table.do(Pause(ANN))
        await table.do(Resume(BOB))
    with refused("allowance-used"):
        await table.do(Pause(ANN))


async def test_a_change_of_pace_never_extends_a_deadline(table):
    await table.begin(pace="days")
    player, due = table.awaited, table.deadline
    await table.wait(5 * HOUR)

    await table.do(SetPace(player, Pace.BY_HAND))
    await table.wait(MINUTE / 2)
    await table.do(SetPace(player, Pace.DAYS))

    assert table.deadline == due
    assert pinged_since(table, 1) == [table.other.id]  # that the game went live


async def test_a_take_back_never_extends_a_deadline(table):
    await table.begin()
    await table.set_position(CHOICE)
    due = table.now + table.playing.time_left

    for _ in range(10):
        await table.wait(MINUTE / 2)
        if not table.session.live:
            break
        await table.step()
        await table.wait(MINUTE / 3)
        await table.do(TakeMoveBack(ANN, table.stage.number))
        assert table.now + table.playing.time_left == due

    assert not table.session.live


async def test_switching_to_live_does_not_let_a_sleepers_turn_be_played(table):
    await table.begin(pace="days")
    other = table.other
    await table.do(SetPace(other, Pace.BY_HAND))
    await table.wait(3 * MINUTE)
    with refused("nobody-to-skip"):
        await table.do(Skip(other, table.stage.number))


async def test_a_skip_lasts_one_turn(table):
    await table.begin()
    await table.set_position("magnetic 4 R Ks R:RP,RP,R10,Y3 B:BP,BP,BP,BP")
    await table.wait(2 * MINUTE)

    await table.do(Skip(BOB, table.stage.number))

    assert says(await in_words(table, ANN), "chosen-by-skip")
    assert table.awaited == BOB
    await table.play_until(lambda: table.game.turn == 0)
    assert table.awaited == ANN


async def test_autopilot_plays_after_a_pause_and_leaves_time_to_take_back(paced_table):
    table = paced_table
    await table.begin()
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    await table.set_position(CHOICE)
    await table.step()
    number = table.stage.number

    await table.wait(timedelta(seconds=5))
    assert table.stage.number == number
    await table.wait(timedelta(seconds=1))
    assert table.stage.number > number


@pytest.mark.parametrize(("pace", "lasts"), [("live", HOUR), ("days", 7 * DAY)])
async def test_an_unused_lobby_closes(table, pace, lasts):
    await table.lobby(1, pace=pace)
    await table.wait(lasts - MINUTE)
    await table.do(Join(BOB))
    await table.wait(lasts - MINUTE)
    assert not table.over

    await table.wait(MINUTE)

    assert says(table.page.text, "lobby-ended", cause="unused")
    assert [user for _, user in table.pings] == [ANN.id]  # that Bob had joined


async def test_invitations_are_rationed_across_lobbies(table):
    for _ in range(2):
        await table.lobby(1, pace="days")
        await table.do(Invite(ANN, tuple(PEOPLE[1:])))
    await table.lobby(1, pace="days")
    with refused("too-many-requests"):
        await table.do(Invite(ANN, tuple(PEOPLE[1:])))

    table.now += HOUR
    await table.do(Invite(ANN, tuple(PEOPLE[1:])))
    assert len(table.page.pings) == 4


async def test_an_offer_lapses(table):
    await table.begin(pace="days", clock_hours=0)
    await table.do(OfferSeat(ANN, table.stage.colours_of(ANN.id)[0], EVE))
    await table.wait(3 * DAY)
    with refused("no-offer"):
        await table.do(AcceptSeat(EVE))


async def test_a_parked_game_is_tried_daily_and_closes_after_30_days(table):
    await table.begin(pace="days")
    number, tries = table.stage.number, len(table.discord.nonces)
    table.fail(Fault.NO_PERMISSION)
    await table.do(Repost())

    await table.wait(40 * DAY)

    assert len(table.discord.nonces) - tries == 30
    assert (table.stage.cause.ending, table.stage.number) == (Ending.EXPIRED, number)


async def test_a_parked_games_clock_and_ping_wait_for_it(table):
    await table.begin(pace="days")
    first = table.awaited
    table.fail(Fault.LOCKED)
    await table.play_until(lambda: table.awaited != first)
    await table.wait(2.5 * DAY)

    table.fail(None)
    await table.wait(DAY / 2)

    assert table.pings[1:] == [(table.now, table.awaited.id)]
    assert table.deadline == table.now + DAY


@pytest.mark.parametrize("told", [True, False], ids=["disconnected", "asleep"])
async def test_downtime_is_charged_to_nobody(table, told):
    await table.begin(pace="days")
    await table.wait(3 * HOUR)
    await table.games.uptime.set_connected(not told)
    table.now += 5 * DAY
    await table.games.uptime.set_connected(True)

    await table.run()

    assert table.deadline == table.now + 21 * HOUR
    assert len(table.pings) == 1
    assert f"<t:{int((table.now + 21 * HOUR).timestamp())}:R>" in table.page.text


async def test_a_reminder_and_the_end_wait_for_quiet_hours_to_finish(table):
    await table.begin(pace="days")
    player = table.awaited
    await table.set_hours(player, "1-11")

    await table.wait(24 * HOUR)
    assert since_noon(table)[1:] == [(23 * HOUR, player.id)]
    assert table.deadline == NOON + 25 * HOUR

    await table.step()
    table.now += 14 * HOUR
    await table.do(AbortAlone(EVE, moderator=True))
    assert player.id not in table.page.pings
    await table.wait(DAY)
    assert since_noon(table)[-1] == (47 * HOUR, player.id)


async def test_changing_quiet_hours_never_brings_a_shown_deadline_forward(table):
    table.now += 10 * HOUR  # 07:00 in Tokyo
    await table.begin(pace="days")
    player, number = table.awaited, table.stage.number
    await table.set_hours(player, "22-8", "Tokyo")
    ten_in_tokyo = table.now + 27 * HOUR
    assert f"<t:{int(ten_in_tokyo.timestamp())}:R>" in table.page.text
    await table.wait(25 * HOUR + 12 * MINUTE)

    for hours in ("23-7", "off"):
        await table.set_hours(player, hours, "Tokyo")
        assert (table.stage.number, table.deadline) == (number, ten_in_tokyo)


async def test_moving_quiet_hours_over_each_new_deadline_cannot_stall_for_ever(table):
    await table.begin(pace="days")
    player, number = table.awaited, table.stage.number

    while table.stage.number == number:
        hour = table.deadline.hour
        await table.set_hours(player, f"{hour}-{(hour + 12) % 24}")
        assert table.deadline <= NOON + 3 * DAY
        await table.wait(min(table.deadline - table.now, 10 * HOUR))

    assert table.now > NOON + DAY
