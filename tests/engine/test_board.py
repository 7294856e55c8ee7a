"""Rule 1, and the house rules of section 7."""

from dataclasses import replace

import pytest

from engine import DICE, MAGNETIC, BadInput, Colour, IllegalAction, Rules, new_game
from engine.board import holes_to_go
from engine.notation import read_hole, write_side
from tests.engine.positions import board, draw, game_at, moves, play


@pytest.mark.parametrize(
    ("players", "options", "arms", "sides"),
    [
        (2, {}, 4, "R B"),
        (3, {}, 3, "R Y B"),
        (6, {}, 6, "R Y B G P W"),
        (2, {"arms": 3}, 3, "R Y"),
        (3, {"arms": 6}, 6, "R B P"),
        (4, {"arms": 6}, 6, "R Y G P"),
        (4, {"teams": 2}, 4, "RB YG"),
        (6, {"teams": 2}, 6, "RBP YGW"),
        (6, {"teams": 3}, 6, "RG YP BW"),
    ],
)
def test_seats_spread_round_the_board_and_teams_alternate(players, options, arms, sides):
    rules = Rules.seating(MAGNETIC, players, **options)
    assert (rules.arms, " ".join(map(write_side, rules.sides))) == (arms, sides)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {}, "2 to 6 players"),
        (7, {}, "2 to 6 players"),
        (2, {"arms": 2}, "3 to 6 arms"),
        (5, {"arms": 4}, "do not fit"),
        (5, {"teams": 2}, "equal sides"),
        (4, {"teams": 1}, "two sides"),
        (4, {"marbles": 0}, "1 to 4 marbles"),
        (4, {"marbles": 5}, "1 to 4 marbles"),
    ],
)
def test_an_impossible_table_is_refused(players, options, cause):
    with pytest.raises(BadInput, match=cause):
        Rules.seating(DICE, players, **options)


def test_all_marbles_begin_in_their_pens():
    assert board(new_game(Rules.seating(DICE, 2))) == "R:RP,RP,RP,RP B:BP,BP,BP,BP"


def test_a_head_start_puts_one_marble_on_its_start():
    rules = replace(Rules.seating(DICE, 2, marbles=2), head_start=True)
    assert board(new_game(rules)) == "R:R9,RP B:B9,BP"


def test_the_centre_can_be_switched_off():
    game = game_at("magnetic", "R", "R:Y0 B:BP")
    game = replace(game, rules=replace(game.rules, centre=False))
    assert [str(move) for move in draw(game, "Ks").moves] == ["Y0-Y1"]


@pytest.mark.parametrize(("arms", "move"), [(3, "B13-R1"), (4, "B13-G1")])
def test_the_track_runs_clockwise_through_every_arm(arms, move):
    assert moves(f"dice {arms} R 2 R:B13 Y:YP") == {move}


def test_an_empty_arm_keeps_its_star():
    assert "Y0-G0" in moves("dice 4 R 2 R:Y0 B:BP")


def test_turns_pass_clockwise():
    game = game_at("dice", "B", "R:RP+B:BP Y:YP+G:GP")
    assert play(game, "B 2 pass", "G 2 pass", "R 2 pass").turn is Colour.YELLOW


def test_the_first_side_home_wins_at_once_even_with_an_extra_draw_owed():
    game = play(game_at("magnetic", "R", "R:R7,RH2 B:BP,BP"), "R As R7-RH1")
    assert (game.winner, game.waiting_for) == ((Colour.RED,), ())
    with pytest.raises(IllegalAction, match="over"):
        draw(game, "2s")


def test_a_team_wins_only_when_all_its_colours_are_home():
    game = play(game_at("dice", "R", "R:R7+B:B6 Y:YP+G:GP"), "R 10 R7-RH1")
    assert game.winner is None
    assert play(game, "R 2 B6-BH1").winner == (Colour.RED, Colour.BLUE)


@pytest.mark.parametrize(
    ("hole", "steps"),
    [("RH4", 0), ("RH1", 3), ("R7", 4), ("R0", 11), ("C", 12), ("R9", 58), ("RP", 59), ("R8", 59)],
)
def test_holes_to_go_is_the_walk_to_the_end_of_home(hole, steps):
    assert holes_to_go(4, Colour.RED, read_hole(hole)) == steps
