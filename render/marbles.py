"""Where the marbles of a position stand in the picture."""

from engine.board import Hole, arm_of, in_pen, pen
from engine.position import Position
from engine.rules import Rules
from render import sprites
from render.canvas import Placed
from render.geometry import Point
from render.layout import Layout


def marbles(layout: Layout, rules: Rules, position: Position) -> list[Placed]:
    places = [(colour, layout.holes[hole]) for colour, hole in position.out_of_pen(rules.colours)]
    for colour in rules.colours:
        waiting = position.marbles[colour].count(pen(colour))
        places += ((colour, at) for at in layout.pen_holes(colour, rules.marbles)[:waiting])
    size = layout.marble
    return [Placed(sprites.marble(colour, size), at) for colour, at in places]


def middle_of(layout: Layout, rules: Rules, position: Position, hole: Hole) -> Point:
    """The middle of a hole, or in a pen of the marble that would enter next."""
    owner = arm_of(hole)
    if owner is None or not in_pen(hole):
        return layout.holes[hole]
    return layout.pen_holes(owner, rules.marbles)[position.marbles[owner].count(hole) - 1]
