"""Everybody gets a place, which the ratings and the figures use."""

from dataclasses import replace

from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import ClaimWin
from bot.session.results import CountResults
from bot.session.table_events import Cause
from engine import Colour
from tools.offline_table import ANN, BOB, CAT, DAN, GUILD

R, Y, B, G = ((colour,) for colour in list(Colour)[:4])
RED_WINS = "magnetic 4 R 2s R:R6 Y:YP B:G3 G:GP"


def places(table, ended=None):
    ended = ended or table.stage
    nothing = dict.fromkeys(ended.game.rules.colours, 0)
    return {r.user_id: r.place for r in CountResults(nothing, nothing).results(1, ended)}


async def test_the_losers_are_placed_by_their_marbles_and_equals_share(table):
    await table.begin(4, marbles=1)
    await table.set_position(RED_WINS)

    figures = await table.games.database.read.standings.of(GUILD, [ANN.id, BOB.id, CAT.id, DAN.id])
    ann, bob, cat, dan = (figures[person.id] for person in (ANN, BOB, CAT, DAN))
    assert table.view().result.places == ((R,), (B,), (Y, G))
    assert [each.places for each in (ann, cat, bob, dan)] == [{1: 1}, {2: 1}, {3: 1}, {3: 1}]
    assert ann.rating > cat.rating > bob.rating == dan.rating
    assert (cat.wins, cat.beat, bob.beat) == (0, {BOB.id: 1, DAN.id: 1}, {})


async def test_a_game_that_an_earlier_release_ended_keeps_its_results(table):
    await table.begin(4, marbles=1)
    await table.set_position(RED_WINS)

    earlier = replace(table.stage, counts_places=False)

    assert places(table, earlier) == {ANN.id: 0, BOB.id: 1, CAT.id: 1, DAN.id: 1}


async def test_each_resignation_takes_the_last_place_left(table):
    await table.begin(4, marbles=1)
    await table.do(Resign(CAT))
    await table.do(Resign(BOB))
    await table.set_position(RED_WINS)

    assert table.view().result.places == ((R,), (G,), (Y,), (B,))
    assert places(table) == {ANN.id: 0, DAN.id: 1, BOB.id: 2, CAT.id: 3}


async def test_whoever_claims_is_first_though_a_computer_is_further_on(table):
    await table.begin(2, 1, marbles=2)
    await table.set_position("magnetic 3 R 5s R:R10,Y3 Y:YP,YP B:BH4,BP")
    await table.do(Resign(BOB))

    await table.do(ClaimWin(ANN))

    assert table.view().result.places == ((R,), (B,), (Y,))
    assert places(table) == {ANN.id: 0, BOB.id: 2}


async def test_a_game_in_which_nobody_can_move_has_places_and_no_winner(table):
    code = "die/1=enter+f1/2=f5/3=f6/4=f6/5=f6/ride=off/exit=none/lock=on"
    await table.begin(rules=code, marbles=2)
    await table.set_position(f"{code} 4 B 2 R:Y0,Y1 B:B9,G1")
    await table.play_until(lambda: table.over)

    figures = await table.games.database.read.standings.of(GUILD, [ANN.id, BOB.id])
    assert table.stage.cause is Cause.BLOCKED
    assert [(each.games, each.wins) for each in figures.values()] == [(1, 0), (1, 0)]
    assert min(place for each in figures.values() for place in each.places) == 1
