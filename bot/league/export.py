"""A season as plain data, with all that it takes to work out the standings again."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from bot.league.scoring import champions, standings
from bot.league.season import Decided, Round, Season, Table


def exported(season: Season) -> dict[str, Any]:
    """Ids are strings, as many readers of JSON cannot hold one as a number."""
    return {
        "name": season.plan.name,
        "season": season.plan.number,
        "entrants": [
            {
                "player": str(each.person.id),
                "name": each.person.name,
                "out": "removed" if each.person.id in season.removed else each.absence,
            }
            for each in season.entrants
        ],
        "rounds": [_round(each) for each in season.scoring_rounds],
        "final": season.final and _table(season.final),
        "corrections": [
            {
                "player": str(each.player),
                "points": _number(Fraction(each.hundredths, 100)),
                "reason": each.reason,
                "by": str(each.by.id),
            }
            for each in season.corrections
        ],
        "standings": [
            {
                "player": str(rank.player),
                "place": rank.place,
                "points": _number(rank.points),
                "tie_break": _number(rank.tie_break),
                "opponents_points": _number(rank.opponents_points),
                "wins": rank.wins,
            }
            for rank in standings(season)
        ],
        "champions": _ids(champions(season)),
    }


def _round(each: Round) -> list[dict[str, Any]]:
    tables = [_table(table) for table in each.tables]
    if each.bye is not None:
        alone = (each.bye,)
        tables.append(_table(Table(alone, Decided((alone,)))))
    return tables


def _table(table: Table) -> dict[str, Any]:
    result = table.stage if isinstance(table.stage, Decided) else None
    return {
        "players": _ids(table.players),
        "places": result and [_ids(tie) for tie in result.places],
        "bye": len(table.players) == 1,
        "void": result is not None and result.void,
        "unplayed": result is not None and result.unplayed,
        "moved": _ids(each for each in table.players if each in table.moved),
        "never_moved": _ids(table.never_moved),
        "substitutes": [
            {"player": str(each.person.id), "for": str(each.player)} for each in table.substitutes
        ],
        "games": [{"game": each.game_id, "thread": str(each.thread_id)} for each in table.games],
    }


def _ids(players: Iterable[int]) -> list[str]:
    return [str(each) for each in players]


def _number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else float(points)
