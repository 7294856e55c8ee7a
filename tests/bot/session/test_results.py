"""What counts as a win, a loss and a rated game."""

import re
from datetime import timedelta

import pytest

from bot.operations.repair import recount_all
from bot.people.person import Person
from bot.people.standings import Standing
from bot.posting.reports import Repost
from bot.service.queries import player_figures
from bot.service.runner import counting
from bot.session.commands.colours import ChooseSeat
from bot.session.commands.lobby import Join, LobbyCommand, Start, with_seat
from bot.session.commands.seats import AcceptSeat, OfferSeat, Resign
from bot.session.commands.whole_table import (
    AbortAlone,
    ClaimWin,
    SetPace,
    VoteToAbort,
)
from bot.session.options import Pace
from bot.session.rights import claimants
from bot.session.state import LobbySeat
from bot.session.table_events import Cause
from bot.ui.account.stats_screen import show_stats
from tests.bot.session.pressing import DryRequest, press
from tests.bot.table import DAY, MINUTE, PEOPLE, colour_of, pass_seat
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, EVE, GUILD


async def figures(table):
    found = await table.games.database.read.standings.of(GUILD, [p.id for p in PEOPLE])
    return dict(sorted(found.items()))


async def leaderboard(table):
    return list(await table.games.database.read.standings.leaders(GUILD, 10))


class SeatAgain(LobbyCommand):
    def change(self, lobby, ctx):
        return with_seat(lobby, LobbySeat(self.by))


async def finish(table):
    await table.play_until(lambda: table.over)


async def test_a_result_counts_once_and_can_be_rebuilt(table):
    await table.begin(marbles=1)
    while not table.over:
        table.now += timedelta(seconds=20)
        await table.step()
    await table.do(Repost())
    before = await figures(table)
    async with table.games.database.transaction() as store:
        await store.standings.save_results(table.session.id, [])
        await store.standings.rebuild(GUILD)
    assert await figures(table) == {}

    await recount_all(table.path, iter)

    after = await figures(table)
    assert [(each.games, each.usual_seconds) for each in after.values()] == [(1, 20), (1, 20)]
    assert [each.rating for each in after.values()] == [each.rating for each in before.values()]


async def test_a_crash_while_the_result_is_saved_leaves_it_to_be_counted_once(table, monkeypatch):
    await table.begin()
    await table.do(Resign(BOB))
    await table.games.run(table.session.id, ClaimWin(ANN))
    await table.turn_to(table.session.id)
    count = await counting(table.games, table.session.id, table.stage)
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.standing_repository.after_game", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await table.do(count)
    assert await figures(table) == {}

    await table.restart()
    await table.do(count)

    assert [(each.games, each.wins) for each in (await figures(table)).values()] == [(1, 1), (1, 0)]


async def test_a_seats_result_is_its_first_players_and_never_a_substitutes(table):
    await table.begin(marbles=1)
    await table.do(OfferSeat(BOB, table.stage.colours_of(BOB.id)[0], EVE))
    await table.do(AcceptSeat(EVE))
    await table.do(Resign(EVE))
    await table.do(ClaimWin(ANN))

    table_ = await figures(table)

    assert await leaderboard(table) == [ANN.id, BOB.id]
    assert EVE.id not in table_


async def test_resigning_loses_even_if_the_game_is_then_aborted(table):
    await table.begin(3)
    for person in (CAT, ANN):
        await table.do(Resign(person))
    await table.do(AbortAlone(EVE, moderator=True))

    table_ = await figures(table)

    assert await leaderboard(table) == [BOB.id, ANN.id, CAT.id]
    assert [each.wins for each in table_.values()] == [0, 1, 0]


async def test_an_abort_with_no_resignation_counts_for_nothing(table):
    await table.begin()
    await table.do(AbortAlone(EVE, moderator=True))
    assert await figures(table) == {}


