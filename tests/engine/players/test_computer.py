"""The computer players."""

from random import Random

import pytest

from engine import DICE, MAGNETIC, Chance, Colour, Level, Rules, choose, read_case
from engine.players.computer import best_move
from engine.players.selfplay import self_play
from tests.engine.positions import draw, game_at, holding, moves


def pick(level, text, seed=0):
    return str(best_move(level, read_case(text), Random(seed).randrange))


def test_easy_picks_any_legal_move():
    case = "magnetic 4 R Q R:C,G1 B:BP,BP"
    assert {pick(Level.EASY, case, seed) for seed in range(50)} == moves(case)


@pytest.mark.parametrize(
    ("case", "move"),
    [
        pytest.param("magnetic 4 R 5 R:Y0* B:BP", "Y0-R2", id="rides"),
        pytest.param("magnetic 4 R 6 R:R9 B:BP", "R9-C", id="takes the centre"),
        pytest.param("magnetic 4 R K R:C B:BP", "C-R0", id="leaves for its own star"),
        pytest.param("magnetic 4 R 4 R:R9,G6 B:BP,BP", "R9-R5", id="backs past its door"),
        pytest.param("magnetic 4 R 6 R:RP,G1 B:BP,BP", "RP-R9", id="enters"),
        pytest.param("magnetic 4 R 2 R:Y1,G1 B:Y3,BP", "Y1-Y3", id="captures"),
        pytest.param("magnetic 4 R 2 R:Y1,G1 B:BP,BP", "G1-G3", id="runs its front marble"),
        pytest.param(
            "magnetic 4 R 2 R:Y1,G1+B:G3,BP Y:YP,YP+G:GP,GP", "Y1-Y3", id="spares a teammate"
        ),
        pytest.param("dice 4 R 11 R:R10 B:R5", "R10~R5", id="swaps"),
        pytest.param("dice 4 R 11 R:R7 Y:Y7 B:B7", "R7-RH1", id="wins when it can"),
    ],
)
def test_normal(case, move):
    assert pick(Level.NORMAL, case) == move


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", ["magnetic", "classic"])
def test_a_case_whose_colour_has_finished_still_gets_one_of_its_moves(level, rules):
    case = f"{rules} 4 R A R:RH1,RH3 B:BP,BP"
    assert pick(level, case) in moves(case)


def test_normal_plays_the_card_that_gains_most():
    game = holding("2s 9s 10s", "R:Y1,RP B:Y3,BP")
    assert str(choose(Level.NORMAL, game, Colour.RED, Chance(b"seed", ""))) == "R play 2s Y1-Y3"


def test_normal_helps_the_teammate_who_is_furthest_behind():
    game = game_at("magnetic", "R", "R:RH1+B:B5+P:PP Y:YP+G:GP+W:WP")
    assert str(choose(Level.NORMAL, game, Colour.RED, Chance(b"seed", ""))) == "R help P"


def test_the_seed_does_not_change_what_normal_plays():
    game = draw(game_at("dice", "R", "R:Y1,G1 B:B3,BP"), "7")
    chances = (Chance(bytes([seed]), "") for seed in range(10))
    assert len({choose(Level.NORMAL, game, Colour.RED, chance) for chance in chances}) == 1


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE], ids=lambda rule_set: rule_set.name)
def test_normal_wins_most_games_against_three_easy_players(rule_set):
    rules = Rules.seating(rule_set, 4)
    levels = dict.fromkeys(rules.colours, Level.EASY) | {Colour.RED: Level.NORMAL}
    games = (list(self_play(rules, levels, Chance(b"strength", str(n)))) for n in range(40))
    assert sum(steps[-1][1].winner == (Colour.RED,) for steps in games) > 20
