"""A review's charts: the chances through one game, and a person's skill and luck over many."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.canvas import Canvas
from render.catalogue import ENGLISH, catalogue
from render.chart import ChancesByTurn, draw_chart
from render.geometry import Box, Point
from render.palette import GOLD, INK, MUTED, PANEL, PAPER, TABLE, Rgb, png
from render.text import SMALL
from render.view import Player

_WIDTH, _MARGIN, _TITLE = 1000, 24, 46
_PIN, _PIN_ROW = 50, 182
_BARS_LEFT, _BARS_HEIGHT = 190, 200
_MOST_COST, _MOST_LUCK = 0.25, 1.0  # a bar for more is cut off


class GameFigures(NamedTuple):
    cost: float  # of their choices
    luck: float


def draw_review(
    chances: ChancesByTurn,
    players: Sequence[Player],
    turning_point: int | None,
    mistakes: Sequence[int],
    *,
    language: str = ENGLISH,
) -> bytes:
    """The chart as a PNG, with a pin on any turning point and on the turn of each mistake."""
    words, canvas = catalogue(language), Canvas(Image.new("RGB", (_WIDTH, 760), TABLE))
    canvas.text(complex(_MARGIN, 50), words("picture-review"), _TITLE, PAPER)
    key = complex(_MARGIN + _PIN / 2, 114)
    pins = [(turn, str(number), PAPER) for number, turn in enumerate(mistakes, 1)]
    if turning_point:
        pins.append((turning_point, "!", GOLD))
        _draw_pin(canvas, key, "!", GOLD)
        key = canvas.text(key + 36, words("picture-review-turning-point"), 34, PAPER, 400) + 70
    if mistakes:
        label = words("picture-review-mistake", count=len(mistakes))
        _draw_pin(canvas, key, "1", PAPER)
        canvas.text(key + 36, label, 34, PAPER, _WIDTH - key.real - 60)
    box = Box(_MARGIN, 226 if pins else 110, _WIDTH - _MARGIN, 746)
    chart = draw_chart(canvas, box, chances, players, words)
    pins.sort()
    heads = _apart([chart.x(turn) for turn, _, _ in pins], chart.plot.right - _PIN / 2)
    for (turn, label, fill), head in zip(pins, heads, strict=True):
        top, foot = (complex(chart.x(turn), y) for y in (chart.plot.top, chart.plot.bottom))
        for thickness, paint in ((9, INK), (4, fill)):
            canvas.line([complex(head, _PIN_ROW), top, foot], thickness, paint)
        _draw_pin(canvas, complex(head, _PIN_ROW), label, fill)
    return png(canvas.image)


def draw_trend(games: Sequence[GameFigures], *, language: str = ENGLISH) -> bytes:
    """Two rows of bars as a PNG, with a bar for each game, the oldest on the left."""
    words, canvas = catalogue(language), Canvas(Image.new("RGB", (_WIDTH, 700), TABLE))
    costs = Box(_BARS_LEFT, 106, _WIDTH - _MARGIN, 106 + _BARS_HEIGHT)
    luck = costs._replace(top=430, bottom=430 + _BARS_HEIGHT)
    for box, title, high, low in (
        (costs, words("picture-cost"), words("picture-cost-high"), words("picture-cost-low")),
        (luck, words("picture-luck"), words("picture-luck-high"), words("picture-luck-low")),
    ):
        canvas.text(complex(_MARGIN, box.top - 56), title, _TITLE, PAPER)
        canvas.panel(box, 8, PANEL)
        for label, y in ((high, box.top + 16), (low, box.bottom - 16)):
            canvas.text(complex(box.left - 14, y), label, SMALL, MUTED, box.left - 24, align=1)
    pitch = costs.width / len(games)
    for number, (cost, fortune) in enumerate(games):
        x, half = costs.left + pitch * (number + 0.5), min(pitch * 0.36, 40)
        _draw_bar(canvas, x, half, costs.bottom, min(cost / _MOST_COST, 1) * costs.height, GOLD)
        share = max(-1, min(fortune / _MOST_LUCK, 1))
        _draw_bar(canvas, x, half, luck.centre.imag, share * luck.height / 2, PAPER)
    canvas.line([complex(x, luck.centre.imag) for x in (luck.left, luck.right)], 3, MUTED)
    canvas.text(complex(luck.left, 666), words("picture-trend-earlier"), SMALL, MUTED)
    canvas.text(complex(luck.right, 666), words("picture-trend-latest"), SMALL, MUTED, align=1)
    return png(canvas.image)


def _draw_pin(canvas: Canvas, at: Point, label: str, fill: Rgb) -> None:
    canvas.dot(at, _PIN, fill)
    canvas.text(at, label, 36, INK, align=0.5)


def _apart(wanted: Sequence[float], right: float) -> list[float]:
    """Rising places, moved so that no pin hides another or passes the right edge."""
    placed: list[float] = []
    for number, x in enumerate(wanted):
        free = placed[-1] + _PIN + 4 if placed else x
        placed.append(min(max(x, free), right - (_PIN + 4) * (len(wanted) - number - 1)))
    return placed


def _draw_bar(canvas: Canvas, x: float, half: float, base: float, rise: float, fill: Rgb) -> None:
    """Even a bar of no height shows, so that each game can be counted."""
    top, bottom = sorted((base, base - (rise if abs(rise) > 4 else 4)))
    canvas.image.paste(fill, (round(x - half), round(top), round(x + half), round(bottom)))
