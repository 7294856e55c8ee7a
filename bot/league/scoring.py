"""Points, the standings and the champion. They are worked out afresh from the results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from bot.league.season import Decided, Finished, Season

MOST_POINTS = 6  # for a table
AVERAGE_POINTS = BYE_POINTS = Fraction(MOST_POINTS, 2)

Scores: TypeAlias = Mapping[int, Fraction]  # of one table, by player, the best first


@dataclass(frozen=True)
class Rank:
    """One row of the standings."""

    player: int
    place: int  # shared by those whom nothing separates
    points: Fraction
    tie_break: Fraction
    opponents_points: Fraction
    wins: int


def scores(result: Decided) -> Scores:
    """Each player's share of the others whom they finished ahead of, a tie counting half."""
    scored: dict[int, Fraction] = {}
    behind = sum(map(len, result.places))
    others = behind - 1
    for tie in result.places:
        behind -= len(tie)
        share = (behind + Fraction(len(tie) - 1, 2)) / others
        scored |= dict.fromkeys(tie, Fraction() if result.unplayed else MOST_POINTS * share)
    return scored


def standings(season: Season) -> list[Rank]:
    """The best first. The final gives no points."""
    points = {entrant.person.id: Fraction() for entrant in season.entrants}
    wins = dict.fromkeys(points, 0)
    sat_at: dict[int, list[Scores]] = {player: [] for player in points}
    for each in season.scoring_rounds:
        if each.bye is not None:
            points[each.bye] += BYE_POINTS
        for result in (table.stage for table in each.tables if isinstance(table.stage, Decided)):
            for player, own in (scored := scores(result)).items():
                points[player] += own
                wins[player] += own == MOST_POINTS and not result.void
                sat_at[player].append(scored)
    for correction in season.corrections:
        points[correction.player] += Fraction(correction.hundredths, 100)
    opponents = {
        player: sum((points[p] for t in sat_at[player] for p in t if p != player), Fraction())
        for player in points
    }
    tie_breaks = _tie_breaks(sat_at)
    # What the places go by. Wins break no tie in today's scoring: a small table is easier to win.
    merits = {
        player: (own, opponents[player], wins[player])
        if season.old_scoring
        else (own, tie_breaks[player], 0)
        for player, own in points.items()
    }
    ranks: list[Rank] = []
    for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        if ranks and merits[ranks[-1].player] == merits[player]:
            place = ranks[-1].place
        ranks.append(Rank(player, place, *merits[player][:2], opponents[player], wins[player]))
    return ranks


def _tie_breaks(sat_at: Mapping[int, Sequence[Scores]]) -> dict[int, Fraction]:
    """What each player's opponents scored on average at tables without that player.

    A shared table would bring its size back in: the winner of four has opponents on 2, and the
    winner of three on 1.5. Each round weighs the same, however many opponents it had.
    """

    def elsewhere(opponent: int, player: int) -> Fraction:
        return _average([table[opponent] for table in sat_at[opponent] if player not in table])

    return {
        player: _average(
            [_average([elsewhere(p, player) for p in table if p != player]) for table in tables]
        )
        for player, tables in sat_at.items()
    }


def _average(points: Sequence[Fraction]) -> Fraction:
    if not points:
        return AVERAGE_POINTS
    # Adding fractions one by one would be most of the time of a large league's standings.
    common = lcm(*(each.denominator for each in points))
    total = sum(each.numerator * common // each.denominator for each in points)
    return Fraction(total, common * len(points))


def contenders(season: Season) -> set[int]:
    """Who may win the title: not somebody who has left, never moved all season or had no table."""
    if season.old_scoring:
        return {each.person.id for each in season.entrants} - season.removed
    tables = season.tables
    moved = {player for table in tables for player in table.moved}
    idle = {player for table in tables for player in table.never_moved} - moved
    if idle and not moved:  # the rest only happened to have no choice
        return set()
    gone = {each.person.id for each in season.entrants if each.left}
    return season.seated - idle - gone - season.removed


def champions(season: Season) -> list[int]:
    """The final's winner, or else whoever tops the standings. A dead heat shares the title."""
    return _best_of(season, contenders(season))


def passed_over(season: Season) -> list[int]:
    """Who would have won the title, had they been a contender."""
    everybody, may_win = {each.person.id for each in season.entrants}, contenders(season)
    return [player for player in _best_of(season, everybody) if player not in may_win]


def _best_of(season: Season, players: Collection[int]) -> list[int]:
    if not isinstance(season.stage, Finished):
        return []
    ranks = [rank for rank in standings(season) if rank.player in players]
    if season.final and isinstance(season.final.stage, Decided):
        ties = ([rank for rank in ranks if rank.player in tie] for tie in season.final.stage.places)
        ranks = next(filter(None, ties), ranks)
    return [rank.player for rank in ranks if rank.place == ranks[0].place]
