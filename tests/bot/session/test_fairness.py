"""Nobody can stall a game, and nobody loses time, a ping or a seat through another's doing."""

import pytest

from bot.posting.reports import Repost
from bot.session.clock import Fault
from bot.session.commands.lobby import CloseLobby, Invite, Join, Start
from bot.session.commands.play import TakeMoveBack
from bot.session.commands.seats import AcceptSeat, OfferSeat, Resign, SetAutopilot, Skip
from bot.session.commands.whole_table import Pause, Resume, VoteToAbort
from bot.session.rights import skippable
from bot.session.seat import Autopilot
from bot.session.table_events import Cause
from tests.bot.table import DAY, HOUR, MINUTE, kick, pinged_since, refused
from tools.offline_table import ANN, BOB, CAT, EVE


# The pause gives its six hours back, which takes the deadline past the next night.
@pytest.mark.parametrize(("stop", "left"), [("downtime", 3 * HOUR), ("pause", 21 * HOUR)])
async def test_a_stop_keeps_the_time_that_quiet_hours_had_added(table, stop, left):
    await table.begin(pace="days", clock_hours=12)
    await table.set_hours(table.awaited, "22-8")
    await table.wait(19 * HOUR)
    assert table.deadline == table.now + 3 * HOUR

    if stop == "pause":
        await table.do(Pause(table.other))
        await table.wait(6 * HOUR)
        await table.do(Resume(ANN))
    else:
        table.now += 6 * HOUR
        await table.run()

    assert table.deadline == table.now + left


async def test_a_holiday_ends_with_time_to_answer_however_little_was_left(table):
    await table.begin(pace="days")
    player = table.awaited
    await table.wait(DAY - 12 * MINUTE)
    await table.go_away(player, 5, computer_plays=False)

    await table.wait(5 * DAY)

    assert (table.awaited, table.deadline) == (player, table.now + 12 * HOUR)


async def test_a_short_pause_gives_back_no_more_time_than_it_lasted(table):
    await table.begin(pace="days")
    await table.wait(23 * HOUR)

    await table.do(Pause(table.awaited))
    await table.wait(MINUTE)
    await table.do(Resume(ANN))

    assert table.deadline == table.now + HOUR + MINUTE


async def test_the_end_of_a_holiday_pings_even_for_a_choice_that_was_pinged_before(table):
    await table.begin(pace="days")
    player = table.awaited
    await table.wait(23 * HOUR)
    await table.go_away(player, 5, computer_plays=False)

    await table.wait(5 * DAY)

    assert [at for at, user in table.pings[2:] if user == player.id] == [table.now]


async def test_a_parked_game_pings_when_it_resumes_even_for_the_last_to_act(table):
    await table.begin(1, 1, pace="days")
    table.fail(Fault.NO_PERMISSION)
    await table.step()
    table.fail(None)

    await table.wait(DAY)

    assert table.pings[1:] == [(table.now, ANN.id)]


async def test_a_retry_keeps_its_nonce_when_the_board_changes(table):
    await table.begin()
    sent, calls = len(table.discord.nonces), len(table.discord.calls)
    table.fail(Fault.PASSING)
    await table.do(Repost())
    await table.do(Pause(ANN))
    table.fail(None)

    await table.wait(MINUTE)

    earlier, *tries = table.discord.nonces[sent - 1 :]
    assert len(tries) > 1
    assert set(tries) == {tries[0]} != {earlier}
    assert [call.kind for call in table.discord.calls[calls:]] == ["send", "delete"]
    assert "paused" in table.page.text


async def test_presses_during_an_outage_do_not_park_a_game(table):
    await table.begin()
    table.fail(Fault.PASSING)
    await table.do(Repost())
    for _ in range(12):
        await table.runtime.outbox.retry(table.session.id)
        await table.run()
    assert not table.session.clock.stop.parked


async def test_an_overdue_player_who_moves_keeps_their_seat(table):
    await table.begin(pace="days", clock_hours=0)
    (colour,) = table.playing.awaited
    await table.wait(7 * DAY)
    await table.do(OfferSeat(table.other, colour, EVE))

    await table.step()

    with refused("no-offer"):
        await table.do(AcceptSeat(EVE))


async def test_an_overdue_player_blocks_neither_play_nor_an_abort(table):
    await table.begin(pace="days", clock_hours=0)
    absent, other, number = table.awaited, table.other, table.stage.number
    await table.wait(7 * DAY)
    await table.do(Skip(other, number))
    assert table.stage.number > number

    await table.play_until(lambda: table.awaited == absent)
    await table.wait(7 * DAY)
    await table.do(VoteToAbort(other))
    assert table.stage.cause is Cause.ABORTED


async def test_passing_a_seat_to_and_fro_gains_no_time_and_pings_for_each_offer(table):
    await table.begin(pace="days")
    (colour,), holder = table.playing.awaited, table.awaited
    for giver, taker in ((holder, EVE), (EVE, holder), (holder, EVE)):
        await table.wait(5 * HOUR)
        await table.do(OfferSeat(giver, colour, taker))
        await table.do(AcceptSeat(taker))

    assert table.deadline == table.now + 14 * HOUR
    # Each offer pings whom it is made to, and each acceptance whose seat it was.
    assert pinged_since(table, 1) == [EVE.id, holder.id, holder.id, EVE.id, EVE.id, holder.id]


async def test_a_take_back_does_not_inherit_anothers_idleness(table):
    await table.begin()
    await table.set_position("magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,BP")
    await table.step()
    await table.wait(2.5 * MINUTE)

    await table.do(TakeMoveBack(ANN, table.stage.number))

    assert [user for _, user in table.pings] == [BOB.id]
    assert skippable(table.playing) == []


async def test_votes_are_counted_again_when_a_holdout_resigns(table):
    await table.begin(3)
    for person in (ANN, BOB):
        await table.do(VoteToAbort(person))
    await table.do(Resign(CAT))
    assert table.stage.cause is Cause.ABORTED


async def test_a_vote_lapses_and_somebody_on_autopilot_still_has_theirs(table):
    await table.begin(pace="days", clock_hours=0)
    await table.do(SetAutopilot(BOB, Autopilot.EVERYTHING))
    await table.do(VoteToAbort(ANN))
    await table.wait(3 * DAY)

    await table.do(VoteToAbort(BOB))

    assert not table.over


async def test_somebody_invited_and_removed_can_be_invited_back(table):
    await table.lobby(1)
    for _ in range(2):
        await table.do(Invite(ANN, (BOB,)))
        await table.do(Join(BOB))
        await table.do(kick(table, 1))
    assert pinged_since(table, 0) == [BOB.id] * 4  # each invitation, and each removal


async def test_a_game_that_cannot_be_announced_can_be_closed(table):
    await table.lobby()
    table.fail(Fault.NO_PERMISSION)
    await table.do(Start(ANN))
    await table.do(CloseLobby(EVE, moderator=True))
    assert await table.games.database.read.games.open_in(table.session.place.channel_id) is None
