"""Where a marble can go on an empty board, worked out once (rules 2.3 to 2.10, 3.4, 4.6, 5.2)."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from engine.board import (
    CENTRE,
    COLOURS,
    HOLE_NAMES,
    Colour,
    Hole,
    hop,
    in_home,
    is_others_star,
    is_star,
    on_track,
    pen,
    star,
    start,
    step_backward,
    step_forward,
)
from engine.rulesets import Ride, RuleSet

Path: TypeAlias = tuple[Hole, ...]


class Way(Enum):
    """How a marble travels."""

    ENTER = auto()
    WALK = auto()
    RIDE = auto()
    LEAVE_CENTRE = auto()
    SWAP = auto()


class Part(NamedTuple):
    """One marble's share of a move."""

    colour: Colour
    way: Way
    path: Path  # every hole touched, from the marble's own to the last
    backward: bool = False
    captured: Colour | None = None

    @property
    def origin(self) -> Hole:
        return self.path[0]

    @property
    def target(self) -> Hole:
        return self.path[-1]

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    def __str__(self) -> str:
        return f"{HOLE_NAMES[self.origin]}-{HOLE_NAMES[self.target]}"


class Route(NamedTuple):
    part: Part
    blocked_by: frozenset[Hole]  # where a marble of the same colour is in the way
    earns_mark: bool


class Roads(NamedTuple):
    """All of a game's rules that bear on routes."""

    arms: int
    centre: bool
    ride: Ride
    centre_to_own_star: bool
    lands_on_own: bool


class RouteBook:
    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        colours = COLOURS[: roads.arms]
        self.entries = {c: self._route(c, Way.ENTER, (pen(c), start(c))) for c in colours}
        self.exits = {colour: self._exits(colour) for colour in colours}
        self.travels = cache(self._travels)

    def _travels(self, colour: Colour, origin: Hole, count: int, marked: bool) -> tuple[Route, ...]:
        """Every route of this many steps, backward if negative, that does not overshoot home."""
        backward = count < 0
        if origin == CENTRE or (backward and in_home(origin)):
            return ()
        ways: dict[Path, Way] = {}
        for hops in self._hops(colour, origin, count, marked):
            path = _follow(self._roads.arms, colour, origin, count, hops)
            if path is None:
                continue
            ways[path] = Way.RIDE if hops else Way.WALK
            if self._roads.centre and not backward and is_star(path[-2]):
                # One step from a star into the centre hops nowhere, so it stays a walk.
                ways.setdefault((*path[:-1], CENTRE), ways[path] if count > 1 else Way.WALK)
        return tuple(self._route(colour, way, path, backward) for path, way in ways.items())

    def _hops(self, colour: Colour, origin: Hole, count: int, marked: bool) -> Sequence[int]:
        """How many of its steps the marble may choose to ride. Riding none is a walk."""
        ride, steps = self._roads.ride, abs(count)
        if not is_others_star(origin, colour) or (count < 0 and ride is not Ride.COMMIT):
            return (0,)
        match ride:
            case Ride.OPTION:
                return (0, steps) if marked else (0,)
            case Ride.COMMIT:
                return (steps,) if marked else (0, steps)
            case Ride.FREE:
                return range(steps + 1)
            case Ride.OFF:
                return (0,)

    def _exits(self, colour: Colour) -> tuple[Route, ...]:
        arms = (colour,) if self._roads.centre_to_own_star else COLOURS[: self._roads.arms]
        return tuple(self._route(colour, Way.LEAVE_CENTRE, (CENTRE, star(arm))) for arm in arms)

    def _route(self, colour: Colour, way: Way, path: Path, backward: bool = False) -> Route:
        roads, target = self._roads, path[-1]
        may_land = roads.lands_on_own and on_track(target) and way in (Way.WALK, Way.RIDE)
        earns_mark = is_others_star(target, colour) and (
            roads.ride is Ride.OPTION or (roads.ride is Ride.COMMIT and way is Way.RIDE)
        )
        blocked_by = _shared_set(path[1:-1] if may_land else path[1:])
        return Route(Part(colour, way, path, backward), blocked_by, earns_mark)


_book = cache(RouteBook)
# These sets are most of a book's memory, and the same ones come up for every colour and book.
_shared_set = cache(frozenset[Hole])


def route_book(rule_set: RuleSet, arms: int, centre: bool) -> RouteBook:
    """All games with the same roads share a book, so there are few however many codes there are."""
    return _book(
        Roads(arms, centre, rule_set.ride, rule_set.centre_to_own_star, rule_set.lands_on_own)
    )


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
