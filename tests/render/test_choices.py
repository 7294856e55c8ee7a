from dataclasses import replace
from itertools import combinations

import pytest

from bot.session.picker import PAGE
from engine import DICE, MAGNETIC, Colour, Rules
from engine.board import CENTRE, pen
from engine.notation import read_hole
from render import Choice
from render.layout import HEADER, HEIGHT, WIDTH, layout_of
from render.letters import place_letters
from render.signs import Sign, place_signs, signs_of
from render.trails import after_part
from tools.scenes import SCENES, case, questions


def at(name, arms=4):
    return layout_of(arms).holes[read_hole(name)]


def letters_of(view):
    layout = layout_of(view.rules.arms)
    return place_letters(layout, view, [at for _, at in place_signs(layout, view)])


def assert_every_letter_is_clear(view):
    if view.begun:
        view = replace(view, position=after_part(view.position, view.begun))
    layout, letters = layout_of(view.rules.arms), letters_of(view)
    marbles = [layout.holes[hole] for _, hole in view.position.out_of_pen(view.rules.colours)]
    assert [each.text for each in letters] == [each.letter for each in view.choices]
    for letter in letters:
        assert 0 < letter.at.real - layout.letter / 2 < WIDTH - layout.letter
        assert HEADER.bottom <= letter.at.imag - layout.letter / 2 < HEIGHT - layout.letter
        assert all(abs(letter.at - marble) >= layout.marble for marble in marbles)
    assert all(abs(a.at - b.at) >= layout.marble for a, b in combinations(letters, 2))


@pytest.mark.parametrize("name", ["crowded-star", "star-lock", "swap-marbles", "swap-partners"])
def test_in_a_crowd_no_letter_hides_a_marble_or_another_letter(name):
    assert_every_letter_is_clear(SCENES[name]())


@pytest.mark.parametrize("arms", [3, 4, 5, 6])
@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE], ids=["magnetic", "dice"])
def test_through_a_whole_game_each_choice_has_one_clear_letter(rule_set, arms):
    for view in questions(Rules.seating(rule_set, arms)):
        assert_every_letter_is_clear(view)


def test_a_letter_stands_on_the_free_hole_where_its_move_ends():
    (letter,) = letters_of(case("magnetic 4 R 3 R:R9 B:BP"))
    assert letter.at == layout_of(4).holes[read_hole("R12")]


def test_a_letter_stands_beside_the_marble_that_it_would_capture():
    layout = layout_of(4)
    (letter,) = letters_of(case("magnetic 4 R 3 R:R9 B:R12"))
    assert layout.marble < abs(letter.at - layout.holes[read_hole("R12")]) < 1.5 * layout.marble


def test_two_choices_that_end_in_one_hole_both_show():
    view = case("dice 4 R 10 R:R9,R11 B:BP,BP")
    there = [letter for letter in letters_of(view) if letter.points_at == at("R10")]
    assert len({letter.text for letter in there}) == 2
    assert_every_letter_is_clear(view)


def test_a_whole_swap_has_its_letter_at_both_ends():
    letters = letters_of(case("dice 4 R 11 R:R9 B:B3"))
    assert {each.points_at for each in letters if each.text == "B"} == {at("R9"), at("B3")}


def test_partners_of_a_picked_marble_have_one_letter_each():
    view = SCENES["swap-partners"]()
    ends = [layout_of(6).holes[choice.parts[0].target] for choice in view.choices]
    assert [each.points_at for each in letters_of(view)] == ends
    assert len(view.choices) == PAGE


def test_a_marble_in_the_pen_can_be_lettered():
    view = case("magnetic 4 R 6 R:RP,RP B:BP,BP")
    (letter,) = letters_of(replace(view, choices=(Choice("A", marble=pen(Colour.RED)),)))
    layout = layout_of(4)
    nearest = min(abs(letter.at - at) for at in layout.pen_holes(Colour.RED, 2))
    assert layout.marble < nearest < 2 * layout.marble


def test_letters_that_share_a_hole_are_each_nearest_to_their_own_marble():
    view = case("magnetic 4 R 3 R:R12,Y12 B:BP,BP")
    view = replace(view, choices=[c for c in view.choices if c.parts[0].target == CENTRE])
    for choice, letter in zip(view.choices, letters_of(view), strict=True):
        nearest = min(("R12", "Y12"), key=lambda name: abs(at(name) - letter.at))
        assert read_hole(nearest) == choice.parts[0].origin
    assert len(view.choices) == 2


def test_cards_that_make_one_move_share_a_label():
    view = case("magnetic 4 R K R:R9 B:BP")
    cards = tuple(Choice(name, view.choices[0].parts, is_card=True) for name in "QK")
    assert [each.text for each in letters_of(replace(view, choices=cards))] == ["Q K"]


def test_a_marble_is_safe_on_its_own_start_and_not_on_anothers():
    view = case("die/safe=start 4 R 3 R:R9,B9 B:BP,BP")
    assert signs_of(view) == [(Sign.SAFE, read_hole("R9"))]
