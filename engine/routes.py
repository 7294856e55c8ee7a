"""The paths that a count can take from a hole, on an empty board (rules 2.6 to 2.10)."""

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
def routes(arms: int, colour: Colour, origin: Hole, count: int, centre: bool) -> tuple[Route, ...]:
    """Every route of `count` steps, backward if it is negative. None overshoots home."""
    backward = count < 0
    ways = (Way.WALK, Way.RIDE) if is_others_star(origin, colour) else (Way.WALK,)
    found: dict[Path, Route] = {}
    for way in ways:
        path = _follow(arms, colour, origin, count, way)
        if path is None:
            continue
        found[path] = Route(way, path, backward)
        if centre and not backward and is_star(path[-2]):
            inward = (*path[:-1], CENTRE)
            # One step from a star into the centre hops nowhere, so it stays a walk.
            found.setdefault(inward, Route(way, inward))
    return tuple(found.values())


def _follow(arms: int, colour: Colour, origin: Hole, count: int, way: Way) -> Path | None:
    path = [origin]
    riding = way is Way.RIDE
    for _ in range(abs(count)):
        here = path[-1]
        riding = riding and is_others_star(here, colour)
        if riding:
            path.append(hop(arms, here, backward=count < 0))
        elif count < 0:
            path.append(step_backward(arms, here))
        elif (ahead := step_forward(arms, colour, here)) is not None:
            path.append(ahead)
        else:
            return None
    return tuple(path)
