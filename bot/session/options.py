"""What is chosen before a game: in its lobby, and for a whole server."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any

from bot.people.daily import DailyPost
from bot.people.saved_rules import LONGEST_NAME, SavedRules, clean_name
from bot.refusal import Refusal
from bot.session.policy import FRIENDLY, STRICT, Policy
from bot.session.seating import Seating
from engine.board import MAX_ARMS
from engine.codes import read_rule_set
from engine.errors import BadInput
from engine.house import HOUSE_RULES, with_house_rules
from engine.players.computer import Level
from engine.rules import MIN_COLOURS, Rules, default_arms
from engine.rulesets import MAGNETIC, RuleSet

CLOCK_HOURS = (12, 24, 48, 72, 168, 0)  # 0 is no clock
TIME_TO_ANSWER = timedelta(hours=CLOCK_HOURS[0])  # the shortest turn clock
MOST_CHANNELS = 25
USUAL_SEATS = 4


class Pace(StrEnum):
    """Buttons and commands carry these values."""

    BY_HAND = "by-hand"  # each player presses to flip or roll
    QUICK = "quick"  # the bot draws for everybody, and stops only at a real choice
    DAYS = "days"  # the same, with a ping for each choice
    LIVE = "live"  # before a game: one of the first two, whichever suits its table

    @property
    def live(self) -> bool:
        return self is not Pace.DAYS

    def at_table(self, *, computers: bool) -> "Pace":
        if self is not Pace.LIVE:
            return self
        return Pace.QUICK if computers else Pace.BY_HAND


TABLE_PACES = (Pace.BY_HAND, Pace.QUICK, Pace.DAYS)


class Teams(StrEnum):
    """Each value spells out the size of every side."""

    NONE = "none"
    TWO_PAIRS = "2v2"
    TWO_TRIOS = "3v3"
    THREE_PAIRS = "2v2v2"

    @property
    def sizes(self) -> list[int]:
        return [] if self is Teams.NONE else [int(size) for size in self.split("v")]


_HOUSE_DEFAULTS = {rule.key: rule.default for rule in HOUSE_RULES}

# What each option but the rules and the language can be. It travels as `str` writes it.
OPTION_VALUES: Mapping[str, Sequence[object]] = {
    "pace": list(Pace),
    "teams": list(Teams),
    "level": list(Level),
    "hints": (True, False, None),
    "clock_hours": CLOCK_HOURS,
    "keep_playing": (False, True),
    **{r.key: r.values if r.default in r.values else (r.default, *r.values) for r in HOUSE_RULES},
}


@dataclass(frozen=True)
class Options:
    rules: str = MAGNETIC.name  # a whole rules code, so that a changed preset touches no table
    pace: Pace = Pace.LIVE
    teams: Teams = Teams.NONE
    house: Mapping[str, int | bool] = field(default_factory=dict)  # those that were set, by key
    hints: bool | None = None  # None: on, unless the game could be rated
    clock_hours: int = 24
    keep_playing: bool = False  # the next game deals itself
    level: Level = Level.NORMAL  # of a computer that is added
    league: int | None = None  # the league that this is a table of
    language: str | None = None  # of what the channel sees. None: the server's
    rules_name: str = ""  # that the rules were saved under. A game that has begun does not keep it.

    def but(
        self, rules: Mapping[str, object], pace: Pace | None, hours: int | None = None
    ) -> "Options":
        """These options, with whichever of those were given."""
        given = {**rules, "pace": pace, "clock_hours": hours}
        return self.changed({name: value for name, value in given.items() if value is not None})

    def changed(self, chosen: Mapping[str, object]) -> "Options":
        """These options with some values changed, by name. A usual house rule is left unset."""
        values = {name: _read(name, str(value)) for name, value in chosen.items()}
        house = {**self.house, **{key: values.pop(key) for key in _HOUSE_DEFAULTS if key in values}}
        unusual = {key: value for key, value in house.items() if value != _HOUSE_DEFAULTS[key]}
        if (values.get("rules", self.rules), unusual) != (self.rules, self.house):
            values.setdefault("rules_name", "")
        return replace(self, house=unusual, **values)

    def value(self, name: str) -> object:
        if name in _HOUSE_DEFAULTS:
            return self.house.get(name, _HOUSE_DEFAULTS[name])
        return getattr(self, name)

    def spelled(self) -> dict[str, str]:
        names = "rules", "rules_name", "language", *OPTION_VALUES
        return {name: str(self.value(name)) for name in names}

    @cached_property
    def rule_set(self) -> RuleSet:
        return read_rule_set(self.rules)

    @property
    def clock(self) -> timedelta | None:
        return timedelta(hours=self.clock_hours) if self.clock_hours else None

    @property
    def most_seats(self) -> int:
        return sum(self.teams.sizes) or MAX_ARMS

    @property
    def fewest_seats(self) -> int:
        return sum(self.teams.sizes) or MIN_COLOURS

    @property
    def usual_seats(self) -> int:
        return sum(self.teams.sizes) or USUAL_SEATS

    @property
    def policy(self) -> Policy:
        return FRIENDLY if self.league is None else STRICT

    def seating_for(self, seats: int) -> Seating:
        """The colours and teams of a lobby of this many, if it starts as soon as it can."""
        colours = self._seating(max(seats, self.fewest_seats), teams=None).colours
        return Seating(colours, len(self.teams.sizes))

    def rules_for(self, seats: int) -> Rules:
        """The game that a lobby of this many would start, once it has a number that fits."""
        seats = min(max(seats, self.fewest_seats), self.most_seats)
        house = {r.key: self.house.get(r.key, r.default) for r in HOUSE_RULES if r.key != "arms"}
        return with_house_rules(self._seating(seats, len(self.teams.sizes) or None), house)

    def _seating(self, seats: int, teams: int | None) -> Rules:
        # The board grows if more people join than it has arms for.
        arms = max(self.house.get("arms", default_arms(seats)), seats)
        return Rules.seating(self.rule_set, seats, teams=teams, arms=arms)


def _read(name: str, text: str) -> Any:
    if name == "rules":
        with suppress(BadInput):
            return read_rule_set(text).code
    if name == "rules_name":
        return clean_name(text)[:LONGEST_NAME]
    if name == "language" and re.fullmatch(r"None|[a-z]{2,3}(-\w{2,8}){0,2}", text):
        return None if text == "None" else text
    for value in OPTION_VALUES.get(name, ()):
        if str(value) == text:
            return value
    raise Refusal("no-such-option")


@dataclass(frozen=True)
class ServerSettings:
    defaults: Options = field(default_factory=Options)
    channels: tuple[int, ...] = ()  # none means any
    always_threads: bool = False
    saved_rules: tuple[SavedRules, ...] = ()
    language: str | None = None  # None: the host's
    motion: bool = True  # its boards play what has happened
    daily_post: DailyPost | None = None
    posted_on: date | None = None  # kept apart, so that asking for the post again repeats none

    def __post_init__(self) -> None:
        self.defaults.rules_for(MIN_COLOURS)  # so that damage is found on loading, not in a lobby

    @property
    def for_new_lobby(self) -> Options:
        """Hints are on until its players ask for a rated game."""
        return replace(self.defaults, hints=True)

    def allows(self, channel_id: int, parent_id: int | None) -> bool:
        """A thread or a forum post goes by its parent."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels

    def require_allowed(self, channel_id: int, parent_id: int | None = None) -> None:
        if not self.allows(channel_id, parent_id):
            raise Refusal("channel-not-allowed", channels=[f"<#{each}>" for each in self.channels])

    def allowing(self, channel_id: int) -> "ServerSettings":
        channels = tuple(dict.fromkeys([*self.channels, channel_id]))
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        return replace(self, channels=channels)

    def disallowing(self, channel_id: int) -> "ServerSettings":
        if channel_id not in self.channels:
            raise Refusal("channel-not-listed")
        return replace(self, channels=tuple(each for each in self.channels if each != channel_id))
