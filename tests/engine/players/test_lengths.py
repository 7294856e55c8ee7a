"""The table of typical lengths, and trials of rules codes."""

from random import Random

import pytest

from engine import MAGNETIC, Rules, read_rule_set, typical
from engine.players.lengths import _tried, measure, trial, waits
from engine.presets import PRESETS
from tools.lengths import every_kind, length_of
from tools.made_up_codes import NO_END, fate, made_up_code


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


@pytest.fixture
def short_trials(monkeypatch):
    for name, value in {"DRAWS_EACH": 150, "TRIAL_DRAWS": 0, "BLAME_DRAWS": 600}.items():
        monkeypatch.setattr(f"engine.players.lengths.{name}", value)
    yield
    _tried.clear()


def duel(code):
    return Rules.seating(read_rule_set(code), 2, marbles=1)


def test_a_codes_length_is_its_own(short_trials):
    slow = duel("die/2=f1/3=f1/4=f1/5=f2/ride=off/exit=none")
    assert trial(slow).finishes
    assert typical(slow).draws > 1.5 * typical(duel("die")).draws


def test_rules_that_do_not_finish_have_a_likely_cause(short_trials):
    rules = duel("die/1=enter+f1+out/2=b9/3=b1/4=b1/5=b1/6=b13/mercy=4/lock=on")
    assert not trial(rules).finishes
    assert trial(rules).cause in {"2", "3", "4", "5", "6"}  # and neither switch


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.key)
def test_each_preset_plays_to_an_end(preset):
    assert measure(duel(preset.code), 0, 2_000)[1].winner


def test_a_few_made_up_codes_each_end_or_are_refused(short_trials):
    fates = {fate(made_up_code(Random(seed)), 2, 2, marbles=1) for seed in range(10)}
    assert "won" in fates
    assert NO_END not in fates
