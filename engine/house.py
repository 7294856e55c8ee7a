"""The house rules (rule 7), declared once for the lobby, the rules page, storage and the record.

To add one, give `Rules` a field and declare it here.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine.board import MAX_ARMS, MIN_ARMS
from engine.errors import BadInput
from engine.rules import MAX_MARBLES, Rules
from engine.rulesets import RuleSet


class HouseRule(NamedTuple):
    key: str  # of `Rules`, and of a record
    values: tuple[int | bool, ...]
    default: int | bool  # what a new lobby starts with; changing it touches no stored game
    applies: Callable[[RuleSet], bool] = lambda rule_set: True

    def value_in(self, rules: Rules) -> int | bool:
        value: int | bool = getattr(rules, self.key)
        return value


HOUSE_RULES = (
    # Until somebody chooses, arms are 0, and follow from the number of players: `default_arms`.
    HouseRule("arms", tuple(range(MIN_ARMS, MAX_ARMS + 1)), default=0),
    HouseRule("marbles", tuple(range(1, MAX_MARBLES + 1)), default=MAX_MARBLES),
    HouseRule("centre", (True, False), default=True, applies=lambda rule_set: rule_set.centre),
    HouseRule("head_start", (False, True), default=False),
)


def with_house_rules(rules: Rules, chosen: Mapping[str, int | bool]) -> Rules:
    """The rules with these house rules, by key. Arms decide the seats, so `seating` takes those."""
    offered = {rule.key: rule.values for rule in HOUSE_RULES if rule.key != "arms"}
    changes: dict[str, Any] = {}
    for key, value in chosen.items():
        values = offered.get(key, ())
        if value not in values:
            raise BadInput(f"{key}={value} is not a house rule that can be chosen")
        changes[key] = values[values.index(value)]  # 1 equals True, but a record tells them apart
    return replace(rules, **changes)
