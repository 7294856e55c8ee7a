"""Colours and holes (rule 1).

A hole is a small number, the same on every board size: the track arm by arm, then the home rows,
the pens and the centre. Only this module knows the numbering.
"""

from enum import IntEnum
from functools import cache
from typing import TypeAlias

ARM_LENGTH = 14
HOME_LENGTH = 4
MIN_ARMS = 3
MAX_ARMS = 6

Hole: TypeAlias = int


class Colour(IntEnum):
    """A colour, and the arm that it owns. Red is 0, so compare with None rather than by truth."""

    RED = 0
    YELLOW = 1
    BLUE = 2
    GREEN = 3
    PURPLE = 4
    WHITE = 5

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        return self.name.capitalize()


Side: TypeAlias = tuple[Colour, ...]

COLOURS = tuple(Colour)

_DOOR = 7
_START = 9
_HOMES = MAX_ARMS * ARM_LENGTH
_PENS = _HOMES + MAX_ARMS * HOME_LENGTH

CENTRE: Hole = _PENS + MAX_ARMS

# For asking about several holes at once.
TRACK = frozenset(range(_HOMES))
STARS = frozenset(range(0, _HOMES, ARM_LENGTH))
HOME_ROWS = frozenset(range(_HOMES, _PENS))
OUT_OF_PEN = TRACK | HOME_ROWS | {CENTRE}


def track(arm: Colour, index: int) -> Hole:
    return arm * ARM_LENGTH + index


def star(colour: Colour) -> Hole:
    return track(colour, 0)


def door(colour: Colour) -> Hole:
    return track(colour, _DOOR)


def start(colour: Colour) -> Hole:
    return track(colour, _START)


def home(colour: Colour, depth: int) -> Hole:
    """A hole of the home row, from 1 (next to the door) to 4."""
    return _HOMES + colour * HOME_LENGTH + depth - 1


def pen(colour: Colour) -> Hole:
    return _PENS + colour


def on_track(hole: Hole) -> bool:
    return hole < _HOMES


def is_star(hole: Hole) -> bool:
    return hole < _HOMES and hole % ARM_LENGTH == 0


def is_others_star(hole: Hole, colour: Colour) -> bool:
    """Whether a marble of this colour could start a ride here. Empty arms keep their stars."""
    return is_star(hole) and hole != star(colour)


def in_home(hole: Hole) -> bool:
    return _HOMES <= hole < _PENS


def in_pen(hole: Hole) -> bool:
    return _PENS <= hole < CENTRE


def arm_of(hole: Hole) -> Colour | None:
    """The arm that a hole belongs to. The centre has none."""
    if on_track(hole):
        return COLOURS[hole // ARM_LENGTH]
    if in_home(hole):
        return COLOURS[(hole - _HOMES) // HOME_LENGTH]
    return COLOURS[hole - _PENS] if in_pen(hole) else None


def step_forward(arms: int, colour: Colour, hole: Hole) -> Hole | None:
    """The next hole for a marble walking forward, or None at the end of its home row."""
    if hole == door(colour):
        return home(colour, 1)
    if in_home(hole):
        return None if hole == home(colour, HOME_LENGTH) else hole + 1
    return (hole + 1) % (arms * ARM_LENGTH)


def step_backward(arms: int, hole: Hole) -> Hole:
    return (hole - 1) % (arms * ARM_LENGTH)


def hop(arms: int, hole: Hole, *, backward: bool) -> Hole:
    """The next star along the Fast Track."""
    return (hole + (-ARM_LENGTH if backward else ARM_LENGTH)) % (arms * ARM_LENGTH)


@cache
def holes_to_go(arms: int, colour: Colour, hole: Hole) -> int:
    """Steps from a hole to the end of the home row, without riding.

    Entering counts as one step, and so does leaving the centre for the marble's own star.
    """
    if in_home(hole):
        return home(colour, HOME_LENGTH) - hole
    if in_pen(hole):
        return 1 + holes_to_go(arms, colour, start(colour))
    if hole == CENTRE:
        return 1 + holes_to_go(arms, colour, star(colour))
    return (door(colour) - hole) % (arms * ARM_LENGTH) + HOME_LENGTH


def _name_holes() -> dict[Hole, str]:
    names = {CENTRE: "C"}
    for colour in COLOURS:
        letter = colour.letter
        names |= {track(colour, index): f"{letter}{index}" for index in range(ARM_LENGTH)}
        names |= {home(colour, n): f"{letter}H{n}" for n in range(1, HOME_LENGTH + 1)}
        names[pen(colour)] = f"{letter}P"
    return names


HOLE_NAMES = _name_holes()
