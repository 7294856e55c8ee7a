"""What one draw allows in one position (rules 2, 3.4 to 3.7, 4.4 to 4.10, 5.2 to 5.7 and 7)."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from itertools import combinations
from typing import NamedTuple

from engine.board import (
    CENTRE,
    HOLE_NAMES,
    OUT_OF_PEN,
    STARS,
    TRACK,
    Colour,
    Hole,
    Side,
    in_home,
    pen,
    start,
)
from engine.draws import Draw
from engine.position import Marble, Position
from engine.routes import Part, Route, Way
from engine.rules import Rules
from engine.rulesets import Effect


class Move(NamedTuple):
    """One part, two for a split or a swap, or none for a pass. `str` gives its notation."""

    parts: tuple[Part, ...]
    after: Position
    forced_back: bool = False
    earned: bool = False  # the entry that a run of lost draws earns (5.8, 7.4)

    @property
    def is_swap(self) -> bool:
        return bool(self.parts) and self.parts[0].way is Way.SWAP

    def __str__(self) -> str:
        if self.is_swap:
            return "~".join(HOLE_NAMES[part.origin] for part in self.parts)
        return ",".join(map(str, self.parts)) or "pass"


class Obstacle(IntEnum):
    """Why a draw is lost."""

    NOTHING_IN_PLAY = auto()
    IN_CENTRE = auto()
    OVERSHOOT = auto()
    OWN_MARBLE = auto()
    STAR_LOCK = auto()
    DISCARD = auto()  # no card in the hand can move, even backward (5.7)
    SAFE_MARBLE = auto()  # 7.3
    NO_COUNT = auto()  # the draw can only enter, swap or leave the centre


_NOTHING_IN_PLAY = (Obstacle.NOTHING_IN_PLAY,)


def legal_moves(rules: Rules, position: Position, colour: Colour, draw: Draw) -> tuple[Move, ...]:
    """The moves open to the colour being played, one for each resulting position (2.11).

    A lost draw has one move: the pass.
    """
    moves = spellings(rules, position, colour, draw)
    return distinct(moves) if len(moves) > 1 else tuple(moves)


def distinct(moves: Iterable[Move]) -> tuple[Move, ...]:
    """One move for each resulting position: the first that leads to it."""
    by_result: dict[Position, Move] = {}
    for move in moves:
        by_result.setdefault(move.after, move)
    return tuple(by_result.values())


def spellings(rules: Rules, position: Position, colour: Colour, draw: Draw) -> list[Move]:
    """Every legal way to make each move: a split in either order, a swap from either end."""
    if position.marks and (taken := options_taken(rules, position, colour, draw)):
        position = position.unmarked(taken)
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
    if not free:
        return moves
    if effect.leave_centre:
        for owner, hole in free:
            if hole == CENTRE:
                moves += _exits(rules, position, owner)
    if effect.forward:
        moves += _travels(rules, position, free, effect.forward)
    if effect.backward:
        moves += _travels(rules, position, free, -effect.backward)
    if effect.split:
        moves += _splits(rules, position, colours, effect.forward)
    if effect.swap:
        moves += _swaps(rules, position, colours)
    return _sparing_safe(rules, moves) if rules.has_safe_holes else moves


def forced_back_moves(rules: Rules, position: Position, colour: Colour, draw: Draw) -> list[Move]:
    """What is left to do when the table allows nothing (4.10, 5.7)."""
    if not rules.rule_set.forced_back:
        return []
    free = _free(rules, position, rules.moved_by(colour))
    if not free or not (count := rules.rule_set.table[draw.face].forward):
        return []
    moves = _travels(rules, position, free, -count)
    if rules.has_safe_holes:
        moves = _sparing_safe(rules, moves)
    return [Move(move.parts, move.after, forced_back=True) for move in moves]


def is_blocked(rules: Rules, position: Position) -> bool:
    """Whether no draw would give any colour a move (7.7). A finished colour is not played."""
    draws = {draw.face: draw for draw in rules.rule_set.draws}.values()
    return not any(
        spellings(rules, position, colour, draw)[0].parts
        for colour in rules.colours
        if not position.finished(colour)
        for draw in draws
    )


def entries(rules: Rules, position: Position, colour: Colour) -> list[Move]:
    """The marbles that 2.8 and the star lock allow out of the pen."""
    colours = rules.moved_by(colour)
    if _locking(rules, position, colours):
        return []
    return [
        _land(position, rules.routes.entries[owner])
        for owner in colours
        if pen(owner) in position.marbles[owner] and start(owner) not in position.marbles[owner]
    ]


def lost_move(rules: Rules, position: Position, colour: Colour, discards: int) -> Move:
    """What a player's lost draw does after a run of this many: a pass, or mercy (5.8, 7.4)."""
    if discards + 1 == rules.rule_set.discards_to_enter:
        for entry in entries(rules, position, colour):
            if entry.parts[0].colour == colour:
                return entry._replace(earned=True)
    return Move((), position)


