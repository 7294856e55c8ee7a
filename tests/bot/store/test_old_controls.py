"""What version 5 stored of speeds, levels of autopilot, votes and several seats each.

That version's own code played the games in this database, and they are named below by their ids.
"""

import pytest

from bot.session.commands.lobby import Join, Start
from bot.session.commands.whole_table import VoteToAbort
from bot.session.options import Options, Pace
from bot.session.table_events import Cause, PaceChanged, VoteOpened
from tests.bot.store.helpers import doctors_faults, kept_table
from tests.bot.table import DAY
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, GUILD

QUICKEST = 1  # by a vote. Ann had no autopilot, Bob Draws, Cat Obvious moves and Dan Small choices.
TWO_VOTES = 2  # Ann has asked to speed up, and Bob to abort
MADE_LIVE = 3  # by Bob, after a vote to speed up had failed
REMATCH_ASKED = 4  # by Ann, who won
INVITATION = 5  # for Eve, to a lobby that is set to Quickest
TWO_SEATS, TWO_SEATS_LOBBY = 6, 7  # both Ann's
ALONE_ON_AUTOPILOT = 8


@pytest.fixture
async def table(database):
    async with kept_table("version-5-controls", database) as table:
        yield table


async def turn_to(table, game_id):
    await table.turn_to(game_id)
    await table.run()


def told(table):
    return [(notice.user_id, type(notice.event)) for notice in table.session.notices]


async def test_the_computer_plays_no_more_for_anybody_than_they_chose(table):
    await turn_to(table, QUICKEST)
    profiles = table.games.database.read.profiles
    saved = [(await profiles.load(person.id)).easy_moves for person in (ANN, BOB, CAT, DAN)]

    assert (table.playing.pace, table.playing.options.pace) == (Pace.QUICK, Pace.QUICK)
    assert [seat.easy_moves for seat in table.playing.seats] == saved == [False, False, False, True]
    number = table.stage.number
    await table.step()
    assert table.stage.number > number


async def test_last_options_of_quickest_and_several_seats_can_still_be_chosen(table):
    profile = await table.games.database.read.profiles.load(CAT.id)
    last = Options().changed(profile.last_options)
    assert (last.pace, last.house["marbles"]) == (Pace.QUICK, 2)
    assert (await table.runtime.services.servers.settings(GUILD)).defaults.house == last.house


async def test_a_vote_to_abort_outlasts_the_vote_to_speed_up(table):
    await turn_to(table, TWO_VOTES)
    assert (table.playing.pace, table.playing.vote.voters) == (Pace.DAYS, (BOB.id,))
    assert sorted(user for user, kind in told(table) if kind is VoteOpened) == [ANN.id, CAT.id]

    for person in (ANN, CAT):
        await table.do(VoteToAbort(person))

    assert table.stage.cause is Cause.ABORTED


async def test_news_that_a_game_went_live_stays_and_that_of_a_failed_speed_up_goes(table):
    await table.turn_to(MADE_LIVE)
    assert (table.playing.pace, table.playing.vote) == (Pace.BY_HAND, None)
    news = {notice.event for notice in table.session.notices if notice.user_id == CAT.id}
    assert {type(event).__name__ for event in news} <= {"PaceChanged", "TurnCame"}
    assert PaceChanged(table.seat_of(BOB).colour, Pace.BY_HAND, went_live=True) in news


async def test_a_game_with_a_vote_for_a_rematch_can_have_one(table):
    await turn_to(table, REMATCH_ASKED)

    await table.play_again(BOB)

    assert table.session.stage.awaited == (ANN, CAT)
    assert [(s.person, s.wins) for s in table.session.series.scores if s.wins] == [(ANN, 1)]


async def test_an_invitation_stands(table):
    await turn_to(table, INVITATION)
    ((notice,), lobby) = table.session.notices, table.session.stage
    assert (notice.event.people, notice.event.by, lobby.awaited) == ((EVE,), ANN, (EVE,))

    await table.do(Join(EVE))
    await table.do(Start(ANN))

    assert table.playing.pace is Pace.QUICK


@pytest.mark.parametrize("game_id", [TWO_SEATS, TWO_SEATS_LOBBY])
async def test_several_seats_each_play_on(table, game_id):
    await turn_to(table, game_id)
    if game_id == TWO_SEATS_LOBBY:
        await table.do(Start(ANN))
    await table.play_until(lambda: all(seat.last_acted for seat in table.stage.seats))

    assert [seat.person for seat in table.stage.seats] == [ANN, BOB, ANN]
    assert not table.stage.rated


async def test_a_game_that_waited_for_its_one_player_is_not_played_out(table):
    await turn_to(table, ALONE_ON_AUTOPILOT)
    number = table.stage.number
    await table.wait(DAY)
    assert (table.playing.deserted, table.stage.number) == (True, number)


async def test_the_leaderboard_is_as_if_it_had_been_counted_all_along(table, database):
    leaders = await table.games.database.read.standings.leaders(GUILD, 10)
    found = [(each.name, each.contests_won, each.contests) for each in leaders.values()]
    assert found[0] == ("Bob", 2, 3)
    assert sorted(found[1:3]) == [("Ann", 1, 3), ("Dan", 1, 2)]
    assert found[3:] == [("Cat", 0, 3)]  # Eve has played only a computer
    assert await doctors_faults(database) == []


async def test_a_game_whose_only_news_was_a_rematch_is_listed_as_finished(table):
    await turn_to(table, REMATCH_ASKED)
    games = table.games.database.read.games
    has_news = {notice.user_id for notice in table.session.notices}

    assert BOB.id not in has_news
    assert REMATCH_ASKED in await games.finished_by(BOB.id, 0, 10)
