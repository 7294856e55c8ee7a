"""Where a colour comes in an order of sides."""

from typing import NamedTuple

from engine import Colour
from engine.internal import Places


class Placing(NamedTuple):
    place: int  # 1 for the first, and the same for sides that are equal
    shared: bool


def placing(order: Places, colour: Colour) -> Placing:
    index = next(n for n, equal in enumerate(order) if any(colour in side for side in equal))
    return Placing(1 + sum(map(len, order[:index])), len(order[index]) > 1)
