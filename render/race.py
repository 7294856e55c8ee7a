"""A chart of the race: how far round each side's marbles were, turn by turn."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image

from engine import Colour, Record, Rules, replay
from engine.internal import (
    HOME_LENGTH,
    Hole,
    Moved,
    Position,
    Side,
    TurnEnded,
    Won,
    holes_to_go,
    pen,
)
from render import sprites
from render.canvas import Canvas
from render.catalogue import ENGLISH, Catalogue, catalogue
from render.geometry import Box, Point
from render.palette import MUTED, PAINT, PANEL, PAPER, TABLE, Rgb, mix, png
from render.sketch import Sketch
from render.text import name_of, width
from render.view import Player

_SIZE = 1000, 680
_PLOT = Box(116, 124, 730, 596)
_LABEL, _ROW = 30, 42  # the size of a label, and the height that one takes


class Capture(NamedTuple):
    turn: int
    victim: Colour


class Race(NamedTuple):
    progress: dict[Side, list[float]]  # from 0 to 1: at the start, and after each turn
    captures: list[Capture]

    @property
    def turns(self) -> int:
        return max(map(len, self.progress.values())) - 1

    def point(self, side: Side, turn: int) -> Point:
        x = _PLOT.left + _PLOT.width * turn / max(self.turns, 1)
        return complex(x, _PLOT.bottom - _PLOT.height * self.progress[side][turn])


def draw_race(record: Record, players: Sequence[Player] = (), *, language: str = ENGLISH) -> bytes:
    """The chart as a PNG. Raises `IllegalAction` for a bad record."""
    race, words = race_of(record), catalogue(language)
    canvas = Canvas(Image.new("RGB", _SIZE, TABLE))
    _draw_axes(canvas, race, words)
    _draw_lines(canvas, race)
    for turn, victim in race.captures:
        canvas.put(
            sprites.cross(_light(victim), 17), race.point(record.rules.side_of(victim), turn)
        )
    _draw_shapes(canvas, race)
    _draw_names(canvas, race, players, words)
    return png(canvas.image)


def race_of(record: Record) -> Race:
    rules = record.rules
    opening = Position.opening(rules)
    race = Race({side: [_progress(rules, opening, side)] for side in rules.sides}, [])
    for number, (game, events) in enumerate(replay(record), 1):
        parts = [part for event in events if isinstance(event, Moved) for part in event.move.parts]
        race.captures.extend(
            Capture(race.turns + 1, part.captured) for part in parts if part.captured is not None
        )
        if number == len(record.plays) or any(isinstance(e, TurnEnded | Won) for e in events):
            for side, progress in race.progress.items():
                progress.append(_progress(rules, game.position, side))
    return race


def _progress(rules: Rules, position: Position, side: Side) -> float:
    def short_of_home(colour: Colour, hole: Hole) -> int:
        return max(holes_to_go(rules.arms, colour, hole) - (HOME_LENGTH - 1), 0)

    left = sum(short_of_home(colour, hole) for colour in side for hole in position.marbles[colour])
    return 1 - left / sum(rules.marbles * short_of_home(colour, pen(colour)) for colour in side)


def _draw_axes(canvas: Canvas, race: Race, words: Catalogue) -> None:
    canvas.text(24 + 52j, words("picture-race"), 52, PAPER)
    captures = words("picture-race-captures", count=len(race.captures))
    left = complex(_SIZE[0] - 24 - width(captures, 34), 54)
    canvas.put(sprites.cross(PAPER, 20), left - 28)
    canvas.text(left, captures, 34, PAPER)
    start, half = words("picture-race-start"), words("picture-race-half")
    for quarter, label in enumerate((start, "", half, "", words("picture-race-home"))):
        y = round(_PLOT.bottom - _PLOT.height * quarter / 4)
        canvas.image.paste(PANEL, (round(_PLOT.left), y - 1, round(_PLOT.right), y + 2))
        canvas.text(complex(_PLOT.left - 14 - width(label, _LABEL), y), label, _LABEL, MUTED)
    rounded = (digit * 10**power for power in count() for digit in (1, 2, 5))
    every = next(step for step in rounded if race.turns <= 6 * step)
    side = next(iter(race.progress))
    for turn in range(0, race.turns + 1, every):
        label = str(turn) if turn else words("picture-race-turn")
        left = complex(race.point(side, turn).real - width(label, _LABEL) / 2, _PLOT.bottom + 46)
        canvas.text(left, label, _LABEL, MUTED)


def _draw_lines(canvas: Canvas, race: Race) -> None:
    sketch = Sketch(*_SIZE, origin=0)
    for side in _trailing_first(race):
        line = [race.point(side, turn) for turn in range(race.turns + 1)]
        sketch.line(line, 11, TABLE)
        sketch.line(line, 7, _light(side[0]))
    canvas.put(sketch.finish(), complex(*_SIZE) / 2)


def _draw_shapes(canvas: Canvas, race: Race) -> None:
    """Marbles along each line, staggered so that lines which run together can be told apart."""
    for place, side in enumerate(race.progress):
        for third in range(3):
            turn = round(race.turns * (third + 0.6 + 0.8 * place / len(race.progress)) / 3.6)
            canvas.put(sprites.marble(side[0], 32), race.point(side, turn))


def _draw_names(canvas: Canvas, race: Race, players: Sequence[Player], words: Catalogue) -> None:
    """Each side's names beside the end of its line, moved apart where they would collide."""
    sides = _trailing_first(race)[::-1]
    gap = _ROW / 2 if len(sides[0]) > 1 else 0
    needed, free = sum(len(side) * _ROW + gap for side in sides) - gap, _PLOT.top
    for side in sides:
        end = race.point(side, race.turns)
        y = min(max(end.imag, free), _PLOT.bottom + _ROW - needed)
        at = complex(_PLOT.right + 54, y)
        canvas.line([end, at - 26, at], 3, _light(side[0]))
        for colour in side:
            canvas.put(sprites.marble(colour, 38), at)
            name = name_of(colour, players, words)
            canvas.text(at + 27, name, 34, PAPER, _SIZE[0] - at.real - 42)
            at += _ROW * 1j
        needed, free = needed - len(side) * _ROW - gap, at.imag + gap


def _light(colour: Colour) -> Rgb:
    """A colour lifted a little, to show on the dark table."""
    return mix(PAINT[colour], PAPER, 1 / 3 if colour is Colour.PURPLE else 0)


def _trailing_first(race: Race) -> list[Side]:
    return sorted(race.progress, key=lambda side: race.progress[side][-1])
