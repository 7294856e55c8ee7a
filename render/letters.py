"""Where each choice's letter goes, so that it hides no marble, no sign and no other letter."""

from cmath import rect
from collections import Counter
from collections.abc import Sequence
from math import tau
from typing import NamedTuple

from PIL import Image

from engine.board import Hole, in_pen
from engine.routes import Part, Way
from render import sprites
from render.geometry import Point, unit
from render.layout import HEADER, HEIGHT, WIDTH, Layout
from render.marbles import marbles, middle_of
from render.view import Choice, View

# Nearest first, and at each distance from straight on to straight back.
_PLACES = [
    rect(reach, tau * twelfths / 12)
    for reach in (1.15, 1.6, 2.2, 3.0)
    for twelfths in sorted(range(-5, 7), key=abs)
]


class Letter(NamedTuple):
    text: str  # several cards' names, if they make the same move
    sprite: Image.Image
    points_at: Point
    at: Point  # the same, if that hole is free


class _End(NamedTuple):
    hole: Hole
    comes_from: Point | None  # the last point of the line that leads there


def lettered_parts(view: View, choice: Choice) -> list[Part]:
    """A choice's parts, but for what all the choices of this step have in common."""
    return [
        part
        for part in choice.parts
        if part != view.begun and not (part.way is Way.SWAP and part.target == view.picked)
    ]


def place_letters(layout: Layout, view: View, signs: Sequence[Point]) -> list[Letter]:
    """A letter stands on its hole if it has that to itself, and otherwise points at it."""
    wanted = _wanted(layout, view)
    held = {hole for _, hole in view.position.out_of_pen(view.rules.colours)}
    wanting = Counter(end.hole for _, _, end in wanted)
    taken = [*signs, *(each.at for each in marbles(layout, view.rules, view.position))]
    taken += (layout.holes[hole] for hole in wanting if hole not in held)
    parts = [part for each in view.choices for part in each.parts if part.way is not Way.SWAP]
    letters = []
    for text, sprite, (hole, comes_from) in wanted:
        at = anchor = middle_of(layout, view.rules, view.position, hole)
        reach = (sprite.width - sprite.height) / 2
        if hole in held or in_pen(hole) or wanting[hole] > 1 or " " in text:
            ends = (-reach, 0, reach) if reach else (0,)
            # Letters that share a hole each keep to their own line.
            toward = comes_from if wanting[hole] > 1 else None
            lines = [at for part in parts if part.target != hole for at in layout.line(part)]
            at = _room_beside(layout, anchor, taken, lines, ends, toward)
            taken += [at + end for end in ends]
        letters.append(Letter(text, sprite, anchor, at))
    return letters


def _wanted(layout: Layout, view: View) -> list[tuple[str, Image.Image, _End]]:
    labels: dict[tuple[bool, Part | Hole], list[str]] = {}
    for choice in view.choices:
        for each in lettered_parts(view, choice) if choice.marble is None else [choice.marble]:
            labels.setdefault((choice.is_card, each), []).append(choice.letter)
    wanted = []
    for (is_card, each), names in labels.items():
        text = " ".join(names)
        end = (
            _End(each.target, layout.line(each)[-2]) if isinstance(each, Part) else _End(each, None)
        )
        wanted.append((text, sprites.label(text, layout.letter, is_card=is_card), end))
    return wanted


def _room_beside(
    layout: Layout,
    anchor: Point,
    taken: Sequence[Point],
    lines: Sequence[Point],
    ends: Sequence[float],
    toward: Point | None,
) -> Point:
    """The nearest free place, or else the least crowded, and off other choices' `lines` if it can.

    A long label needs room at each of its `ends`.
    """
    size = layout.letter
    near = [point for point in taken if abs(point - anchor) < 4 * size + ends[-1]]
    holes = [point for point in layout.holes.values() if 0 < abs(point - anchor) < 2.5 * size]
    # Away from the neighbouring holes is off the track.
    away = unit(sum(anchor - hole for hole in holes if abs(hole - anchor) < 1.3 * layout.pitch))
    if toward is not None:
        away, holes = unit(toward - anchor), []
    holes += (point for point in lines if abs(point - anchor) < 2.5 * size)

    def crowding(at: Point) -> float:
        across, down = at.real, at.imag
        if min(across, WIDTH - across, down - HEADER.bottom, HEIGHT - down) < size / 2 + 2:
            return float("inf")
        hidden = sum(max(0, size - abs(at - point)) for point in near)
        covered = sum(max(0, size * 0.8 - abs(at - hole)) for hole in holes)
        covered += sum(max(0, size / 2 - plate.distance(at)) for plate in layout.plates)
        return 20 * hidden + covered

    best, least = anchor, float("inf")
    for place in _PLACES:
        detour = (abs(place) - abs(_PLACES[0])) * size
        if least <= detour + 1:
            break
        at = anchor + place * away * size
        if (cost := sum(crowding(at + end) for end in ends) + detour) < least:
            best, least = at, cost
    return best
