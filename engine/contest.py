"""The contest for the first turn: the cut, or the roll-off and its throws (rules 3.2, 4.2)."""

from dataclasses import dataclass, replace

from engine.board import Colour
from engine.draws import BEATS, Draw, Shape


@dataclass(frozen=True, slots=True)
class Contest:
    """One round. Its `shown` has throws that are still secret: show `Contested` events instead."""

    contenders: tuple[Colour, ...]
    round: int = 1
    shown: tuple[tuple[Colour, Draw | Shape], ...] = ()

    @property
    def waiting(self) -> tuple[Colour, ...]:
        done = dict(self.shown)
        return tuple(colour for colour in self.contenders if colour not in done)

    def showing(self, colour: Colour, what: Draw | Shape) -> "Contest":
        shown = sorted((*self.shown, (colour, what)), key=lambda pair: pair[0])
        return replace(self, shown=tuple(shown))

    def survivors(self) -> tuple[Colour, ...]:
        """Who is left once everybody has shown."""
        heights = {c: what.height for c, what in self.shown if not isinstance(what, Shape)}
        if heights:
            return tuple(c for c, height in heights.items() if height == max(heights.values()))
        shapes = {what for _, what in self.shown if isinstance(what, Shape)}
        if len(shapes) != 2:
            return self.contenders
        beaten = {BEATS[shape] for shape in shapes}
        return tuple(colour for colour, what in self.shown if what not in beaten)
