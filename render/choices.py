"""What can be done: a letter for each choice, and the way to it from its marble."""

from cmath import rect
from collections.abc import Iterator
from math import tau
from typing import NamedTuple

from engine.board import Colour, Hole, arm_of, in_pen
from engine.moves import Part
from engine.routes import Way
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, unit
from render.layout import HEADER, HEIGHT, MARGIN, WIDTH, Layout
from render.palette import GOLD, INK, PAPER
from render.trails import Stroke, draw_arrow, draw_trail
from render.view import Choice, View

_WAY = Stroke(5, INK, PAPER)
# Nearest first, and at each distance from straight on to straight back.
_PLACES = [
    rect(reach, tau * twelfths / 12)
    for reach in (1.08, 1.6, 2.2, 3.0)
    for twelfths in sorted(range(-5, 7), key=abs)
]


class Letter(NamedTuple):
    text: str
    colour: Colour
    hole: Hole  # the one that it stands for
    at: Point  # on that hole when it is free, and otherwise beside it


def letter_size(layout: Layout) -> int:
    return max(layout.marble + 2, 48)


def draw_ways(canvas: Canvas, layout: Layout, view: View) -> None:
    """The lines that go under the marbles."""
    if view.begun is not None:
        draw_trail(canvas, layout, view.begun, age=0)
    parts = dict.fromkeys(part for choice in view.choices for part in _lettered(view, choice))
    for part in parts:
        # Lines to every partner of a picked marble would bury the board.
        if part.way is not Way.SWAP or view.picked is None:
            draw_arrow(canvas, layout.line(part), letter_size(layout) / 2, _WAY)


def draw_letters(canvas: Canvas, layout: Layout, view: View) -> None:
    """The rings and letters that go over the marbles."""
    letters = place_letters(layout, view)
    beside = [letter for letter in letters if letter.at != layout.holes[letter.hole]]
    movers = {part.origin for choice in view.choices for part in _lettered(view, choice)}
    for letter in beside:
        anchor = _anchor(layout, view, letter.hole)
        edge = anchor + unit(letter.at - anchor) * layout.marble * 0.55
        canvas.line([edge, letter.at], 13, INK)
        canvas.line([edge, letter.at], 7, PAPER)
    for hole in movers | {letter.hole for letter in beside}:
        canvas.put(sprites.halo(layout.marble, PAPER), _anchor(layout, view, hole))
    if view.picked is not None:
        canvas.put(sprites.halo(layout.marble + 4, GOLD), _anchor(layout, view, view.picked))
    for letter in letters:
        canvas.put(sprites.ghost(letter.colour, letter.text, letter_size(layout)), letter.at)


def place_letters(layout: Layout, view: View) -> list[Letter]:
    """Put each letter where it hides no marble and no other letter."""
    holes = {hole for _, hole in view.position.out_of_pen(view.rules.colours)}
    if view.begun is not None:
        holes.add(view.begun.target)
    taken = [layout.holes[hole] for hole in holes]
    for colour in view.rules.colours:
        taken += layout.pen_holes(colour, view.rules.marbles)
    letters, crowded = [], []
    for text, colour, hole in _wanted(view):
        if hole in holes or in_pen(hole):
            crowded.append((text, colour, hole))
        else:
            holes.add(hole)
            taken.append(layout.holes[hole])
            letters.append(Letter(text, colour, hole, taken[-1]))
    for text, colour, hole in crowded:
        taken.append(_room_beside(layout, _anchor(layout, view, hole), taken))
        letters.append(Letter(text, colour, hole, taken[-1]))
    return letters


def _lettered(view: View, choice: Choice) -> list[Part]:
    """A choice's parts, but for what all the choices of this step have in common."""
    return [
        part
        for part in choice.parts
        if part != view.begun and not (part.way is Way.SWAP and part.target == view.picked)
    ]


def _wanted(view: View) -> Iterator[tuple[str, Colour, Hole]]:
    for choice in view.choices:
        for part in _lettered(view, choice):
            yield choice.letter, part.colour, part.target
        if choice.marble is not None:
            owner = view.position.colour_at(choice.marble)
            yield choice.letter, Colour.WHITE if owner is None else owner, choice.marble


def _anchor(layout: Layout, view: View, hole: Hole) -> Point:
    """The middle of a hole, or in a pen of the marble that would enter next."""
    owner = arm_of(hole)
    if owner is None or not in_pen(hole):
        return layout.holes[hole]
    waiting = view.position.marbles[owner].count(hole)
    return layout.pen_holes(owner, view.rules.marbles)[waiting - 1]


def _room_beside(layout: Layout, anchor: Point, taken: list[Point]) -> Point:
    """The nearest free place, off the holes if there is one, or else the least crowded."""
    size = letter_size(layout)
    near = [point for point in taken if abs(point - anchor) < 4 * size]
    holes = [point for point in layout.holes.values() if 0 < abs(point - anchor) < 2 * size]
    # Away from the neighbouring holes is off the track.
    away = unit(sum(anchor - hole for hole in holes if abs(hole - anchor) < 1.3 * layout.pitch))

    def crowding(at: Point) -> float:
        if not (MARGIN * 2 < at.real < WIDTH - MARGIN * 2):
            return float("inf")
        if not (HEADER.bottom + size / 2 < at.imag < HEIGHT - MARGIN * 2):
            return float("inf")
        hidden = sum(max(0, size - abs(at - point)) for point in near)
        hidden += sum(max(0, size / 2 - plate.distance(at)) for plate in layout.plates)
        covered = sum(max(0, size * 0.8 - abs(at - hole)) for hole in holes)
        return 20 * hidden + covered

    best, least = anchor, float("inf")
    for place in _PLACES:
        detour = (abs(place) - abs(_PLACES[0])) * size
        if least <= detour + 1:
            break
        at = anchor + place * away * size
        if (cost := crowding(at) + detour) < least:
            best, least = at, cost
    return best
