"""Reading a rules code (rule 7), in any order, case and spacing. `RuleSet.code` writes one."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine.errors import BadInput, quoted
from engine.rulesets import RULE_SETS, Effect, Mark, Ride, RuleSet, interned, write_code

LONGEST_CODE = 500
MOST_FORWARD, MOST_BACKWARD = 15, 13
# A walk of 14 goes from star to star, and would be written like a ride, which commits.
MOST_COMMITTED = 13
SAFE_PLACES = ("start", "stars", "centre")

_FLAGS = {
    "enter": "enter",
    "split": "split",
    "swap": "swap",
    "out": "leave_centre",
    "again": "again",
}
_COUNTS = {"f": ("forward", MOST_FORWARD), "b": ("backward", MOST_BACKWARD)}
_NO_MARKS = {"mark": Mark.OPTION, "free_rides": True, "rides_backward": False}
# The fields of `RuleSet` that each value of a switch sets.
_SETTINGS: dict[str, dict[str, dict[str, Any]]] = {
    "ride": {Ride.FREE: _NO_MARKS, Ride.OFF: _NO_MARKS | {"rides": False}},
    "exit": {
        "any": {"centre": True, "centre_to_own_star": False},
        "own": {"centre": True, "centre_to_own_star": True},
        "none": {"centre": False, "centre_to_own_star": False},
    },
    "lock": {"on": {"star_lock": True}, "off": {"star_lock": False}},
    "stuck": {"pass": {"forced_back": False}, "back": {"forced_back": True}},
    "own": {"block": {"lands_on_own": False}, "capture": {"lands_on_own": True}},
    "lost": {"again": {"lost_draw_ends_turn": False}, "ends": {"lost_draw_ends_turn": True}},
    "mercy": {str(run): {"discards_to_enter": run} for run in (0, *range(2, 10))},
}


class Unplayable(BadInput):
    """A well-formed code that rule 7.6 refuses. `flaw` is a key of `FLAWS`."""

    def __init__(self, flaw: str) -> None:
        super().__init__(FLAWS[flaw])
        self.flaw = flaw


FLAWS = {
    "no-entry": "no draw enters a marble: add enter to a row",
    "no-one": "no draw moves forward 1, which a marble may need to get home: add f1 to a row",
    "endless-turn": "every draw gives another, so no turn would end: take again out of a row",
    "no-way-out": "no draw leaves the centre: add out to a row, or set exit=none",
    "long-commit": f"ride=commit has no count above {MOST_COMMITTED}: lower it, or set ride=free",
}


@lru_cache(maxsize=256)
def read_rule_set(text: str) -> RuleSet:
    """The rule set of a name, or of a code like `magnetic/K=enter+f13/mercy=4`."""
    rule_set = read_draft(text)
    if flaw := flaw_of(rule_set):
        raise Unplayable(flaw)
    return rule_set


def read_draft(text: str) -> RuleSet:
    """As `read_rule_set`, for rules that are still being edited and so may have a flaw."""
    if len(text.strip()) > LONGEST_CODE:
        raise BadInput(f"a rules code has at most {LONGEST_CODE} characters")
    name, *parts = (part.strip() for part in text.split("/"))
    named = RULE_SETS.get(name.lower())
    if named is None:
        raise BadInput(f"{quoted(name)} is not a rule set ({', '.join(RULE_SETS)})")
    keys = {key.lower(): key for key in (*named.faces, *named.switches)}
    changes: dict[str, str] = {}
    for part in filter(None, parts):
        written, equals, value = (each.strip() for each in part.partition("="))
        if not equals:
            raise BadInput(f"{quoted(part)} is not a change, such as 6=enter+f6 or lock=on")
        if written.lower() not in keys:
            raise BadInput(
                f"{quoted(written)} is not a draw of {named.name} ({' '.join(named.faces)}) "
                f"or a switch ({', '.join(named.switches)})"
            )
        key = keys[written.lower()]
        if key in changes:
            raise BadInput(f"{key} is changed twice: keep one of the two")
        changes[key] = value.lower()
    return _changed(named, changes)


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
    return next((flaw for flaw in FLAWS if found[flaw]), None)


def switch_values(rule_set: RuleSet, key: str) -> tuple[str, ...]:
    """What a switch other than `safe` can be set to. Only its own rule set rides with marks."""
    own = [rule_set.named.ride] if key == "ride" else []
    return tuple(map(str, dict.fromkeys([*own, *_SETTINGS[key]])))


def _changed(named: RuleSet, changes: Mapping[str, str]) -> RuleSet:
    table, settings = dict(named.table), {}
    for key, value in changes.items():
        try:
            if key in table:
                table[key] = _read_row(value)
            else:
                settings.update(_read_switch(named, key, value))
        except BadInput as error:
            raise BadInput(f"in {quoted(f'{key}={value}')}, {error}") from None
    switched = replace(named, **settings)
    option = switched.ride is Ride.OPTION
    rows = {
        face: replace(row, takes_option=option and row.backward > 0 and not row.forward)  # 7.1
        for face, row in table.items()
    }
    return interned(replace(switched, table=rows))


def _read_row(text: str) -> Effect:
    allowed: dict[str, Any] = {}
    for word in _words(text):
        if word in _FLAGS:
            allowed[_FLAGS[word]] = True
            continue
        counted = re.fullmatch("([fb]) ?([0-9]+)", word)
        if counted is None or not 1 <= int(counted[2]) <= _COUNTS[counted[1]][1]:
            raise BadInput(
                f"{quoted(word)} is not an effect (enter, f1 to f{MOST_FORWARD}, "
                f"b1 to b{MOST_BACKWARD}, split, swap, out, again)"
            )
        way = _COUNTS[counted[1]][0]
        if way in allowed:
            raise BadInput(f"there are two {way} counts: keep one")
        allowed[way] = int(counted[2])
    if allowed.keys() <= {"again"}:
        raise BadInput("the row needs an effect besides again, such as f1")
    if "split" in allowed and allowed.get("forward", 0) < 2:
        raise BadInput("split needs a forward count of 2 or more, such as f7+split")
    return Effect(**allowed)


def _read_switch(named: RuleSet, key: str, value: str) -> dict[str, Any]:
    if key == "safe":
        places = set(_words(value))
        if places != {"none"} and not (places and places.issubset(SAFE_PLACES)):
            raise BadInput(f"safe is none alone, or any of {', '.join(SAFE_PLACES)} joined by +")
        return {f"safe_{place}": place in places for place in SAFE_PLACES}
    values = switch_values(named, key)
    if value not in values:
        raise BadInput(f"{key} must be {', '.join(values[:-1])} or {values[-1]}")
    return {} if value == named.switches[key] else _SETTINGS[key][value]


def _words(text: str) -> list[str]:
    words = [word.strip() for word in text.split("+")] if text else []
    for word in words:
        if word and words.count(word) > 1:
            raise BadInput(f"{quoted(word)} is given twice: keep one")
    return words