def options_taken(rules: Rules, position: Position, colour: Colour, draw: Draw) -> frozenset[Hole]:
    """The marbles that lose the option as soon as the card is turned (3.6)."""
    return (
        position.marks_of(colour) if rules.rule_set.table[draw.face].takes_option else frozenset()
    )


def star_locked(rules: Rules, position: Position, colour: Colour) -> bool:
    """Whether only marbles on stars may move when this colour is being played (4.7)."""
    return bool(_locking(rules, position, rules.moved_by(colour)))


def obstacles(rules: Rules, position: Position, colour: Colour, draw: Draw) -> tuple[Obstacle, ...]:
    """What stands in the way of a lost draw."""
    free = _free(rules, position, rules.moved_by(colour))
    if not free:
        return _NOTHING_IN_PLAY
    effect = rules.rule_set.table[draw.face]
    found = {
        obstacle
        for owner, hole in free
        if not in_home(hole)
        for obstacle in _stopping(rules, position, effect, owner, hole)
    }
    if star_locked(rules, position, colour):
        found.add(Obstacle.STAR_LOCK)
    return tuple(sorted(found)) or _NOTHING_IN_PLAY


def _stopping(
    rules: Rules, position: Position, effect: Effect, colour: Colour, hole: Hole
) -> list[Obstacle]:
    """What stops one marble that cannot move."""
    if hole == CENTRE:
        if not effect.leave_centre:
            return [Obstacle.IN_CENTRE]
        routes = rules.routes.exits[colour]
    elif count := effect.forward or -effect.backward:
        routes = rules.routes.travels(colour, hole, count, hole in position.marks)
    else:
        return [Obstacle.NO_COUNT]
    own = position.marbles[colour]
    return [
        Obstacle.SAFE_MARBLE if route.blocked_by.isdisjoint(own) else Obstacle.OWN_MARBLE
        for route in routes
    ] or [Obstacle.OVERSHOOT]


def _sparing_safe(rules: Rules, moves: list[Move]) -> list[Move]:
    """The moves that neither land on a safe marble nor swap one (7.3)."""

    def disturbs(part: Part) -> bool:
        if part.captured is not None:
            return part.target in rules.safe[part.captured]
        return part.way is Way.SWAP and part.origin in rules.safe[part.colour]

    return [move for move in moves if not any(map(disturbs, move.parts))]


def _locking(rules: Rules, position: Position, colours: Side) -> list[Marble]:
    return position.among(STARS, colours) if rules.rule_set.star_lock else []


def _free(rules: Rules, position: Position, colours: Side) -> list[Marble]:
    """The marbles that the star lock leaves free to move."""
    locking = rules.rule_set.star_lock and position.among(STARS, colours)
    return locking or position.among(OUT_OF_PEN, colours)


def _exits(rules: Rules, position: Position, colour: Colour) -> list[Move]:
    own = position.marbles[colour]
    return [_land(position, r) for r in rules.routes.exits[colour] if r.blocked_by.isdisjoint(own)]


def _travels(rules: Rules, position: Position, free: list[Marble], count: int) -> list[Move]:
    moves, (marbles, marks), travels = [], position, rules.routes.travels
    for colour, hole in free:
        for route in travels(colour, hole, count, hole in marks):
            if route.blocked_by.isdisjoint(marbles[colour]):
                moves.append(_land(position, route))
    return moves


def _land(position: Position, route: Route) -> Move:
    part, _, earns_mark = route
    origin, target = part.path[0], part.path[-1]
    captured = position.colour_at(target)
    if captured is not None:
        position = position.moved(captured, target, pen(captured))
        part = part._replace(captured=captured)
    return Move((part,), position.moved(part.colour, origin, target, marked=earns_mark))


def _splits(rules: Rules, position: Position, colours: Side, count: int) -> Iterator[Move]:
    if len(position.out_of_pen(colours)) < 2:
        return
    for marble in _free(rules, position, colours):
        for share in range(1, count):
            for first in _travels(rules, position, [marble], share):
                moved = first.parts[0].target
                if moved == CENTRE:  # 5.4
                    continue
                others = [m for m in _free(rules, first.after, colours) if m[1] != moved]
                for second in _travels(rules, first.after, others, count - share):
                    yield Move(first.parts + second.parts, second.after)


def _swaps(rules: Rules, position: Position, colours: Side) -> Iterator[Move]:
    marbles = position.among(TRACK, rules.colours)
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
