from functools import partial

import pytest

from bot.ui.play.action_buttons import label
from bot.ui.play.move_words import MoveWords, why_lost
from bot.ui.words import languages, words_in
from engine import read_case
from engine.moves import legal_moves, obstacles, spellings
from engine.notation import read_move


@pytest.mark.parametrize(
    ("case", "move", "words"),
    [
        ("magnetic 4 R A R:RP B:R9", "RP-R9", "enter a marble, captures Blue"),
        ("magnetic 4 R 3 R:Y0* B:BP", "Y0-R0", "ride to your star"),
        ("magnetic 4 R A R:Y0* B:BP", "Y0-B0", "ride to Blue's star"),
        ("magnetic 4 R 2 R:Y0* B:BP", "Y0-G0", "ride to the green star"),
        ("magnetic 4 R 3 R:Y0* B:BP", "Y0-C", "ride into the centre"),
        ("magnetic 4 R 10 R:RP,G0* B:BP,BP", "G0-RH2", "ride 10, into home"),
        ("magnetic 4 R 5 R:R9 B:BP", "R9-Y0", "forward 5, onto a star"),
        ("magnetic 4 R 4 R:R9 B:BP", "R9-R5", "back 4, nearly home"),
        ("magnetic 4 R 4 R:Y9 B:BP", "Y9-Y5", "back 4"),
        ("magnetic 4 R K R:C B:BP", "C-R0", "out to your star"),
        ("magnetic 4 R 2 R:R6 B:BP", "R6-RH1", "forward 2, into home, wins"),
        ("magnetic 4 R 2 R:Y1+B:Y3 Y:YP+G:GP", "Y1-Y3", "forward 2, captures your own Blue"),
        ("dice 4 R 2 R:Y2,Y4 B:BP,BP", "Y2-Y4", "forward 2, captures your own marble"),
        ("dice 4 R 2 R:RP+B:Y3 Y:YP+G:GP", "Y3-Y5", "Blue's marble forward 2"),
        ("dice 4 R 4 R:Y0 B:BP", "Y0-G11", "ride back to your star, then back 3"),
        ("dice 4 R 11 R:R10 B:G10", "R10~G10", "swap Red with Blue, gains 42 steps"),
        (
            "dice 4 R 7 R:R9,RH1 B:R13,BP",
            "R9-R13,RH1-RH4",
            "marble forward 4, then home marble forward 3, captures Blue",
        ),
    ],
)
def test_a_move_is_told_in_plain_words(case, move, words):
    case = read_case(case)
    words_for_mover = MoveWords(words_in("en"), *case[:3], reader=case.colour)
    assert words_for_mover.move(read_move(spellings(*case), move)) == words


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ("magnetic 4 R 5 R:RP,RH4 B:BP,BP", "needs an Ace, 6 or Joker to enter"),
        ("dice 4 R 5 R:RP B:BP", "needs a 6, 9 or 12 to enter"),
        ("magnetic 4 R 5 R:C B:BP", "needs a Jack, Queen or King to leave the centre"),
        ("magnetic 4 R 9 R:R6 B:BP", "too many steps to fit into home"),
        ("magnetic 4 R 5 R:R6,RH1 B:BP,BP", "blocked by its own colour"),
        (
            "dice 4 R 5 R:G13,R0,R1 B:BP,BP,BP",
            "blocked by its own colour; only a marble on a star may move",
        ),
    ],
)
def test_a_lost_draw_says_why(case, why):
    case = read_case(case)
    assert why_lost(words_in("en"), case.rules.rule_set, obstacles(*case)) == why


def test_french_has_its_space_before_a_semicolon():
    case = read_case("dice 4 R 5 R:G13,R0,R1 B:BP,BP,BP")
    assert "\u00a0; " in why_lost(words_in("fr"), case.rules.rule_set, obstacles(*case))


@pytest.mark.parametrize("language", languages())
def test_rides_that_are_left_at_different_stars_have_different_buttons(language):
    case = read_case("classic 6 R 6 R:Y0 B:BP")

    def forms(t, move):
        return MoveWords(t, *case[:3], reader=case.colour).forms(move)

    t, moves = words_in(language), legal_moves(*case)
    assert len({label(t, partial(forms, move=move), "A") for move in moves}) == len(moves) > 4
