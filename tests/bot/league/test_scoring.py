from dataclasses import replace
from fractions import Fraction

import pytest

from bot.league.scoring import champions, points_for, standings
from bot.league.season import Correction, Decided, Entrant, Finished, Plan, Round, Season, Table
from bot.people.person import Person
from bot.session.options import Options


def played(*places):
    places = tuple(tie if isinstance(tie, tuple) else (tie,) for tie in places)
    return Table(tuple(player for tie in places for player in tie), Decided(places))


def finished(*rounds, **more):
    entrants = tuple(Entrant(Person(player)) for player in sorted(rounds[0].players))
    plan = Plan("Cup", Options())
    return Season(
        plan=plan, organiser=Person(0), stage=Finished(), entrants=entrants, rounds=rounds, **more
    )


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2), [6, 0]),
        ((1, 2, 3), [6, 3, 0]),
        ((1, 2, 3, 4), [6, 4, 2, 0]),
        ((1, (2, 3), 4), [6, 3, 3, 0]),
        (((1, 2), 3, 4, 5), [5.25, 5.25, 3, 1.5, 0]),
        ((1, 2, 3, 4, 5, 6), [6, 4.8, 3.6, 2.4, 1.2, 0]),
        (((1, 2, 3, 4),), [3, 3, 3, 3]),
    ],
)
def test_a_table_scores_by_the_share_beaten(places, points):
    assert [float(each) for _, each in points_for(played(*places).stage.places)] == points


def test_ties_go_to_the_opponents_points_and_then_to_wins():
    first = Round((played(1, 2), played(3, 4)), bye=5)
    season = finished(first, Round((played(2, 5), played(4, 3)), bye=1))
    # 2, 3 and 4 all have 6 points. 2 met those on 9 and 3, and the others met each other twice.
    assert [(r.player, r.place, r.points, r.opponents_points) for r in standings(season)] == [
        (1, 1, 9, 6),
        (2, 2, 6, 12),
        (3, 2, 6, 12),
        (4, 2, 6, 12),
        (5, 5, 3, 6),
    ]
    stronger = replace(season, corrections=(Correction(5, 50, "", Person(0)),))
    assert [(r.player, r.place) for r in standings(stronger)][1:4] == [(2, 2), (3, 3), (4, 3)]
    assert standings(stronger)[-1].points == Fraction(7, 2)
    one_table = finished(Round((played(1, 2, 3),)), Round((played(3, 2, 1),)))
    assert [(r.player, r.place, r.wins) for r in standings(one_table)] == [
        (1, 1, 1),
        (3, 1, 1),
        (2, 3, 0),
    ]
    assert champions(one_table) == [1, 3]


def test_a_void_table_gives_3_but_nothing_back_to_whoever_resigned():
    season = finished(Round((Table((1, 2, 3)).voided(), Table((4, 5), resigned=((4,),)).voided())))
    assert {r.player: (r.points, r.wins) for r in standings(season)} == {
        **dict.fromkeys((1, 2, 3), (3, 0)),
        4: (0, 0),
        5: (6, 0),
    }


def test_the_final_gives_the_title_and_no_points():
    first = Round((played(1, 2, 3, 4),))
    season = finished(first, Round((played(2, 1),), final=True))
    assert [rank.points for rank in standings(season)] == [6, 4, 2, 0]
    assert champions(season) == [2]
    assert champions(replace(season, removed=frozenset({2}))) == [1]
    assert champions(finished(first, Round((Table((2, 1)).voided(),), final=True))) == [1]
