from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.league import pairing
from bot.league.scoring import standings
from bot.league.season import Absence, Entrant
from tools.bench.leagues import PLAN, repeat_share, season_of
from tools.offline_league import entrant


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(pairing, "SWAPS_A_PLAYER", 200)


@pytest.mark.parametrize("size", range(2, 7))
def test_everybody_is_seated_once_at_tables_of_nearly_one_size(size):
    for people in (*range(2, 20), 33, 127, 128):
        plan = replace(PLAN, table_size=size, rounds=2 if people in (5, 7, 13) else 1)
        season = season_of(people, plan, seed=people)
        for each in season.rounds:
            sizes = {len(table.players) for table in each.tables}
            assert sorted(each.players) == season.active
            assert min(sizes) >= max(2, max(sizes) - 1)
            assert len(each.tables) == (people // 2 if size == 2 else -(-people // size))
            assert (each.bye is not None) == (size == 2 and people % 2 == 1)


def test_nobody_has_a_second_bye_before_all_have_had_one():
    byes = [each.bye for each in season_of(5, replace(PLAN, table_size=2, rounds=10), 1).rounds]
    assert set(Counter(byes[:5]).values()) == set(Counter(byes[5:]).values()) == {1}


@pytest.mark.parametrize("seed", range(3))
def test_a_late_joiner_gets_a_game_and_not_the_bye(seed):
    pairs = replace(PLAN, table_size=2)
    season = season_of(4, replace(pairs, rounds=1), seed)
    season = replace(season, plan=pairs, entrants=(*season.entrants, Entrant(entrant(4))))
    losers = [table.stage.places[1][0] for table in season.tables]
    assert pairing.next_round(season, Random(seed)).bye in losers


@pytest.mark.parametrize(("people", "size", "rounds"), [(6, 2, 5), (7, 2, 7), (16, 4, 5)])
def test_no_round_is_seated_so_that_a_later_one_must_repeat_a_pair(
    people, size, rounds, monkeypatch
):
    monkeypatch.setattr(pairing, "SWAPS_A_PLAYER", 30)
    plan = replace(PLAN, table_size=size, rounds=rounds)
    assert {repeat_share(season_of(people, plan, seed)) for seed in range(20)} == {0}


def test_the_first_round_is_by_lot():
    plan = replace(PLAN, rounds=1)
    assert len({frozenset(season_of(8, plan, n).rounds[0].tables[0].players) for n in range(5)}) > 2


def test_people_meet_nobody_twice_while_that_can_be_done():
    assert [repeat_share(season_of(16, PLAN, seed)) for seed in range(3)] == [0, 0, 0]


def test_winners_meet_winners():
    season = season_of(16, replace(PLAN, rounds=1), seed=2)
    points = {rank.player: rank.points for rank in standings(season)}
    second = pairing.next_round(replace(season, plan=PLAN), Random(1))
    assert [{points[p] for p in table.players} for table in second.tables] == [{6}, {4}, {2}, {0}]


def test_the_final_seats_the_best_who_are_still_in():
    season = season_of(12, replace(PLAN, rounds=2, final=True), seed=3)
    ranks = standings(season)
    final = pairing.next_round(season.with_absence(ranks[0].player, Absence.WITHDREW), Random(1))
    places = {rank.player: rank.place for rank in ranks}
    assert final.final
    assert sorted(places[p] for p in final.players) == [rank.place for rank in ranks[1:5]]
