"""What a moving picture shows, a draw at a time, and what gives way when there is too much."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.board import Colour, in_pen
from engine.events import Moved, Passed
from engine.position import Position
from engine.routes import Part, Way
from render.trails import gets_home
from render.view import Shown


class Beat(NamedTuple):
    """One draw that everybody has seen, and what came of it."""

    draw: Shown
    playing: Colour  # a teammate, when its player is helping
    before: Position
    parts: tuple[Part, ...] = ()  # none if it was lost, or still waits for its move
    lost: bool = False  # a lost draw still has a part if mercy entered a marble
    joined: bool = False  # its parts are several moves of one marble, so no one draw is theirs
    after_gap: bool = False  # moves just before it have been left out

    @classmethod
    def of(
        cls, draw: Shown, playing: Colour, outcome: Moved | Passed | None, after: Position
    ) -> "Beat":
        if isinstance(outcome, Moved):
            return cls(draw, playing, outcome.before, outcome.move.parts, outcome.move.earned)
        return cls(draw, playing, after, lost=outcome is not None)

    @property
    def is_swap(self) -> bool:
        return any(part.way is Way.SWAP for part in self.parts)

    @property
    def stands_out(self) -> bool:
        return any(part.captured is not None or gets_home(part) for part in self.parts)


def without_lost_draws(beats: Sequence[Beat], fit: Callable[[Sequence[Beat]], bool]) -> list[Beat]:
    """The oldest go first, until the rest fit."""
    return _dropping(beats, fit, [beat for beat in beats if beat.lost and not beat.parts])


def with_moves_joined(beats: Sequence[Beat], fit: Callable[[Sequence[Beat]], bool]) -> list[Beat]:
    """A marble's plain move is put off until its next one, the oldest first, until they fit.

    The first beat stays where it is, as that is the watcher's own move.
    """
    joined, index = list(beats), 1
    while index < len(joined) and not fit(joined):
        if (later := _put_off(joined[index], joined[index + 1 :])) is None:
            index += 1
        else:
            joined[index:] = later
    return joined


def without_oldest(beats: Sequence[Beat], fit: Callable[[Sequence[Beat]], bool]) -> list[Beat]:
    """Plain moves go first, then the watcher's own, and last captures and homecomings.

    The latest move stays.
    """
    moves, kept = [beat for beat in beats if beat.parts][:-1], list(beats)
    plain = [beat for beat in moves if not beat.stands_out]
    for going in ([beat for beat in plain if beat is not beats[0]], plain, moves):
        kept = _dropping(kept, fit, going)
    following = {id(beat): later for beat, later in pairwise(beats)}
    gaps = (following[id(beat)] is not later for beat, later in pairwise(kept))
    return [*kept[:1], *(b._replace(after_gap=gap) for b, gap in zip(kept[1:], gaps, strict=True))]


def _dropping(
    beats: Sequence[Beat], fit: Callable[[Sequence[Beat]], bool], going: Sequence[Beat]
) -> list[Beat]:
    """Without as many of those that are `going` as it takes."""

    def without(count: int) -> list[Beat]:
        gone = set(map(id, going[:count]))  # two beats can be equal
        return [beat for beat in beats if id(beat) not in gone]

    return without(bisect_left(range(len(going)), True, key=lambda count: fit(without(count))))


def _put_off(beat: Beat, later: Sequence[Beat]) -> list[Beat] | None:
    """The later beats, with this one made a part of its marble's next. None if it cannot wait."""
    if beat.stands_out or not _is_one_marbles(beat):
        return None
    colour, origin, target = beat.parts[0].colour, beat.parts[0].origin, beat.parts[-1].target
    waiting: list[Beat] = []
    for index, each in enumerate(later):
        each = each._replace(before=each.before.moved(colour, target, origin))
        holes = {hole for part in each.parts for hole in (part.origin, part.target)}
        if target in holes or (origin in holes and not in_pen(origin)):
            same_player = each.draw.colour == beat.draw.colour
            if not (same_player and _is_one_marbles(each) and each.parts[0].origin == target):
                return None
            whole = each._replace(parts=(*beat.parts, *each.parts), joined=True)
            return [*waiting, whole, *later[index + 1 :]]
        waiting.append(each)
    return None


def _is_one_marbles(beat: Beat) -> bool:
    return beat.joined or (len(beat.parts) == 1 and not beat.lost)
