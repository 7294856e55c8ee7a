"""The empty board on its table: all that stays the same through a game."""

from cmath import rect
from functools import lru_cache
from math import sin, tau
from random import Random

from PIL import Image

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    Colour,
    door,
    home,
    pen,
    star,
    start,
    track,
)
from engine.rules import Rules
from render.geometry import Point, spokes, unit
from render.layout import HEIGHT, WIDTH, Layout, layout_of
from render.palette import (
    EDGE,
    GOLD,
    GRAIN,
    HOLE,
    INK,
    LANE,
    PAINT,
    SHADOW,
    TABLE,
    WOOD,
    Rgb,
    mix,
    stain,
)
from render.sketch import Sketch
from render.sprites import draw_symbol

# In pitches.
RIM = 0.72
TRAY = 1.3
_HOLE = 0.25


def empty_board(rules: Rules) -> Image.Image:
    """A fresh copy, to draw on."""
    return _empty_board(rules.arms, rules.colours, rules.marbles, rules.has_centre).copy()


@lru_cache(maxsize=8)
def _empty_board(arms: int, colours: tuple[Colour, ...], marbles: int, centre: bool) -> Image.Image:
    layout = layout_of(arms)
    sketch = Sketch(WIDTH, HEIGHT, origin=0, scale=3)
    for drop, fill in ((13j, SHADOW), (7j, EDGE), (0j, WOOD)):
        _slab(sketch, layout, colours, drop, fill)
    sketch.recolour(WOOD, GRAIN, _grain())
    circuit = [layout.holes[hole] for hole in range(arms * ARM_LENGTH)]
    sketch.line([*circuit, circuit[0]], layout.pitch * 0.92, LANE)
    _fast_track(sketch, layout)
    if centre:
        _centre(sketch, layout)
    for colour in COLOURS[:arms]:
        if colour in colours:
            _home_and_pen(sketch, layout, colour, marbles)
        _track(sketch, layout, colour, playing=colour in colours)
    board = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    wood = sketch.finish()
    board.paste(wood, mask=wood)
    return board


def _slab(
    sketch: Sketch, layout: Layout, colours: tuple[Colour, ...], drop: Point, fill: Rgb
) -> None:
    pitch, holes = layout.pitch, layout.holes
    outline = (holes[hole] + drop for hole in range(layout.arms * ARM_LENGTH))
    sketch.polygon(outline, fill, grown=pitch * RIM)
    for colour in colours:
        tray = holes[pen(colour)] + drop
        sketch.disc(tray, pitch * (TRAY + 0.1), fill)
        sketch.line([tray, holes[start(colour) + 1] + drop], pitch * 1.4, fill)


def _grain() -> list[tuple[list[Point], float]]:
    """Long, nearly level streaks, which cost a PNG very little."""
    chance = Random(1)
    streaks = []
    for level in range(0, HEIGHT, 11):
        y, left = level + chance.uniform(-4, 4), chance.randrange(-400, 400)
        reach = range(left, left + chance.randrange(500, 1400), 20)
        wave = [complex(x, y + 9 * sin(x / 170 + level / 130)) for x in reach]
        streaks.append((wave, chance.uniform(1.5, 5)))
    return streaks


def _hole(sketch: Sketch, at: Point, radius: float, fill: Rgb = HOLE) -> None:
    sketch.disc(at, radius, mix(fill, INK, 0.33))
    sketch.disc(at + 0.14j * radius, radius * 0.84, fill)


def _chevron(sketch: Sketch, at: Point, heading: Point, size: float, fill: Rgb) -> None:
    wings = [at + unit(heading) * size * place for place in (-0.4 - 0.9j, 0.45, -0.4 + 0.9j)]
    sketch.line(wings, size * 0.5, fill)


def _fast_track(sketch: Sketch, layout: Layout) -> None:
    sketch.ring(layout.middle, layout.ring, layout.pitch * 0.44, EDGE)
    sketch.ring(layout.middle, layout.ring, layout.pitch * 0.44 - 4, GOLD)
    for direction in layout.outward:
        for turn in (-0.07, 0.07):
            spoke = direction * rect(1, turn * tau / layout.arms)
            _chevron(
                sketch, layout.middle + spoke * layout.ring, spoke * 1j, layout.pitch / 8, HOLE
            )


def _centre(sketch: Sketch, layout: Layout) -> None:
    middle, pitch = layout.holes[CENTRE], layout.pitch
    for colour in COLOURS[: layout.arms]:
        spoke = layout.holes[star(colour)] - middle
        for distance in range(round(pitch * 0.8), round(layout.ring - pitch * 0.6), 13):
            sketch.disc(middle + unit(spoke) * distance, 2.5, mix(EDGE, WOOD, 0.25))
    sketch.disc(middle, pitch * 0.56, EDGE)
    sketch.disc(middle, pitch * 0.56 - 2, GOLD)
    _hole(sketch, middle, pitch * _HOLE * 1.2)


def _home_and_pen(sketch: Sketch, layout: Layout, colour: Colour, marbles: int) -> None:
    pitch, holes, paint = layout.pitch, layout.holes, PAINT[colour]
    row = [holes[home(colour, depth)] for depth in range(1, HOME_LENGTH + 1)]
    tray, entry = holes[pen(colour)], holes[start(colour)]
    rim = mix(paint, INK, 0.3) if colour in (Colour.YELLOW, Colour.WHITE) else paint
    for inset, fill in ((0, rim), (3, stain(colour))):
        sketch.line([holes[door(colour)], row[0]], pitch * 0.4 - 2 * inset, fill)
        sketch.line(row, pitch * 1.04 - 2 * inset, fill)
        sketch.disc(holes[door(colour)], pitch * 0.42 - inset, fill)
        sketch.line([tray, entry], pitch * 0.4 - 2 * inset, fill)
        sketch.disc(tray, pitch * (TRAY - 0.06) - inset, fill)
    sketch.disc(entry, pitch * 0.48, mix(paint, INK, 0.3))
    sketch.disc(entry, pitch * 0.48 - 2, paint)
    for at in row + layout.pen_holes(colour, marbles):
        _hole(sketch, at, pitch * _HOLE)
        draw_symbol(sketch, colour, at + 1j, pitch * 0.11, stain(colour))


def _track(sketch: Sketch, layout: Layout, colour: Colour, *, playing: bool) -> None:
    pitch, holes = layout.pitch, layout.holes
    fill = HOLE if playing else mix(HOLE, LANE, 0.38)
    for index in range(1, ARM_LENGTH):
        _hole(sketch, holes[track(colour, index)], pitch * _HOLE, fill)
    for index in (2, 5, 11):
        here, there = holes[track(colour, index)], holes[track(colour, index + 1)]
        _chevron(sketch, (here + there) / 2, there - here, pitch * 0.15, EDGE)
    at = holes[star(colour)]
    inward = unit(layout.middle - at) * 1j
    points = [at + corner * inward for corner in spokes(5, pitch * 0.8, pitch * 0.42)]
    paint = PAINT[colour] if playing else WOOD
    sketch.polygon(points, mix(paint, INK, 0.5), grown=3.5)
    sketch.polygon(points, paint, grown=1)
    _hole(sketch, at, pitch * _HOLE * 0.9, fill)
