"""The empty board on its table: all that stays the same through a game."""

from typing import NamedTuple

from PIL import Image

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    Colour,
    Hole,
    door,
    home,
    pen,
    star,
    start,
    track,
)
from engine.rules import Rules
from render.geometry import Point, spokes, unit
from render.layout import HEIGHT, TRAY, WIDTH, Layout, layout_of
from render.packed_cache import packed_cache
from render.palette import (
    GOLD,
    HOLE,
    INK,
    LANE,
    PAINT,
    TABLE,
    WOOD,
    Rgb,
    indexed,
    mix,
    stain,
)
from render.sketch import LargeSketch, Sketch
from render.sprites import draw_shield

# In pitches.
_RIM = 0.6
_HOLE = 0.19

_EMPTY = mix(HOLE, LANE, 1 / 3)  # soft, so that the marbles stand out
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
    """In the palette's colours, and shared. Convert it to RGB to draw on it."""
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
    return _empty_board(design)


@packed_cache(whole=4, packed=48)  # a whole one takes 1 MB
def _empty_board(design: _Design) -> Image.Image:
    layout, colours = layout_of(design.arms), design.colours
    sketch = LargeSketch(WIDTH, HEIGHT, origin=0)
    for drop, fill in ((7j, HOLE), (0j, WOOD)):
        sketch.polygon((at + drop for at in layout.circuit), fill, grown=layout.pitch * _RIM)
    sketch.line([*layout.circuit, layout.circuit[0]], layout.pitch * 0.84, LANE)
    if design.centre:
        _centre(sketch, layout, colours if design.exit_to_own_star else ())
    if design.fast_track:
        _fast_track(sketch, layout)
    for colour in COLOURS[: design.arms]:
        if colour in colours:
            _home_and_pen(sketch, layout, colour, design.marbles)
        _track(sketch, layout, colour)
    if design.stars:
        for colour in COLOURS[: design.arms]:
            _star(sketch, layout, colour)
    for hole in design.safe:
        draw_shield(sketch, layout.holes[hole], layout.pitch * 0.34)
        _hole(sketch, layout, layout.holes[hole] - 1j)
    board = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    wood = sketch.finish()
    board.paste(wood, mask=wood)
    return indexed(board)


def _chevron(sketch: Sketch, at: Point, heading: Point, size: float, fill: Rgb) -> None:
    wings = [at + unit(heading) * size * place for place in (-0.4 - 0.9j, 0.45, -0.4 + 0.9j)]
    sketch.line(wings, size * 0.5, fill)


def _hole(sketch: Sketch, layout: Layout, at: Point) -> None:
    sketch.disc(at, round(layout.pitch * _HOLE), _EMPTY)


def _fast_track(sketch: Sketch, layout: Layout) -> None:
    sketch.ring(layout.middle, layout.ring, layout.pitch * 0.3, GOLD)
    for out in layout.outward:
        _chevron(sketch, layout.middle + out * layout.ring, out * 1j, layout.pitch / 9, HOLE)


def _centre(sketch: Sketch, layout: Layout, exits: tuple[Colour, ...]) -> None:
    """A colour that can leave only to its own star has that spoke painted."""
    middle, pitch = layout.holes[CENTRE], layout.pitch
    for colour in COLOURS[: layout.arms]:
        spoke = [middle, layout.holes[star(colour)]]
        if colour in exits:
            sketch.line(spoke, pitch * 0.26, _rim(colour))
        sketch.line(spoke, pitch * 0.14, stain(colour) if colour in exits else LANE)
    sketch.disc(middle, pitch * 0.44, GOLD)
    _hole(sketch, layout, middle)


def _rim(colour: Colour) -> Rgb:
    return mix(PAINT[colour], INK, _DARKER.get(colour, 0))


def _home_and_pen(sketch: Sketch, layout: Layout, colour: Colour, marbles: int) -> None:
    pitch, holes = layout.pitch, layout.holes
    row = [holes[home(colour, depth)] for depth in range(1, HOME_LENGTH + 1)]
    for inset, fill in ((0, _rim(colour)), (3, stain(colour))):
        sketch.line([holes[door(colour)], row[0]], pitch * 0.3 - 2 * inset, fill)
        sketch.line(row, pitch * 0.84 - 2 * inset, fill)
        sketch.disc(holes[start(colour)], pitch * 0.42 - inset, fill)
        sketch.disc(holes[pen(colour)], pitch * TRAY - inset, fill)
    for at in (*row, *layout.pen_holes(colour, marbles)):
        _hole(sketch, layout, at)


def _track(sketch: Sketch, layout: Layout, colour: Colour) -> None:
    holes = layout.holes
    for index in range(ARM_LENGTH):
        _hole(sketch, layout, holes[track(colour, index)])
    for index in (2, 11):
        here, there = holes[track(colour, index)], holes[track(colour, index + 1)]
        _chevron(sketch, (here + there) / 2, there - here, layout.pitch * 0.13, _EMPTY)


def _star(sketch: Sketch, layout: Layout, colour: Colour) -> None:
    """Pale, or it would look like a marble. Buttons call it by its colour, even on an empty arm."""
    pitch, at = layout.pitch, layout.holes[star(colour)]
    inward = unit(layout.middle - at) * 1j
    points = [at + corner * inward for corner in spokes(5, pitch * 0.72, pitch * 0.38)]
    sketch.polygon(points, _rim(colour), grown=3.5)
    sketch.polygon(points, stain(colour), grown=0.5)
    _hole(sketch, layout, at)
