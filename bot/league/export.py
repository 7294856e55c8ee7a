"""A season as plain data, with all that it takes to work out the standings again."""

from fractions import Fraction
from typing import Any

from bot.league.scoring import champions, standings
from bot.league.season import Decided, PlayerPlaces, Round, Season, Table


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
        "champions": [str(each) for each in champions(season)],
    }


def _round(each: Round) -> list[dict[str, Any]]:
    tables = [_table(table) for table in each.tables]
    if each.bye is None:
        return tables
    alone = Table((each.bye,), Decided(((each.bye,),)))
    return [*tables, _table(alone)]


def _table(table: Table) -> dict[str, Any]:
    stage = table.stage
    return {
        "players": [str(each) for each in table.players],
        "places": _places(stage.places) if isinstance(stage, Decided) else None,
        "bye": len(table.players) == 1,
        "void": isinstance(stage, Decided) and stage.void,
        "unplayed": isinstance(stage, Decided) and stage.unplayed,
        "moved": [str(each) for each in table.players if each in table.moved],
        "never_moved": [str(each) for each in table.never_moved],
        "substitutes": [
            {"player": str(each.person.id), "for": str(each.player)} for each in table.substitutes
        ],
        "games": [{"game": each.game_id, "thread": str(each.thread_id)} for each in table.games],
    }


def _places(places: PlayerPlaces) -> list[list[str]]:
    return [[str(each) for each in tie] for tie in places]


def _number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else float(points)
