"""Rule 8: draws, moves, cases and the lines of the log."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import DICE, MAGNETIC, BadInput, EngineError, IllegalAction, read_action, read_case
from engine.notation import read_draw
from tests.engine.positions import draw, game_at

CASE = "dice 4 R 3+4 R:R9,B0*,RP,RP+B:BH4,BP,BP,BP Y:Y9,YP,YP,YP+G:GP,GP,GP,GP"


@pytest.mark.parametrize(
    ("rule_set", "text", "face"),
    [
        (MAGNETIC, "10h", "10"),
        (MAGNETIC, "Q", "Q"),
        (MAGNETIC, "Jk", "Jk"),
        (MAGNETIC, "js", "J"),
        (DICE, "3+4", "7"),
        (DICE, "12", "12"),
    ],
)
def test_a_draw_may_leave_off_its_suit_or_be_its_total(rule_set, text, face):
    assert read_draw(rule_set, text).face == face


def test_a_case_is_written_as_it_is_read():
    assert str(read_case(CASE)) == CASE


@pytest.mark.parametrize(
    "typed",
    [
        CASE.lower(),
        CASE.upper(),
        f" \t{CASE}\r\n",
        CASE.replace(" ", "\N{NO-BREAK SPACE} "),
        CASE.replace(",", ", ").replace(":", " : ").replace("+", " + ").replace("*", " *"),
        CASE.replace("R9,B0*,RP,RP", "RP,B0*,RP,R9"),
        f"{CASE} => anything at all",
    ],
)
def test_letter_case_spaces_and_the_order_of_marbles_do_not_matter(typed):
    assert read_case(typed) == read_case(CASE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a case is"),
        ("ludo 4 R 6 R:RP B:BP", "'ludo' is not a rule set"),
        ("dice four R 6 R:RP B:BP", "not a number of arms"),
        ("dice 7 R 6 R:RP B:BP", "3 to 6 arms"),
        ("dice 4 X 6 R:RP B:BP", "'X' is not a colour"),
        ("dice 4 Y 6 R:RP B:BP", "Yellow is to play"),
        ("dice 4 R 13 R:RP B:BP", "not a roll"),
        ("dice 4 R 7+1 R:RP B:BP", "not a roll"),
        ("magnetic 4 R 11 R:RP B:BP", "not a card"),
        ("dice 4 R 6 R:RP", "two sides"),
        ("dice 4 R 6 R:RP R:RP", "listed twice"),
        ("dice 4 R 6 R:RP BP", "not a colour with its marbles"),
        ("dice 4 R 6 R:RP W:WP", "has no White"),
        ("dice 4 R 6 R:RP+Y:YP B:BP+G:GP", "alternately"),
        ("dice 4 R 6 R:RP,RP B:BP", "Blue should list 2"),
        ("dice 4 R 6 R:R14 B:BP", "'R14' is not a hole"),
        ("dice 4 R 6 R:W3 B:BP", "has no W3"),
        ("dice 4 R 6 R:BH1 B:BP", "cannot be on BH1"),
        ("dice 4 R 6 R:C B:BP", "no centre"),
        ("dice 4 R 6 R:Y3 B:Y3", "two marbles are on Y3"),
        ("dice 4 R 6 R:R0* B:BP", "cannot be marked"),
    ],
)
def test_a_bad_case_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_case(text)


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, len(CASE)), st.integers(0, 4), st.text("RYBHPC0179*+:, \n²", max_size=4))
def test_a_damaged_case_is_read_or_refused_in_one_line(place, cut, typed):
    try:
        case = read_case(CASE[:place] + typed + CASE[place + cut :])
    except EngineError as error:
        message = str(error)
    else:
        message = str(case)
        assert read_case(message) == case
    assert len(message.splitlines()) == 1


@pytest.mark.parametrize("move", ["Y1-Y4,G1-G5", "G1-G5,Y1-Y4", "y1 - y4, g1 - g5"])
def test_a_move_is_read_in_any_legal_spelling(move):
    game = draw(game_at("dice", "R", "R:Y1,G1 B:BP,BP"), "7")
    assert read_action(game, f"R move {move}").move.after in {each.after for each in game.moves}


def test_a_move_that_is_not_legal_is_refused_with_those_that_are():
    game = draw(game_at("dice", "R", "R:Y1 B:BP"), "2")
    with pytest.raises(IllegalAction, match="legal: Y1-Y3"):
        read_action(game, "R move Y1-Y4")


@pytest.mark.parametrize("line", ["", "R", "R jump", "R throw lizard", "X draw 7", "R draw Ks"])
def test_a_bad_line_of_the_log_is_refused(line):
    with pytest.raises(BadInput):
        read_action(game_at("dice", "R", "R:RP B:BP"), line)
