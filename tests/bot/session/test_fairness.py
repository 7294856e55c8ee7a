"""Nobody can stall a game, and nobody loses time, a ping or a seat through another's doing."""

from datetime import timedelta

import pytest

from bot.session import clock, lobby, play, seats
from bot.session import table as at_table
from bot.session.base import Refusal
from bot.session.board import Fault
from bot.session.state import Motion
from engine.record import Ending
from tests.bot.table import ANN, BOB, CAT, DAY, EVE, HOUR

MINUTE = timedelta(minutes=1)


@pytest.mark.parametrize("stop", ["downtime", "pause"])
async def test_a_stop_keeps_the_time_that_quiet_hours_had_added(table, stop):
    await table.start(pace="days", clock_hours=12)
    async with table.profile(table.awaited) as profile:
        profile.set_hours("UTC", "22-8")
    await table.wait(19 * HOUR)
    assert clock.deadline(table.session) == table.now + 3 * HOUR

    if stop == "pause":
        await table.do(at_table.pause, table.other)
        await table.wait(6 * HOUR)
        await table.do(at_table.resume, ANN)
    else:
        table.now += 6 * HOUR
        await table.run()

    assert clock.deadline(table.session) == table.now + 3 * HOUR


async def test_the_end_of_a_holiday_pings_even_for_a_choice_that_was_pinged_before(table):
    await table.start(pace="days")
    player = table.awaited
    await table.wait(23 * HOUR)
    async with table.profile(player) as profile:
        profile.go_away(table.now, 5, computer_plays=False)

    await table.wait(5 * DAY)

    assert table.pings[2:] == [(table.now, player.id)]


async def test_a_parked_game_pings_when_it_resumes_even_for_the_last_to_act(table):
    await table.start(1, 1, pace="days")
    table.courier.fault = Fault.NO_PERMISSION
    await table.step()
    table.courier.fault = None

    await table.wait(DAY)

    assert table.pings[1:] == [(table.now, ANN.id)]


async def test_a_retry_keeps_its_nonce_when_the_board_changes_and_is_then_edited(table):
    await table.start()
    table.courier.fault = Fault.PASSING
    await table.do(lambda session: session.board.post_afresh())
    await table.do(at_table.pause, ANN)
    table.courier.fault = None

    await table.wait(MINUTE)

    earlier, first, second = table.courier.nonces[-3:]
    assert earlier != first == second
    assert [call.kind for call in table.courier.calls[-3:]] == ["send", "edit", "delete"]


async def test_presses_during_an_outage_do_not_park_a_game(table):
    await table.start()
    table.courier.fault = Fault.PASSING
    await table.do(lambda session: session.board.post_afresh())
    for _ in range(12):
        await table.do(lambda session: session.board.retry(session.now))
    assert not table.session.board.trouble.parked


async def test_an_overdue_player_who_moves_keeps_their_seat(table):
    await table.start(pace="days", clock_hours=0)
    (colour,) = table.session.awaited
    await table.wait(7 * DAY)
    await table.do(seats.offer, table.other, colour, EVE, moderator=False)

    await table.step()

    with pytest.raises(Refusal, match="No seat"):
        await table.do(seats.accept, EVE)


async def test_an_overdue_player_blocks_neither_play_nor_an_abort(table):
    await table.start(pace="days", clock_hours=0)
    absent, other, number = table.awaited, table.other, table.session.number
    await table.wait(7 * DAY)
    await table.do(seats.skip, other, number)
    assert table.session.number > number

    await table.play_until(lambda _: table.awaited == absent)
    await table.wait(7 * DAY)
    await table.do(at_table.vote, other, Motion.ABORT)
    assert table.session.ended is Ending.ABORTED


async def test_passing_a_seat_to_and_fro_gains_no_time_and_pings_once(table):
    await table.start(pace="days")
    (colour,), holder = table.session.awaited, table.awaited
    for giver, taker in ((holder, EVE), (EVE, holder), (holder, EVE)):
        await table.wait(5 * HOUR)
        await table.do(seats.offer, giver, colour, taker, moderator=False)
        await table.do(seats.accept, taker)

    assert clock.deadline(table.session) == table.now + 14 * HOUR
    assert [user for _, user in table.pings].count(EVE.id) == 1


async def test_a_take_back_does_not_inherit_anothers_idleness(table):
    await table.start()
    await table.set_position("magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,BP")
    await table.step()
    await table.wait(2.5 * MINUTE)

    await table.do(play.take_back, ANN, table.session.number)

    assert [user for _, user in table.pings] == [BOB.id]
    assert seats.skippable(table.session) == []


async def test_votes_are_counted_again_when_a_holdout_resigns(table):
    await table.start(3)
    for person in (ANN, BOB):
        await table.do(at_table.vote, person, Motion.ABORT)
    await table.do(seats.resign, CAT)
    assert table.session.ended is Ending.ABORTED


async def test_a_vote_lapses_and_somebody_on_autopilot_still_has_theirs(table):
    await table.start(pace="days", clock_hours=0)
    await table.do(seats.set_autopilot, BOB)
    await table.do(at_table.vote, ANN, Motion.ABORT)
    await table.wait(3 * DAY)

    await table.do(at_table.vote, BOB, Motion.ABORT)

    assert table.session.ended is None


async def test_somebody_invited_and_removed_can_be_invited_back(table):
    await table.open(1)
    for _ in range(2):
        await table.do(lobby.invite, ANN, [BOB])
        await table.do(lobby.join, BOB)
        await table.do(lobby.kick, ANN, 1, lobby.seating_of(table.session))
    assert len(table.pings) == 2


async def test_a_game_that_cannot_be_announced_can_be_closed(table):
    await table.open()
    table.courier.fault = Fault.NO_PERMISSION
    await table.do(lobby.start, ANN)
    await table.do(lobby.close, EVE, moderator=True)
    assert await table.host.open_game_in(table.session.channel_id) is None
