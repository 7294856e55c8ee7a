"""Entrants who never move, leave or cannot see the channel, and what they are told."""

from dataclasses import replace

import pytest

from bot.league import commands
from bot.league.export import exported
from bot.league.scoring import champions
from bot.league.season import Absence, BetweenRounds, Finished
from bot.session.table_events import PutOnAutopilot
from bot.ui.league.league_lines import own_lines
from tests.bot.league.seasons import (
    FOURS,
    RULING,
    SHORT,
    concede,
    never_move,
    news,
    points,
    sit_at,
)
from tests.bot.table import DAY, HOUR, MINUTE, options, refused
from tests.bot.ui.wording import says
from tools.offline_league import entrant
from tools.offline_table import GUILD
from tools.seasons import check


def own_page(table, person):
    return "\n".join(own_lines(table.words, table.league, person.id))


async def test_a_league_in_which_nobody_moves_has_no_points_ratings_or_champion(table):
    await table.start_league(replace(SHORT, rounds=1, table_size=4), 4)
    people = await sit_at(table)
    assert table.stage.rated
    await table.wait(30 * DAY)

    assert table.league.season.stage == Finished()
    assert (set(points(table).values()), champions(table.league.season)) == ({0}, [])
    assert says(table.page.text, "league-table-points", unplayed=True)
    assert says(news(table, "league-title-rule")[0].page.text, "league-news-champions", count=0)
    assert not table.stage.rated
    figures = await table.games.database.read.standings.of(GUILD, (each.id for each in people))
    assert [(each.games, each.rated_games) for each in figures.values()] == [(1, 0)] * 4
    check(exported(table.league.season))


async def test_a_game_with_no_choice_in_it_is_nobodys_fault(table):
    plan = replace(SHORT, rounds=1, options=options("days", hints=False, marbles=1, centre=False))
    await table.start_league(plan, 4)
    await table.wait(10 * DAY)
    quiet = [each for each in table.league.season.tables if not each.never_moved]
    assert quiet
    assert all(sum(points(table)[p] for p in each.players) == 6 for each in quiet)


@pytest.mark.parametrize("cut_short", [False, True], ids=["short games", "round ended"])
async def test_having_no_choice_wins_no_title_or_rating_where_nobody_moved(table, cut_short):
    if cut_short:
        await table.start_league(replace(FOURS, rounds=1), 4)
        await table.command(commands.EndRound(*RULING, 1, 24 * 60))
    else:
        one_marble = options("days", hints=False, marbles=1)
        await table.start_league(replace(FOURS, rounds=1, options=one_marble), 4)
    await sit_at(table)
    await table.wait(30 * DAY)
    (played,) = table.league.season.tables
    assert 0 < len(played.never_moved) < 4
    assert (table.league.season.stage, champions(table.league.season)) == (Finished(), [])
    assert not table.stage.rated
    check(exported(table.league.season))


@pytest.mark.parametrize("final", [False, True], ids=["round", "final"])
@pytest.mark.parametrize("answers", [True, False], ids=["answers", "silent"])
async def test_whoever_never_moves_is_left_out_and_has_a_day_to_return(table, final, answers):
    await table.start_league(replace(SHORT, rounds=2 - final, final=final), 4)
    await concede(table)
    idler, other = await sit_at(table)
    await table.command(commands.CorrectPoints(*RULING, idler, 900, ""))  # a finalist, if in
    await table.change_profile(idler, lambda profile: profile.with_hours("UTC", "11-15"))
    await never_move(table, idler)
    assert says(own_page(table, idler), "league-own-absence", never_moved=True, may_return=True)
    assert says(news(table, "league-news-round-ended")[0].page.text, "league-waiting", final=final)

    await table.restart(down_for=2 * DAY)
    await table.wait(23 * HOUR)
    (told,) = news(table, "league-news-left-out")
    assert (told.destination, told.page.pings) == (table.session.place.channel_id, [idler.id])
    assert not 11 <= told.at.hour < 15
    assert says(told.page.text, "league-news-left-out", final=final)
    assert [button.label for button in told.page.buttons] == ["Join again"]
    assert isinstance(table.league.season.stage, BetweenRounds)

    await (table.command(commands.JoinLeague(idler)) if answers else table.wait(HOUR))
    assert (idler.id in table.league.season.rounds[1].players) == answers
    assert other.id in table.league.season.active


async def test_somebody_who_is_waited_for_can_say_that_they_are_not_coming(table):
    await table.start_league(SHORT, 4)
    await concede(table)
    idler, _ = await sit_at(table)
    await never_move(table, idler)
    await table.command(commands.LeaveLeague(idler))
    assert len(table.league.season.rounds) == 2


