"""What happened: the lines that marbles travelled, and their captures."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.internal import Move, Part, Way, in_pen
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, cut, length, unit
from render.layout import Layout
from render.palette import INK, PAINT, PAPER, Rgb, mix

_RECENT = 3  # trails older than this are thinner again
_LANES = (-0.38, 0.38, -0.54, 0.22)  # in pitches from the middle of the track


class _Stroke(NamedTuple):
    thickness: int
    fill: Rgb
    outline: int
    edge: Rgb


def draw_trails(canvas: Canvas, layout: Layout, moves: Sequence[Move]) -> None:
    """The lines, which go under the marbles."""
    for age, part in _aged(moves):
        _draw_trail(canvas, layout, part, age)


def draw_captures(canvas: Canvas, layout: Layout, moves: Sequence[Move]) -> None:
    """A small, crossed-out marble beside each hole where one was captured."""
    for age, part in _aged(moves):
        if part.captured is not None:
            size = round(layout.marble * (0.8 if age == 0 else 0.66))
            heading = unit(layout.holes[part.target] - layout.line(part)[-2])
            at = layout.holes[part.target] + heading * (0.25 - 0.9j) * layout.marble
            canvas.put(sprites.captured(part.captured, size), at)


def _draw_trail(canvas: Canvas, layout: Layout, part: Part, age: int) -> None:
    """A dot where the marble stood, and an arrow to where it went. Age 0 is the newest."""
    stroke, line = _stroke(PAINT[part.colour], age), layout.line(part)
    if age and part.way in (Way.WALK, Way.RIDE):
        # Older trails keep to the sides of the track, so that those along one stretch all show.
        line = _beside(line, layout.pitch * _LANES[(age - 1) % len(_LANES)])
    if age == 0 and part.captured is not None:
        canvas.put(sprites.burst(round(layout.marble * 1.9)), line[-1])
    _draw_arrow(canvas, line, layout.marble * 0.5, stroke)
    if in_pen(part.origin):
        return
    if age == 0:
        canvas.put(sprites.footprint(part.colour, layout.marble), line[0])
    else:
        canvas.dot(line[0], 2 * stroke.thickness + 8, stroke.edge)
        canvas.dot(line[0], 2 * stroke.thickness + 4, stroke.fill)


def _aged(moves: Sequence[Move]) -> list[tuple[int, Part]]:
    made = [move for move in moves if move.parts]
    return [(len(made) - n, part) for n, move in enumerate(made, 1) for part in move.parts]


def _stroke(paint: Rgb, age: int) -> _Stroke:
    if age == 0:
        return _Stroke(14, paint, 2, INK)
    if age <= _RECENT:
        return _Stroke(6, paint, 2, mix(paint, INK, 0.6))
    return _Stroke(4, mix(paint, PAPER, 1 / 3), 1, mix(paint, INK, 0.4))


def _draw_arrow(canvas: Canvas, line: Sequence[Point], short: float, stroke: _Stroke) -> None:
    """An outlined arrow along a line, stopping `short` of its end."""
    reach = length(line) - short
    head = stroke.thickness + 10
    shaft, tip = cut(line, max(reach - head, 1)), cut(line, reach)[-1]
    for grown, fill in ((stroke.outline, stroke.edge), (0, stroke.fill)):
        canvas.line(shaft, stroke.thickness + 2 * grown, fill)
        canvas.arrowhead(tip, tip - shaft[-1], head, fill, grown)


def _beside(line: list[Point], offset: float) -> list[Point]:
    """A line moved to one side, but for its ends, which stay near their holes."""
    before, after = [line[0], *line[:-1]], [*line[1:], line[-1]]
    shifts = [
        unit(ahead - behind) * 1j * offset for behind, ahead in zip(before, after, strict=True)
    ]
    shifts[0] /= 2
    shifts[-1] /= 2
    return [point + shift for point, shift in zip(line, shifts, strict=True)]
