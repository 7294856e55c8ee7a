"""Where everything lies in the picture, for each size of board.

An arm is a petal: the track runs out along one side, round the tip and back along the other, with
the home row down the middle. Each board is turned so that it fills as much of the frame as it can,
and the pens and names lie between its arms.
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
    start,
)
from engine.routes import Part, Way
from render.geometry import Box, Point, bow, on_pixel

WIDTH, HEIGHT = 1000, 1050
MARGIN = 16
HEADER = Box(MARGIN, MARGIN, WIDTH - MARGIN, 102)
PLATE_WIDTH, PLATE_HEIGHT = 212, 70
TRAY = 1.25  # the radius of a pen, in pitches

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
        69, 500 + 500j, 90, 1.4,
        pens=(240 + 830j, 416 + 206j, 820 + 596j),
        plates=(240 + 960j, 618 + 160j, 820 + 726j),
    ),
    4: _Plan(
        71, 500 + 574j, 45, 1.3,
        pens=(500 + 886j, 132 + 632j, 500 + 266j, 868 + 516j),
        plates=(500 + 1012j, 110 + 504j, 500 + 141j, 890 + 644j),
    ),
    5: _Plan(
        57, 500 + 538j, 90, 1.2,
        pens=(296 + 856j, 146 + 464j, 500 + 248j, 846 + 384j, 704 + 856j),
        plates=(270 + 970j, 110 + 354j, 500 + 141j, 890 + 494j, 730 + 970j),
    ),
    6: _Plan(
        54, 500 + 576j, 60, 1.15,
        pens=(500 + 906j, 196 + 746j, 196 + 406j, 500 + 246j, 804 + 406j, 804 + 746j),
        plates=(500 + 1012j, 110 + 852j, 110 + 300j, 500 + 141j, 890 + 300j, 890 + 852j),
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
        return 2 * int(self.pitch * 0.48)

    @property
    def letter(self) -> int:
        """The diameter of a choice's letter."""
        return max(self.marble + 4, 60)

    @property
    def ring(self) -> float:
        """The radius of the Fast Track."""
        return abs(self.holes[0] - self.middle)

    def pen_holes(self, colour: Colour, marbles: int) -> tuple[Point, ...]:
        """In the order that they fill, so that the marble nearest to the start enters first."""
        return _pen_holes(self, colour, marbles)

    def line(self, part: Part) -> list[Point]:
        """The line that a marble travels: through each hole, and round the ring on a ride."""
        points = [self.holes[part.origin]]
        if part.way is Way.SWAP:
            return bow(points[0], self.holes[part.target], 0.12, 10)
        if part.way is Way.ENTER:  # clear of the track, which it would seem to join early
            return bow(points[0], self.holes[part.target], -0.1, 6)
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


@cache
def _pen_holes(layout: Layout, colour: Colour, marbles: int) -> tuple[Point, ...]:
    tray, reach = layout.holes[pen(colour)], layout.pitch * (0, 0.5, 0.57, 0.69)[marbles - 1]
    first = pi / 2 + pi / marbles
    places = (tray + on_pixel(rect(reach, first + tau * n / marbles)) for n in range(marbles))
    return tuple(sorted(places, key=lambda at: -abs(at - layout.holes[start(colour)])))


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
