"""Who gets which colour: by chosen team, then by chosen colour, and then in the seats' order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board import Colour


class Wish(NamedTuple):
    team: int | None = None  # counted from 0
    colour: Colour | None = None


@dataclass(frozen=True)
class Seating:
    """The colours that a lobby has to give out (rule 1). Some may still be empty."""

    colours: tuple[Colour, ...]  # clockwise
    teams: int  # 0 if each plays alone

    def side_of(self, colour: Colour) -> int:
        return self.colours.index(colour) % (self.teams or len(self.colours))

    def of_team(self, team: int | None) -> tuple[Colour, ...]:
        return self.colours if team is None else self.colours[team :: self.teams or 1]

    def given(self, wishes: Sequence[Wish]) -> tuple[Colour, ...]:
        """A colour for each wish."""
        given: dict[int, Colour] = {}

        def give(seat: int, colours: Iterable[Colour | None]) -> None:
            free = [each for each in colours if each is not None and each not in given.values()]
            if free:
                given.setdefault(seat, free[0])

        wanted = {wish.colour for wish in wishes}
        in_teams = [(seat, wish) for seat, wish in enumerate(wishes) if wish.team is not None]
        for seat, wish in in_teams:
            give(seat, {wish.colour} & {*self.of_team(wish.team)})
        for seat, wish in in_teams:
            give(seat, sorted(self.of_team(wish.team), key=lambda colour: colour in wanted))
        for seat, wish in enumerate(wishes):
            give(seat, {wish.colour} & {*self.colours})
        for seat in range(len(wishes)):
            give(seat, self.colours)
        return tuple(given[seat] for seat in range(len(wishes)))
