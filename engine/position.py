"""Where the marbles are."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from engine.board import (
    COLOURS,
    HOME_ROWS,
    OUT_OF_PEN,
    Colour,
    Hole,
    holes_to_go,
    pen,
    start,
)
from engine.rules import Rules

Marble: TypeAlias = tuple[Colour, Hole]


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
        for holes in self.marbles:
            if hole in holes:
                return COLOURS[self.marbles.index(holes)]
        return None

    def out_of_pen(self, colours: Iterable[Colour]) -> list[Marble]:
        return self.among(OUT_OF_PEN, colours)

    def among(self, holes: frozenset[Hole], colours: Iterable[Colour]) -> list[Marble]:
        """The marbles of these colours that stand on these holes."""
        found = []
        for colour in colours:
            for hole in self.marbles[colour]:
                if hole in holes:
                    found.append((colour, hole))
        return found

    def home_count(self, colour: Colour) -> int:
        return len(HOME_ROWS.intersection(self.marbles[colour]))

    def finished(self, colour: Colour) -> bool:
        return HOME_ROWS.issuperset(self.marbles[colour])

    def holes_to_go(self, arms: int, colours: Iterable[Colour]) -> int:
        return sum(holes_to_go(arms, c, hole) for c in colours for hole in self.marbles[c])

    def moved(
        self, colour: Colour, origin: Hole, target: Hole, *, marked: bool = False
    ) -> "Position":
        """Move one marble and nothing else. It loses its mark unless `marked` (2.11)."""
        marbles, marks = list(self.marbles), self.marks
        holes = list(marbles[colour])
        holes[holes.index(origin)] = target
        holes.sort()
        marbles[colour] = tuple(holes)
        if origin in marks:
            marks -= {origin}
        return Position(tuple(marbles), marks | {target} if marked else marks)

    def marks_of(self, colour: Colour) -> frozenset[Hole]:
        return self.marks.intersection(self.marbles[colour])

    def unmarked(self, holes: frozenset[Hole]) -> "Position":
        return Position(self.marbles, self.marks - holes)
