"""Where everything lies in the picture, for each size of board.

An arm is a petal: the track runs out along one side, round the tip and back along the other, with
the home row down the middle and the pen beside the start.
"""

from cmath import phase, rect
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import pi, tan, tau
from typing import NamedTuple

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    Colour,
    Hole,
    home,
    is_star,
    pen,
    track,
)
from engine.moves import Part
from engine.routes import Way
from render.geometry import Box, Point, bow

WIDTH, HEIGHT = 1000, 1050
MARGIN = 16
HEADER = Box(MARGIN, MARGIN, WIDTH - MARGIN, 102)
PLATE_WIDTH, PLATE_HEIGHT = 212, 72

_STAR_ROOM = 0.2  # stars are larger than holes, so the steps beside them are longer by this share


class _Plan(NamedTuple):
    pitch: float  # pixels from one hole to the next
    middle: Point
    red: float  # the bearing of red's arm, in degrees clockwise from the right
    half_width: float  # of an arm, in pitches
    pen: Point  # in pitches: out along the arm, and across it
    plates: tuple[Point, ...]  # the centre of each colour's name


_PLANS = {
    3: _Plan(63, 500 + 520j, 90, 2.0, 4.9 + 4.15j, (150 + 700j, 390 + 165j, 850 + 800j)),
    4: _Plan(
        53, 500 + 572j, 90, 1.9, 5.7 + 4.05j, (130 + 800j, 180 + 230j, 870 + 344j, 820 + 914j)
    ),
    5: _Plan(
        48,
        500 + 566j,
        90,
        1.7,
        6.3 + 3.85j,
        (125 + 880j, 122 + 390j, 500 + 152j, 878 + 390j, 875 + 880j),
    ),
    6: _Plan(
        46,
        500 + 572j,
        60,
        1.6,
        6.3 + 3.64j,
        (500 + 998j, 124 + 836j, 124 + 308j, 500 + 146j, 876 + 308j, 876 + 836j),
    ),
}


@dataclass(frozen=True, eq=False)
class Layout:
    arms: int
    pitch: float
    middle: Point
    holes: dict[Hole, Point]  # a pen's is the middle of its tray
    outward: tuple[Point, ...]  # the direction of each arm
    plates: tuple[Box, ...]

    @property
    def marble(self) -> int:
        """A marble's diameter."""
        return 2 * round(self.pitch * 0.46)

    @property
    def ring(self) -> float:
        """The radius of the Fast Track."""
        return abs(self.holes[0] - self.middle)

    def pen_holes(self, colour: Colour, marbles: int) -> list[Point]:
        if marbles == 1:
            return [self.holes[pen(colour)]]
        reach = self.pitch * (0.47, 0.54, 0.66)[marbles - 2]
        first = pi / 2 + pi / marbles
        return [
            self.holes[pen(colour)] + rect(reach, first + tau * n / marbles) for n in range(marbles)
        ]

    def line(self, part: Part) -> list[Point]:
        """The line that a marble travels: through each hole, and round the ring on a ride."""
        points = [self.holes[part.origin]]
        if part.way is Way.SWAP:
            return bow(points[0], self.holes[part.target], 0.12, 10)
        for here, there in pairwise(part.path):
            if is_star(here) and is_star(there):
                points += self._hop(here, backward=part.backward)
            points.append(self.holes[there])
        return points

    def _hop(self, star: Hole, *, backward: bool) -> list[Point]:
        pieces = 36 // self.arms
        turn = (-tau if backward else tau) / self.arms / pieces
        bearing = phase(self.holes[star] - self.middle)
        return [self.middle + rect(self.ring, bearing + turn * n) for n in range(1, pieces)]


@cache
def layout_of(arms: int) -> Layout:
    plan = _PLANS[arms]
    petal = _petal(arms, plan.half_width)
    door = petal[ARM_LENGTH // 2]
    outward = tuple(rect(1, tau * (plan.red / 360 + arm / arms)) for arm in range(arms))
    holes = {CENTRE: plan.middle}
    for colour, direction in zip(COLOURS, outward, strict=False):
        arm = {track(colour, index): point for index, point in enumerate(petal)}
        arm |= {home(colour, n): door - 0.1 - n * 0.96 for n in range(1, HOME_LENGTH + 1)}
        arm[pen(colour)] = plan.pen
        holes |= {hole: plan.middle + at * direction * plan.pitch for hole, at in arm.items()}
    plates = tuple(Box.around(at, PLATE_WIDTH, PLATE_HEIGHT) for at in plan.plates)
    return Layout(arms, plan.pitch, plan.middle, holes, outward, plates)


def _petal(arms: int, half_width: float) -> list[Point]:
    """The track of an arm that points to the right, in pitches from the middle of the board."""
    root = half_width / tan(pi / arms)
    side = ARM_LENGTH / 2 + _STAR_ROOM - half_width * pi / 2

    def outbound(steps: int) -> Point:
        run = steps + _STAR_ROOM if steps else 0
        if run <= side:
            return complex(root + run, -half_width)
        return root + side + rect(half_width, (run - side) / half_width - pi / 2)

    out = [outbound(steps) for steps in range(ARM_LENGTH // 2 + 1)]
    return out + [point.conjugate() for point in out[-2:0:-1]]
