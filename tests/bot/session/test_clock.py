"""Reminders, time-outs, absences and everything else that time brings."""

from datetime import timedelta

import pytest

from bot.session import clock, lobby, play, seats
from bot.session import table as at_table
from bot.session.base import Refusal
from bot.session.board import Fault
from bot.session.options import Pace
from engine.record import Ending
from tests.bot.table import ANN, BOB, DAY, EVE, HOUR, NOON, PEOPLE

MINUTE = timedelta(minutes=1)
CHOICE = "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,BP"


def since_noon(table):
    return [(at - NOON, user) for at, user in table.pings]


@pytest.mark.parametrize("hours", [12, 24, 48, 72, 168])
async def test_one_reminder_at_three_quarters_and_then_the_computer_chooses(table, hours):
    await table.start(pace="days", clock_hours=hours)
    player, number = table.awaited, table.session.number

    await table.wait(hours * HOUR - MINUTE)
    assert since_noon(table) == [(timedelta(), player.id), (0.75 * hours * HOUR, player.id)]
    assert table.session.number == number
    await table.wait(MINUTE)

    assert "time ran out, so the computer chose" in table.post.text
    assert table.session.ended is None


async def test_reminders_can_be_turned_off(table):
    await table.start(pace="days")
    async with table.profile(table.awaited) as profile:
        profile.reminders = False
    await table.wait(23 * HOUR)
    assert len(table.pings) == 1


async def test_with_no_clock_there_are_three_reminders_and_then_the_seat_can_be_offered(table):
    await table.start(pace="days", clock_hours=0)
    (colour,), other = table.session.awaited, table.other

    await table.wait(7 * DAY - MINUTE)
    with pytest.raises(Refusal, match="time has run out"):
        await table.do(seats.offer, other, colour, EVE, moderator=False)
    await table.wait(30 * DAY)

    assert [at.days for at, _ in since_noon(table)] == [0, 1, 3, 7]
    await table.do(seats.offer, other, colour, EVE, moderator=False)
    assert table.post.pings == [EVE.id]


async def test_two_time_outs_in_a_row_mean_autopilot_until_the_player_is_back(table):
    await table.start(pace="days")

    async def time_out():
        await table.play_until(lambda _: table.awaited == ANN)
        await table.wait(DAY)

    await time_out()
    await table.play_until(lambda _: table.awaited == ANN)
    await table.step()
    await time_out()
    assert not table.session.seats[0].autopilot
    await time_out()
    assert "ran out of time twice in a row" in table.post.text

    for _ in range(5):
        assert table.awaited == BOB
        await table.step()
    await table.do(seats.come_back, ANN)
    await table.play_until(lambda _: table.awaited == ANN)
    assert table.post.pings == [ANN.id]


async def test_a_game_with_everybody_absent_pauses_warns_and_closes_with_its_record(table):
    await table.start(pace="days")
    await table.do(seats.set_autopilot, ANN)
    await table.do(seats.set_autopilot, BOB)
    number, pinged = table.session.number, len(table.pings)
    assert "is paused" in table.post.text

    await table.wait(31 * DAY)

    assert [(at.days, user) for at, user in since_noon(table)[pinged:]] == [
        (27, ANN.id),
        (27, BOB.id),
        (30, ANN.id),
        (30, BOB.id),
    ]
    assert (table.session.ended, table.session.number) == (Ending.EXPIRED, number)
    assert (await table.host.story(table.session)).turns[-1].game == table.session.game


async def test_the_longest_holiday_does_not_close_a_game(table):
    await table.start(1, 1, pace="days")
    async with table.profile(ANN) as profile:
        profile.go_away(table.now, 30, computer_plays=True)
    number = table.session.number

    await table.wait(30 * DAY)

    assert (table.session.ended, table.session.number) == (None, number)
    assert since_noon(table) == [(timedelta(), ANN.id), (30 * DAY, ANN.id)]


async def test_the_computer_plays_for_somebody_away_if_they_chose_so(table):
    await table.start(pace="days")
    away, other = table.awaited, table.other
    async with table.profile(away) as profile:
        profile.go_away(table.now, 3, computer_plays=True)

    assert table.awaited == other
    assert "autopilot chose" in table.post.text


async def test_stopped_time_is_capped_for_each_player(table):
    await table.start(pace="days")
    away, number = table.awaited, table.session.number
    for _ in range(2):
        assert table.session.number == number
        async with table.profile(away) as profile:
            profile.go_away(table.now, 20, computer_plays=False)
        await table.wait(15 * DAY)

    assert table.session.number > number
    with pytest.raises(Refusal, match="used up"):
        await table.do(at_table.pause, away)


async def test_a_pause_stops_the_clock_and_ends_when_its_allowance_does(table):
    await table.start(pace="days")
    player = table.awaited
    await table.wait(4 * HOUR)
    await table.do(at_table.pause, table.other)
    with pytest.raises(Refusal, match="paused"):
        await table.do(play.move, player, table.session.number, str(table.session.game.moves[0]))

    await table.wait(29 * DAY)

    assert table.session.paused_by is None
    assert table.pings[1:] == [(table.now, player.id)]
    assert clock.deadline(table.session) == table.now + 20 * HOUR


async def test_pausing_again_and_again_runs_out(table):
    await table.start()
    for _ in range(29):
        await table.do(at_table.pause, ANN)
        await table.do(at_table.resume, BOB)
    with pytest.raises(Refusal, match="used up"):
        await table.do(at_table.pause, ANN)


