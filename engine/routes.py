"""The paths that a count can take from a hole, on an empty board (rules 2.6 to 2.10 and 5.2)."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from engine.board import (
    CENTRE,
    Colour,
    Hole,
    hop,
    is_others_star,
    is_star,
    step_backward,
    step_forward,
)
from engine.rules import Rules

Path: TypeAlias = tuple[Hole, ...]


class Way(Enum):
    """How a marble travels."""

    ENTER = auto()
    WALK = auto()
    RIDE = auto()
    LEAVE_CENTRE = auto()
    SWAP = auto()


class Route(NamedTuple):
    way: Way
    path: Path  # every hole touched, from the marble's own to the last
    backward: bool = False


@cache
def routes(rules: Rules, colour: Colour, origin: Hole, count: int) -> tuple[Route, ...]:
    """Every route of `count` steps, backward if it is negative. None overshoots home."""
    backward = count < 0
    found: dict[Path, Route] = {}
    for hops in _hop_limits(rules, colour, origin, abs(count)):
        path = _follow(rules.arms, colour, origin, count, hops)
        if path is None:
            continue
        way = Way.RIDE if hops else Way.WALK
        found[path] = Route(way, path, backward)
        if rules.has_centre and not backward and is_star(path[-2]):
            inward = (*path[:-1], CENTRE)
            # One step from a star into the centre hops nowhere, so it stays a walk.
            found.setdefault(inward, Route(way, inward))
    return tuple(found.values())


def _hop_limits(rules: Rules, colour: Colour, origin: Hole, steps: int) -> Sequence[int]:
    """How many of the steps a marble may choose to ride. None at all is a walk."""
    if not is_others_star(origin, colour):
        return (0,)
    return range(steps + 1) if rules.rule_set.free_rides else (0, steps)


def _follow(arms: int, colour: Colour, origin: Hole, count: int, hops: int) -> Path | None:
    path = [origin]
    for step in range(abs(count)):
        here = path[-1]
        if step < hops and is_others_star(here, colour):
            path.append(hop(arms, here, backward=count < 0))
        elif count < 0:
            path.append(step_backward(arms, here))
        elif (ahead := step_forward(arms, colour, here)) is not None:
            path.append(ahead)
        else:
            return None
    return tuple(path)
