"""The table of typical lengths."""

from engine import MAGNETIC, Rules, typical
from engine.lengths import waits
from tools.lengths import every_kind, length_of


def test_every_kind_of_game_has_a_length():
    for rules in every_kind():
        turns, draws, choices, waited = typical(rules)
        assert 0 <= waited <= choices <= draws
        assert 0 < turns <= draws


def test_spare_arms_and_the_centre_are_left_out_of_it():
    changed = Rules.seating(MAGNETIC, 3, arms=6, centre=False)
    assert typical(changed) == typical(Rules.seating(MAGNETIC, 3))


def test_the_table_is_what_the_engine_plays():
    rules = Rules.seating(MAGNETIC, 2, marbles=1, head_start=True)
    assert typical(rules) == length_of(rules)


def test_a_wait_is_a_choice_by_somebody_other_than_the_last_to_choose():
    assert waits("RRBBRY") == 4
