"""Reading a rules code (rule 7), in any order, case and spacing. `RuleSet.code` writes one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine.errors import BadInput, quoted
from engine.rulesets import (
    RULE_SETS,
    SWITCHES,
    Effect,
    Ride,
    RuleSet,
    RuleSwitch,
    Setting,
    interned,
    write_code,
)

LONGEST_CODE = 500
MOST_FORWARD, MOST_BACKWARD = 15, 13
# A walk of 14 goes from star to star, and would be written like a ride, which commits.
MOST_COMMITTED = 13

# The field of `Effect` that each word of a row sets.
_ROW_WORDS: dict[str, tuple[str, int]] = {
    **{word: (word, True) for word in ("enter", "split", "swap", "again")},
    "out": ("leave_centre", True),
    **{f"f{count}": ("forward", count) for count in range(1, MOST_FORWARD + 1)},
    **{f"b{count}": ("backward", count) for count in range(1, MOST_BACKWARD + 1)},
}
_EFFECTS = (
    "enter",
    f"f1 to f{MOST_FORWARD}",
    f"b1 to b{MOST_BACKWARD}",
    "split",
    "swap",
    "out",
    "again",
)
_FAULTS = {
    "length": f"a rules code has at most {LONGEST_CODE} characters",
    "name": "{part} is not a rule set ({allowed})",
    "change": "{part} is not a change, such as 6=enter+f6 or lock=on",
    "key": "{part} is not a draw of this rule set or a switch ({allowed})",
    "twice": "{part} is given twice: keep one",
    "effect": "{part} has a word that is not an effect ({allowed})",
    "counts": "{part} has two counts in one direction: keep one",
    "empty": "{part} needs an effect besides again, such as f1",
    "split": "{part} needs a forward count of 2 or more to split, such as f7+split",
    "value": "{part} is not a value of that switch ({allowed})",
    "safe": "{part} must be none alone, or any of {allowed} joined by +",
    # The flaws of a code that is well formed (7.6)
    "no-entry": "no draw enters a marble: add enter to a row",
    "no-one": "no draw moves forward 1, which a marble may need to get home: add f1 to a row",
    "endless-turn": "every draw gives another, so no turn would end: take again out of a row",
    "no-way-out": "no draw leaves the centre: add out to a row, or set exit=none",
    "long-commit": f"ride=commit has no count above {MOST_COMMITTED}: lower it, or set ride=free",
}


class BadCode(BadInput):
    """A refused code. It keeps the parts of its message, so that the bot can translate it."""

    def __init__(self, fault: str, part: str = "", allowed: Iterable[str] = ()) -> None:
        self.fault, self.part, self.allowed = fault, part, ", ".join(allowed)
        super().__init__(_FAULTS[fault].format(part=quoted(part), allowed=self.allowed))


@lru_cache(maxsize=256)
def read_rule_set(text: str) -> RuleSet:
    """The rule set of a name, or of a code like `magnetic/K=enter+f13/mercy=4`."""
    rule_set = read_draft(text)
    if flaw := flaw_of(rule_set):
        raise BadCode(flaw)
    return rule_set


def read_draft(text: str) -> RuleSet:
    """As `read_rule_set`, for rules that are still being edited and so may have a flaw."""
    if len(text.strip()) > LONGEST_CODE:
        raise BadCode("length")
    name, *parts = (part.strip() for part in text.split("/"))
    named = RULE_SETS.get(name.lower())
    if named is None:
        raise BadCode("name", name, RULE_SETS)
    keys = {key.lower(): key for key in (*named.faces, *SWITCHES)}
    table, settings, seen = dict(named.table), {}, set()
    for part in filter(None, parts):
        written, equals, value = (each.strip() for each in part.partition("="))
        if not equals:
            raise BadCode("change", part)
        key = keys.get(written.lower())
        if key is None:
            raise BadCode("key", written, keys.values())
        if key in seen:
            raise BadCode("twice", key)
        seen.add(key)
        if key in table:
            table[key] = _read_row(part, _words(value))
        else:
            settings.update(_read_switch(part, _words(value), named, SWITCHES[key]).sets)
    return _with_table(replace(named, **settings), table)


def with_changes(rule_set: RuleSet, changes: Mapping[str, str]) -> RuleSet:
    """A draft with these rows and switches too, by key and as a code spells them."""
    return read_draft(write_code(rule_set.name, {**rule_set.changes, **changes}))


def flaw_of(rule_set: RuleSet) -> str | None:
    """Why rule 7.6 refuses these rules, if it does."""
    rows = rule_set.table.values()
    found = {
        "no-entry": not any(row.enter for row in rows),
        "no-one": not any(row.forward == 1 for row in rows),
        "endless-turn": all(row.again for row in rows),
        "no-way-out": rule_set.centre and not any(row.leave_centre for row in rows),
        "long-commit": rule_set.ride is Ride.COMMIT
        and any(row.forward > MOST_COMMITTED for row in rows),
    }
    return next((flaw for flaw, present in found.items() if present), None)


def _with_table(rule_set: RuleSet, table: Mapping[str, Effect]) -> RuleSet:
    option = rule_set.ride is Ride.OPTION
    rows = {
        face: replace(row, takes_option=option and row.backward > 0 and not row.forward)  # 7.1
        for face, row in table.items()
    }
    return interned(replace(rule_set, table=rows))


def _read_row(part: str, words: list[str]) -> Effect:
    allowed: dict[str, Any] = {}
    for word in words:
        if word not in _ROW_WORDS:
            raise BadCode("effect", part, _EFFECTS)
        field, value = _ROW_WORDS[word]
        if field in allowed:
            raise BadCode("counts", part)
        allowed[field] = value
    if allowed.keys() <= {"again"}:
        raise BadCode("empty", part)
    if "split" in allowed and allowed.get("forward", 0) < 2:
        raise BadCode("split", part)
    return Effect(**allowed)


def _read_switch(part: str, words: list[str], named: RuleSet, switch: RuleSwitch) -> Setting:
    if switch.parts and words != ["none"]:
        if not words or not set(words).issubset(switch.parts):
            raise BadCode("safe", part, switch.parts)
        words = sorted(words, key=switch.parts.index)
    value, offered = "+".join(words), switch.offered(named)
    if value not in offered:
        raise BadCode("value", part, offered)
    return offered[value]


def _words(value: str) -> list[str]:
    words = [re.sub(r"^([fb]) ", r"\1", word.strip()) for word in value.lower().split("+") if value]
    for word in filter(None, words):
        if words.count(word) > 1:
            raise BadCode("twice", word)
    return words
