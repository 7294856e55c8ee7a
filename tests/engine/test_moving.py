"""Rule 2: moving, in every rule set."""

import pytest

from engine import IllegalAction, MakeMove, apply, read_case
from engine.moves import Move, Obstacle, obstacles
from tests.engine.positions import after, draw, game_at, move_of, moves, spelled


def test_a_draw_moves_its_whole_count_or_not_at_all():
    assert moves("magnetic 4 R 5 R:Y1 B:BP") == {"Y1-Y6"}
    assert moves("magnetic 4 R 5 R:R7 B:BP") == {"pass"}


def test_a_player_who_can_move_may_not_pass():
    game = draw(game_at("magnetic", "R", "R:Y1 B:BP"), "5s")
    with pytest.raises(IllegalAction, match="pass is not a legal move"):
        apply(game, MakeMove(game.turn, Move((), game.position)))


@pytest.mark.parametrize(
    ("case", "blocked"),
    [
        ("magnetic 4 R 3 R:Y1,Y3 B:BP,BP", "Y1-Y4"),
        ("magnetic 4 R 4 R:Y1,Y3 B:BP,BP", "Y3-R13"),
        ("magnetic 4 R 2 R:Y0*,B0 B:BP,BP", "Y0-G0"),
        ("magnetic 4 R 3 R:R7,RH2 B:BP,BP", "R7-RH3"),
        ("dice 4 R 3 R:Y1,Y3 B:BP,BP", "Y1-Y4"),
    ],
)
def test_a_marble_may_not_pass_its_own_colour(case, blocked):
    assert blocked not in moves(case)


def test_a_marble_may_pass_a_teammate_or_an_opponent():
    assert moves("magnetic 4 R 3 R:Y1+B:Y2 Y:Y3+G:GP") == {"Y1-Y4"}


@pytest.mark.parametrize(
    ("case", "move", "result"),
    [
        ("magnetic 4 R 2 R:Y1 B:Y3", "Y1-Y3", "R:Y3 B:BP"),
        ("magnetic 4 R 2 R:B7 B:B9", "B7-B9", "R:B9 B:BP"),
        ("magnetic 4 R 2 R:Y12 B:B0", "Y12-B0", "R:B0* B:BP"),
        ("magnetic 4 R 2 R:Y13 B:C", "Y13-C", "R:C B:BP"),
        ("magnetic 4 R A R:RP B:R9", "RP-R9", "R:R9 B:BP"),
        ("magnetic 4 R 2 R:Y1+B:Y3 Y:YP+G:GP", "Y1-Y3", "R:Y3+B:BP Y:YP+G:GP"),
    ],
)
def test_ending_on_another_colour_sends_it_to_its_pen(case, move, result):
    assert after(case, move) == result


def test_a_marble_may_not_end_on_its_own_colour():
    assert moves("magnetic 4 R 2 R:Y1,Y3 B:BP,BP") == {"Y3-Y5"}
    assert moves("magnetic 4 R 2 R:Y13,C B:BP,BP") == {"Y13-B1"}


def test_home_is_entered_by_exact_count():
    assert moves("magnetic 4 R 5 R:R6 B:BP") == {"R6-RH4"}
    assert moves("magnetic 4 R 7 R:R6 B:BP") == {"pass"}


def test_a_marble_passes_other_colours_doors():
    assert moves("magnetic 4 R 2 R:B7 B:BP") == {"B7-B9"}


def test_a_home_marble_moves_further_in_but_never_back():
    assert moves("magnetic 4 R 2 R:RH2,RP B:BP,BP") == {"RH2-RH4"}
    assert moves("dice 4 R 10 R:RH2,RP B:BP,BP") == {"RH2-RH3"}


def test_a_home_marble_is_never_swapped():
    assert moves("dice 4 R 11 R:R9,RP B:BH1,BP") == {"R9-R10"}


def test_a_marble_that_backs_past_its_door_goes_home_without_a_lap():
    assert moves("magnetic 4 R 4 R:R9 B:BP") == {"R9-R5"}
    assert moves("magnetic 4 R 3 R:R5 B:BP") == {"R5-RH1"}


def test_entering_uses_the_whole_draw():
    assert moves("magnetic 4 R 6 R:RP B:BP") == {"RP-R9"}


def test_nothing_enters_while_its_own_colour_is_on_the_start():
    assert moves("magnetic 4 R A R:RP,R9 B:BP,BP") == {"R9-R10"}


def test_only_a_marble_that_begins_on_another_colours_star_rides():
    assert moves("dice 4 R 2 R:Y0 B:BP") == {"Y0-Y2", "Y0-G0"}
    assert moves("dice 4 R 2 R:R13 B:BP") == {"R13-Y1"}
    assert moves("dice 4 R 2 R:R0 B:BP") == {"R0-R2"}


def test_a_ride_ends_at_the_own_star_and_carries_on_along_the_track():
    assert moves("dice 4 R 9 R:G0* B:BP") == {"G0-RH1"}
    assert moves("dice 4 R 4 R:Y0* B:BP") == {"Y0-G11"}


@pytest.mark.parametrize(
    ("card", "hole"), [("3", "R12"), ("3", "Y0*"), ("2", "G0*"), ("K", "Y0"), ("A", "R0")]
)
def test_the_last_step_may_go_from_any_star_into_the_centre(card, hole):
    assert f"{hole.rstrip('*')}-C" in moves(f"magnetic 4 R {card} R:{hole} B:BP")


def test_the_centre_is_never_passed_through_nor_entered_or_left_backward():
    assert moves("magnetic 4 R 3 R:R13 B:BP") == {"R13-Y2"}
    assert moves("magnetic 4 R 4 R:Y3 B:BP") == {"Y3-R13"}
    assert moves("magnetic 4 R 4 R:C B:BP") == {"pass"}


def test_two_moves_that_leave_the_same_position_are_one():
    case = "dice 4 R 11 R:R10 B:B3"
    assert spelled(case) == {"R10-R11", "R10~B3", "B3~R10"}
    assert moves(case) == {"R10-R11", "R10~B3"}


def test_a_marble_loses_its_mark_when_it_moves_or_is_captured():
    assert after("magnetic 4 R 2 R:Y0* B:BP", "Y0-Y2") == "R:Y2 B:BP"
    assert after("dice 4 R 2 R:R12 B:Y0*", "R12-Y0") == "R:Y0 B:BP"


def test_a_move_tells_its_path_and_whom_it_captures():
    (part,) = move_of("dice 4 R 3 R:B0* B:R1", "B0-R1").parts
    assert (part.way.name, part.steps, part.captured.word) == ("RIDE", 3, "Blue")


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ("magnetic 4 R 5 R:RP B:BP", [Obstacle.NOTHING_IN_PLAY]),
        ("magnetic 4 R 5 R:C B:BP", [Obstacle.IN_CENTRE]),
        ("magnetic 4 R 5 R:R7 B:BP", [Obstacle.OVERSHOOT]),
        ("magnetic 4 R 3 R:R6,RH2,RH3,RH4 B:BP,BP,BP,BP", [Obstacle.OWN_MARBLE]),
        ("dice 4 R 5 R:R0,R1,G13 B:BP,BP,BP", [Obstacle.OWN_MARBLE, Obstacle.STAR_LOCK]),
    ],
)
def test_a_lost_draw_says_what_stood_in_its_way(case, why):
    assert moves(case) == {"pass"}
    assert list(obstacles(*read_case(case))) == why
