"""What the creator chooses in the lobby."""

from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum
from functools import cache

from bot.session.base import Stored
from engine import MAGNETIC, Colour, Rules
from engine.internal import (
    MAX_ARMS,
    MAX_MARBLES,
    MIN_COLOURS,
    RULE_SETS,
    RuleSet,
    default_arms,
    seat_colours,
)

CLOCK_HOURS = (12, 24, 48, 72, 168, 0)  # 0 is no clock

PRESETS: Mapping[str, Mapping[str, object]] = {
    "standard": {"marbles": MAX_MARBLES, "head_start": False},
    "quick": {"marbles": 2, "head_start": True},
}


class Pace(StrEnum):
    LIVE = "live"
    DAYS = "days"


class Teams(StrEnum):
    """Each value spells out the size of every side."""

    NONE = "none"
    TWO_PAIRS = "2v2"
    TWO_TRIOS = "3v3"
    THREE_PAIRS = "2v2v2"

    @property
    def sizes(self) -> list[int]:
        return [] if self is Teams.NONE else [int(size) for size in self.split("v")]


class Options(Stored):
    rules: str = MAGNETIC.name
    pace: Pace = Pace.LIVE
    teams: Teams = Teams.NONE
    marbles: int = MAX_MARBLES
    arms: int = 0  # the fewest arms wanted; 0 leaves it to the number of players
    centre: bool = True
    head_start: bool = False
    hints: bool | None = None  # None: on, unless the game could be rated
    clock_hours: int = 24
    several_seats: bool = False

    def but(self, rules: str | None, pace: Pace | None, hours: int | None = None) -> "Options":
        """These options, with whichever of those were given."""
        given = {"rules": rules, "pace": pace, "clock_hours": hours}
        return self.model_copy(update={k: v for k, v in given.items() if v is not None})

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def clock(self) -> timedelta | None:
        return timedelta(hours=self.clock_hours) if self.clock_hours else None

    @property
    def most_seats(self) -> int:
        return sum(self.teams.sizes) or MAX_ARMS

    @property
    def fewest_seats(self) -> int:
        return sum(self.teams.sizes) or MIN_COLOURS

    def arms_for(self, seats: int) -> int:
        return max(self.arms, seats) if self.arms else default_arms(seats)

    def colours_for(self, seats: int) -> tuple[Colour, ...]:
        """The colours of a lobby's seats, if it starts as soon as it can."""
        return _colours(self.teams, self.arms, seats)

    def rules_for(self, seats: int) -> Rules:
        """The game that a lobby of this many would start, once it has a number that fits."""
        seats = min(max(seats, self.fewest_seats), self.most_seats)
        return Rules.seating(
            self.rule_set,
            seats,
            teams=len(self.teams.sizes) or None,
            arms=self.arms_for(seats),
            marbles=self.marbles,
            centre=self.centre,
            head_start=self.head_start,
        )


@cache  # asked for a hundred times in every action
def _colours(teams: Teams, arms: int, seats: int) -> tuple[Colour, ...]:
    options = Options(teams=teams, arms=arms)
    planned = max(seats, options.fewest_seats)
    return seat_colours(planned, options.arms_for(planned))[:seats]
