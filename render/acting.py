"""How a beat is acted out: the card turns, the marble hops, and a captured one flies to its pen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple, TypeAlias

from engine.board import Colour, Hole, in_pen, pen
from engine.position import Position
from engine.routes import Part, Way
from render import sprites
from render.beats import Beat
from render.canvas import Placed
from render.captions import Captions
from render.geometry import Point, bow, share_of, unit
from render.layout import layout_of
from render.marbles import marbles, middle_of
from render.palette import GOLD, PAPER, Rgb
from render.plates import contest_cards, plates
from render.trails import after_part, gets_home
from render.view import Shown, View

Frames: TypeAlias = Iterator[list[Placed]]

_FLIGHT, _SWAP = 4, 6  # frames in the air


class Tempo(NamedTuple):
    """Times are in milliseconds."""

    turns: int  # frames for a card to turn over
    most_hops: int  # frames for one marble's way
    frame: int
    look: int  # at a card that has just been turned
    settle: int  # after a marble has landed
    cheer: int  # at a capture or a homecoming


EASY = Tempo(turns=2, most_hops=10, frame=60, look=260, settle=200, cheer=450)
BRISK = Tempo(turns=1, most_hops=6, frame=60, look=160, settle=120, cheer=360)


class Shot(NamedTuple):
    """Some frames. Their times are known at once, and they are drawn only if there is room."""

    times: list[int]
    frames: Callable[[], Frames]


class Acting:
    def __init__(self, view: View, tempo: Tempo) -> None:
        self._rules, self._tempo = view.rules, tempo
        self._layout = layout_of(view.rules.arms)
        self._captions = Captions(view)
        # A crown or a count on a plate would give the end away.
        names_only = replace(view, leader=None, winner=None, to_mercy=())
        self._plates = list(plates(self._layout, names_only))

    def shots(self, beat: Beat) -> Iterator[Shot]:
        tempo, position = self._tempo, beat.before
        if not beat.joined:
            look = tempo.look + tempo.settle if beat.lost else tempo.look
            yield Shot([*[tempo.frame] * tempo.turns, look], partial(self._turning, beat))
        if beat.is_swap:
            yield Shot([*[tempo.frame] * _SWAP, 2 * tempo.settle], partial(self._swapping, beat))
            return
        for run in [beat.parts] if beat.joined else [(part,) for part in beat.parts]:
            last, hops = run[-1], [tempo.frame] * (self._hop_count(run) - 1)
            if last.captured is not None:
                landing = [tempo.frame, tempo.cheer, *[tempo.frame] * _FLIGHT, tempo.settle]
            else:
                landing = [tempo.frame, tempo.cheer] if gets_home(last) else [tempo.settle]
            yield Shot([*hops, *landing], partial(self._moving, beat, position, run))
            position = _after(position, run)

    def contest(self, shown: Sequence[Shown], first: Beat) -> list[Placed]:
        """One frame of what each showed for the first turn."""
        cards = contest_cards(self._layout, shown, self._captions.words)
        return [
            *self._captions.first_turn(first.draw.colour),
            *self._standing(first.before),
            *cards,
        ]

    def _standing(self, position: Position) -> list[Placed]:
        return [*self._plates, *marbles(self._layout, self._rules, position)]

    def _hop_count(self, run: Sequence[Part]) -> int:
        """A frame in the air and one on the ground for each step, and more for a long leap."""
        wanted = sum(part.steps * (2 if part.way is Way.WALK else 4) for part in run)
        return min(max(wanted, 4), self._tempo.most_hops + 2 * (len(run) - 1))

    def _turning(self, beat: Beat) -> Frames:
        board = self._standing(beat.before)
        for caption in self._captions.turning(beat, self._tempo.turns):
            yield [*caption, *board]

    def _moving(self, beat: Beat, before: Position, run: Sequence[Part]) -> Frames:
        layout, colour, last = self._layout, run[0].colour, run[-1]
        caption, origin = self._captions.playing(beat), self._middle(before, run[0].origin)
        others = [each for each in self._standing(before) if each.at != origin]
        steps = [
            layout.line(part._replace(path=step)) for part in run for step in pairwise(part.path)
        ]
        steps[0][0] = origin
        count, bead = self._hop_count(run), sprites.bead(colour, layout.marble // 2)
        first = 1 if in_pen(run[0].origin) else 0  # in a pen, a bead would look like a marble
        for frame in range(1, count):
            step, share = divmod(frame * len(steps) / count, 1)
            # With too few frames for a hop to each hole, it is carried over them all.
            lift = sin(pi * share) if count >= 2 * len(steps) else 1
            behind = [Placed(bead, line[0]) for line in steps[first : int(step) + 1]]
            flying = self._in_air(colour, share_of(steps[int(step)], share), lift)
            yield [*caption, *behind, *others, *flying]
        after, end = _after(before, run), layout.holes[last.target]
        if last.captured is not None:
            yield from self._capturing(beat, last, after)
        elif gets_home(last):
            landed = self._standing(after)
            yield [*caption, self._burst(end, 1.7, GOLD), *landed]
            yield [*self._captions.homecoming(beat, colour), self._burst(end, 2.6, GOLD), *landed]
        else:
            yield [*caption, *self._standing(after)]

    def _capturing(self, beat: Beat, part: Part, after: Position) -> Frames:
        assert part.captured is not None
        hole, tray = self._layout.holes[part.target], self._middle(after, pen(part.captured))
        caption, landed = self._captions.capture(beat, part.captured), self._standing(after)
        others = [each for each in landed if each.at != tray]
        knocked = hole + unit(tray - hole) * self._layout.marble * 1.3
        yield [*self._captions.playing(beat), self._burst(hole, 1.8, PAPER), *others]
        struck = self._in_air(part.captured, knocked, 0)
        yield [*caption, self._burst(hole, 2.8, PAPER), *others, *struck]
        flight = bow(knocked, tray, 0.15, 8)
        for at in (share_of(flight, frame / (_FLIGHT + 1)) for frame in range(1, _FLIGHT + 1)):
            yield [*caption, *others, *self._in_air(part.captured, at, 1)]
        yield [*caption, *landed]

    def _swapping(self, beat: Beat) -> Frames:
        lines = [(part.colour, self._layout.line(part)) for part in beat.parts]
        ends = {line[0] for _, line in lines}
        others = [each for each in self._standing(beat.before) if each.at not in ends]
        caption = self._captions.playing(beat)
        for share in (frame / (_SWAP + 1) for frame in range(1, _SWAP + 2)):
            lift = 1 if share < 1 else 0
            pair = (self._in_air(c, share_of(line, share), lift) for c, line in lines)
            yield [*caption, *others, *(each for flying in pair for each in flying)]

    def _in_air(self, colour: Colour, at: Point, lift: float) -> list[Placed]:
        """A marble that is lifted looks larger, and has a shadow."""
        size = self._layout.marble
        if lift < 0.3:
            return [Placed(sprites.marble(colour, size), at)]
        lifted = sprites.marble(colour, 2 * round(size * (0.66 if lift > 0.8 else 0.58)))
        return [Placed(sprites.shadow(size), at + 4j), Placed(lifted, at - lift * size * 0.4j)]

    def _burst(self, at: Point, marbles_wide: float, fill: Rgb) -> Placed:
        return Placed(sprites.burst(round(self._layout.marble * marbles_wide), fill), at)

    def _middle(self, position: Position, hole: Hole) -> Point:
        return middle_of(self._layout, self._rules, position, hole)


def _after(position: Position, run: Sequence[Part]) -> Position:
    """A joined run is made in one go, as others may by now stand where it paused."""
    return after_part(position, run[-1]._replace(path=(run[0].origin, run[-1].target)))
