"""One server's figures, worked out from its results each time that they are asked for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.session.results import WON, Result

_MODEL = PlackettLuce()
# openskill's cautious estimate starts at 0 and moves by a few a game, which reads poorly.
_RATING_BASE, _RATING_SCALE = 1000, 25


@dataclass(slots=True)
class Standing:
    games: int = 0
    wins: int = 0
    captures: int = 0
    rated_games: int = 0
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    times: list[float] = field(default_factory=list)
    met: Counter[int] = field(default_factory=Counter)  # games against each other person
    beat: Counter[int] = field(default_factory=Counter)  # and how many of those this one won

    @property
    def rating(self) -> int:
        return round(_RATING_BASE + _RATING_SCALE * self.skill.ordinal())

    @property
    def usual_seconds(self) -> float | None:
        return median(self.times) if self.times else None


def standings(results: Iterable[Result]) -> dict[int, Standing]:
    """Results must come in the order in which their games ended."""
    table: dict[int, Standing] = defaultdict(Standing)
    for _, grouped in groupby(results, key=lambda result: result.game_id):
        game = list(grouped)
        for result in game:
            standing = table[result.user_id]
            standing.games += 1
            standing.wins += result.place == WON
            standing.captures += result.captures
            standing.times += [] if result.seconds is None else [result.seconds]
            rivals = [other.user_id for other in game if other.side != result.side]
            standing.met.update(rivals)
            standing.beat.update(rivals if result.place == WON else ())
        if game[0].rated:
            _rate(table, game)
    return dict(table)


def leaderboard(table: dict[int, Standing]) -> list[int]:
    rated = (user_id for user_id, each in table.items() if each.rated_games and user_id > 0)
    return sorted(rated, key=lambda user_id: -table[user_id].rating)


def _rate(table: dict[int, Standing], game: Sequence[Result]) -> None:
    # Somebody who resigned is placed apart from the teammates who played on.
    teams: dict[tuple[int, int], list[Standing]] = defaultdict(list)
    for result in game:
        teams[result.place, result.side].append(table[result.user_id])
    # A team's strength is a sum, so newcomers' ratings stand in for its other seats.
    skills = [
        [member.skill for member in team]
        + [_MODEL.rating() for _ in range(game[0].side_size - len(team))]
        for team in teams.values()
    ]
    rated = _MODEL.rate(skills, ranks=[place for place, _ in teams])
    for team, new_skills in zip(teams.values(), rated, strict=True):
        for member, skill in zip(team, new_skills, strict=False):
            member.skill = skill
            member.rated_games += 1
