"""Marbles, and the small signs that go on and beside them."""

from functools import lru_cache

from PIL import Image

from engine.board import Colour
from render.geometry import Box, Point, spokes
from render.palette import GOLD, HOLE, INK, PAINT, PAPER, Rgb, legible_on, mix
from render.shapes import OUTLINES
from render.sketch import Sketch
from render.text import width


def draw_shape(sketch: Sketch, colour: Colour, centre: Point, size: float, fill: Rgb) -> None:
    """The shape that tells a colour apart without its hue."""
    sketch.polygon((centre + corner * size for corner in OUTLINES[colour]), fill, grown=size / 14)


def draw_shield(sketch: Sketch, centre: Point, size: float) -> None:
    """The sign of a safe hole, and of a marble that is safe on one."""
    half = [0.82 - 0.72j, 0.82 + 0.15j, 0.55 + 0.65j]
    corners = [-0.95j, *half, 1.05j, *(-corner.conjugate() for corner in reversed(half))]
    for grown, fill in ((2.5, INK), (0, PAPER)):
        sketch.polygon((centre + corner * size for corner in corners), fill, grown=grown)


@lru_cache(maxsize=128)
def marble(colour: Colour, diameter: int) -> Image.Image:
    sketch = Sketch(diameter + 2, diameter + 2)
    radius, paint = diameter / 2, PAINT[colour]
    sketch.disc(0, radius, mix(paint, INK, 0.8))
    radius -= max(1.2, diameter / 26)
    shades = [mix(paint, INK, share) for share in (0.2, 0.1, 0)] + [mix(paint, PAPER, 0.1)]
    for shade, shrunk in zip(shades, (0, 0.08, 0.17, 0.42), strict=True):
        sketch.disc(radius * shrunk * (-0.5 - 0.7j), radius * (1 - shrunk), shade)
    glint = [radius * at for at in (-0.68 - 0.34j, -0.56 - 0.53j, -0.38 - 0.67j)]
    sketch.line(glint, radius * 0.15, mix(paint, PAPER, 2 / 3))
    draw_shape(sketch, colour, 0, radius * 0.55, legible_on(paint))
    return sketch.finish()


@lru_cache(maxsize=8)
def shape(colour: Colour, size: int) -> Image.Image:
    """A mask of the shape alone."""
    sketch = Sketch(size + 6, size + 6)
    draw_shape(sketch, colour, 0, size / 2, INK)
    return sketch.mask()


@lru_cache(maxsize=128)
def label(text: str, height: int, *, is_card: bool) -> Image.Image:
    """A choice's letter is white on a black disc. A card's name is on a card, to look unlike it."""
    size = round(height * 0.82)
    across = max(width(text, size) + 16, height) if len(text) > 1 else height
    sketch = Sketch(across + 6, height + 6)
    face, ink, corner = (PAPER, INK, 10) if is_card else (INK, PAPER, height / 2)
    sketch.box(Box.around(0, across + 6, height + 6), corner + 3, ink)
    sketch.box(Box.around(0, across, height), corner, face)
    sketch.text(0, text, size, ink)
    return sketch.finish()


@lru_cache(maxsize=8)
def sights(diameter: int) -> Image.Image:
    """Cross-hairs round a marble that a choice would capture."""
    sketch = Sketch(diameter + 32, diameter + 32)
    radius = diameter / 2 + 3
    for thick, fill in ((diameter / 8 + 4, PAPER), (diameter / 8 + 1, PAINT[Colour.RED])):
        sketch.ring(0, radius, thick, fill)
        for tick in spokes(4, 1):
            sketch.line([tick * (radius - 2), tick * (radius * 1.1 + 4)], thick, fill)
    return sketch.finish()


@lru_cache(maxsize=8)
def crown(size: int) -> Image.Image:
    sketch = Sketch(size + 20, size + 20)
    peaks = [at * size / 2 for at in (-0.95 - 0.45j, -0.75j, 0.95 - 0.45j)]
    dip, foot = (0.42 + 0.05j) * size / 2, (0.72 + 0.65j) * size / 2
    corners = [-foot.conjugate(), peaks[0], -dip.conjugate(), peaks[1], dip, peaks[2], foot]
    for grown, fill in ((4, INK), (1, GOLD)):
        sketch.polygon(corners, fill, grown=grown)
        for peak in peaks:
            sketch.disc(peak, size * 0.06 + grown, fill)
    return sketch.finish()


@lru_cache(maxsize=4)
def medal(size: int) -> Image.Image:
    sketch = Sketch(size + 4, size + 4)
    for side in (-1, 1):
        sketch.line([size * (0.2 * side - 0.38j), 0], size * 0.2, PAPER)
    sketch.disc(0.14j * size, size * 0.36, INK)
    sketch.disc(0.14j * size, size * 0.36 - 2, GOLD)
    sketch.polygon((0.14j * size + at for at in spokes(5, size * 0.23, size * 0.1)), INK)
    return sketch.finish()


@lru_cache(maxsize=32)
def bead(colour: Colour, diameter: int) -> Image.Image:
    """What a moving marble leaves on each hole that it has passed."""
    sketch = Sketch(diameter + 2, diameter + 2)
    sketch.disc(0, diameter / 2, mix(PAINT[colour], INK, 0.6))
    sketch.disc(0, diameter / 2 - 2, PAINT[colour])
    return sketch.finish()


@lru_cache(maxsize=4)
def shadow(diameter: int) -> Image.Image:
    sketch = Sketch(diameter, diameter)
    sketch.disc(0, diameter * 0.44, HOLE)
    return sketch.finish()


@lru_cache(maxsize=24)
def burst(diameter: int, fill: Rgb) -> Image.Image:
    """The flash of a capture or a homecoming."""
    sketch = Sketch(diameter + 6, diameter + 6)
    corners = spokes(11, diameter / 2, diameter / 3)
    sketch.polygon(corners, INK, grown=2)
    sketch.polygon(corners, fill)
    return sketch.finish()


@lru_cache(maxsize=64)
def captured(colour: Colour, diameter: int) -> Image.Image:
    """A marble, struck out."""
    sketch = Sketch(diameter + 8, diameter + 8)
    radius = diameter / 2
    sketch.disc(0, radius, INK)
    sketch.disc(0, radius - 2, PAINT[colour])
    draw_shape(sketch, colour, 0, radius * 0.6, legible_on(PAINT[colour]))
    sketch.line([radius * (0.95 - 0.95j), radius * (-0.95 + 0.95j)], 4, INK)
    return sketch.finish()


@lru_cache(maxsize=32)
def footprint(colour: Colour, diameter: int) -> Image.Image:
    """The ring that a marble leaves on the hole that it came from."""
    sketch = Sketch(diameter, diameter)
    sketch.disc(0, diameter * 0.42, INK)
    sketch.disc(0, diameter * 0.42 - 2, PAINT[colour])
    sketch.disc(0, diameter * 0.22, INK)
    sketch.disc(0, diameter * 0.22 - 2, HOLE)
    return sketch.finish()
