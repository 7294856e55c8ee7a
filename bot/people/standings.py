"""A person's figures in one server, and how each finished game changes them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median
from typing import NamedTuple

from openskill.models import PlackettLuce

TIMES_KEPT = 200  # games, so that nobody's figures grow without end

_MODEL = PlackettLuce()
# openskill's cautious estimate starts at 0 and moves by a few a game, which reads poorly.
_RATING_BASE, _RATING_SCALE = 1000, 25


class Result(NamedTuple):
    """What one finished game counts as, for one person."""

    game_id: int
    user_id: int
    side: int
    side_size: int
    place: int  # how many sides finished ahead. Somebody who resigned is behind their team too.
    rated: bool
    captures: int
    seconds: float | None  # their median time for an action
    name: str = ""
    sides: int = 0  # 0 where `place` only tells the winners, the rest and those who resigned apart
    won: bool = False  # a game can end with places and no winner


@dataclass(frozen=True)
class Standing:
    name: str = ""  # as it was in their latest game
    games: int = 0
    wins: int = 0
    captures: int = 0
    rated_games: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    times: tuple[float, ...] = ()
    met: Mapping[int, int] = field(default_factory=dict)  # games against each other person
    beat: Mapping[int, int] = field(default_factory=dict)  # and in how many this one was ahead
    places: Mapping[int, int] = field(default_factory=dict)  # how often first (1), second (2)…
    contests: int = 0  # games with another account on another side, which the leaderboard counts
    contests_won: int = 0

    @property
    def rating(self) -> int:
        return round(_RATING_BASE + _RATING_SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())

    @property
    def usual_seconds(self) -> float | None:
        return median(self.times) if self.times else None


def after_game(before: Mapping[int, Standing], game: Sequence[Result]) -> dict[int, Standing]:
    """The standings of one game's players. Games must be counted in the order that they ended."""
    after = {
        each.user_id: _counting(before.get(each.user_id, Standing()), each, game) for each in game
    }
    return _rated(after, game) if len(game) > 1 and game[0].rated else after


def _counting(standing: Standing, result: Result, game: Sequence[Result]) -> Standing:
    rivals, won = [each for each in game if each.side != result.side], result.won
    behind = [each for each in rivals if (each.place > result.place if result.sides else won)]
    placed = [min(result.place + 1, result.sides)] if result.sides else []
    times = standing.times if result.seconds is None else (*standing.times, result.seconds)
    return replace(
        standing,
        name=result.name or standing.name,
        games=standing.games + 1,
        wins=standing.wins + 1 if won else standing.wins,
        contests=standing.contests + 1 if rivals else standing.contests,
        contests_won=standing.contests_won + 1 if rivals and won else standing.contests_won,
        captures=standing.captures + result.captures,
        times=times[-TIMES_KEPT:],
        met=dict(Counter(standing.met) + Counter(each.user_id for each in rivals)),
        beat=dict(Counter(standing.beat) + Counter(each.user_id for each in behind)),
        places=dict(Counter(standing.places) + Counter(placed)),
    )


def _rated(table: dict[int, Standing], game: Sequence[Result]) -> dict[int, Standing]:
    # Somebody who resigned is placed apart from the teammates who played on.
    teams: dict[tuple[int, int], list[int]] = defaultdict(list)
    for result in game:
        teams[result.place, result.side].append(result.user_id)
    # A team's strength is a sum, so newcomers' ratings stand in for its other seats.
    skills = [
        [_MODEL.rating(table[user].mu, table[user].sigma) for user in team]
        + [_MODEL.rating() for _ in range(game[0].side_size - len(team))]
        for team in teams.values()
    ]
    rated = _MODEL.rate(skills, ranks=[place for place, _ in teams])
    return {
        user: replace(
            table[user], mu=skill.mu, sigma=skill.sigma, rated_games=table[user].rated_games + 1
        )
        for team, new_skills in zip(teams.values(), rated, strict=True)
        for user, skill in zip(team, new_skills, strict=False)
    }
