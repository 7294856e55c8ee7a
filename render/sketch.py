"""Smooth shapes. Pillow's have jagged edges, so they are drawn large and then reduced."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

from PIL import Image, ImageDraw

from render.geometry import Box, Point, unit
from render.palette import Rgb
from render.text import lettering, shrunk

_UNUSED: Rgb = (1, 1, 1)  # no paint is this, as all go in steps of 4
_STRIP = 32  # rows of a large sketch that are reduced at a time


class Sketch:
    """A transparent sheet with the origin at its centre, unless another is given.

    Sketching is slow, so it is for what is drawn once and cached.
    """

    _MODE = "RGBA"

    def __init__(
        self, width: float, height: float, *, origin: Point | None = None, scale: int = 3
    ) -> None:
        size = 2 * ceil(width / 2), 2 * ceil(height / 2)
        self._origin = complex(*size) / 2 if origin is None else origin
        self._scale = scale
        self._image = Image.new(self._MODE, (size[0] * scale, size[1] * scale))
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, centre: Point, radius: float, fill: Rgb) -> None:
        self._draw.ellipse(self._bounds(Box.around(centre, 2 * radius, 2 * radius)), fill)

    def ring(self, centre: Point, radius: float, width: float, fill: Rgb) -> None:
        bounds = self._bounds(Box.around(centre, 2 * radius + width, 2 * radius + width))
        self._draw.ellipse(bounds, outline=fill, width=round(width * self._scale))

    def box(self, box: Box, radius: float, fill: Rgb) -> None:
        self._draw.rounded_rectangle(self._bounds(box), round(radius * self._scale), fill)

    def polygon(self, corners: Iterable[Point], fill: Rgb, *, grown: float = 0) -> None:
        """A polygon, perhaps grown all round, which also rounds its corners."""
        corners = list(corners)
        self._draw.polygon([self._xy(corner) for corner in corners], fill)
        if grown:
            self.line([*corners, corners[0]], 2 * grown, fill)

    def line(self, points: Sequence[Point], width: float, fill: Rgb) -> None:
        # Pillow rounds a wide line's sides unevenly, which would leave the joints sticking out.
        for here, there in pairwise(points):
            side = unit(there - here) * 1j * (width - 1 / self._scale) / 2
            corners = (here + side, there + side, there - side, here - side)
            self._draw.polygon([self._exact(corner) for corner in corners], fill)
        for point in points:
            self.disc(point, width / 2, fill)

    def text(self, centre: Point, text: str, size: float, fill: Rgb, room: float = 1000) -> None:
        mask = lettering(*shrunk(text, round(size * self._scale), room * self._scale))
        x, y = self._xy(centre)
        self._draw.bitmap((x - mask.width // 2, y - mask.height // 2), mask, fill)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def mask(self) -> Image.Image:
        """Only where there is ink, to be stamped in any colour."""
        return self._image.getchannel("A").reduce(self._scale)

    def _xy(self, point: Point) -> tuple[int, int]:
        point = (point + self._origin) * self._scale
        return round(point.real), round(point.imag)

    def _exact(self, point: Point) -> tuple[float, float]:
        point = (point + self._origin) * self._scale
        return point.real, point.imag

    def _bounds(self, box: Box) -> tuple[int, int, int, int]:
        right, bottom = self._xy(complex(box.right, box.bottom))
        return (*self._xy(complex(box.left, box.top)), right - 1, bottom - 1)


class LargeSketch(Sketch):
    """A sketch that takes a quarter of the memory, as each pixel is one byte: a colour's number.

    It has only flat colours until it is reduced, so it cannot have text.
    """

    _MODE = "P"

    def __init__(self, width: float, height: float, *, origin: Point) -> None:
        super().__init__(width, height, origin=origin, scale=2)
        assert self._image.palette is not None
        self._image.palette.getcolor(_UNUSED)  # the first colour is the blank sheet's

    def finish(self) -> Image.Image:
        (across, down), scale = self._image.size, self._scale
        finished = Image.new("RGBA", (across // scale, down // scale))
        self._image.info["transparency"] = 0
        for top in range(0, down, _STRIP):
            strip = self._image.crop((0, top, across, min(top + _STRIP, down)))
            finished.paste(strip.convert("RGBA").reduce(scale), (0, top // scale))
        return finished
