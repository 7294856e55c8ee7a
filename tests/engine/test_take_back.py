"""Rule 6: taking a move back."""

import pytest

from engine import Colour, Help, IllegalAction, TakeBack, apply
from tests.engine.positions import draw, game_at, play

RED, BLUE = Colour.RED, Colour.BLUE


def test_a_take_back_restores_captures_and_options_and_keeps_the_draw():
    game = game_at("magnetic", "R", "R:Y0*,G1 B:G3,BP")
    moved = play(game, "R 2s G1-G3")
    back, _ = apply(moved, TakeBack(RED))
    assert back == draw(game, "2s")
    assert back.choices(RED) == draw(game, "2s").choices(RED)


@pytest.mark.parametrize(("first", "following"), [("R 2s G1-G3", "3s"), ("R Ks G1-G2", "3s")])
def test_a_move_is_final_once_anybody_turns_the_next_card(first, following):
    game = play(game_at("magnetic", "R", "R:Y1,G1 B:BP,BP"), first)
    assert game.may_take_back is RED
    with pytest.raises(IllegalAction, match="no move to take back"):
        apply(draw(game, following), TakeBack(RED))


def test_a_move_is_final_once_the_dice_are_rolled_again():
    game = play(game_at("dice", "R", "R:Y1,G1 B:BP,BP"), "R 2 G1-G3")
    assert (game.may_take_back, draw(game, "3").may_take_back) == (RED, None)


def test_naming_a_teammate_does_not_make_a_move_final():
    game = game_at("magnetic", "R", "R:Y1,G1+B:BP,BP Y:YH1,YH2+G:GP,GP")
    game, _ = apply(play(game, "R 2s G1-G3"), Help(Colour.YELLOW, Colour.GREEN))
    assert game.may_take_back is RED


def test_only_the_player_who_moved_may_take_it_back():
    game = play(game_at("dice", "R", "R:Y1,G1 B:BP,BP"), "R 2 G1-G3")
    with pytest.raises(IllegalAction, match="Blue has no move"):
        apply(game, TakeBack(BLUE))


def test_a_winning_move_is_final():
    assert play(game_at("dice", "R", "R:R7 B:BP"), "R 10 R7-RH1").may_take_back is None


def test_a_move_that_was_no_choice_is_final():
    assert play(game_at("dice", "R", "R:Y1 B:BP"), "R 2 Y1-Y3").may_take_back is None
