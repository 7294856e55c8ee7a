"""What happened: the way that each marble went, and a flash where it captured or got home."""

from collections.abc import Sequence

from engine.board import Colour, Hole, in_home, in_pen, pen
from engine.moves import Move
from engine.position import Position
from engine.routes import Part, Way
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, cut, length, unit
from render.layout import Layout
from render.palette import GOLD, INK, PAINT, PAPER, Rgb, mix

MOST_TRAILS = 7  # besides the last move's; any more are a tangle
_LANES = (-0.38, 0.38, -0.54, 0.22)  # in pitches from the middle of the track


def draw_trails(canvas: Canvas, layout: Layout, moves: Sequence[Move]) -> None:
    """The lines and flashes, which go under the marbles."""
    moves = [move for move in moves if move.parts]
    if not moves:
        return
    last = moves[-1].parts
    # The last move has an arrow of its own, which takes up where its marble's line ends.
    gone = {(part.captured, part.target) for part in last}
    earlier = [way for way in journeys(moves[:-1]) if (way[-1].colour, way[-1].target) not in gone]
    shown = earlier[-MOST_TRAILS:]
    for number, journey in enumerate(shown):
        _draw_earlier(canvas, layout, journey, _LANES[(len(shown) - 1 - number) % len(_LANES)])
    for part in (part for move in moves for part in move.parts if part.captured is not None):
        canvas.put(sprites.burst(2 * layout.marble, PAPER), layout.holes[part.target])
    for journey in journeys(moves):
        if any(map(gets_home, journey)):
            canvas.put(sprites.burst(2 * layout.marble, GOLD), layout.holes[journey[-1].target])
    for part in last:
        line = layout.line(part)
        _draw_arrow(canvas, layout, line, 14, PAINT[part.colour], INK)
        if not in_pen(part.origin):
            canvas.put(sprites.footprint(part.colour, layout.marble), line[0])


def gets_home(part: Part) -> bool:
    return in_home(part.target) and not in_home(part.origin)


def after_part(position: Position, part: Part) -> Position:
    """The board once a split's first part is made."""
    if part.captured is not None:
        position = position.moved(part.captured, part.target, pen(part.captured))
    return position.moved(part.colour, part.origin, part.target)


def journeys(moves: Sequence[Move]) -> list[list[Part]]:
    """The parts that each marble made, the latest to move last. A captured marble has none."""
    ending_at: dict[tuple[Colour, Hole], list[Part]] = {}
    for part in (part for move in moves for part in move.parts):
        so_far = ending_at.pop((part.colour, part.origin), [])
        if part.captured is not None:
            ending_at.pop((part.captured, part.target), None)
        ending_at[part.colour, part.target] = [*so_far, part]
    return list(ending_at.values())


def _draw_earlier(canvas: Canvas, layout: Layout, journey: Sequence[Part], lane: float) -> None:
    """A dot where the marble stood, and one arrow to where it came, without any doubling back."""
    line: list[Point] = []
    for point in (point for part in journey for point in layout.line(part)):
        line = line[: line.index(point) + 1] if point in line else [*line, point]
    if len(line) < 2:
        return
    if any(part.way in (Way.WALK, Way.RIDE) for part in journey):
        # These keep to the sides of the track, so that those along one stretch all show.
        line = _beside(line, layout.pitch * lane)
    paint = PAINT[journey[0].colour]
    _draw_arrow(canvas, layout, line, 7, paint, mix(paint, INK, 0.6))
    if not in_pen(journey[0].origin):
        canvas.put(sprites.marble(journey[0].colour, 24), line[0])


def _draw_arrow(
    canvas: Canvas, layout: Layout, line: Sequence[Point], thickness: int, paint: Rgb, edge: Rgb
) -> None:
    """An outlined arrow along a line, up to the rim of the marble at its end."""
    reach = length(line) - layout.marble / 2
    head = thickness + 10
    shaft, tip = cut(line, max(reach - head, 1)), cut(line, reach)[-1]
    for grown, fill in ((2, edge), (0, paint)):
        canvas.line(shaft, thickness + 2 * grown, fill)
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
