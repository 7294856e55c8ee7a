"""What is chosen before a game: in its lobby, and for a whole server."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum

from bot.refusal import Refusal
from engine import MAGNETIC, Colour, Rules
from engine.internal import (
    HOUSE_RULES,
    MAX_ARMS,
    MAX_MARBLES,
    MIN_COLOURS,
    RULE_SETS,
    RuleSet,
    default_arms,
    with_house_rules,
)

CLOCK_HOURS = (12, 24, 48, 72, 168, 0)  # 0 is no clock
MOST_CHANNELS = 25

PRESETS: Mapping[str, Mapping[str, int | bool]] = {
    "standard": {"marbles": MAX_MARBLES, "head_start": False},
    "quick": {"marbles": 2, "head_start": True},
}


class Pace(StrEnum):
    LIVE = "live"
    DAYS = "days"


class Speed(StrEnum):
    """How much the bot does for a whole table. Buttons carry these values."""

    BY_HAND = "by-hand"  # at live pace, each player presses to flip or roll
    QUICK = "quick"  # the bot draws for everybody, and stops only at a real choice
    QUICKEST = "quickest"  # nor does it stop at a choice that has one clearly best answer


class Teams(StrEnum):
    """Each value spells out the size of every side."""

    NONE = "none"
    TWO_PAIRS = "2v2"
    TWO_TRIOS = "3v3"
    THREE_PAIRS = "2v2v2"

    @property
    def sizes(self) -> list[int]:
        return [] if self is Teams.NONE else [int(size) for size in self.split("v")]


@dataclass(frozen=True)
class Options:
    rules: str = MAGNETIC.name
    pace: Pace = Pace.LIVE
    teams: Teams = Teams.NONE
    house: Mapping[str, int | bool] = field(default_factory=dict)  # those that were set, by key
    hints: bool | None = None  # None: on, unless the game could be rated
    clock_hours: int = 24
    several_seats: bool = False
    speed: Speed | None = None  # None: quick if a computer plays, and otherwise by hand

    def but(self, rules: str | None, pace: Pace | None, hours: int | None = None) -> "Options":
        """These options, with whichever of those were given."""
        hours = self.clock_hours if hours is None else hours
        return replace(self, rules=rules or self.rules, pace=pace or self.pace, clock_hours=hours)

    def with_house(self, chosen: Mapping[str, int | bool]) -> "Options":
        return replace(self, house={**self.house, **chosen})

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

    def speed_with(self, *, computers: bool) -> Speed:
        return self.speed or (Speed.QUICK if computers else Speed.BY_HAND)

    def colours_for(self, seats: int) -> tuple[Colour, ...]:
        """The colours of a lobby's seats, if it starts as soon as it can."""
        return self._seating(max(seats, self.fewest_seats), teams=None).colours[:seats]

    def rules_for(self, seats: int) -> Rules:
        """The game that a lobby of this many would start, once it has a number that fits."""
        seats = min(max(seats, self.fewest_seats), self.most_seats)
        house = {r.key: self.house.get(r.key, r.default) for r in HOUSE_RULES if r.key != "arms"}
        return with_house_rules(self._seating(seats, len(self.teams.sizes) or None), house)

    def _seating(self, seats: int, teams: int | None) -> Rules:
        # The board grows if more people join than it has arms for.
        arms = max(self.house.get("arms", default_arms(seats)), seats)
        return Rules.seating(self.rule_set, seats, teams=teams, arms=arms)


@dataclass(frozen=True)
class ServerSettings:
    defaults: Options = field(default_factory=Options)
    channels: tuple[int, ...] = ()  # none means any
    always_threads: bool = False

    def __post_init__(self) -> None:
        self.defaults.rules_for(MIN_COLOURS)  # so that damage is found on loading, not in a lobby

    def allows(self, channel_id: int, parent_id: int | None) -> bool:
        """A thread or a forum post goes by its parent."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels

    def allowing(self, channel_id: int) -> "ServerSettings":
        channels = tuple(dict.fromkeys([*self.channels, channel_id]))
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        return replace(self, channels=channels)

    def disallowing(self, channel_id: int) -> "ServerSettings":
        if channel_id not in self.channels:
            raise Refusal("channel-not-listed")
        return replace(self, channels=tuple(each for each in self.channels if each != channel_id))
