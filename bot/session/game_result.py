"""Who won a game, and where everybody came. Every page, figure and league reads it from here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.session.seat import WithSeats
from bot.session.state import Ended
from engine.board import Colour, Side
from engine.places import Places, numbered, places
from engine.position import Position
from engine.rules import Rules


class Placing(NamedTuple):
    place: int  # 1 for the first, and the same for sides that are equal
    shared: bool


@dataclass(frozen=True)
class GameResult:
    places: Places  # empty for a game that counts for nothing
    winner: Side | None  # the side that is first alone, unless it gave up or nobody could move
    resigned_sides: tuple[Side, ...]
    conceded: Mapping[Colour, int]  # each seat that gave up, and how many held out for longer
    decided: bool  # it was played to its end, or at most one side was left

    def ahead_of(self, colour: Colour) -> int:
        """How many finished ahead. A player who gave up is behind their own team too."""
        if colour in self.conceded:
            stayed = sum(map(len, self.places)) - len(self.resigned_sides)
            return stayed + self.conceded[colour]
        return placing(self.places, colour).place - 1

    def placing(self, colour: Colour) -> Placing:
        if colour not in self.conceded:
            return placing(self.places, colour)
        last, rank = sum(map(len, self.places)), self.conceded[colour]
        shared = list(self.conceded.values()).count(rank) > 1
        return Placing(min(self.ahead_of(colour) + 1, last), shared)

    def won(self, colour: Colour) -> bool:
        return colour in (self.winner or ()) and colour not in self.conceded


def result_of(ended: Ended) -> GameResult:
    """Only a game that was played to its end is placed by its marbles.

    In any other, those who stayed are level, behind whoever claimed the win or was left alone.
    """
    game, conceded = ended.game, _conceded(ended, ended.gave_up_together)
    resigned = _resigned_sides(ended, game.rules, conceded)
    if not (game.over or ended.winner or conceded):
        return GameResult((), None, (), {}, decided=False)
    if game.over:
        order = places(game.rules, game.position)
    elif first := ended.winner or _last_standing(ended):
        order = (first,), tuple(side for side in game.rules.sides if side != first)
    else:
        order = (game.rules.sides,)
    order = _with_last(order, resigned)
    best, *equal = order[0]
    blocked = game.over and game.winner is None
    winner = None if equal or blocked or best in resigned else best
    decided = game.over or winner is not None or best in resigned
    return GameResult(order, winner, tuple(resigned), conceded, decided)


def places_so_far(table: WithSeats, rules: Rules, position: Position) -> Places:
    """How the sides stand in a game that goes on."""
    resigned = _resigned_sides(table, rules, _conceded(table, together=0))
    return _with_last(places(rules, position), resigned)


def placing(order: Places, colour: Colour) -> Placing:
    equal = next(each for each in order if any(colour in side for side in each))
    return Placing(numbered(order)[equal[0]], len(equal) > 1)


def _conceded(table: WithSeats, together: int) -> dict[Colour, int]:
    """The last `together` resignations were one vote, so those seats are equal."""
    last = len(table.resignations) - together
    order = {colour: min(index, last) for index, colour in enumerate(table.resignations)}
    return {c: sum(other > own for other in order.values()) for c, own in order.items()}


def _resigned_sides(
    table: WithSeats, rules: Rules, conceded: Mapping[Colour, int]
) -> dict[Side, int]:
    """The sides whose people have all given up, with the rank of the last to do so."""
    began = table.first_players
    people = {side: [c for c in side if c in began] for side in rules.sides}
    return {
        side: min(conceded[colour] for colour in colours)
        for side, colours in people.items()
        if colours and all(colour in conceded for colour in colours)
    }


def _last_standing(ended: Ended) -> Side | None:
    """The one side with people that did not give up, whether or not it claimed the win."""
    side_of, resigned = ended.game.rules.side_of, ended.resignations
    sides = {side_of(colour) for colour in ended.first_players if colour not in resigned}
    rivals_left = any(side_of(colour) not in sides for colour in resigned)
    return sides.pop() if len(sides) == 1 and rivals_left else None


def _with_last(order: Places, resigned: Mapping[Side, int]) -> Places:
    """Each side that gave up takes the last place that was left."""
    stayed = (tuple(side for side in equal if side not in resigned) for equal in order)
    left = (
        tuple(side for side in resigned if resigned[side] == rank)
        for rank in sorted(set(resigned.values()))
    )
    return tuple(filter(None, (*stayed, *left)))
