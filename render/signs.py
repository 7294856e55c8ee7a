"""The small signs on a marble's shoulder, which say what the rules allow it."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from PIL import Image

from engine.board import Hole
from engine.rulesets import Ride
from render import sprites
from render.canvas import Placed
from render.layout import Layout
from render.palette import GOLD, INK
from render.sketch import Sketch
from render.view import View

_SIZE = 32
_SHOULDERS = (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j)


class Sign(Enum):
    OPTION = auto()
    COMMITMENT = auto()
    SAFE = auto()


def signs_of(view: View) -> list[tuple[Sign, Hole]]:
    mark = Sign.OPTION if view.rules.rule_set.ride is Ride.OPTION else Sign.COMMITMENT
    marbles = view.position.out_of_pen(view.rules.colours)
    return [
        *((mark, hole) for hole in sorted(view.position.marks)),
        *((Sign.SAFE, hole) for colour, hole in marbles if hole in view.rules.safe[colour]),
    ]


def place_signs(layout: Layout, view: View) -> Iterator[Placed]:
    """Each on the shoulder where it hides the least. A capture in a trail gets a sign too."""
    holes = [hole for _, hole in view.position.out_of_pen(view.rules.colours)]
    holes += [hole for choice in view.choices for part in choice.parts for hole in part.path]
    taken = [layout.holes[hole] for hole in holes]
    parts = [part for move in view.trails for part in move.parts]
    victims = {part.target: part.captured for part in parts if part.captured is not None}
    wanted = [(_sign(kind), hole) for kind, hole in signs_of(view)]
    wanted += [(sprites.captured(victim, _SIZE + 8), hole) for hole, victim in victims.items()]
    for sprite, hole in wanted:
        places = [layout.holes[hole] + to * layout.marble / 2 for to in _SHOULDERS]
        at = min(places, key=lambda at: sum(max(0, layout.marble - abs(at - p)) for p in taken))
        at = at if hole in holes else layout.holes[hole]  # its captor has moved on
        taken.append(at)
        yield Placed(sprite, at)


@lru_cache(maxsize=8)
def _sign(kind: Sign) -> Image.Image:
    sketch, size = Sketch(_SIZE + 2, _SIZE + 2), _SIZE / 2
    if kind is Sign.SAFE:
        sprites.draw_shield(sketch, 0, size - 2.5)
        sketch.line([size * at for at in (-0.35, -0.08 + 0.3j, 0.36 - 0.3j)], 3.5, INK)
        return sketch.finish()
    ground, figure = (GOLD, INK) if kind is Sign.OPTION else (INK, GOLD)
    sketch.disc(0, size, figure)
    sketch.disc(0, size - 2, ground)
    for shift in (-0.24, 0.28):
        chevron = [size * (shift + at) for at in (-0.17 - 0.38j, 0.17, -0.17 + 0.38j)]
        sketch.line(chevron, size * 0.22, figure)
    return sketch.finish()
