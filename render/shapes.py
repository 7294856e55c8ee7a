"""Each colour's shape, so that colour is never the only sign."""

from cmath import rect
from math import radians

from engine.board import Colour
from render.geometry import Point, spokes

_ARM, _END = 0.3, 0.92
_LOBE = [0.46 - 0.3j + rect(0.5, radians(bearing)) for bearing in range(-155, 50, 20)]
_HALF_HEART = [*_LOBE, 0.95j]
OUTLINES: dict[Colour, list[Point]] = {
    Colour.RED: [*_HALF_HEART, *(-corner.conjugate() for corner in reversed(_HALF_HEART))],
    Colour.YELLOW: [corner + 0.08j for corner in spokes(3, 1.08)],
    Colour.BLUE: [corner * (1 + 1j) for corner in spokes(4, 0.72)],
    Colour.GREEN: [
        corner * 1j**quarter
        for quarter in range(4)
        for corner in (complex(_END, -_ARM), complex(_END, _ARM), complex(_ARM, _ARM))
    ],
    Colour.PURPLE: [-1.1j, 0.78, 1.1j, -0.78],
    Colour.WHITE: [-0.95 - 0.32j, 0.95 - 0.32j, 0.95 + 0.32j, -0.95 + 0.32j],
}
