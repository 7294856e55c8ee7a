"""A stored game keeps the rules that it began with, whatever is added or changed later."""

import json
import pickle
from dataclasses import dataclass, fields, replace
from itertools import islice
from typing import get_type_hints

import pytest

from engine import CLASSIC, DICE, MAGNETIC, BadInput, Chance, Game, Level, Record, Rules
from engine.codes import read_rule_set
from engine.game import GameFields
from engine.house import HOUSE_RULES, HouseRule, with_house_rules
from engine.players.selfplay import self_play
from engine.rulesets import RULE_SETS, Effect, Ride, RuleSet
from engine.snapshot import (
    _load_rules,
    dump_game,
    dump_rules,
    dump_state,
    load_game,
    load_rules,
    load_state,
)

TWO = Rules.seating(MAGNETIC, 2)
VARIANTS = [
    replace(MAGNETIC, table={**MAGNETIC.table, "K": Effect(forward=13, enter=True)}),
    replace(MAGNETIC, hand_size=3, discards_to_enter=7, ride=Ride.COMMIT),
    replace(DICE, centre=True, table={**DICE.table, "2": Effect(forward=2, leave_centre=True)}),
    replace(CLASSIC, ride=Ride.OPTION),
]


def stored(data):
    return json.loads(json.dumps(data))


def values(rule_set):
    return [getattr(rule_set, each.name) for each in fields(RuleSet)]


def games(rules, level=Level.NORMAL):
    played = self_play(rules, dict.fromkeys(rules.colours, level), Chance(b"seed", "salt"))
    return (game for _, game, _ in played)


@pytest.mark.parametrize("rule_set", RULE_SETS.values(), ids=RULE_SETS)
def test_a_named_rule_set_comes_back_as_the_very_constant(rule_set):
    rules = Rules.seating(rule_set, 4, teams=2, arms=6, marbles=2, centre=False, head_start=True)
    reordered = json.loads(json.dumps(dump_rules(rules), sort_keys=True))
    for loaded in (load_rules(reordered), pickle.loads(pickle.dumps(rules))):
        assert loaded == rules
        assert loaded.rule_set is rule_set


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_keeps_a_rule_set_that_has_since_changed(variant):
    two, three = (load_rules(stored(dump_rules(Rules.seating(variant, n)))) for n in (2, 3))
    assert values(two.rule_set) == values(variant) != values(RULE_SETS[variant.name])
    assert two.rule_set is three.rule_set is pickle.loads(pickle.dumps(variant))


@pytest.mark.parametrize("variant", VARIANTS)
def test_hard_plays_a_changed_rule_set(variant):
    rules = load_rules(dump_rules(Rules.seating(variant, 2, marbles=2)))
    *_, last = games(rules, Level.HARD)
    assert last.winner is not None


def test_every_switch_is_stored_even_at_its_default():
    switches = {each.name for each in fields(RuleSet)} - {"name", "table", "ride"}
    assert dump_rules(TWO)["switches"].keys() > switches


@pytest.mark.parametrize(
    ("code", "riding"),
    [
        ("magnetic", ["OPTION", False, False, True]),
        ("dice", ["COMMITMENT", True, False, True]),
        ("dice/ride=free", ["OPTION", False, True, True]),
        ("dice/ride=off", ["OPTION", False, True, False]),
    ],
)
def test_riding_is_stored_as_every_release_has_stored_it(code, riding):
    rules = Rules.seating(read_rule_set(code), 2)
    switches = dump_rules(rules)["switches"]
    assert [switches[key] for key in ("mark", "rides_backward", "free_rides", "rides")] == riding
    assert load_rules(dump_rules(rules)) == rules


def test_what_the_data_lacks_is_as_before_it_existed():
    data = dump_rules(Rules.seating(DICE, 2, head_start=True))
    del data["switches"]["star_lock"], data["house"]["head_start"]
    loaded = load_rules(data)
    assert values(loaded.rule_set) == values(replace(DICE, star_lock=False))
    assert not loaded.head_start
    assert dump_rules(Rules.seating(DICE, 2))["switches"]["star_lock"]


@pytest.mark.parametrize("part", ["switches", "house"])
def test_a_rule_from_a_later_version_is_not_ignored(part):
    data = dump_rules(TWO)
    data[part]["teleport"] = True
    with pytest.raises((KeyError, TypeError), match="teleport"):
        load_rules(data)


def test_the_state_loads_beside_other_keys():
    *_, game = islice(games(TWO), 40)
    assert load_state(TWO, stored(dump_state(game)) | {"rules": "dice"}) == game
    assert dump_game(game) == {"rules": dump_rules(TWO), "state": dump_state(game)}
    assert load_game(stored(dump_game(game))) == game


def test_a_new_house_rule_needs_only_a_field_and_a_declaration(monkeypatch):
    old_rules, old_record = dump_rules(Rules.seating(DICE, 5)), Record(TWO, None, ()).dump()

    @dataclass(frozen=True)
    class Later(Rules):
        teleport: bool = False

    declared = (*HOUSE_RULES, HouseRule("teleport", (False, True), default=True))
    for module in ("house", "record", "snapshot"):
        monkeypatch.setattr(f"engine.{module}.Rules", Later)
        monkeypatch.setattr(f"engine.{module}.HOUSE_RULES", declared)
    monkeypatch.setattr("engine.snapshot._load_rules", _load_rules.__wrapped__)

    assert not load_rules(old_rules).teleport
    assert Record.load(old_record).dump() == old_record
    chosen = with_house_rules(load_rules(old_rules), {"teleport": True})
    assert load_rules(stored(dump_rules(chosen))).teleport
    assert Record.load(stored(Record(chosen, None, ()).dump())).rules.teleport


def test_every_house_rule_is_declared():
    declared = [rule.key for rule in HOUSE_RULES]
    assert sorted(["rule_set", "sides", *declared]) == sorted(each.name for each in fields(Rules))


@pytest.mark.parametrize("key", ["arms", "marbles", "centre", "head_start"])
def test_a_record_needs_the_first_four_house_rules(key):
    data = Record(TWO, None, ()).dump()
    del data[key]
    with pytest.raises(BadInput, match=f'"{key}" is missing'):
        Record.load(data)


def test_house_rules_are_chosen_by_key():
    chosen = with_house_rules(TWO, {"marbles": 2, "head_start": 1})
    assert chosen == Rules.seating(MAGNETIC, 2, marbles=2, head_start=True)
    assert chosen.head_start is True


@pytest.mark.parametrize("chosen", [{"arms": 5}, {"marbles": 5}, {"centre": 2}, {"sides": 1}])
def test_only_what_is_on_offer_can_be_chosen(chosen):
    with pytest.raises(BadInput, match="not a house rule"):
        with_house_rules(TWO, chosen)


def test_but_is_typed_as_the_fields_are():
    assert get_type_hints(GameFields) == get_type_hints(Game)
