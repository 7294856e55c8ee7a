"""What one draw allows in one position (rules 2, 3.4 to 3.7, 4.4 to 4.10 and 5.2 to 5.7)."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple, TypeAlias

from engine.board import (
    CENTRE,
    COLOURS,
    HOLE_NAMES,
    Colour,
    Hole,
    is_others_star,
    is_star,
    on_track,
    pen,
    star,
    start,
)
from engine.draws import Draw
from engine.position import Position
from engine.routes import Path, Route, Way, routes
from engine.rules import Rules
from engine.rulesets import Effect, Mark

Marble: TypeAlias = tuple[Colour, Hole]


class Part(NamedTuple):
    """One marble's share of a move."""

    colour: Colour
    way: Way
    path: Path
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


class Move(NamedTuple):
    """One part, two for a split or a swap, or none for a pass. `str` gives its notation."""

    parts: tuple[Part, ...]
    after: Position
    forced_back: bool = False
    earned: bool = False  # the entry that a run of discards earns (5.8)

    @property
    def is_swap(self) -> bool:
        return bool(self.parts) and self.parts[0].way is Way.SWAP

    def __str__(self) -> str:
        if self.is_swap:
            return "~".join(HOLE_NAMES[part.origin] for part in self.parts)
        return ",".join(map(str, self.parts)) or "pass"


class Obstacle(Enum):
    """Why a draw is lost."""

    NOTHING_IN_PLAY = auto()
    IN_CENTRE = auto()
    OVERSHOOT = auto()
    OWN_MARBLE = auto()
    STAR_LOCK = auto()
    DISCARD = auto()  # no card in the hand can move, even backward (5.7)


def legal_moves(rules: Rules, position: Position, colour: Colour, draw: Draw) -> tuple[Move, ...]:
    """The moves open to the colour being played, one for each resulting position (2.11).

    A lost draw has one move: the pass.
    """
    return distinct(spellings(rules, position, colour, draw))


def distinct(moves: Iterable[Move]) -> tuple[Move, ...]:
    """The first of the moves that leave each position."""
    by_result: dict[Position, Move] = {}
    for move in moves:
        by_result.setdefault(move.after, move)
    return tuple(by_result.values())


def spellings(rules: Rules, position: Position, colour: Colour, draw: Draw) -> list[Move]:
    """Every legal way to make each move: a split in either order, a swap from either end."""
    effect = rules.rule_set.table[draw.face]
    position = position.unmarked(options_taken(position, colour, effect))
    return (
        table_moves(rules, position, colour, draw)
        or forced_back_moves(rules, position, colour, draw)
        or [Move((), position)]
    )


def table_moves(rules: Rules, position: Position, colour: Colour, draw: Draw) -> list[Move]:
    """What the draw's row of the card or dice table allows."""
    effect, colours = rules.rule_set.table[draw.face], rules.moved_by(colour)
    free = _free(rules, position, colours)
    moves = entries(rules, position, colour) if effect.enter else []
    if effect.leave_centre:
        moves += _exits(rules, position, free)
    if effect.forward:
        moves += _travels(rules, position, free, effect.forward)
    if effect.backward:
        moves += _travels(rules, position, free, -effect.backward)
    if effect.split:
        moves += _splits(rules, position, colours, effect.forward)
    if effect.swap:
        moves += _swaps(rules, position, colours)
    return moves


def forced_back_moves(rules: Rules, position: Position, colour: Colour, draw: Draw) -> list[Move]:
    """What is left to do when the table allows nothing (4.10, 5.7)."""
    if not rules.rule_set.forced_back:
        return []
    free = _free(rules, position, rules.moved_by(colour))
    return [Move(m.parts, m.after, True) for m in _travels(rules, position, free, -draw.count)]


def entries(rules: Rules, position: Position, colour: Colour) -> list[Move]:
    """The marbles that 2.8 and the star lock allow out of the pen."""
    if star_locked(rules, position, colour):
        return []
    return [
        _land(rules, position, owner, Route(Way.ENTER, (pen(owner), start(owner))))
        for owner in rules.moved_by(colour)
        if pen(owner) in position.marbles[owner] and start(owner) not in position.marbles[owner]
    ]


def options_taken(position: Position, colour: Colour, effect: Effect) -> frozenset[Hole]:
    """The marbles that lose the option as soon as the card is turned (3.6)."""
    return position.marks_of(colour) if effect.takes_option else frozenset()


def star_locked(rules: Rules, position: Position, colour: Colour) -> bool:
    """Whether only marbles on stars may move when this colour is being played (4.7)."""
    return bool(_locking(rules, position, rules.moved_by(colour)))


