"""Any rule set in under 60 characters, as a button's id holds 100 and a code may have 500.

After the name come three characters for each row, and one for each switch. A `Draft` adds
a digit for each house rule. Buttons outlive releases, so `HOUSE_RULES` and the lists below may
grow at their ends and must never be reordered.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.people.saved_rules import SavedRules
from bot.refusal import Refusal
from bot.session.options import Options
from engine.codes import read_rule_set, with_changes
from engine.house import HOUSE_RULES
from engine.rulesets import RULE_SETS, Effect, RuleSet

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_FLAGS = ("enter", "split", "swap", "leave_centre", "again")
_VALUES = (
    *("option", "commit", "free", "off", "any", "own", "none", "on", "pass", "back", "block"),
    *("capture", "again", "ends", "start", "stars", "centre", "start+stars", "start+centre"),
    *("stars+centre", "start+stars+centre", *"023456789"),
)


class Draft(NamedTuple):
    """Rules that are being looked at, or that a command names."""

    rule_set: RuleSet
    house: Mapping[str, int | bool] | None = None  # as `SavedRules` has it
    name: str = ""  # that they are saved under. It does not travel in an id.

    @classmethod
    def of(cls, saved: SavedRules) -> "Draft":
        return cls(read_rule_set(saved.code), saved.house, saved.name)

    @classmethod
    def unpacked(cls, packed: str) -> "Draft":
        rules, has_house, digits = packed.partition("~")
        house = {}
        for rule, digit in zip(HOUSE_RULES, digits, strict=False):
            values = {str(int(value)): value for value in (*rule.values, rule.default)}
            if digit not in values:
                raise Refusal("unknown-button")
            if values[digit] != rule.default:
                house[rule.key] = values[digit]
        return cls(unpack(rules), house if has_house else None)

    @property
    def packed(self) -> str:
        digits = "".join(str(int(value)) for value in self._every_house_rule().values())
        return f"{pack(self.rule_set)}~{digits}" if digits else pack(self.rule_set)

    @property
    def chosen(self) -> dict[str, object]:
        """For `Options.changed`."""
        return {"rules": self.rule_set.code, "rules_name": self.name, **self._every_house_rule()}

    def is_in(self, options: Options) -> bool:
        return self.rule_set is options.rule_set and self.house in (None, options.house)

    def _every_house_rule(self) -> dict[str, int | bool]:
        if self.house is None:
            return {}
        return {rule.key: self.house.get(rule.key, rule.default) for rule in HOUSE_RULES}


def pack(rule_set: RuleSet) -> str:
    numbers = []
    for row in map(rule_set.table.__getitem__, rule_set.faces):
        flags = sum(getattr(row, flag) << place for place, flag in enumerate(_FLAGS))
        numbers += [row.forward, row.backward, flags]
    numbers += map(_VALUES.index, rule_set.switches.values())
    return f"{rule_set.name}.{''.join(_DIGITS[number] for number in numbers)}"


def unpack(packed: str) -> RuleSet:
    """It may be a draft with a flaw. A name alone is that named rule set."""
    name, _, digits = packed.partition(".")
    try:
        named, numbers = RULE_SETS[name], [_DIGITS.index(digit) for digit in digits]
        return _with_numbers(named, numbers) if numbers else named
    except (LookupError, ValueError):
        raise Refusal("unknown-button") from None


def _with_numbers(named: RuleSet, numbers: list[int]) -> RuleSet:
    table = {}
    for face in named.faces:
        forward, backward, flags, *numbers = numbers
        has = {flag: bool(flags >> place & 1) for place, flag in enumerate(_FLAGS)}
        table[face] = Effect(forward, backward, **has)
    # An id that is older than a switch has no number for it.
    switches = zip(named.switches.items(), (_VALUES[each] for each in numbers), strict=False)
    changed = {key: value for (key, usual), value in switches if value != usual}
    return with_changes(named, replace(named, table=table).changes | changed)
