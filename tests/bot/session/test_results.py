"""What counts as a win, a loss and a rated game."""

from datetime import timedelta
from functools import partial

import pytest

from bot.archive import Archive
from bot.cli.streams import progress
from bot.posts.more import are_you_sure
from bot.posts.post import Verb
from bot.session import lobby, seats
from bot.session import table as at_table
from bot.session.base import Person, Refusal
from bot.session.results import LOST, WON, Result
from bot.session.standings import leaderboard, standings
from bot.session.state import Motion
from tests.bot.table import ANN, BOB, CAT, DAY, EVE


async def figures(table):
    return await Archive(table.host).standings(1)


async def finish(table):
    await table.play_until(lambda session: session.ended)


async def test_a_result_counts_once_and_can_be_rebuilt(table):
    await table.start(marbles=2)
    while not table.session.ended:
        table.now += timedelta(seconds=20)
        await table.step()
    await table.do(lambda session: session.board.post_afresh())
    before = await figures(table)
    async with table.host.database.transaction() as tables:
        await tables.servers.save_results(table.session.id, [])
    assert await figures(table) == {}

    await Archive(table.host).rebuild_results(partial(progress, "Counting"))

    after = await figures(table)
    assert [(each.games, each.usual_seconds) for each in after.values()] == [(1, 20), (1, 20)]
    assert [each.rating for each in after.values()] == [each.rating for each in before.values()]


async def test_a_crash_while_the_result_is_saved_leaves_the_game_unfinished(table, monkeypatch):
    await table.start()
    await table.do(seats.resign, BOB)
    with monkeypatch.context() as patch:
        patch.setattr("bot.host.results_of", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await table.do(at_table.claim, ANN)

    await table.do(at_table.claim, ANN)

    assert [(each.games, each.wins) for each in (await figures(table)).values()] == [(1, 1), (1, 0)]


async def test_a_seats_result_is_its_first_players_and_never_a_substitutes(table):
    await table.start(marbles=1)
    await table.do(seats.offer, BOB, table.session.colours_of(BOB.id)[0], EVE, moderator=False)
    await table.do(seats.accept, EVE)
    await table.do(seats.resign, EVE)
    await table.do(at_table.claim, ANN)

    table_ = await figures(table)

    assert leaderboard(table_) == [ANN.id, BOB.id]
    assert EVE.id not in table_


async def test_resigning_loses_even_if_the_game_is_then_aborted(table):
    await table.start(3)
    for person in (CAT, ANN):
        await table.do(seats.resign, person)
    await table.do(at_table.abort_now, EVE, moderator=True)

    table_ = await figures(table)

    assert leaderboard(table_) == [BOB.id, ANN.id, CAT.id]
    assert [each.wins for each in table_.values()] == [0, 1, 0]


async def test_an_abort_with_no_resignation_counts_for_nothing(table):
    await table.start()
    await table.do(at_table.abort_now, EVE, moderator=True)
    assert await figures(table) == {}


@pytest.mark.parametrize(("people", "computers", "hints"), [(1, 1, None), (2, 0, True)])
async def test_an_unrated_game_counts_but_moves_no_rating(table, people, computers, hints):
    await table.start(people, computers, marbles=1, hints=hints)
    await finish(table)
    table_ = await figures(table)
    assert (table_[ANN.id].games, leaderboard(table_)) == (1, [])


@pytest.mark.parametrize("how", ["away", "moderator"])
async def test_aborting_over_an_opponents_head_is_a_loss(table, how):
    await table.start()
    if how == "moderator":
        await table.do(at_table.abort_now, BOB, moderator=True)
    else:
        async with table.profile(ANN) as profile:
            profile.go_away(table.now, 1, computer_plays=True)
        assert "counts as your loss" in are_you_sure(table.session, BOB, Verb.ABORT).text
        await table.do(at_table.vote, BOB, Motion.ABORT)

    assert [each.wins for each in (await figures(table)).values()] == [1, 0]


async def test_a_friend_cannot_resign_a_timed_out_opponents_seat_for_a_claim(table):
    await table.start(pace="days")
    (colour,), other = table.session.awaited, table.other
    await table.wait(DAY)
    await table.do(seats.offer, other, colour, EVE, moderator=False)
    await table.do(seats.accept, EVE)
    await table.do(seats.resign, EVE)
    assert at_table.claimants(table.session) == []


async def test_somebody_with_several_seats_wins_with_any(table):
    await table.open(1, marbles=1, several_seats=True)
    for _ in range(3):
        await table.do(lobby.join, ANN)
    await table.do(lobby.start, ANN)
    await finish(table)
    assert table.session.game.winner != (0,)
    assert (await figures(table))[ANN.id].wins == 1


async def test_agreeing_to_a_rematch_lapses(table):
    await table.start()
    await table.do(at_table.abort_now, EVE, moderator=True)
    await table.host.agree_to_rematch(table.session.id, ANN)
    table.now += DAY
    assert await table.host.agree_to_rematch(table.session.id, BOB) is None
    assert await table.host.agree_to_rematch(table.session.id, ANN) is not None


async def test_deleting_data_reposts_no_old_board_and_ends_a_rematch(table):
    ghost = Person(id=10**17, name="Ghost")
    await table.open(1)
    async with table.host.changing(table.session.id, ghost.id) as session:
        lobby.join(session, ghost)
    await table.do(lobby.start, ANN)
    await table.do(at_table.abort_now, EVE, moderator=True)
    await table.host.agree_to_rematch(table.session.id, ghost)
    await table.run()
    calls = len(table.courier.calls)

    await Archive(table.host).forget(ghost)
    await table.wait(DAY)

    assert len(table.courier.calls) == calls
    with pytest.raises(Refusal, match="No rematch"):
        await table.host.agree_to_rematch(table.session.id, ANN)


def test_teammates_rise_together_and_a_computer_partner_is_no_handicap():
    def result(user_id, side, place):
        return Result(1, user_id, side, 2, place, True, 0, None)

    full = standings([result(1, 0, WON), result(2, 0, WON), result(3, 1, LOST), result(4, 1, LOST)])
    short = standings([result(1, 0, WON), result(3, 1, LOST), result(4, 1, LOST)])

    assert full[1].rating == full[2].rating == short[1].rating > 1000 > full[3].rating
    assert dict(full[1].beat) == {3: 1, 4: 1}
