"""What an action brought about. Pictures and words are made from these, never from the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from engine.board import Colour, Hole, Side
from engine.draws import Draw, Shape
from engine.moves import Move, Obstacle
from engine.position import Position


@dataclass(frozen=True, slots=True)
class Contested:
    """A whole round of the contest for the first turn. With one colour `left`, it starts."""

    shown: tuple[tuple[Colour, Draw | Shape], ...]
    left: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class Drew:
    colour: Colour
    playing: Colour  # a teammate, when `colour` is helping
    draw: Draw


@dataclass(frozen=True, slots=True)
class Moved:
    colour: Colour
    move: Move
    before: Position


@dataclass(frozen=True, slots=True)
class Passed:
    colour: Colour
    obstacles: tuple[Obstacle, ...]


@dataclass(frozen=True, slots=True)
class LostOption:
    colour: Colour
    holes: frozenset[Hole]
    lapsed: bool  # left unused for a turn (3.5), rather than taken by a 4 (3.6)


@dataclass(frozen=True, slots=True)
class TookBack:
    """Undoes the latest `Moved`, and all that followed it."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class TurnEnded:
    colour: Colour


@dataclass(frozen=True, slots=True)
class Won:
    side: Side


@dataclass(frozen=True, slots=True)
class Blocked:
    """Nobody can ever move again, so the game is over, with places and no winner (7.7)."""


Event: TypeAlias = (
    Contested | Drew | Moved | Passed | LostOption | TookBack | TurnEnded | Won | Blocked
)


def ends_turn(events: Iterable[Event]) -> bool:
    return any(isinstance(event, TurnEnded) for event in events)
