"""Any rules in under 70 characters, as a button's id holds 100 and a code may have 500.

After the name come three characters for each row, and one for each switch. A `Draft` adds
a digit for each house rule. Buttons outlive releases, so `HOUSE_RULES` and `SWITCHES` may
grow at their ends and must never be reordered.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.people.saved_rules import SavedRules
from bot.refusal import Refusal
from bot.session.options import Options
from engine.codes import read_rule_set, with_changes
from engine.house import HOUSE_RULES
from engine.rulesets import POWERS, RULE_SETS, SWITCHES, Effect, RuleSet

_DIGITS = "0123456789abcdefghijklmnopqrstuv"


class Draft(NamedTuple):
    """Rules that are being looked at, or that a command names."""

    rule_set: RuleSet
    house: Mapping[str, int | bool] | None = None  # as `SavedRules` has it
    name: str = ""  # the name that they are saved under, which an id does not carry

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
    digits = ""
    for face in rule_set.faces:
        row = rule_set.table[face]
        bits = sum(1 << place for place, power in enumerate(POWERS) if getattr(row, power))
        digits += _DIGITS[row.forward] + _DIGITS[row.backward] + _DIGITS[bits]
    for key, word in rule_set.switches.items():
        digits += next(each.digit for each in SWITCHES[key].settings if each.word == word)
    return f"{rule_set.name}.{digits}"


def unpack(packed: str) -> RuleSet:
    """The rules may be a draft with a flaw. A name alone is that named rule set."""
    name, _, digits = packed.partition(".")
    try:
        named = RULE_SETS[name]
        return with_changes(named, _changes(named, digits)) if digits else named
    except (LookupError, ValueError):
        raise Refusal("unknown-button") from None


def _changes(named: RuleSet, digits: str) -> dict[str, str]:
    words = {}
    for face in named.faces:
        forward, backward, bits = map(_DIGITS.index, digits[:3])
        powers = {power: bool(bits >> place & 1) for place, power in enumerate(POWERS)}
        words[face], digits = Effect(forward, backward, **powers).code, digits[3:]
    # An id that is older than a switch has no digit for it.
    for (key, switch), digit in zip(SWITCHES.items(), digits, strict=False):
        words[key] = {each.digit: each.word for each in switch.settings}[digit]
    return {key: word for key, word in words.items() if word != named.spelled[key]}