async def test_a_live_league_asks_at_once_in_quiet_hours_but_with_no_ping(table):
    live = options("live", hints=False, marbles=2, head_start=True)
    await table.start_league(replace(SHORT, options=live), 4)
    await concede(table)
    idler, _ = await sit_at(table)
    await table.change_profile(idler, lambda profile: profile.with_hours("UTC", "11-20"))
    await never_move(table, idler)
    (told,) = news(table, "league-news-left-out")
    assert not told.page.pings
    assert str(idler.id) not in told.page.text


@pytest.mark.parametrize("why", ["nobody moved", "the winner was removed"])
async def test_a_champion_who_did_not_win_the_final_is_not_said_to_have(table, why):
    await table.start_league(replace(SHORT, rounds=1, final=True), 4)
    for game_id in table.under_way:
        await table.finish_game(game_id)
    first, second = await sit_at(table)
    await table.command(commands.CorrectPoints(*RULING, second, 100, ""))
    if why == "nobody moved":
        await never_move(table, first, second)
    else:
        await table.command(commands.Remove(*RULING, first))
        await concede(table)
        assert says(own_page(table, first), "league-title-rule")
        assert len(news(table, "league-title-rule")) == 1
    assert champions(table.league.season) == [second.id]
    (picture,) = news(table, "league-news-champions")[0].page.attachments
    assert picture.alt.startswith(f"Champion: {second.name}. ")


async def test_a_final_does_not_wait_for_somebody_whom_it_would_not_seat(table):
    await table.start_league(replace(SHORT, rounds=1, final=True), 4)
    await concede(table)
    idler, _ = await sit_at(table)
    await table.command(commands.CorrectPoints(*RULING, idler, -900, ""))
    await never_move(table, idler)
    assert table.league.season.final is not None
    assert says(own_page(table, idler), "league-own-absence", may_return=False)
    assert not news(table, "league-news-left-out")  # its button could only be refused


@pytest.mark.parametrize("game", range(1, 5))
async def test_a_live_no_show_holds_the_table_for_two_time_outs(table, seed, game):
    seed(game)
    await table.start_league(replace(SHORT, options=options("live")), 4)
    await sit_at(table)
    idler, time_outs = table.awaited, 0
    while time_outs < 2 and not table.over:
        time_outs += table.awaited == idler
        await (table.wait(5 * MINUTE) if table.awaited == idler else table.step())
    assert any(isinstance(each.event, PutOnAutopilot) for each in table.session.notices)


async def test_a_leader_who_leaves_the_server_in_the_last_round_wins_no_title(table):
    await table.start_league(replace(FOURS, rounds=1), 4)
    leader, *_, runner_up = await sit_at(table)
    with refused("league-not-in"):  # there would be no way back
        await table.command(commands.LeaveLeague(runner_up))
    table.discord.departed.add(leader.id)
    table.discord.shut_out.add(runner_up.id)
    await concede(table)
    assert champions(table.league.season) == [runner_up.id]
    assert len(news(table, "league-title-rule")) == 1


async def test_a_champion_who_deletes_their_data_hands_the_title_to_nobody(table):
    await table.start_league(replace(FOURS, rounds=1), 4)
    await table.runtime.services.deletions.forget(await concede(table))
    await table.run()
    (champion,) = champions(table.league.season)
    assert table.league.season.person(champion).forgotten


async def test_somebody_who_cannot_see_the_channel_is_not_seated(table):
    await table.start_league(FOURS, 4)
    table.discord.shut_out.add(entrant(0).id)
    await concede(table)
    assert table.league.season.entrant(entrant(0).id).absence is Absence.SHUT_OUT
    assert sorted(table.league.season.rounds[1].players) == [entrant(n).id for n in (1, 2, 3)]
    (told,) = news(table, "league-news-shut-out")
    assert ("Player 0" in told.page.text, told.page.pings) == (True, ())


async def test_each_persons_page_says_why_they_have_no_table(table):
    await table.start_league(replace(FOURS, table_size=2), 7)
    season, late = table.league.season, entrant(7)
    bye, removed = season.person(season.rounds[0].bye), season.person(season.tables[0].players[0])
    await table.command(commands.JoinLeague(late))
    await table.command(commands.Remove(*RULING, removed))

    assert says(own_page(table, bye), "league-own-bye", points=3)
    assert says(own_page(table, late), "league-own-no-table", final=False)
    assert says(own_page(table, removed), "league-you-were-removed")
    assert news(table, "league-news-removed")[0].page.pings == [removed.id]
    assert not says(own_page(table, bye), "league-own-place")
    await concede(table)
    assert says(own_page(table, bye), "league-own-place", place=2, count=8)


async def test_a_table_promises_no_round_that_too_few_are_left_for(table):
    await table.start_league(FOURS, 4)
    for number in range(3):
        await table.command(commands.LeaveLeague(entrant(number)))
    await concede(table)
    assert table.league.season.stage == Finished()
    assert "The champion is named" in table.page.text
    assert "Round 2" not in table.page.text
