"""Seating a round so that the rounds after it need repeat no pair either.

Six people at tables of two can each meet all five others, but some third rounds make it impossible.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from bot.league.season import Season

MOST_PEOPLE = 24  # a larger league has new opponents to spare, or too many seatings to search
MOST_TRIES = 20_000  # of a table, in one search

Groups: TypeAlias = list[list[int]]  # by table, each player as a position in the list of them


def leaving_room(
    season: Season,
    players: Sequence[int],
    bye: int | None,
    best: Groups,
    met: Counter[tuple[int, int]],
) -> list[Groups]:
    """`best`, unless it leads to a repeat that can be avoided. Then, seatings that avoid it."""
    everybody = [*players] if bye is None else [*players, bye]
    if len(everybody) > MOST_PEOPLE:
        return [best]
    pairs = combinations(enumerate(everybody), 2)
    strangers = {(a, b) for (a, one), (b, other) in pairs if not met[one, other]}
    beside = []
    if bye is not None:  # it is planned as a table with one more player, who is nobody
        nobody, rested = len(everybody), {each.bye for each in season.rounds} - {bye}
        strangers |= {(a, nobody) for a, player in enumerate(everybody) if player not in rested}
        beside = [[len(players), nobody]]
    sizes, rounds = [len(table) for table in best + beside], season.rounds_left
    meeting = {pair for table in best + beside for pair in combinations(sorted(table), 2)}
    if meeting <= strangers and _plan(strangers - meeting, sizes, rounds - 1) is not None:
        return [best]
    # The rounds of a plan can be played in any order.
    fitting = (s for s in _plan(strangers, sizes, rounds) or () if all(t in s for t in beside))
    return [[table for table in each if table not in beside] for each in fitting] or [best]


def _plan(strangers: set[tuple[int, int]], sizes: list[int], rounds: int) -> list[Groups] | None:
    """So many rounds in which only strangers meet, if backtracking finds them soon enough."""
    everybody, tries = list(range(sum(sizes))), iter(range(MOST_TRIES))
    if len(strangers) < rounds * sum(size * (size - 1) // 2 for size in sizes):
        return None

    def seatings(
        waiting: list[int], free: list[int], new: set[tuple[int, int]]
    ) -> Iterator[Groups]:
        if not waiting:
            yield []
            return
        first, *others = waiting
        for size in set(free):
            later = free.copy()
            later.remove(size)
            for mates in combinations([each for each in others if (first, each) in new], size - 1):
                if next(tries, None) is None:
                    return
                if new.issuperset(combinations(mates, 2)):
                    rest = [each for each in others if each not in mates]
                    yield from ([[first, *mates], *each] for each in seatings(rest, later, new))

    def plans(new: set[tuple[int, int]], left: int) -> Iterator[list[Groups]]:
        if not left:
            yield []
            return
        for seating in seatings(everybody, sizes, new):
            meeting = {pair for table in seating for pair in combinations(table, 2)}
            yield from ([seating, *each] for each in plans(new - meeting, left - 1))

    return next(plans(strangers, rounds), None)
