"""Any rule set in under 60 characters, as a button's id holds 100 and a code may have 500.

After the name come three characters for each row, and one for each switch. Buttons outlive
releases, so the lists below may grow at their ends and must never be reordered.
"""

from dataclasses import replace

from bot.refusal import Refusal
from engine.internal import RULE_SETS, Effect, RuleSet, with_changes

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_FLAGS = ("enter", "split", "swap", "leave_centre", "again")
_VALUES = (
    *("option", "commit", "free", "off", "any", "own", "none", "on", "pass", "back", "block"),
    *("capture", "again", "ends", "start", "stars", "centre", "start+stars", "start+centre"),
    *("stars+centre", "start+stars+centre", *"023456789"),
)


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
