"""Each side's chance of winning through a game. The chances add up to one, so they are stacked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from engine.board import Side
from render import sprites
from render.canvas import Canvas
from render.catalogue import Catalogue
from render.geometry import Box, Point
from render.palette import INK, MUTED, PAINT, PAPER
from render.sketch import LargeSketch
from render.text import SMALL, name_of, width
from render.view import Player

# From 0 to 1: at the start, and after each turn.
ChancesByTurn: TypeAlias = Mapping[Side, Sequence[float]]

_NAMES_WIDTH, _AXIS_HEIGHT, _ROW = 220, 48, 40
_MARBLE = 36
_FINISH = 28  # the last chances run on for this far, or the result would not show


@dataclass(frozen=True)
class Chart:
    """A band for each side, the first on top, as thick as its chance."""

    plot: Box
    chances: ChancesByTurn

    @property
    def turns(self) -> int:
        return max(map(len, self.chances.values())) - 1

    def point(self, side: Side, turn: int, depth: float = 0.5) -> Point:
        """The middle of a side's band after a turn. Its top has the depth 0, and its bottom 1."""
        sides = list(self.chances)
        above = sum(self.chances[other][turn] for other in sides[: sides.index(side)])
        down = above + depth * self.chances[side][turn]
        return complex(self.x(turn), self.plot.top + self.plot.height * down)

    def x(self, turn: int) -> float:
        return self.plot.left + (self.plot.width - _FINISH) * turn / max(self.turns, 1)


def draw_chart(
    canvas: Canvas, box: Box, chances: ChancesByTurn, players: Sequence[Player], words: Catalogue
) -> Chart:
    """Fill a box, at least 300 high, with the bands, their names, and the turns below."""
    plot = box._replace(left=box.left + _NAMES_WIDTH, bottom=box.bottom - _AXIS_HEIGHT)
    chart = Chart(plot, chances)
    _draw_bands(canvas, chart)
    _draw_marbles(canvas, chart)
    _draw_turns(canvas, chart, words)
    # All begin about level, so each side's names are beside the start of its band.
    for number, side in enumerate(chances):
        middle = plot.top + plot.height * (number + 0.5) / len(chances)
        for row, colour in enumerate(side):
            y = middle + _ROW * (row - (len(side) - 1) / 2)
            name = name_of(colour, players, words)
            canvas.name(complex(plot.left - 52, y), name, 32, PAPER, _NAMES_WIDTH - 52, align=1)
            canvas.put(sprites.marble(colour, _MARBLE), complex(plot.left - 26, y))
    return chart


def _draw_bands(canvas: Canvas, chart: Chart) -> None:
    plot = chart.plot
    sketch = LargeSketch(plot.width, plot.height, origin=-complex(plot.left, plot.top))
    # Each is painted down to the floor, and the next covers all but its own share.
    for side in chart.chances:
        edge = [chart.point(side, turn, depth=0) for turn in range(chart.turns + 1)]
        edge.append(complex(plot.right, edge[-1].imag))
        floor = [complex(x, plot.bottom) for x in (plot.right, plot.left)]
        sketch.polygon([*edge, *floor], PAINT[side[0]])
        sketch.line(edge, 3, INK)
    canvas.put(sketch.finish(), plot.centre)


def _draw_marbles(canvas: Canvas, chart: Chart) -> None:
    """A marble where each band is thickest, so that bands can be told apart without their hues."""
    inner = range(chart.turns // 20 + 1, chart.turns - chart.turns // 20)
    if not inner:
        return
    for side, chances in chart.chances.items():
        turn = max(inner, key=lambda turn: min(chances[max(turn - 2, 0) : turn + 3]))
        if chances[turn] * chart.plot.height >= _MARBLE:
            canvas.put(sprites.marble(side[0], _MARBLE), chart.point(side, turn))


def _draw_turns(canvas: Canvas, chart: Chart, words: Catalogue) -> None:
    rounded = (digit * 10**power for power in count() for digit in (1, 2, 5))
    every = next(step for step in rounded if chart.turns <= 6 * step)
    for turn in range(0, chart.turns + 1, every):
        label = str(turn) if turn else words("picture-race-turn")
        x = min(chart.x(turn), chart.plot.right - width(label, SMALL) / 2)
        canvas.text(complex(x, chart.plot.bottom + 28), label, SMALL, MUTED, align=0.5)