@pytest.mark.parametrize(("people", "computers", "hints"), [(1, 1, None), (2, 0, True)])
async def test_an_unrated_game_counts_but_moves_no_rating(table, people, computers, hints):
    await table.begin(people, computers, marbles=1, hints=hints)
    await finish(table)
    anns = (await figures(table))[ANN.id]
    assert (anns.games, anns.rated_games, anns.rating) == (1, 0, Standing().rating)


@pytest.mark.parametrize("how", ["away", "moderator"])
async def test_aborting_over_an_opponents_head_is_a_loss(table, how):
    await table.begin()
    if how == "moderator":
        asked = await press(table, BOB, "ask", "abort_now", moderator=True)
        assert says(asked.pages[0].text, "sure-abort-alone-is-loss")
        await table.do(AbortAlone(BOB, moderator=True))
    else:
        await table.go_away(ANN, 1, computer_plays=True)
        assert says((await press(table, BOB, "ask", "abort")).pages[0].text, "sure-abort-is-loss")
        await table.do(VoteToAbort(BOB))

    assert "Bob gave up the game, which counts as a loss" in table.page.text
    assert [each.wins for each in (await figures(table)).values()] == [1, 0]


async def test_a_friend_cannot_resign_a_timed_out_opponents_seat_for_a_claim(table):
    await table.begin(pace="days")
    (colour,), other = table.playing.awaited, table.other
    await table.wait(DAY)
    await table.do(OfferSeat(other, colour, EVE))
    await table.do(AcceptSeat(EVE))
    await table.do(Resign(EVE))
    assert claimants(table.playing) == []


async def test_somebody_with_several_seats_wins_with_any(table):
    """Only a lobby from before there were guests can seat somebody twice."""
    await table.lobby(1, marbles=1)
    await table.do(SeatAgain(ANN))
    await table.do(Start(ANN))
    await table.set_position("magnetic 4 B 3s R:RP B:B5")
    assert table.game.winner == (table.stage.colours_of(ANN.id)[1],)
    assert (await figures(table))[ANN.id].wins == 1


async def test_deleting_data_reposts_no_old_board(table):
    ghost = Person(id=10**17, name="Ghost")
    await table.lobby(1)
    await table.do(Join(ghost))
    await table.do(Start(ANN))
    await table.do(AbortAlone(EVE, moderator=True))
    calls = len(table.discord.calls)

    await table.runtime.services.deletions.forget(ghost)
    await table.wait(DAY)

    assert len(table.discord.calls) == calls


async def test_a_player_who_resigned_is_in_the_result(table):
    await table.begin()
    await table.do(Resign(BOB))
    await table.do(ClaimWin(ANN))
    assert "Bob gave up the game" in table.page.text


async def test_resigning_counts_after_getting_a_seat_back(table):
    await table.begin(3)
    await pass_seat(table, CAT, EVE)
    await pass_seat(table, EVE, CAT)
    await table.do(Resign(CAT))
    await table.do(AbortAlone(EVE, moderator=True))

    assert "Cat gave up the game" in table.page.text
    assert (await leaderboard(table))[-1] == CAT.id


async def test_resigning_a_seat_that_was_taken_over_and_given_back_allows_a_claim(table):
    await table.begin(pace="days")
    late, other = table.awaited, table.other
    await table.wait(DAY)
    await pass_seat(table, other, EVE, colour_of(table, late))
    await pass_seat(table, EVE, late)
    await table.do(Resign(late))
    assert claimants(table.playing) == [colour_of(table, other)]


