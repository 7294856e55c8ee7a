"""Points, the standings and the champion. They are worked out afresh from the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from bot.league.season import Decided, Finished, PlayerPlaces, Season

MOST_POINTS = 6  # for a table
BYE_POINTS = Fraction(MOST_POINTS, 2)


@dataclass(frozen=True)
class Rank:
    """One row of the standings."""

    player: int
    place: int  # shared by those whom nothing separates
    points: Fraction
    opponents_points: Fraction
    wins: int


def points_for(places: PlayerPlaces) -> Iterator[tuple[int, Fraction]]:
    """Each player's share of the others whom they finished ahead of, a tie counting half."""
    behind = sum(map(len, places))
    others = behind - 1
    for tie in places:
        behind -= len(tie)
        share = (behind + Fraction(len(tie) - 1, 2)) / others
        yield from ((player, MOST_POINTS * share) for player in tie)


def standings(season: Season) -> list[Rank]:
    """The best first. The final gives no points."""
    points: dict[int, Fraction] = {entrant.person.id: Fraction() for entrant in season.entrants}
    opponents: dict[int, list[int]] = defaultdict(list)
    wins: Counter[int] = Counter()
    for each in season.scoring_rounds:
        if each.bye is not None:
            points[each.bye] += BYE_POINTS
        for table in each.tables:
            if not isinstance(table.stage, Decided):
                continue
            for player, scored in points_for(table.stage.places):
                points[player] += scored
                opponents[player] += [other for other in table.players if other != player]
                if not table.stage.void and table.stage.places[0] == (player,):
                    wins[player] += 1
    for correction in season.corrections:
        points[correction.player] += Fraction(correction.hundredths, 100)
    merits = {
        player: (own, sum((points[each] for each in opponents[player]), Fraction()), wins[player])
        for player, own in points.items()
    }
    ranks: list[Rank] = []
    for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        tied = ranks and merits[ranks[-1].player] == merits[player]
        ranks.append(Rank(player, ranks[-1].place if tied else place, *merits[player]))
    return ranks


def champions(season: Season) -> list[int]:
    """The final's winner, or else whoever tops the standings. A dead heat shares the title."""
    if not isinstance(season.stage, Finished):
        return []
    ranks = [rank for rank in standings(season) if rank.player not in season.removed]
    if season.final and isinstance(season.final.stage, Decided):
        ties = ([rank for rank in ranks if rank.player in tie] for tie in season.final.stage.places)
        ranks = next(filter(None, ties), ranks)
    return [rank.player for rank in ranks if rank.place == ranks[0].place]