async def test_a_change_of_pace_never_extends_a_deadline(table):
    await table.start(pace="days")
    player, due = table.awaited, clock.deadline(table.session)
    await table.wait(5 * HOUR)

    await table.do(at_table.switch_pace, player, Pace.LIVE)
    await table.wait(MINUTE / 2)
    await table.do(at_table.switch_pace, player, Pace.DAYS)

    assert clock.deadline(table.session) == due
    assert len(table.pings) == 1


async def test_a_take_back_never_extends_a_deadline(table):
    await table.start()
    await table.set_position(CHOICE)
    due = clock.deadline(table.session)

    for _ in range(10):
        await table.wait(MINUTE / 2)
        if not table.session.live:
            break
        await table.step()
        await table.wait(MINUTE / 3)
        await table.do(play.take_back, ANN, table.session.number)
        assert clock.deadline(table.session) == due

    assert not table.session.live


async def test_switching_to_live_does_not_let_a_sleepers_turn_be_played(table):
    await table.start(pace="days")
    other = table.other
    await table.do(at_table.switch_pace, other, Pace.LIVE)
    await table.wait(3 * MINUTE)
    with pytest.raises(Refusal, match="Nobody is keeping"):
        await table.do(seats.skip, other, table.session.number)


async def test_a_skip_lasts_one_turn(table):
    await table.start()
    await table.set_position("magnetic 4 R Ks R:RP,RP,R10,Y3 B:BP,BP,BP,BP")
    await table.wait(2 * MINUTE)

    await table.do(seats.skip, BOB, table.session.number)

    assert "idle, so the computer chose" in table.post.text
    assert table.awaited == BOB
    await table.play_until(lambda session: session.game.turn == 0)
    assert table.awaited == ANN


async def test_flip_for_me_draws_after_a_pause_and_leaves_time_to_take_back(paced_table):
    table = paced_table
    async with table.profile(BOB) as profile:
        profile.flip_for_me = True
    await table.start()
    await table.set_position(CHOICE)
    await table.step()
    number = table.session.number

    await table.wait(timedelta(seconds=5))
    assert table.session.number == number
    await table.wait(timedelta(seconds=1))
    assert table.session.number > number


@pytest.mark.parametrize(("pace", "lasts"), [("live", HOUR), ("days", 7 * DAY)])
async def test_an_unused_lobby_closes(table, pace, lasts):
    await table.open(1, pace=pace)
    await table.wait(lasts - MINUTE)
    await table.do(lobby.join, BOB)
    await table.wait(lasts - MINUTE)
    assert table.session.ended is None

    await table.wait(MINUTE)

    assert "closed unused" in table.post.text
    assert table.pings == []


async def test_invitations_are_rationed_across_lobbies(table):
    for _ in range(2):
        await table.open(1, pace="days")
        await table.do(lobby.invite, ANN, PEOPLE[1:])
    await table.open(1, pace="days")
    with pytest.raises(Refusal, match="10 people an hour"):
        await table.do(lobby.invite, ANN, PEOPLE[1:])

    table.now += HOUR
    await table.do(lobby.invite, ANN, PEOPLE[1:])
    assert len(table.post.pings) == 4


async def test_an_offer_lapses(table):
    await table.start(pace="days", clock_hours=0)
    await table.do(seats.offer, ANN, table.session.colours_of(ANN.id)[0], EVE, moderator=False)
    await table.wait(3 * DAY)
    with pytest.raises(Refusal, match="No seat"):
        await table.do(seats.accept, EVE)


async def test_a_parked_game_is_tried_daily_and_closes_after_30_days(table):
    await table.start(pace="days")
    number, tries = table.session.number, len(table.courier.nonces)
    table.courier.fault = Fault.NO_PERMISSION
    await table.do(lambda session: session.board.post_afresh())

    await table.wait(40 * DAY)

    assert len(table.courier.nonces) - tries == 30
    assert (table.session.ended, table.session.number) == (Ending.EXPIRED, number)


async def test_a_parked_games_clock_and_ping_wait_for_it(table):
    await table.start(pace="days")
    first = table.awaited
    table.courier.fault = Fault.LOCKED
    await table.play_until(lambda _: table.awaited != first)
    await table.wait(2.5 * DAY)

    table.courier.fault = None
    await table.wait(DAY / 2)

    assert table.pings[1:] == [(table.now, table.awaited.id)]
    assert clock.deadline(table.session) == table.now + DAY


@pytest.mark.parametrize("told", [True, False], ids=["disconnected", "asleep"])
async def test_downtime_is_charged_to_nobody(table, told):
    await table.start(pace="days")
    await table.wait(3 * HOUR)
    await table.host.set_connected(not told)
    table.now += 5 * DAY
    await table.host.set_connected(True)

    await table.run()

    assert clock.deadline(table.session) == table.now + 21 * HOUR
    assert len(table.pings) == 1
    assert f"<t:{int((table.now + 21 * HOUR).timestamp())}:R>" in table.post.text


async def test_a_reminder_and_the_end_wait_for_quiet_hours_to_finish(table):
    await table.start(pace="days")
    player = table.awaited
    async with table.profile(player) as profile:
        profile.set_hours("UTC", "1-11")

    await table.wait(24 * HOUR)
    assert since_noon(table)[1:] == [(23 * HOUR, player.id)]
    assert clock.deadline(table.session) == NOON + 25 * HOUR

    await table.step()
    table.now += 14 * HOUR
    await table.do(at_table.abort_now, EVE, moderator=True)
    assert player.id not in table.post.pings
    await table.wait(DAY)
    assert since_noon(table)[-1] == (47 * HOUR, player.id)
