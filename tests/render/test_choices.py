from dataclasses import replace
from itertools import combinations

import pytest

from bot.session.picker import PAGE
from engine import DICE, MAGNETIC, Colour, Rules
from engine.board import pen
from engine.notation import read_hole
from render import Choice
from render.catalogue import catalogue
from render.choices import place_letters, tags
from render.layout import HEADER, HEIGHT, WIDTH, layout_of
from render.signs import Sign, place_signs, signs_of
from tools.scenes import SCENES, case, moments


def letters_of(view):
    layout = layout_of(view.rules.arms)
    return place_letters(layout, view, [at for _, at in place_signs(layout, view)])


def assert_every_letter_is_clear(view):
    layout, letters = layout_of(view.rules.arms), letters_of(view)
    marbles = [layout.holes[hole] for _, hole in view.position.out_of_pen(view.rules.colours)]
    assert set("".join(each.text for each in letters)) == {each.letter for each in view.choices}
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
def test_nor_through_a_whole_game(rule_set, arms):
    for view in moments(Rules.seating(rule_set, arms)):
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
    there = [letter for letter in letters_of(view) if letter.hole == read_hole("R10")]
    assert len({letter.text for letter in there}) == 2
    assert_every_letter_is_clear(view)


def test_a_whole_swap_has_its_letter_at_both_ends():
    holes = [each.hole for each in letters_of(case("dice 4 R 11 R:R9 B:B3")) if each.text == "B"]
    assert sorted(holes) == [read_hole("R9"), read_hole("B3")]


def test_partners_of_a_picked_marble_have_one_letter_each():
    view = SCENES["swap-partners"]()
    assert [each.hole for each in letters_of(view)] == [c.parts[0].target for c in view.choices]
    assert len(view.choices) == PAGE


def test_a_marble_in_the_pen_can_be_lettered():
    view = case("magnetic 4 R 6 R:RP,RP B:BP,BP")
    (letter,) = letters_of(replace(view, choices=(Choice("A", marble=pen(Colour.RED)),)))
    layout = layout_of(4)
    nearest = min(abs(letter.at - at) for at in layout.pen_holes(Colour.RED, 2))
    assert layout.marble < nearest < 2 * layout.marble


def test_choices_that_meet_on_a_marble_share_one_label():
    letters = letters_of(SCENES["crowded-star"]())
    assert [each.text for each in letters if each.hole == read_hole("B0")] == ["BGH"]


def test_a_marble_wears_its_letters_when_another_could_move_instead():
    two = case("magnetic 4 R 3 R:R9,Y0* B:BP,BP")
    assert tags(two) == {read_hole("R9"): "A", read_hole("Y0"): "BCD"}
    assert tags(case("magnetic 4 R 3 R:RP,Y0* B:BP,BP")) == {}


def test_the_star_lock_is_on_the_marbles_that_it_holds():
    view = case("dice 4 R 2 R:RP,R9,Y0,RH4+B:BH1,BH3,BH4,B0 Y:Y3,Y4,Y5,YP+G:GP,GP,GP,GP")
    locked = {hole for sign, hole in signs_of(view) if sign is Sign.LOCK}
    assert locked == set(map(read_hole, ["RP", "R9", "BH1"]))
    assert view.task == catalogue()("picture-task-move-from-star")


def test_a_marble_is_safe_on_its_own_start_and_not_on_anothers():
    view = case("die/safe=start 4 R 3 R:R9,B9 B:BP,BP")
    assert signs_of(view) == [(Sign.SAFE, read_hole("R9"))]
