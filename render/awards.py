"""What players can be remembered for, whatever their place. Each award has one clear holder."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine.board import Colour, Side
from engine.places import Places, numbered, places
from engine.position import Position
from engine.review.luck import Luck
from engine.rules import Rules
from render.catalogue import Catalogue

MOST_AWARDS = 3


class Feat(StrEnum):
    """What an award is given for, the best story first."""

    COMEBACK = auto()  # places gained, from the worst in the last third of the game
    CAPTURES = auto()
    WAIT = auto()  # turns in a row in the pen
    CAPTURED = auto()
    FIRST_HOME = auto()  # the turn on which it came
    LEAP = auto()  # steps gained in one turn


class Award(NamedTuple):
    feat: Feat
    holder: Side  # one colour, or a whole team
    figure: int
    place: int = 0  # where a comeback ended

    def title(self, words: Catalogue) -> str:
        return words("picture-award", feat=self.feat)

    def reason(self, words: Catalogue) -> str:
        if self.feat is Feat.COMEBACK:
            worst = words("picture-place", place=self.place + self.figure)
            best = words("picture-place", place=self.place)
            return words("picture-award-comeback", worst=worst, best=best)
        return words("picture-award-figure", feat=self.feat, count=self.figure)


class TurnEnd(NamedTuple):
    """Whose turn it was, and the position that it left."""

    colour: Colour
    position: Position


def earned(
    rules: Rules, turns: Sequence[TurnEnd], luck: Mapping[Colour, Luck], result: Places
) -> Iterator[Award]:
    """Every award of a game that has ended, in the order of `Feat`."""
    if not turns:
        return
    for award in _most(Feat.COMEBACK, _climbs(rules, turns, result), least=1):
        yield award._replace(place=numbered(result)[award.holder])
    yield from _most(Feat.CAPTURES, {(c,): each.captures for c, each in luck.items()}, least=2)
    yield from _most(Feat.WAIT, {(c,): each.longest_wait for c, each in luck.items()}, least=5)
    yield from _most(Feat.CAPTURED, {(c,): each.captured for c, each in luck.items()}, least=2)
    for number, turn in enumerate(turns, 1):
        if home := tuple(filter(turn.position.home_count, rules.colours)):
            yield Award(Feat.FIRST_HOME, home, number)
            break
    yield from _most(Feat.LEAP, _leaps(rules, turns), least=20)


def chosen(awards: Sequence[Award], people: Collection[Colour]) -> list[Award]:
    """The awards to show: spread among as many players as can be, people before computers."""
    shown: list[Award] = []
    while len(shown) < min(len(awards), MOST_AWARDS):
        held = {colour for award in shown for colour in award.holder}
        left = [award for award in awards if award not in shown]
        fresh = [award for award in left if held.isdisjoint(award.holder)] or left
        shown.append(min(fresh, key=lambda award: set(award.holder).isdisjoint(people)))
    return [award for award in awards if award in shown]


def _most(feat: Feat, figures: Mapping[Side, int], *, least: int) -> Iterator[Award]:
    best = max(figures.values())
    holders = [side for side, figure in figures.items() if figure == best]
    if len(holders) == 1 and best >= least:
        yield Award(feat, holders[0], best)


def _climbs(rules: Rules, turns: Sequence[TurnEnd], result: Places) -> dict[Side, int]:
    """Only a climb into the top half counts, and not one that was made by others' resigning."""
    late = [
        numbered(places(rules, position))
        for _, position in turns[2 * len(turns) // 3 :]
        if any(map(position.home_count, rules.colours))
    ]
    climbs = dict.fromkeys(rules.sides, 0)
    if not late:
        return climbs
    least = min(2, len(rules.sides) - 1)
    for side, place in numbered(result).items():
        climb = max(standing[side] for standing in late) - place
        if climb >= least and 2 * place <= len(rules.sides) and late[-1][side] == place:
            climbs[side] = climb
    return climbs


def _leaps(rules: Rules, turns: Sequence[TurnEnd]) -> dict[Side, int]:
    leaps: dict[Side, int] = {(colour,): 0 for colour in rules.colours}
    before = Position.opening(rules)
    for colour, after in turns:
        side = rules.side_of(colour)
        gain = before.holes_to_go(rules.arms, side) - after.holes_to_go(rules.arms, side)
        leaps[colour,], before = max(leaps[colour,], gain), after
    return leaps
