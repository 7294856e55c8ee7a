"""What can be done: a line from each marble that can move, to the letter where it would end."""

from collections.abc import Collection, Sequence
from itertools import groupby

from engine.board import Hole
from engine.routes import Part, Way
from render import sprites
from render.canvas import Canvas
from render.geometry import Point, bow, cut, length, unit
from render.layout import Layout
from render.letters import Letter, lettered_parts
from render.marbles import middle_of
from render.palette import GOLD, INK, PAPER
from render.view import View

_ARROW, _COLLAR = 30, 16
_OUTLINED = ((3, PAPER), (0, INK))  # pale edges show on the dark table, and where lines cross


def draw_ways(canvas: Canvas, layout: Layout, view: View) -> None:
    """The lines, and the collar of each marble that has one. They go under the marbles."""
    parts = [part for choice in view.choices for part in lettered_parts(view, choice)]
    # A line to every marble that the picked one could swap with would bury the board.
    parts = [part for part in parts if part.way is not Way.SWAP or view.picked is None]
    parts.sort(key=lambda part: part.origin)
    for origin, own in groupby(parts, key=lambda part: part.origin):
        others = [part for part in parts if part.origin != origin]
        in_the_way = {hole for part in others for hole in (part.origin, part.target)}
        marble = middle_of(layout, view.rules, view.position, origin)
        lines = [[marble, *_way(layout, part, in_the_way)[1:]] for part in own]
        _draw_lines(canvas, layout, lines)
    if view.picked is not None:
        picked = middle_of(layout, view.rules, view.position, view.picked)
        for grown, fill in ((30, INK), (24, GOLD)):
            canvas.dot(picked, layout.marble + grown, fill)


def draw_letters(canvas: Canvas, layout: Layout, view: View, letters: Sequence[Letter]) -> None:
    parts = [part for choice in view.choices for part in lettered_parts(view, choice)]
    for hole in {part.target for part in parts if part.captured is not None}:
        collar = _COLLAR if any(part.origin == hole for part in parts) else 0
        canvas.put(sprites.sights(layout.marble + collar), layout.holes[hole])
    for letter in letters:
        if letter.at != letter.points_at:
            heading = unit(letter.points_at - letter.at)
            tip = letter.points_at - heading * layout.marble * 0.36
            for grown, fill in _OUTLINED:
                canvas.line([letter.at, tip - heading * 20], 10 + 2 * grown, fill)
                canvas.arrowhead(tip, heading, 26, fill, grown)
    for letter in letters:
        canvas.put(letter.sprite, letter.at)


def _draw_lines(canvas: Canvas, layout: Layout, lines: Sequence[Sequence[Point]]) -> None:
    """One marble's lines, which have one outline."""
    ends, arrows = [line[-1] for line in lines], []
    for line in lines:
        reach = length(line) - layout.letter / 2
        tail, base, tip = (cut(line, reach - n * _ARROW)[-1] for n in (2, 1, 0))
        # An arrowhead reads only on a straight stretch, with no letter just behind it.
        straight = reach > layout.pitch and abs(unit(tip - base) - unit(base - tail)) < 0.6
        if straight and all(abs(base - end) > layout.letter / 2 for end in ends):
            arrows.append((tip, tip - base))
    for grown, fill in _OUTLINED:
        canvas.dot(lines[0][0], layout.marble + _COLLAR + 2 * grown, fill)
        for line in lines:
            canvas.line(line, round(layout.pitch / 4.5) + 2 * grown, fill)
        for tip, heading in arrows:
            canvas.arrowhead(tip, heading, _ARROW, fill, grown)


def _way(layout: Layout, part: Part, in_the_way: Collection[Hole]) -> list[Point]:
    """A part's line. It goes round other marbles' letters, so as not to seem to end there."""
    line = layout.line(part)
    crowded = any(abs(layout.holes[h] - at) < 1.3 * layout.pitch for h in in_the_way for at in line)
    if part.way is Way.WALK and part.steps == 1 and crowded:  # a straight one would be hidden
        return bow(line[0], line[-1], 0.85 if part.backward else -0.85, 6)
    for hole in (hole for hole in part.path[1:-1] if hole in in_the_way):
        at, reach = layout.holes[hole], layout.letter * 0.8
        index = line.index(at)
        behind = next((p for p in reversed(line[:index]) if abs(p - at) > reach), line[0])
        ahead = next((p for p in line[index:] if abs(p - at) > reach), line[-1])
        heading = unit(ahead - behind)
        outward = heading * (1j if part.backward else -1j)
        detour = [at + reach * (outward + heading * side) for side in (-0.4, 0.4)]
        line[line.index(behind) + 1 : line.index(ahead)] = detour
    return line
