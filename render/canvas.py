"""A picture being put together, quickly, from cached sprites and masks."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import degrees, radians
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.geometry import Box, Point
from render.palette import INK, Rgb
from render.sketch import Sketch
from render.text import fitted, lettering, shrunk, width


class Placed(NamedTuple):
    """A sprite, and where its middle goes."""

    sprite: Image.Image
    at: Point

    @property
    def box(self) -> tuple[int, int, int, int]:
        left, top = _corner(self.sprite, self.at)
        return left, top, left + self.sprite.width, top + self.sprite.height


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._draw = ImageDraw.Draw(image)

    def put(self, sprite: Image.Image, centre: Point) -> None:
        self.image.paste(sprite, _corner(sprite, centre), sprite)

    def put_all(self, placed: Iterable[Placed]) -> None:
        for sprite, centre in placed:
            self.put(sprite, centre)

    def stamp(self, mask: Image.Image, centre: Point, fill: Rgb) -> None:
        self._draw.bitmap(_corner(mask, centre), mask, fill)

    def dot(self, centre: Point, diameter: int, fill: Rgb) -> None:
        self.stamp(_stroke(0, 0, diameter), centre, fill)

    def line(self, points: Sequence[Point], thickness: int, fill: Rgb) -> None:
        pad = _padding(thickness)
        pixels = [(round(point.real), round(point.imag)) for point in points]
        # Left to right, so that a piece and its reverse are one mask.
        for (x, y), (next_x, next_y) in map(sorted, pairwise(pixels)):
            mask = _stroke(next_x - x, next_y - y, thickness)
            self._draw.bitmap((x - pad, min(y, next_y) - pad), mask, fill)

    def arrowhead(self, tip: Point, heading: Point, size: int, fill: Rgb, grown: int = 0) -> None:
        bearing = 5 * round(degrees(phase(heading)) / 5)
        self.stamp(_arrowhead(bearing, size, grown), tip, fill)

    def panel(self, box: Box, radius: int, fill: Rgb) -> None:
        """A box with round corners."""
        left, top, right, bottom = map(round, box)
        for x in (left + radius, right - radius):
            for y in (top + radius, bottom - radius):
                self.dot(complex(x, y), 2 * radius, fill)
        self.image.paste(fill, (left + radius, top, right - radius, bottom))
        self.image.paste(fill, (left, top + radius, right, bottom - radius))

    def text(
        self, at: Point, text: str, size: int, fill: Rgb, room: float = 1000, align: float = 0
    ) -> Point:
        """Write one line, shrunk to fit the room. Returns the point where it ends.

        `align` is the share of the line that lies to the left of `at`: 0.5 centres it.
        """
        text, size = shrunk(text, size, room)
        across = width(text, size)
        left = at - align * across
        self.stamp(lettering(text, size), left + across / 2, fill)
        return left + across

    def name(
        self, at: Point, name: str, size: int, fill: Rgb, room: float, align: float = 0
    ) -> Point:
        """Write a name, which is cut short rather than made too small to read."""
        return self.text(at, *fitted(name, size, room), fill, room, align)


def _corner(sprite: Image.Image, centre: Point) -> tuple[int, int]:
    across, down = sprite.size
    return round(centre.real) - across // 2, round(centre.imag) - down // 2


def _padding(thickness: int) -> int:
    return thickness // 2 + 1


@lru_cache(maxsize=1024)  # 2 KB each
def _stroke(across: int, down: int, thickness: int) -> Image.Image:
    """A piece of a line. It has no place or colour, so all lines share a small stock of them."""
    pad = _padding(thickness)
    origin = complex(pad, pad - min(down, 0))
    sketch = Sketch(across + 2 * pad, abs(down) + 2 * pad, origin=origin)
    sketch.line([0, complex(across, down)], thickness, INK)
    return sketch.mask()


@lru_cache(maxsize=128)
def _arrowhead(bearing: int, size: int, grown: int) -> Image.Image:
    side = 2.4 * size + 2 * grown + 4
    sketch = Sketch(side, side)
    turn = rect(size, radians(bearing))
    sketch.polygon((turn * at for at in (0, -1 + 0.6j, -1 - 0.6j)), INK, grown=grown + 1)
    return sketch.mask()
