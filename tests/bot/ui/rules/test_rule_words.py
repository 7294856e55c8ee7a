"""Any rules in words, and in a button's id."""

from random import Random

import pytest

from bot.people.saved_rules import MOST_SAVED, SavedRules, clean_name, saving
from bot.refusal import Refusal
from bot.ui.rules.packed_rules import Draft, pack, unpack
from bot.ui.rules.rule_book import RuleBook
from bot.ui.rules.rule_words import code_refusal, legend, rule_changes
from bot.ui.words import words_in
from engine import Rules, read_rule_set
from engine.codes import _FAULTS, BadCode, read_draft
from tools.made_up_codes import made_up_code

t = words_in("en")


def told(code):
    rules = Rules.seating(read_rule_set(code), 2)
    book = RuleBook(t, rules.rule_set, rules)
    return "\n".join(
        [*legend(t, rules.rule_set, centre=book.centre), *book.rules(), *book.rulings()]
    )


def test_any_rules_fit_a_buttons_id_and_have_a_line_for_each_change():
    random = Random(2)
    for _ in range(40):
        rule_set = read_draft(made_up_code(random))
        assert unpack(pack(rule_set)) is rule_set
        assert len(Draft(rule_set, house={}).packed) < 70
        assert len(set(rule_changes(t, rule_set))) == len(rule_set.changes)


def test_an_id_that_was_sent_keeps_its_meaning():
    assert unpack("die.109200300400500b0j2539ac6l").code == (
        "die/6=enter+f11+split+again/exit=own/stuck=back"
    )


@pytest.mark.parametrize(
    "packed", ["", "ludo", "die.1", "die.z", "die." + "0" * 26, "die." + "v" * 26]
)
def test_a_forged_id_is_refused(packed):
    with pytest.raises(Refusal):
        unpack(packed)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("ride=free", ["ride", "Fast Track"]),
        ("exit=any", ["centre"]),
        ("lock=on", ["Star lock", "star lock"]),
        ("stuck=back", ["Forced back", "Backing"]),
        ("safe=start", ["safe"]),
        ("mercy=3", ["Mercy"]),
        ("2=f2+split", ["split"]),
        ("2=swap", ["swap"]),
    ],
)
def test_a_rule_is_told_only_where_it_is_in_play(change, words):
    bare = ["die", "ride=off", "exit=none"]
    changed = [part for part in bare if part.split("=")[0] != change.split("=")[0]] + [change]
    for word in words:
        assert word in told("/".join(changed))
        assert word not in told("/".join(bare))


def test_each_fault_of_a_code_has_its_own_sentence():
    refusals = [code_refusal(BadCode(fault)) for fault in _FAULTS]
    assert len({t(each.key, **each.values) for each in refusals}) == len(_FAULTS)


def test_saved_rules_have_limits_and_a_name_is_used_once():
    full = tuple(SavedRules(f"Ours {number}", "die") for number in range(MOST_SAVED))
    again = SavedRules("OURS 0", "dice")
    assert saving(full, again, replacing=True) == (again, *full[1:])
    with pytest.raises(Refusal, match="saved-name-in-use"):
        saving(full, again)
    with pytest.raises(Refusal, match="saved-too-many"):
        saving(full, SavedRules("More", "die"))
    for name in ("x" * 33, " \u202e\u200b\n"):
        with pytest.raises(Refusal, match="saved-name-length"):
            saving((), SavedRules(clean_name(name), "die"))


def test_teams_are_told_of_only_at_a_table_that_has_them():
    rule_set = read_rule_set("magnetic")
    tables = [None, Rules.seating(rule_set, 4), Rules.seating(rule_set, 4, teams=2)]
    books = (RuleBook(t, rule_set, played) for played in tables)
    assert ["team" in "".join(book.rules() + book.rulings()) for book in books] == [
        False,
        False,
        True,
    ]