async def test_equal_wins_share_a_place_and_nobody_has_one_without_a_win(table):
    await table.begin(4, teams="2v2")
    for person in PEOPLE[1:4:2]:
        await table.do(Resign(person))
    await table.do(ClaimWin(ANN))
    request = DryRequest(table, CAT, await table.games.load(table.session.id))

    await show_stats(request, CAT)

    rows = re.findall(r"^(\d|–)\W+(Ann|Bob|Cat|Dan)", request.pages[0].text, re.MULTILINE)
    assert rows == [("1", "Ann"), ("1", "Cat"), ("–", "Dan"), ("–", "Bob")]
    assert says(request.pages[0].text, "stats-on-leaderboard", place=1)
    assert (await player_figures(table.games, GUILD, BOB.id, BOB.id)).place is None


async def test_the_leaderboard_counts_an_unrated_first_game_and_goes_by_wins(table):
    async def game(winner, **chosen):
        await table.begin(3, marbles=1, **chosen)
        await table.win(winner)

    await game(CAT, hints=True)
    assert await leaderboard(table) == [CAT.id, ANN.id, BOB.id]
    await game(BOB, hints=False)
    assert await leaderboard(table) == [BOB.id, CAT.id, ANN.id]  # by rating, among equal wins
    await game(CAT, hints=True)

    _, bobs, cats = (await figures(table)).values()
    assert await leaderboard(table) == [CAT.id, BOB.id, ANN.id]
    assert (cats.contests_won, cats.contests, cats.rating < bobs.rating) == (2, 3, True)
    assert (await player_figures(table.games, GUILD, BOB.id, BOB.id)).place == 2
    await table.runtime.services.deletions.forget(CAT)
    assert await leaderboard(table) == [BOB.id, ANN.id]
    assert (await player_figures(table.games, GUILD, BOB.id, BOB.id)).place == 1


@pytest.mark.parametrize("against", ["a computer", "a guest", "a team of computers"])
async def test_a_win_with_no_other_account_on_another_side_is_not_on_the_leaderboard(
    table, against
):
    if against == "a computer":
        await table.lobby(1, 1, marbles=2)
    elif against == "a guest":
        await table.lobby_with_guests("Gran", people=1, marbles=1)
    else:
        await table.lobby(2, 2, teams="2v2", marbles=1)
        for person in (ANN, BOB):
            await table.do(ChooseSeat(person, 0, 0, None))
    await table.do(Start(ANN))

    await table.win(ANN)

    assert ((await figures(table))[ANN.id].wins, await leaderboard(table)) == (1, [])


@pytest.mark.parametrize("computer_plays", [False, True])
async def test_a_vote_carries_when_its_last_holdout_goes_away_and_is_no_loss(table, computer_plays):
    await table.begin(3, pace="days")
    for person in (ANN, BOB):
        await table.do(VoteToAbort(person))

    await table.go_away(CAT, 2, computer_plays)

    assert table.stage.cause is Cause.ABORTED
    assert "loss" not in table.page.text
    assert await figures(table) == {}


async def test_those_who_abort_over_somebody_who_is_away_lose_equally(table):
    await table.begin(3, pace="days")
    await table.go_away(CAT, 2)
    for person in (ANN, BOB):
        await table.do(VoteToAbort(person))

    ann, bob, cat = (each.rating for each in (await figures(table)).values())

    assert ann == bob != cat


async def test_a_vote_carries_when_its_last_holdout_stops_answering(table):
    await table.begin(pace="days", clock_hours=0)
    await table.wait(5 * DAY)
    await table.do(VoteToAbort(table.other))
    await table.wait(2 * DAY)
    assert table.stage.cause is Cause.ABORTED
    assert await figures(table) == {}


@pytest.mark.parametrize(("how", "pace"), [("idleness", Pace.BY_HAND), ("choice", Pace.DAYS)])
async def test_a_rematch_takes_the_pace_that_the_players_chose(table, how, pace):
    await table.begin()
    await (table.wait(6 * MINUTE) if how == "idleness" else table.do(SetPace(ANN, Pace.DAYS)))
    assert not table.session.live
    await table.do(AbortAlone(EVE, moderator=True))

    await table.play_again(ANN)
    await table.do(Join(BOB))

    assert table.playing.pace is pace
