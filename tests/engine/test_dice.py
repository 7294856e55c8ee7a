"""Rule 4: the game with dice."""

import pytest

from engine import DICE, Colour, IllegalAction, Rules, apply, new_game, read_action
from engine.game import Phase
from tests.engine.positions import after, board, draw, game_at, move_of, moves, play, spelled

RED, YELLOW, BLUE, GREEN = list(Colour)[:4]
THREE_TIED = ("R cut 4+5", "Y cut 6+3", "B cut 5+4", "G cut 1+1")


def roll_off(*lines):
    game = new_game(Rules.seating(DICE, 4))
    for line in lines:
        game, _ = apply(game, read_action(game, line))
    return game


def test_there_is_no_centre():
    assert moves("dice 4 R 1+1 R:R13 B:BP") == {"R13-Y1"}


def test_the_highest_roll_starts():
    game = roll_off("R cut 4+5", "Y cut 6+3", "B cut 5+5", "G cut 1+1")
    assert (game.phase, game.turn) == (Phase.DRAW, BLUE)


@pytest.mark.parametrize(
    ("shapes", "phase", "left"),
    [
        ("rock paper rock", Phase.DRAW, (YELLOW,)),
        ("rock scissors rock", Phase.THROW, (RED, BLUE)),
        ("scissors paper paper", Phase.DRAW, (RED,)),
        ("rock rock rock", Phase.THROW, (RED, YELLOW, BLUE)),
        ("rock paper scissors", Phase.THROW, (RED, YELLOW, BLUE)),
    ],
)
def test_those_tied_throw_and_the_losing_shape_of_two_drops_out(shapes, phase, left):
    throws = (f"{who} throw {shape}" for who, shape in zip("RYB", shapes.split(), strict=True))
    game = roll_off(*THREE_TIED, *throws)
    assert (game.phase, game.waiting_for) == (phase, left)


def test_a_throw_is_secret_until_the_round_is_whole_and_is_made_once():
    game = roll_off(*THREE_TIED)
    game, events = apply(game, read_action(game, "B throw rock"))
    assert events == ()
    with pytest.raises(IllegalAction, match="waits for Red and Yellow"):
        apply(game, read_action(game, "B throw paper"))


@pytest.mark.parametrize("roll", range(2, 13))
def test_a_move_with_6_or_9_and_up_rolls_again(roll):
    game = game_at("dice", "R", "R:Y1 B:BP")
    game = play(game, f"R {roll} {draw(game, str(roll)).moves[0]}")
    assert (game.turn is RED) == (roll in (6, 9, 10, 11, 12))


def test_a_lost_roll_ends_the_turn():
    assert play(game_at("dice", "R", "R:RP B:BP"), "R 10 pass").turn is BLUE


def test_a_forced_backward_move_rolls_again():
    assert play(game_at("dice", "R", "R:R7 B:BP"), "R 6 R7-R1").turn is RED


@pytest.mark.parametrize(
    ("roll", "legal"),
    [
        *((count, {f"Y1-Y{1 + count}"}) for count in (2, 3, 5, 7, 8)),
        (4, {"Y1-R11"}),
        (6, {"Y1-Y7", "RP-R9"}),
        (9, {"Y1-Y10", "RP-R9"}),
        (10, {"Y1-Y2", "Y1-Y0"}),
        (11, {"Y1-Y2", "Y1~G5"}),
        (12, {"Y1-Y2", "RP-R9"}),
    ],
)
def test_the_dice_table(roll, legal):
    assert moves(f"dice 4 R {roll} R:RP,Y1 B:BP,G5") == legal


def test_ending_on_its_own_colour_on_the_track_captures_it():
    assert after("dice 4 R 2 R:Y1,Y3 B:BP,BP", "Y1-Y3") == "R:Y3,RP B:BP,BP"


def test_its_own_colour_is_not_captured_at_home_nor_by_entering():
    assert moves("dice 4 R 12 R:R7,RH1 B:BP,BP") == {"RH1-RH2"}
    assert moves("dice 4 R 12 R:R9,RP B:BP,BP") == {"R9-R10"}


def test_a_player_moves_and_enters_every_colour_of_the_team_by_its_own_holes():
    assert moves("dice 4 R 6 R:RP+B:B4 Y:YP+G:GP") == {"RP-R9", "B4-BH3"}
    assert moves("dice 4 R 6 R:RH1+B:BP Y:YP+G:GP") == {"BP-B9"}


def test_a_finished_player_rolls_on_without_naming_a_teammate():
    game = play(game_at("dice", "R", "R:R7+B:BP Y:YP+G:GP"), "R 12 R7-RH1", "R 6 BP-B9")
    assert board(game) == "R:RH1+B:B9 Y:YP+G:GP"


