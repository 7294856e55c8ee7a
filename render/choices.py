"""What can be done: a letter for each choice, and the way to it from its marble."""

from cmath import rect
from collections.abc import Iterator, Sequence
from math import tau
from string import ascii_uppercase
from typing import NamedTuple

from engine.board import Colour, Hole, arm_of, in_pen
from engine.routes import Part, Way
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, along, unit
from render.layout import HEADER, HEIGHT, MARGIN, WIDTH, Layout
from render.palette import GOLD, INK, PAPER
from render.view import Choice, View

_BEAD = 16
# Nearest first, and at each distance from straight on to straight back.
_PLACES = [
    rect(reach, tau * twelfths / 12)
    for reach in (1.2, 1.6, 2.2, 3.0)
    for twelfths in sorted(range(-5, 7), key=abs)
]


class Letter(NamedTuple):
    text: str  # several, where their choices meet on a crowded hole
    colour: Colour
    hole: Hole  # the hole that it stands for
    at: Point  # on that hole when it is free, and otherwise beside it


def draw_ways(canvas: Canvas, layout: Layout, view: View) -> None:
    """The dotted lines, which go under the marbles."""
    for at in dict.fromkeys(at for choice in view.choices for at in _dotted(layout, view, choice)):
        canvas.put(sprites.bead(_BEAD), at)


def draw_rings(canvas: Canvas, layout: Layout, view: View) -> None:
    """Rings round the marbles that could move, and those that could be captured."""
    parts = [part for choice in view.choices for part in _lettered(view, choice)]
    victims = {part.target for part in parts if part.captured is not None}
    movers = {part.origin for part in parts} | {choice.marble for choice in view.choices}
    for hole in sorted(hole for hole in movers - victims if hole is not None):
        canvas.put(sprites.halo(layout.marble, 5, PAPER), middle_of(layout, view, hole))
    if view.picked is not None:
        canvas.put(sprites.halo(layout.marble, 11, GOLD), middle_of(layout, view, view.picked))
    for hole in victims:
        canvas.put(sprites.sights(layout.marble), layout.holes[hole])


def draw_letters(canvas: Canvas, layout: Layout, view: View, signs: Sequence[Point]) -> None:
    letters = place_letters(layout, view, signs)
    for letter in letters:
        if letter.at != layout.holes[letter.hole]:
            _draw_pointer(
                canvas, letter.at, middle_of(layout, view, letter.hole), layout.marble * 0.4
            )
    for letter in letters:
        canvas.put(sprites.ghost(letter.colour, _briefly(letter.text), layout.letter), letter.at)


def place_letters(layout: Layout, view: View, signs: Sequence[Point] = ()) -> list[Letter]:
    """Put each letter where it hides no marble, no sign and no other letter."""
    holes = {hole for _, hole in view.position.out_of_pen(view.rules.colours)}
    taken = [layout.holes[hole] for hole in holes]
    taken += signs
    for colour in view.rules.colours:
        taken += layout.pen_holes(colour, view.rules.marbles)
    letters: list[Letter] = []
    crowded: dict[tuple[Colour, Hole], str] = {}
    for text, colour, hole in dict.fromkeys(_wanted(view)):
        if hole in holes or in_pen(hole):
            crowded[colour, hole] = crowded.get((colour, hole), "") + text
        else:
            holes.add(hole)
            taken.append(layout.holes[hole])
            letters.append(Letter(text, colour, hole, taken[-1]))
    for (colour, hole), text in crowded.items():
        reach = (sprites.ghost(colour, _briefly(text), layout.letter).width - layout.letter - 2) / 2
        ends = (-reach, 0, reach) if len(text) > 1 else (0,)
        at = _room_beside(layout, middle_of(layout, view, hole), taken, ends)
        taken += [at + end for end in ends]
        letters.append(Letter(text, colour, hole, at))
    return letters


def tags(view: View) -> dict[Hole, str]:
    """The letters of each marble's choices, when the choice is also one between marbles."""
    letters: dict[Hole, str] = {}
    for choice in view.choices:
        parts = _lettered(view, choice)
        if len(parts) != 1 or parts[0].way is Way.SWAP:
            return {}
        letters[parts[0].origin] = letters.get(parts[0].origin, "") + choice.letter
    return {hole: _briefly(each) for hole, each in letters.items() if len(letters) > 1}


def _briefly(letters: str) -> str:
    in_a_row = len(letters) > 3 and letters in ascii_uppercase
    return f"{letters[0]}–{letters[-1]}" if in_a_row else letters


def _draw_pointer(canvas: Canvas, letter: Point, anchor: Point, short: float) -> None:
    heading = unit(anchor - letter)
    tip = anchor - heading * short
    for grown, fill in ((2, PAPER), (0, INK)):
        canvas.line([letter, tip - heading * 16], 8 + 2 * grown, fill)
        canvas.arrowhead(tip, heading, 22, fill, grown)


def _dotted(layout: Layout, view: View, choice: Choice) -> Iterator[Point]:
    parts = _lettered(view, choice)
    if parts and parts[0].way is Way.SWAP:
        # One line joins both ends. Lines to every partner of a picked marble would bury the board.
        parts = parts[:1] if view.picked is None else []
    for part in parts:
        yield from along(layout.line(part), layout.pitch / 2.2)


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


def middle_of(layout: Layout, view: View, hole: Hole) -> Point:
    """The middle of a hole, or in a pen of the marble that would enter next."""
    owner = arm_of(hole)
    if owner is None or not in_pen(hole):
        return layout.holes[hole]
    waiting = view.position.marbles[owner].count(hole)
    return layout.pen_holes(owner, view.rules.marbles)[waiting - 1]


def _room_beside(layout: Layout, anchor: Point, taken: list[Point], ends: Sequence[float]) -> Point:
    """The nearest free place, off the holes if there is one, or else the least crowded.

    A label of several letters needs room at each of its `ends`.
    """
    size = layout.letter
    near = [point for point in taken if abs(point - anchor) < 4 * size + ends[-1]]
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
        if (cost := sum(crowding(at + end) for end in ends) + detour) < least:
            best, least = at, cost
    return best
