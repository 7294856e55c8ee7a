"""What happened: the lines that marbles travelled, and their captures."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.board import in_pen
from engine.moves import Move, Part
from engine.routes import Way
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, cut, length, unit
from render.layout import Layout
from render.palette import INK, LANE, PAINT, Rgb, mix


class Stroke(NamedTuple):
    thickness: int
    fill: Rgb
    edge: Rgb


def draw_trails(canvas: Canvas, layout: Layout, moves: Sequence[Move]) -> None:
    for age, move in zip(range(len(moves) - 1, -1, -1), moves, strict=True):
        for part in move.parts:
            draw_trail(canvas, layout, part, age)


def draw_trail(canvas: Canvas, layout: Layout, part: Part, age: int) -> None:
    """A dot where the marble stood, and an arrow to where it went. Age 0 is the newest."""
    paint = PAINT[part.colour]
    if age == 0:
        stroke = Stroke(12, paint, INK)
    elif age <= 3:
        stroke = Stroke(6, paint, mix(paint, INK, 0.6))
    else:
        stroke = Stroke(4, mix(paint, LANE, 0.17), mix(paint, INK, 0.3))
    line = layout.line(part)
    if age and part.way is not Way.SWAP:
        # Older trails keep to the sides of the track, so that those along one stretch all show.
        line = _beside(line, layout.pitch * (0.36, -0.36, 0.55, -0.55)[(age - 1) % 4])
    if part.captured is not None:
        splash = round(layout.marble * (1.9 if age == 0 else 1.55))
        canvas.put(sprites.burst(part.captured, splash), layout.holes[part.target])
    draw_arrow(canvas, line, layout.marble * (0.5 if age == 0 else 0.3), stroke)
    if in_pen(part.origin):
        return
    if age == 0:
        canvas.put(sprites.footprint(part.colour, layout.marble), line[0])
    else:
        canvas.dot(line[0], 2 * stroke.thickness + 6, stroke.edge)
        canvas.dot(line[0], 2 * stroke.thickness + 2, stroke.fill)


def draw_arrow(canvas: Canvas, line: Sequence[Point], short: float, stroke: Stroke) -> None:
    """An outlined arrow along a line, stopping `short` of its end."""
    reach = length(line) - short
    head = round(stroke.thickness * 1.2) + 8
    shaft, tip = cut(line, max(reach - head, 1)), cut(line, reach)[-1]
    outline = 2 if stroke.thickness > 4 else 1
    for grown, fill in ((outline, stroke.edge), (0, stroke.fill)):
        canvas.line(shaft, stroke.thickness + 2 * grown, fill)
        canvas.arrowhead(tip, tip - shaft[-1], head, fill, grown)


def _beside(line: list[Point], offset: float) -> list[Point]:
    before, after = [line[0], *line[:-1]], [*line[1:], line[-1]]
    return [
        point + unit(ahead - behind) * 1j * offset
        for behind, point, ahead in zip(before, line, after, strict=True)
    ]
