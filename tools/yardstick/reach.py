"""Where a marble may land on its next draw, and how likely that is."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from engine.board import CENTRE, Colour, Hole, in_home, in_pen
from engine.draws import Draw
from engine.routes import Route, RouteBook
from engine.rulesets import Effect, RuleSet


@cache
def draw_chances(rule_set: RuleSet) -> Mapping[Draw, float]:
    """One draw for each row of the table, with how often the row comes up. No cards are counted."""
    draws = rule_set.draws
    times, examples = Counter(d.face for d in draws), {draw.face: draw for draw in draws}
    return {draw: times[face] / len(draws) for face, draw in examples.items()}


class Reach(dict[tuple[Colour, Hole, bool], Mapping[Hole, float]]):
    """`reach[colour, origin, marked]` is the chance of a draw that reaches each hole in play."""

    def __init__(self, rule_set: RuleSet, routes: RouteBook) -> None:
        self._rule_set, self._routes = rule_set, routes

    def __missing__(self, marble: tuple[Colour, Hole, bool]) -> Mapping[Hole, float]:
        chances: dict[Hole, float] = {}
        for draw, chance in draw_chances(self._rule_set).items():
            routes = self._open(self._rule_set.table[draw.face], *marble)
            for target in {route.part.target for route in routes}:
                if not in_home(target):
                    chances[target] = chances.get(target, 0) + chance
        return self.setdefault(marble, chances)

    def _open(self, effect: Effect, colour: Colour, origin: Hole, marked: bool) -> Iterator[Route]:
        if in_pen(origin):
            if effect.enter:
                yield self._routes.entries[colour]
        elif origin == CENTRE:
            if effect.leave_centre:
                yield from self._routes.exits[colour]
        else:
            shares = range(1, effect.forward) if effect.split else ()
            for count in filter(None, (effect.forward, -effect.backward, *shares)):
                yield from self._routes[colour, origin, count, marked]
