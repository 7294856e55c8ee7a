"""The order in which the sides stand, or finish (rule 1)."""

from itertools import groupby
from typing import TypeAlias

from engine.board import Side
from engine.position import Position
from engine.rules import Rules

Places: TypeAlias = tuple[tuple[Side, ...], ...]  # first to last, with equal sides together


def places(rules: Rules, position: Position) -> Places:
    """By more marbles home, and then by fewer steps left."""

    def standing(side: Side) -> tuple[int, int]:
        return -sum(map(position.home_count, side)), position.holes_to_go(rules.arms, side)

    return tuple(tuple(equal) for _, equal in groupby(sorted(rules.sides, key=standing), standing))


def numbered(order: Places) -> dict[Side, int]:
    """Each side's place. After two that share the first, the next is third."""
    return {
        side: 1 + sum(map(len, order[:ahead]))
        for ahead, equal in enumerate(order)
        for side in equal
    }


def leader(rules: Rules, position: Position) -> Side | None:
    """The side that is first alone. Until a marble is home, that changes too often to be news."""
    if not any(map(position.home_count, rules.colours)):
        return None
    first, *equal = places(rules, position)[0]
    return None if equal else first
