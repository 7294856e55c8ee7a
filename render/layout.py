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
    on_track,
    pen,
)
from engine.routes import Part, Way
from render.geometry import Box, Point, bow, on_pixel

WIDTH, HEIGHT = 1000, 1050
MARGIN = 16
HEADER = Box(MARGIN, MARGIN, WIDTH - MARGIN, 102)
PLATE_WIDTH, PLATE_HEIGHT = 204, 72

_FINE = 4  # points of the circuit to each step of the track
_STAR_ROOM = 0.2  # stars are larger than holes, so the steps beside them are longer by this share


class _Plan(NamedTuple):
    pitch: float  # pixels from one hole to the next
    middle: Point
    red: float  # the bearing of red's arm, in degrees clockwise from the right
    half_width: float  # of an arm, in pitches
    pens: tuple[Point, ...]  # the middle of each colour's tray
    plates: tuple[Point, ...]  # and of its name


_PLANS = {
    3: _Plan(
        61, 500 + 540j, 90, 2.0,
        pens=(245 + 838j, 388 + 208j, 876 + 606j),
        plates=(190 + 712j, 584 + 186j, 876 + 738j),
    ),
    4: _Plan(
        52, 500 + 570j, 90, 1.9,
        pens=(296 + 860j, 210 + 366j, 704 + 280j, 790 + 770j),
        plates=(118 + 836j, 210 + 254j, 882 + 304j, 790 + 880j),
    ),
    5: _Plan(
        48, 500 + 576j, 90, 1.7,
        pens=(314 + 884j, 156 + 494j, 494 + 244j, 880 + 344j, 712 + 868j),
        plates=(136 + 866j, 118 + 396j, 500 + 146j, 882 + 216j, 882 + 862j),
    ),
    6: _Plan(
        46, 500 + 572j, 60, 1.6,
        pens=(500 + 906j, 186 + 744j, 186 + 400j, 500 + 238j, 814 + 400j, 814 + 744j),
        plates=(500 + 998j, 118 + 838j, 118 + 306j, 500 + 146j, 882 + 306j, 882 + 838j),
    ),
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Layout:
    arms: int
    pitch: float
    middle: Point
    holes: dict[Hole, Point]  # a pen's is the middle of its tray
    circuit: tuple[Point, ...]  # the middle of the track, finely, from red's star round
    outward: tuple[Point, ...]  # the direction of each arm
    plates: tuple[Box, ...]

    @property
    def marble(self) -> int:
        """A marble's diameter."""
        return 2 * round(self.pitch * 0.46)

    @property
    def letter(self) -> int:
        """The diameter of a choice's letter."""
        return max(self.marble + 4, 48)

    @property
    def ring(self) -> float:
        """The radius of the Fast Track."""
        return abs(self.holes[0] - self.middle)

    def pen_holes(self, colour: Colour, marbles: int) -> list[Point]:
        if marbles == 1:
            return [self.holes[pen(colour)]]
        reach = self.pitch * (0.47, 0.54, 0.66)[marbles - 2]
        first = pi / 2 + pi / marbles
        places = (rect(reach, first + tau * n / marbles) for n in range(marbles))
        return [self.holes[pen(colour)] + on_pixel(place) for place in places]

    def line(self, part: Part) -> list[Point]:
        """The line that a marble travels: through each hole, and round the ring on a ride."""
        points = [self.holes[part.origin]]
        if part.way is Way.SWAP:
            return bow(points[0], self.holes[part.target], 0.12, 10)
        for here, there in pairwise(part.path):
            if is_star(here) and is_star(there):
                points += self._hop(here, backward=part.backward)
            elif on_track(here) and on_track(there):
                points += self._bend(there, here) if part.backward else self._bend(here, there)
            points.append(self.holes[there])
        return points

    def _bend(self, behind: Hole, ahead: Hole) -> list[Point]:
        """The point between two holes of the track, where it curves."""
        halfway = self.circuit[behind * _FINE + _FINE // 2]
        straight = abs(halfway - (self.holes[behind] + self.holes[ahead]) / 2) < 1.5
        return [] if straight or is_star(behind) or is_star(ahead) else [halfway]

    def _hop(self, star: Hole, *, backward: bool) -> list[Point]:
        """Points of the ring between a star and the next."""
        pieces = 36 // self.arms
        turn = (-tau if backward else tau) / self.arms / pieces
        bearing = phase(self.holes[star] - self.middle)
        return [self.middle + rect(self.ring, bearing + turn * n) for n in range(1, pieces)]


@cache
def layout_of(arms: int) -> Layout:
    plan = _PLANS[arms]
    petal = _petal(arms, plan.half_width)
    door = petal[len(petal) // 2]
    outward = tuple(rect(1, tau * (plan.red / 360 + arm / arms)) for arm in range(arms))
    circuit = tuple(plan.middle + at * out * plan.pitch for out in outward for at in petal)
    holes = {CENTRE: plan.middle, **dict(enumerate(circuit[::_FINE]))}
    for colour, out, tray in zip(COLOURS, outward, plan.pens, strict=False):
        for depth in range(1, HOME_LENGTH + 1):
            holes[home(colour, depth)] = plan.middle + (door - depth) * out * plan.pitch
        holes[pen(colour)] = tray
    holes = {hole: on_pixel(at) for hole, at in holes.items()}
    plates = tuple(Box.around(at, PLATE_WIDTH, PLATE_HEIGHT) for at in plan.plates)
    return Layout(arms, plan.pitch, plan.middle, holes, circuit, outward, plates)


def _petal(arms: int, half_width: float) -> list[Point]:
    """The track of an arm that points to the right, in pitches from the middle of the board."""
    root = half_width / tan(pi / arms)
    side = ARM_LENGTH / 2 + _STAR_ROOM - half_width * pi / 2

    def outbound(steps: float) -> Point:
        run = steps + _STAR_ROOM * min(steps, 1)
        if run <= side:
            return complex(root + run, -half_width)
        return root + side + rect(half_width, (run - side) / half_width - pi / 2)

    out = [outbound(n / _FINE) for n in range(_FINE * ARM_LENGTH // 2 + 1)]
    return out + [point.conjugate() for point in out[-2:0:-1]]
