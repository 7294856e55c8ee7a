"""How long games tend to be, from the table that `python -m tools.lengths` makes."""

import csv
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from engine.rules import Rules

TABLE = files("engine") / "lengths.csv"


class Length(NamedTuple):
    turns: int
    draws: int
    choices: int  # decisions with more than one outcome
    waits: int  # choices that fall to somebody other than the last to choose


class Kind(NamedTuple):
    """What a game's length is looked up by. Spare arms and the centre are not part of it."""

    rules: str
    players: int
    sides: int
    marbles: int
    head_start: bool

    @classmethod
    def of(cls, rules: Rules) -> "Kind":
        players, sides = len(rules.colours), len(rules.sides)
        return cls(rules.rule_set.name, players, sides, rules.marbles, rules.head_start)


def typical(rules: Rules) -> Length:
    """The medians of simulated games between `normal` computers."""
    return _lengths()[Kind.of(rules)]


@cache
def _lengths() -> dict[Kind, Length]:
    _heading, *rows = csv.reader(TABLE.read_text(encoding="utf-8").splitlines())
    lengths = {}
    for name, *numbers in rows:
        players, sides, marbles, head_start, *length = map(int, numbers)
        lengths[Kind(name, players, sides, marbles, bool(head_start))] = Length(*length)
    return lengths
