"""Where the marbles are."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from engine.board import COLOURS, Colour, Hole, holes_to_go, in_home, in_pen, pen, start
from engine.rules import Rules


class Position(NamedTuple):
    """Equal positions compare equal: marbles of one colour are alike, so their holes are sorted."""

    marbles: tuple[tuple[Hole, ...], ...]  # indexed by colour; empty for one that is not in play
    marks: frozenset[Hole] = frozenset()  # the holes whose marbles carry a `*`

    @classmethod
    def of(cls, marbles: Mapping[Colour, Iterable[Hole]], marks: Iterable[Hole] = ()) -> "Position":
        holes = tuple(tuple(sorted(marbles.get(colour, ()))) for colour in COLOURS)
        return cls(holes, frozenset(marks))

    @classmethod
    def opening(cls, rules: Rules) -> "Position":
        def holes(colour: Colour) -> list[Hole]:
            first = start(colour) if rules.head_start else pen(colour)
            return [first] + [pen(colour)] * (rules.marbles - 1)

        return cls.of({colour: holes(colour) for colour in rules.colours})

    def colour_at(self, hole: Hole) -> Colour | None:
        for colour, holes in zip(COLOURS, self.marbles, strict=True):
            if hole in holes:
                return colour
        return None

    def out_of_pen(self, colours: Iterable[Colour]) -> Iterator[tuple[Colour, Hole]]:
        for colour in colours:
            for hole in self.marbles[colour]:
                if not in_pen(hole):
                    yield colour, hole

    def home_count(self, colour: Colour) -> int:
        return sum(map(in_home, self.marbles[colour]))

    def finished(self, colour: Colour) -> bool:
        return all(map(in_home, self.marbles[colour]))

    def holes_to_go(self, arms: int, colours: Iterable[Colour]) -> int:
        return sum(holes_to_go(arms, c, hole) for c in colours for hole in self.marbles[c])

    def moved(
        self, colour: Colour, origin: Hole, target: Hole, *, marked: bool = False
    ) -> "Position":
        """Move one marble and nothing else. It loses its mark unless `marked` (2.11)."""
        holes = list(self.marbles[colour])
        holes[holes.index(origin)] = target
        marbles = (*self.marbles[:colour], tuple(sorted(holes)), *self.marbles[colour + 1 :])
        marks = self.marks - {origin}
        return Position(marbles, marks | {target} if marked else marks)

    def marks_of(self, colour: Colour) -> frozenset[Hole]:
        return self.marks.intersection(self.marbles[colour])

    def unmarked(self, holes: frozenset[Hole]) -> "Position":
        return Position(self.marbles, self.marks - holes)
