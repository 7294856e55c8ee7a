"""The house rules (rule 7), declared once for the lobby, the rules page and the record."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.board import MAX_ARMS, MIN_ARMS
from engine.rules import MAX_MARBLES
from engine.rulesets import RuleSet


class HouseRule(NamedTuple):
    key: str  # of `Rules`, and of a record
    values: tuple[Any, ...]
    name: Callable[[Any], str]  # one value, as players read it
    meaning: str
    applies: Callable[[RuleSet], bool] = lambda rule_set: True


HOUSE_RULES = (
    HouseRule(
        "arms",
        tuple(range(MIN_ARMS, MAX_ARMS + 1)),
        lambda arms: f"{arms} arms",
        "Spare arms make the lap longer.",
    ),
    HouseRule(
        "marbles",
        tuple(range(1, MAX_MARBLES + 1)),
        lambda count: "1 marble" if count == 1 else f"{count} marbles",
        "Fewer marbles for each colour make a shorter game.",
    ),
    HouseRule(
        "centre",
        (True, False),
        lambda on: "Centre" if on else "No centre",
        "The centre is a short cut from any star.",
        applies=lambda rule_set: rule_set.centre,
    ),
    HouseRule(
        "head_start",
        (False, True),
        lambda on: "Head start" if on else "No head start",
        "A head start puts one marble of each colour on its start.",
    ),
)
