"""Points, as complex numbers with y downward: multiplying turns one, and `abs` measures it."""

from cmath import rect
from collections.abc import Sequence
from itertools import pairwise
from math import hypot, pi, tau
from typing import NamedTuple, TypeAlias

Point: TypeAlias = complex


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def distance(self, point: Point) -> float:
        """How far outside the box a point lies."""
        across = max(self.left - point.real, 0, point.real - self.right)
        down = max(self.top - point.imag, 0, point.imag - self.bottom)
        return hypot(across, down)


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1


def on_pixel(point: Point) -> Point:
    """Shapes on whole pixels come out alike, and so compress well."""
    return complex(round(point.real), round(point.imag))


def spokes(count: int, *radii: float) -> list[Point]:
    """Corners round the origin, the first on top: a polygon, or with two radii a star."""
    corners = count * len(radii)
    return [rect(radii[n % len(radii)], tau * n / corners - pi / 2) for n in range(corners)]


def length(line: Sequence[Point]) -> float:
    return sum(abs(there - here) for here, there in pairwise(line))


def cut(line: Sequence[Point], distance: float) -> list[Point]:
    """The first stretch of a line, up to this distance along it."""
    kept = [line[0]]
    for here, there in pairwise(line):
        if distance <= abs(there - here):
            return [*kept, here + unit(there - here) * distance]
        distance -= abs(there - here)
        kept.append(there)
    return kept


def share_of(line: Sequence[Point], share: float) -> Point:
    """The point that is this share of the way along a line."""
    return on_pixel(cut(line, length(line) * share)[-1])


def bow(here: Point, there: Point, bulge: float, pieces: int) -> list[Point]:
    """A curve between two points, which bulges to the left by a share of their distance."""
    chord = there - here
    shares = (n / pieces for n in range(pieces + 1))
    return [here + chord * (share - 4j * bulge * share * (1 - share)) for share in shares]
