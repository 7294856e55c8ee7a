"""The empty board on its table: all that stays the same through a game."""

from cmath import rect
from math import sin
from random import Random
from typing import NamedTuple

from PIL import Image

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    Colour,
    Hole,
    arm_of,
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
from render.packed_cache import packed_cache
from render.palette import (
    GOLD,
    GRAIN,
    HOLE,
    INK,
    LANE,
    PAINT,
    TABLE,
    WOOD,
    Rgb,
    mix,
    stain,
)
from render.sketch import LargeSketch, Sketch
from render.sprites import draw_shape, draw_shield

# In pitches.
_RIM = 0.72
_TRAY = 1.3
_HOLE = 0.25

_UNUSED_HOLE = mix(HOLE, LANE, 2 / 3)  # on an arm where nobody sits
_DARKER = {Colour.YELLOW: 0.2, Colour.WHITE: 0.4}  # too pale to outline as they are


class _Design(NamedTuple):
    """All of the rules that shows on the empty board, so that games with others can share one."""

    arms: int
    colours: tuple[Colour, ...]
    marbles: int
    centre: bool
    exit_to_own_star: bool
    fast_track: bool
    stars: bool
    safe: frozenset[Hole]


def empty_board(rules: Rules) -> Image.Image:
    """A fresh copy, to draw on."""
    rule_set, centre = rules.rule_set, rules.has_centre
    design = _Design(
        rules.arms,
        rules.colours,
        rules.marbles,
        centre,
        exit_to_own_star=centre and rule_set.centre_to_own_star,
        fast_track=rule_set.rides,
        stars=rule_set.rides or centre or rule_set.star_lock or rule_set.safe_stars,
        safe=frozenset(hole for colour in rules.colours for hole in rules.safe[colour]),
    )
    return _empty_board(design).copy()


@packed_cache(whole=4, packed=48)  # a whole one takes 4 MB
def _empty_board(design: _Design) -> Image.Image:
    layout, colours = layout_of(design.arms), design.colours
    sketch = LargeSketch(WIDTH, HEIGHT, origin=0)
    for drop, fill in ((8j, HOLE), (0j, WOOD)):
        _slab(sketch, layout, colours, drop, fill)
    sketch.recolour(WOOD, GRAIN, _grain())
    sketch.line([*layout.circuit, layout.circuit[0]], layout.pitch * 0.92, LANE)
    if design.centre:
        _centre(sketch, layout, colours if design.exit_to_own_star else ())
    if design.fast_track:
        _fast_track(sketch, layout)
    for colour in COLOURS[: design.arms]:
        if colour in colours:
            _home_and_pen(sketch, layout, colour, design.marbles)
        _track(sketch, layout, colour, playing=colour in colours)
        if design.stars:
            _star(sketch, layout, colour, playing=colour in colours)
    for hole in design.safe:
        _safe_hole(sketch, layout, hole, colours)
    board = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    wood = sketch.finish()
    board.paste(wood, mask=wood)
    return board


def _slab(
    sketch: Sketch, layout: Layout, colours: tuple[Colour, ...], drop: Point, fill: Rgb
) -> None:
    pitch, holes = layout.pitch, layout.holes
    outline = (point + drop for point in layout.circuit)
    sketch.polygon(outline, fill, grown=pitch * _RIM)
    for colour in colours:
        tray = holes[pen(colour)] + drop
        sketch.disc(tray, pitch * (_TRAY + 0.1), fill)
        sketch.line([tray, holes[start(colour)] + drop], pitch * 1.1, fill)


def _grain() -> list[tuple[list[Point], float]]:
    """Long, nearly level streaks, which cost a PNG very little."""
    chance = Random(1)
    streaks = []
    for level in range(0, HEIGHT, 21):
        y, left = level + chance.uniform(-4, 4), chance.randrange(-400, 400)
        reach = range(left, left + chance.randrange(500, 1400), 20)
        wave = [complex(x, y + 5 * sin(x / 210 + level / 130)) for x in reach]
        streaks.append((wave, chance.uniform(2, 7)))
    return streaks


def _chevron(sketch: Sketch, at: Point, heading: Point, size: float, fill: Rgb) -> None:
    wings = [at + unit(heading) * size * place for place in (-0.4 - 0.9j, 0.45, -0.4 + 0.9j)]
    sketch.line(wings, size * 0.5, fill)


