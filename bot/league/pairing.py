"""Who sits with whom in the next round."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil, exp
from random import Random

from bot.league.look_ahead import Groups, leaving_room
from bot.league.scoring import standings
from bot.league.season import Round, Season, Table

# A pair costs the square of the gap in their points. Meeting again outweighs any gaps.
REPEAT_COST = 1e6
SWAPS_A_PLAYER = 1000
HOTTEST, COLDEST = REPEAT_COST / 4, 0.1


def next_round(season: Season, random: Random) -> Round:
    """Seat two players or more. For a large league it is slow, so keep it off the event loop."""
    ranks = {rank.player: rank for rank in standings(season)}
    # Lots decide wherever nothing else does.
    order = random.sample(season.active, len(season.active))
    order.sort(key=lambda player: ranks[player].place)
    size = season.plan.table_size
    if not season.rounds_left:
        return Round((_table(order[:size], random),), final=True)
    bye = None
    if size == 2 and len(order) % 2:
        bye = _bye(season, order)
        order.remove(bye)
    count = ceil(len(order) / size)
    # By lot, or the leaders would tend to get the small tables, and with them the tie-break.
    sizes = random.sample([(len(order) + index) // count for index in range(count)], count)
    groups = [list(range(*edges)) for edges in pairwise(accumulate(sizes, initial=0))]
    if season.rounds and count > 1:
        met = meetings(season)
        points = {player: float(ranks[player].points) for player in order}
        costs = [
            [REPEAT_COST * met[a, b] ** 2 + (points[a] - points[b]) ** 2 for b in order]
            for a in order
        ]
        seatings = leaving_room(season, order, bye, _anneal(groups, costs, random), met)
        groups = min(seatings, key=lambda each: _cost(each, costs))
        groups.sort(key=min)  # the leader is at table 1
    return Round(tuple(_table([order[each] for each in group], random) for group in groups), bye)


def meetings(season: Season) -> Counter[tuple[int, int]]:
    """How often each two people have shared a table, under both orders of the pair."""
    tables = (table for each in season.scoring_rounds for table in each.tables)
    return Counter(pair for table in tables for pair in permutations(table.players, 2))


def _bye(season: Season, best_first: Sequence[int]) -> int:
    """The lowest of those who have had most tables, so that whoever has missed a round plays."""
    tables = Counter(player for table in season.tables for player in table.players)
    return max(reversed(best_first), key=tables.__getitem__)


def _cost(groups: Groups, costs: Sequence[Sequence[float]]) -> float:
    return sum(costs[a][b] for group in groups for a, b in combinations(group, 2))


def _table(players: Sequence[int], random: Random) -> Table:
    return Table(tuple(random.sample(players, len(players))))


def _anneal(groups: Groups, costs: Sequence[Sequence[float]], random: Random) -> Groups:
    """The cheapest grouping found by simulated annealing. A matching library does only pairs."""
    group_of = {member: group for group in groups for member in group}
    count, steps = len(costs), SWAPS_A_PLAYER * len(costs)
    best, least, cost = [list(group) for group in groups], 0.0, 0.0
    for step in range(steps):
        a, b = random.randrange(count), random.randrange(count)
        here, there = group_of[a], group_of[b]
        if here is there:
            continue
        change = sum(costs[b][each] - costs[a][each] for each in here if each != a)
        change += sum(costs[a][each] - costs[b][each] for each in there if each != b)
        # It cools fast at first, since most of the work is in evening out the points.
        heat = HOTTEST * (COLDEST / HOTTEST) ** ((step / steps) ** 0.5)
        if change <= 0 or random.random() < exp(-change / heat):
            here[here.index(a)], there[there.index(b)] = b, a
            group_of[a], group_of[b] = there, here
            cost += change
            if cost < least:
                best, least = [list(group) for group in groups], cost
    return best
