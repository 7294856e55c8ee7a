"""What counts as a win, a loss and a rated game."""

from datetime import timedelta

import pytest

from bot.archive import Archive
from bot.session import seats
from bot.session import table as at_table
from bot.session.results import LOST, WON, Result
from bot.session.standings import leaderboard, standings
from tests.bot.table import ANN, BOB, CAT, EVE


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

    await Archive(table.host).rebuild_results()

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
    await table.do(at_table.abort_now, moderator=True)

    table_ = await figures(table)

    assert leaderboard(table_) == [BOB.id, ANN.id, CAT.id]
    assert not any(each.wins for each in table_.values())


async def test_an_abort_with_no_resignation_counts_for_nothing(table):
    await table.start()
    await table.do(at_table.abort_now, moderator=True)
    assert await figures(table) == {}


@pytest.mark.parametrize(("people", "computers", "hints"), [(1, 1, None), (2, 0, True)])
async def test_an_unrated_game_counts_but_moves_no_rating(table, people, computers, hints):
    await table.start(people, computers, marbles=1, hints=hints)
    await finish(table)
    table_ = await figures(table)
    assert (table_[ANN.id].games, leaderboard(table_)) == (1, [])


def test_teammates_rise_together_and_a_computer_partner_is_no_handicap():
    def result(user_id, side, place):
        return Result(1, user_id, side, 2, place, True, 0, None)

    full = standings([result(1, 0, WON), result(2, 0, WON), result(3, 1, LOST), result(4, 1, LOST)])
    short = standings([result(1, 0, WON), result(3, 1, LOST), result(4, 1, LOST)])

    assert full[1].rating == full[2].rating == short[1].rating > 1000 > full[3].rating
    assert dict(full[1].beat) == {3: 1, 4: 1}