def _fast_track(sketch: Sketch, layout: Layout) -> None:
    sketch.ring(layout.middle, layout.ring, layout.pitch * 0.44 + 4, HOLE)
    sketch.ring(layout.middle, layout.ring, layout.pitch * 0.44, GOLD)
    for direction in layout.outward:
        for turn in (-0.16, 0.16):
            spoke = direction * rect(1, turn * layout.pitch / layout.ring)
            _chevron(
                sketch, layout.middle + spoke * layout.ring, spoke * 1j, layout.pitch / 8, HOLE
            )


def _centre(sketch: Sketch, layout: Layout, exits: tuple[Colour, ...]) -> None:
    """A colour that can leave only to its own star has that spoke painted, with arrows."""
    middle, pitch = layout.holes[CENTRE], layout.pitch
    for colour in COLOURS[: layout.arms]:
        sketch.line([middle, layout.holes[star(colour)]], pitch * 0.16, LANE)
    for colour in exits:
        spoke = layout.holes[star(colour)] - middle
        for inset, fill in ((0, _rim(colour)), (3, stain(colour))):
            sketch.line([middle, middle + spoke], pitch * 0.5 - 2 * inset, fill)
        for steps in (0.85, 1.25):
            _chevron(sketch, middle + unit(spoke) * pitch * steps, spoke, pitch / 7, _rim(colour))
    sketch.disc(middle, pitch * 0.56, HOLE)
    sketch.disc(middle, pitch * 0.56 - 2, GOLD)
    sketch.disc(middle, round(pitch * _HOLE), HOLE)


def _rim(colour: Colour) -> Rgb:
    return mix(PAINT[colour], INK, _DARKER.get(colour, 0))


def _home_and_pen(sketch: Sketch, layout: Layout, colour: Colour, marbles: int) -> None:
    pitch, holes, rim = layout.pitch, layout.holes, _rim(colour)
    row = [holes[home(colour, depth)] for depth in range(1, HOME_LENGTH + 1)]
    tray, entry = holes[pen(colour)], holes[start(colour)]
    for inset, fill in ((0, rim), (3, stain(colour))):
        sketch.line([holes[door(colour)], row[0]], pitch * 0.56 - 2 * inset, fill)
        sketch.line(row, pitch * 1.04 - 2 * inset, fill)
        sketch.line([tray, entry], pitch * 0.56 - 2 * inset, fill)
        sketch.disc(tray, pitch * (_TRAY - 0.06) - inset, fill)
        for gate in (holes[door(colour)], entry):
            sketch.disc(gate, pitch * 0.46 - inset, fill)
    way_out = unit(entry - tray)
    _chevron(sketch, entry - way_out * pitch * 0.66, way_out, pitch * 0.14, rim)
    for at in row + layout.pen_holes(colour, marbles):
        draw_shape(sketch, colour, at, pitch * 0.22, rim)


def _track(sketch: Sketch, layout: Layout, colour: Colour, *, playing: bool) -> None:
    pitch, holes = layout.pitch, layout.holes
    radius, fill = round(pitch * _HOLE), HOLE if playing else _UNUSED_HOLE
    for index in range(ARM_LENGTH):
        sketch.disc(holes[track(colour, index)], radius, fill)
    for index in (2, 11):
        here, there = holes[track(colour, index)], holes[track(colour, index + 1)]
        _chevron(sketch, (here + there) / 2, there - here, pitch * 0.15, fill)


def _star(sketch: Sketch, layout: Layout, colour: Colour, *, playing: bool) -> None:
    pitch, at = layout.pitch, layout.holes[star(colour)]
    inward = unit(layout.middle - at) * 1j
    points = [at + corner * inward for corner in spokes(5, pitch * 0.95, pitch * 0.52)]
    paint = PAINT[colour] if playing else stain(colour)  # buttons call it by its colour
    sketch.polygon(points, mix(paint, INK, 0.6) if playing else HOLE, grown=3.5)
    sketch.polygon(points, paint, grown=1)
    if playing:
        # Pale in a hole, or it would look like a marble.
        sketch.disc(at, pitch * 0.33, HOLE)
        draw_shape(sketch, colour, at, pitch * 0.2, LANE)
    else:
        sketch.disc(at, round(pitch * _HOLE), _UNUSED_HOLE)


def _safe_hole(sketch: Sketch, layout: Layout, hole: Hole, colours: tuple[Colour, ...]) -> None:
    at, owner = layout.holes[hole], arm_of(hole)
    draw_shield(sketch, at, layout.pitch * 0.4)
    if owner is not None and owner in colours:
        draw_shape(sketch, owner, at - 1j, layout.pitch * 0.18, _rim(owner))
    else:
        sketch.disc(at - 1j, layout.pitch * 0.16, HOLE)
