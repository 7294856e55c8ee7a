from dataclasses import replace

import pytest

from bot.league import pairing
from bot.league.export import exported
from bot.league.scoring import champions, scores, standings
from bot.league.season import (
    Absence,
    Correction,
    Decided,
    Entrant,
    Finished,
    Plan,
    Round,
    Season,
    Table,
)
from bot.people.person import Person
from bot.session.options import Options
from tools.bench.leagues import PLAN, season_of, share_of_ties_won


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
    assert [float(each) for each in scores(played(*places).stage).values()] == points


def test_the_winners_of_a_four_and_a_three_share_the_title():
    season = finished(Round((played(1, 2, 3, 4), played(5, 6, 7))))
    assert champions(season) == [1, 5]
    first, second = exported(season)["standings"][:2]
    assert (first["opponents_points"], second["opponents_points"]) == (6, 3)
    assert first["tie_break"] == second["tie_break"] == 3


def test_ties_go_to_what_the_opponents_scored_at_other_tables():
    season = finished(
        Round((played(1, 2), played(3, 4, 5))), Round((played(2, 3), played(4, 5, 1)))
    )
    # 1 met 2, who scored 6 elsewhere, and then 4 and 5, who scored 3 and 0: (6 + 1.5) / 2.
    assert [(r.player, r.place, r.points, r.tie_break) for r in standings(season)] == [
        (4, 1, 9, 3),
        (1, 2, 6, 3.75),
        (2, 3, 6, 3),
        (3, 4, 6, 2.25),
        (5, 5, 3, 3),
    ]
    corrected = replace(season, corrections=(Correction(2, -50, "", Person(0)),))
    assert standings(corrected)[1].tie_break == 3.75


def test_wins_break_no_tie_since_a_small_table_is_easier_to_win():
    season = finished(Round((played(1, 2, 3),)), Round((played(3, 2, 1),)))
    assert [(r.place, r.wins) for r in standings(season)] == [(1, 1), (1, 0), (1, 1)]


def test_the_share_of_ties_won_does_not_depend_on_table_sizes(monkeypatch):
    monkeypatch.setattr(pairing, "SWAPS_A_PLAYER", 20)
    seasons = [season_of(10, PLAN, seed) for seed in range(100)]
    share, margin, _ = share_of_ties_won(seasons)
    assert abs(share - 0.5) <= margin < 0.1
    assert share_of_ties_won([replace(each, old_scoring=True) for each in seasons])[0] < 0.2


@pytest.mark.parametrize(
    ("absence", "champion"),
    [
        (Absence.WITHDREW, 2),
        (Absence.LEFT_SERVER, 2),
        (Absence.NEVER_MOVED, 1),
        (Absence.SHUT_OUT, 1),
    ],
)
def test_whoever_has_left_wins_no_title(absence, champion):
    season = finished(Round((played(1, 2, 3, 4),))).with_absence(1, absence)
    assert (standings(season)[0].player, champions(season)) == (1, [champion])


@pytest.mark.parametrize(
    ("second", "champion"), [({"never_moved": (1,)}, 2), ({}, 2), ({"moved": (1,)}, 1)]
)
def test_whoever_never_moved_all_season_wins_no_title(second, champion):
    tables = (
        replace(played(1, 2, 3), moved=(3,), never_moved=(1,)),
        replace(played(1, 2, 3), **second),
    )
    assert champions(finished(*(Round((table,)) for table in tables))) == [champion]


def test_a_bye_alone_wins_no_title():
    idle = Table((1, 2), Decided(((1, 2),), unplayed=True), never_moved=(1, 2))
    season = finished(Round((idle,), bye=3))
    assert ([rank.points for rank in standings(season)], champions(season)) == ([3, 0, 0], [])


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