def test_a_marble_on_another_colours_star_rides_or_walks_either_way():
    assert moves("dice 4 R 10 R:B0 B:BP") == {"B0-B1", "B0-G0", "B0-Y13", "B0-Y0"}


def test_riding_to_another_colours_star_commits_and_walking_does_not():
    assert after("dice 4 R 2 R:Y0 B:BP", "Y0-G0") == "R:G0* B:BP"
    assert after("dice 4 R 2 R:R12 B:BP", "R12-Y0") == "R:Y0 B:BP"


def test_a_committed_marble_rides_until_its_own_star():
    assert moves("dice 4 R 2 R:B0* B:BP") == {"B0-R0"}
    assert after("dice 4 R 2 R:B0* B:BP", "B0-R0") == "R:R0 B:BP"


def test_a_commitment_never_lapses():
    game = play(game_at("dice", "R", "R:Y0*,B0* B:BP,BP"), "R 2 B0-R0")
    assert board(game) == "R:R0,Y0* B:BP,BP"


def test_under_the_star_lock_only_starred_marbles_move_and_nothing_enters():
    assert moves("dice 4 R 6 R:R0,Y3,RP B:BP,BP,BP") == {"R0-R6"}


def test_a_teammates_star_locks_and_an_opponents_does_not():
    assert moves("dice 4 R 3 R:Y3+B:B0 Y:YP+G:GP") == {"B0-B3"}
    assert moves("dice 4 R 3 R:Y3+B:BP Y:B0+G:GP") == {"Y3-Y6"}


def test_a_split_shares_seven_between_two_different_marbles():
    splits = {f"Y1-Y{1 + share},G1-G{8 - share}" for share in range(1, 7)}
    assert moves("dice 4 R 7 R:Y1,G1 B:BP,BP") == {"Y1-Y8", "G1-G8", *splits}


def test_each_part_of_a_split_captures():
    assert after("dice 4 R 7 R:Y1,G1 B:Y4,G5", "Y1-Y4,G1-G5") == "R:Y4,G5 B:BP,BP"


def test_the_first_part_of_a_split_can_clear_the_way_for_the_second():
    legal = spelled("dice 4 R 7 R:Y1,Y3 B:BP,BP")
    assert "Y3-Y7,Y1-Y4" in legal
    assert "Y1-Y4,Y3-Y7" not in legal


def test_the_star_lock_is_judged_afresh_before_the_second_part():
    legal = spelled("dice 4 R 7 R:R12,G1 B:BP,BP")
    assert "G1-G6,R12-Y0" in legal
    assert "R12-Y0,G1-G6" not in legal
    assert "R0-R1,G1-G7" in spelled("dice 4 R 7 R:R0,G1 B:BP,BP")


def test_a_split_is_legal_only_if_both_parts_are():
    assert moves("dice 4 R 7 R:Y1,RH4 B:BP,BP") == {"Y1-Y8"}


def test_any_two_colours_swap_whoever_owns_them():
    assert after("dice 3 R 11 R:R9 Y:Y3 B:B4", "Y3~B4") == "R:R9 Y:B4 B:Y3"
    assert "B3~B4" not in spelled("dice 4 R 11 R:R9,RP B:B3,B4")


def test_a_swap_needs_a_marble_of_the_side_on_the_track_able_to_move_or_not():
    assert moves("dice 3 R 11 R:RH4,RP Y:Y3,YP B:B4,BP") == {"pass"}
    assert "Y3~B4" in moves("dice 3 R 11 R:R7,RH1 Y:Y3,YP B:B4,BP")


def test_under_the_star_lock_a_swap_takes_a_starred_marble_of_the_side():
    assert moves("dice 3 R 11 R:R0,R9 Y:Y0,YP B:B4,BP") == {"R0-R1", "R0~Y0", "R0~B4"}


def test_a_swap_ends_both_commitments():
    assert after("dice 4 R 11 R:Y0* B:G0*", "Y0~G0") == "R:G0 B:Y0"


def test_with_nothing_else_possible_a_marble_goes_back_by_the_whole_roll():
    assert moves("dice 4 R 8 R:R6 B:BP") == {"R6-G12"}
    assert move_of("dice 4 R 8 R:R6 B:BP", "R6-G12").forced_back
    assert moves("dice 4 R 8 R:R6,Y1 B:BP,BP") == {"Y1-Y9"}


def test_forced_back_obeys_the_star_lock_and_may_ride():
    assert moves("dice 4 R 5 R:Y0,Y1,R1 B:BP,BP,BP") == {"Y0-R9", "Y0-G10"}


def test_a_roll_that_cannot_go_back_either_is_lost():
    assert moves("dice 4 R 5 R:R0,R1,G13 B:BP,BP,BP") == {"pass"}
