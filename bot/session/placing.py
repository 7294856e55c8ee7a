"""Where a colour comes in an order of sides."""

from typing import NamedTuple

from engine import Colour
from engine.internal import Places, numbered


class Placing(NamedTuple):
    place: int  # 1 for the first, and the same for sides that are equal
    shared: bool


def placing(order: Places, colour: Colour) -> Placing:
    equal = next(each for each in order if any(colour in side for side in each))
    return Placing(numbered(order)[equal[0]], len(equal) > 1)
