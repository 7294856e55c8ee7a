"""Frozen values as JSON and back. Each carries its version, and is upgraded as it is read.

A new field needs only a default. To rename, remove or reshape one, add an upgrader to its format.
"""

import json
import logging
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import lru_cache
from typing import Any, Generic, TypeAlias, TypeVar

from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from bot.league import season
from bot.league.news import News, RoundEndCalled
from bot.league.state import League
from bot.people.person import Person
from bot.people.profile import Profile
from bot.people.standings import Standing
from bot.posting.standing_message import StandingMessage
from bot.session.game_review import GameReview, Tallies
from bot.session.options import ServerSettings
from bot.session.seat import Computer, ComputerStandIn, Holder
from bot.session.state import Session, Stage
from bot.session.table_events import TableEvent
from bot.store.upgrades import (
    version_1,
    version_2,
    version_3,
    version_4,
    version_5,
    version_6,
    version_7,
)
from engine.errors import EngineError
from engine.game import Game
from engine.review.daily import DailyPuzzle
from engine.snapshot import dump_game, load_game

T = TypeVar("T")
Upgrader: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

# A class goes by the name that it first had, so list any that is renamed: a union stores it.
FIRST_NAMES: dict[type, str] = {
    ComputerStandIn: "StandIn",
    RoundEndCalled: "RoundEnding",
    season.AwaitingThread: "Posted",
    season.DrawingRound: "Seating",
}

log = logging.getLogger(__name__)


def stored_name(kind: type) -> str:
    return FIRST_NAMES.get(kind, kind.__name__)


_converter = make_converter(detailed_validation=False)
_converter.register_unstructure_hook(Game, dump_game)
_converter.register_structure_hook(Game, lambda data, _: load_game(data))
_converter.register_unstructure_hook(timedelta, timedelta.total_seconds)
_converter.register_structure_hook(timedelta, lambda seconds, _: timedelta(seconds=seconds))
_converter.register_unstructure_hook(time, time.isoformat)
_converter.register_structure_hook(time, lambda text, _: time.fromisoformat(text))
# A union must be configured before any other whose members have a field of it.
for _union in (
    Person | Computer,
    Holder,
    TableEvent,
    Stage,
    season.TableStage,
    season.SeasonStage,
    News,
):
    configure_tagged_union(_union, _converter, tag_name="type", tag_generator=stored_name)


class Unreadable(Exception):
    """A stored value is not what was saved. It says nothing of the value, which may hold a seed."""


class SetAside(Unreadable):
    """A game that was closed because it is damaged."""


@contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        StopIteration,
        EngineError,
        zlib.error,
    ) as error:
        raise Unreadable(f"{what}: {type(error).__name__}") from None


@dataclass(frozen=True)
class Heartbeat:
    """When the bot was last known to be at work, and how long it had been down in all."""

    at: datetime
    downtime: timedelta


@dataclass(frozen=True)
class LogChunk:
    """A run of the log."""

    checkpoint: dict[str, Any] | None  # the game before it, without its rules
    entries: list[tuple[str, str, float]]  # an action, its agent and its time


@dataclass(frozen=True)
class DaysPuzzles:
    puzzles: tuple[DailyPuzzle, ...]


class Format(Generic[T]):
    def __init__(
        self, kind: type[T], upgraders: Sequence[Upgrader] = (), remembered: int = 64
    ) -> None:
        """The first upgrader makes version 2 out of version 1, and so on."""
        self.kind = kind
        self._upgraders = upgraders
        # A value is often read just after it is saved. Each text has a list of one: its value.
        self._slot_for: Callable[[str], list[T]] = lru_cache(remembered)(lambda text: [])

    @property
    def version(self) -> int:
        return len(self._upgraders) + 1

    def dump(self, value: T) -> str:
        data = {"version": self.version, **_converter.unstructure(value, self.kind)}
        return json.dumps(data, separators=(",", ":"), ensure_ascii=False)

    def load(self, text: str | bytes) -> T:
        with reading(self.kind.__name__):
            data = json.loads(text)
            if not 1 <= (version := data.get("version", 1)) <= self.version:
                raise ValueError("an unknown version")
            for upgrade in self._upgraders[version - 1 :]:
                data = upgrade(data)
            return _converter.structure(data, self.kind)

    def dump_cached(self, value: T) -> str:
        text = self.dump(value)
        self._slot_for(text)[:] = [value]
        return text

    def load_cached(self, text: str) -> T:
        if not (slot := self._slot_for(text)):
            slot.append(self.load(text))
        return slot[0]

    def load_or(self, text: str | None, default: T) -> T:
        """Read a value that the bot can do without. Damage is reported, and gives the default."""
        if text is None:
            return default
        try:
            return self.load_cached(text)
        except Unreadable as error:
            message = "A stored value is damaged (%s): run `fasttrack doctor`"
            log.error(message, error, extra={"alert": "damage"})
            self._slot_for(text).append(default)  # so that it is not reported at every press
            return default


SESSION = Format(
    Session,
    [each.upgrade_session for each in (version_1, version_2, version_3, version_4, version_5)],
)
STANDING_MESSAGE = Format(StandingMessage)
PROFILE = Format(Profile, [each.upgrade_profile for each in (version_1, version_2, version_5)])
SERVER = Format(ServerSettings, [version_1.upgrade_server])
HEARTBEAT = Format(Heartbeat, [version_1.upgrade_pulse])
STANDING = Format(Standing)
CHUNK = Format(LogChunk)
REVIEW = Format(GameReview, [version_6.outdate_review])
TALLIES = Format(Tallies, [version_6.outdate_review])
PUZZLES = Format(DaysPuzzles)
LEAGUE = Format(  # each can take megabytes
    League, [version_4.upgrade_league, version_7.upgrade_league], remembered=4
)