def obstacles(rules: Rules, position: Position, colour: Colour, draw: Draw) -> tuple[Obstacle, ...]:
    """What stands in the way of a lost draw."""
    effect = rules.rule_set.table[draw.face]
    found = {Obstacle.STAR_LOCK} if star_locked(rules, position, colour) else set()
    for owner, hole in _free(rules, position, rules.moved_by(colour)):
        if hole == CENTRE:
            found.add(Obstacle.OWN_MARBLE if effect.leave_centre else Obstacle.IN_CENTRE)
        elif on_track(hole):
            fits = routes(rules, owner, hole, effect.forward or -effect.backward)
            found.add(Obstacle.OWN_MARBLE if fits else Obstacle.OVERSHOOT)
    return tuple(each for each in Obstacle if each in found) or (Obstacle.NOTHING_IN_PLAY,)


def _locking(rules: Rules, position: Position, colours: tuple[Colour, ...]) -> list[Marble]:
    if not rules.rule_set.star_lock:
        return []
    return [(colour, hole) for colour, hole in position.out_of_pen(colours) if is_star(hole)]


def _free(rules: Rules, position: Position, colours: tuple[Colour, ...]) -> list[Marble]:
    """The marbles that the star lock leaves free to move."""
    return _locking(rules, position, colours) or list(position.out_of_pen(colours))


def _exits(rules: Rules, position: Position, free: list[Marble]) -> Iterator[Move]:
    for colour, hole in free:
        if hole != CENTRE:
            continue
        arms = (colour,) if rules.rule_set.centre_to_own_star else COLOURS[: rules.arms]
        for target in map(star, arms):
            if target not in position.marbles[colour]:
                yield _land(rules, position, colour, Route(Way.LEAVE_CENTRE, (CENTRE, target)))


def _travels(rules: Rules, position: Position, free: list[Marble], count: int) -> Iterator[Move]:
    for colour, hole in free:
        if hole == CENTRE or (count < 0 and not on_track(hole)):
            continue
        for route in routes(rules, colour, hole, count):
            if _may_take(rules, route, hole in position.marks) and _clear(
                rules, route, position.marbles[colour]
            ):
                yield _land(rules, position, colour, route)


def _may_take(rules: Rules, route: Route, marked: bool) -> bool:
    """Whether the marble's mark, or lack of one, allows this way of travelling (3.4, 4.6)."""
    rule_set = rules.rule_set
    if route.way is Way.WALK:
        return not (marked and rule_set.mark is Mark.COMMITMENT)
    if route.backward and not rule_set.rides_backward:
        return False
    return marked or rule_set.free_rides or rule_set.mark is not Mark.OPTION


def _clear(rules: Rules, route: Route, own: tuple[Hole, ...]) -> bool:
    """Whether no marble of the same colour is in the way (2.3, 2.5, 4.4)."""
    may_land = rules.rule_set.lands_on_own and on_track(route.path[-1])
    return set(own).isdisjoint(route.path[1:-1] if may_land else route.path[1:])


def _land(rules: Rules, position: Position, colour: Colour, route: Route) -> Move:
    origin, target = route.path[0], route.path[-1]
    captured = position.colour_at(target)
    if captured is not None:
        position = position.moved(captured, target, pen(captured))
    marked = (
        is_others_star(target, colour)
        and not rules.rule_set.free_rides
        and (rules.rule_set.mark is Mark.OPTION or route.way is Way.RIDE)
    )
    part = Part(colour, route.way, route.path, route.backward, captured)
    return Move((part,), position.moved(colour, origin, target, marked=marked))


def _splits(
    rules: Rules, position: Position, colours: tuple[Colour, ...], count: int
) -> Iterator[Move]:
    for marble in _free(rules, position, colours):
        for share in range(1, count):
            for first in _travels(rules, position, [marble], share):
                moved = first.parts[0].target
                if moved == CENTRE:  # 5.4
                    continue
                others = [m for m in _free(rules, first.after, colours) if m[1] != moved]
                for second in _travels(rules, first.after, others, count - share):
                    yield Move(first.parts + second.parts, second.after)


def _swaps(rules: Rules, position: Position, colours: tuple[Colour, ...]) -> Iterator[Move]:
    marbles = [marble for marble in position.out_of_pen(rules.colours) if on_track(marble[1])]
    if not any(colour in colours for colour, _ in marbles):
        return
    locking = _locking(rules, position, colours)
    # The player's own marbles first, so that a swap is told from their end.
    marbles.sort(key=lambda marble: marble[0] not in colours)
    for pair in combinations(marbles, 2):
        (one, here), (other, there) = pair
        if one == other or (locking and set(locking).isdisjoint(pair)):
            continue
        if one not in colours and not rules.rule_set.swaps_any_two:
            break
        after = position.moved(one, here, there).moved(other, there, here)
        parts = Part(one, Way.SWAP, (here, there)), Part(other, Way.SWAP, (there, here))
        yield Move(parts, after)
        yield Move(parts[::-1], after)
