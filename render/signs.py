"""The small signs that sit on a marble's shoulder, each where it hides the least."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.board import Hole, holes_to_go, in_home, in_pen, is_star, pen, start
from engine.rulesets import Ride
from render import sprites
from render.choices import middle_of, tags
from render.geometry import Box, Point, unit
from render.layout import Layout
from render.palette import GOLD, HOLE, INK, PAPER
from render.sketch import Sketch
from render.view import View

SIZE = 32
_SHOULDERS = (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j)


class Sign(Enum):
    OPTION = auto()
    COMMITMENT = auto()
    LOCK = auto()
    SAFE = auto()


class Placed(NamedTuple):
    sprite: Image.Image
    at: Point


def signs_of(view: View) -> list[tuple[Sign, Hole]]:
    """What the rules say of particular marbles."""
    mark = Sign.OPTION if view.rules.rule_set.ride is Ride.OPTION else Sign.COMMITMENT
    # A marble under the cross-hairs has enough round it, and may be about to lose its mark.
    aimed_at = {p.target for each in view.choices for p in each.parts if p.captured is not None}
    movers = {part.origin for each in view.choices for part in each.parts}
    marbles = view.position.out_of_pen(view.rules.colours)
    safe = [hole for colour, hole in marbles if hole in view.rules.safe[colour]]
    return [
        *((mark, hole) for hole in sorted(view.position.marks - (aimed_at - movers))),
        *((Sign.LOCK, hole) for hole in _locked(view)),
        *((Sign.SAFE, hole) for hole in safe),
    ]


def place_signs(layout: Layout, view: View) -> list[Placed]:
    holes = [hole for _, hole in view.position.out_of_pen(view.rules.colours)]
    holes += [part.target for choice in view.choices for part in choice.parts]
    taken = [layout.holes[hole] for hole in holes]
    placed = list(_mercy(layout, view))
    for sprite, hole in _wanted(view):
        at = middle_of(layout, view, hole)
        if hole in holes or in_pen(hole):
            at = _shoulder(layout, at, sprite.width, taken)
        taken.append(at)
        placed.append(Placed(sprite, at))
    return placed


def _shoulder(layout: Layout, middle: Point, width: int, taken: list[Point]) -> Point:
    near = [point for point in taken if 0 < abs(point - middle) < 3 * layout.marble]
    across, down = (layout.marble + width - SIZE) / 2 + 2, layout.marble / 2 + 2
    places = (middle + complex(to.real * across, to.imag * down) for to in _SHOULDERS)
    return min(places, key=lambda at: sum(max(0, layout.marble - abs(at - p)) for p in near))


def _wanted(view: View) -> Iterator[tuple[Image.Image, Hole]]:
    for hole, letters in tags(view).items():
        yield sprites.tag(letters, PAPER), hole
    for kind, hole in signs_of(view):
        yield sign(kind), hole
    parts = [part for move in view.trails for part in move.parts]
    for hole, victim in {p.target: p.captured for p in parts if p.captured is not None}.items():
        yield sprites.captured(victim, SIZE + 4), hole


def _mercy(layout: Layout, view: View) -> Iterator[Placed]:
    """The lost draws that each colour still needs, shown on the way out of its pen."""
    for colour, draws in view.to_mercy:
        tray = layout.holes[pen(colour)]
        at = tray + unit(layout.holes[start(colour)] - tray) * layout.pitch * 1.55
        yield Placed(sprites.tag(str(draws), GOLD), at)


def _locked(view: View) -> Iterator[Hole]:
    """The marbles that the star lock holds still. Those settled at home need no telling."""
    played = view.waiting_for if view.helped is None else (view.helped,)
    colours = {each for colour in played for each in view.rules.moved_by(colour)}
    for colour in sorted(colours) if view.star_locked else ():
        holes = set(view.position.marbles[colour])
        to_go = {hole: holes_to_go(view.rules.arms, colour, hole) for hole in holes}
        for ahead, hole in enumerate(sorted(holes, key=to_go.__getitem__)):
            if not is_star(hole) and not (in_home(hole) and to_go[hole] == ahead):
                yield hole


@lru_cache(maxsize=8)
def sign(kind: Sign) -> Image.Image:
    sketch, size = Sketch(SIZE + 2, SIZE + 2), SIZE / 2
    if kind is Sign.SAFE:
        sprites.draw_shield(sketch, 0, size - 2.5)
        sketch.line([size * at for at in (-0.35, -0.08 + 0.3j, 0.36 - 0.3j)], 3.5, INK)
        return sketch.finish()
    ground, figure = (GOLD, INK) if kind is Sign.OPTION else (INK, GOLD)
    sketch.disc(0, size, figure)
    sketch.disc(0, size - 2, ground)
    if kind is Sign.LOCK:
        sketch.ring(-0.22j * size, 0.29 * size, 0.17 * size, PAPER)
        sketch.box(Box.around(0.22j * size, size, 0.72 * size), 2, PAPER)
        sketch.disc(0.2j * size, 0.12 * size, HOLE)
    else:
        for shift in (-0.24, 0.28):
            chevron = [size * (shift + at) for at in (-0.17 - 0.38j, 0.17, -0.17 + 0.38j)]
            sketch.line(chevron, size * 0.22, figure)
    return sketch.finish()
