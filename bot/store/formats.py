"""Frozen values as JSON and back. Each carries its version, and is upgraded as it is read.

A new field needs only a default. To rename, remove or reshape one, add an upgrader to its format.
"""

import json
import logging
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, Generic, TypeAlias, TypeVar

from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union

from bot.league import season
from bot.league.news import News
from bot.league.state import League
from bot.people.person import Person
from bot.people.profile import Profile
from bot.people.standings import Standing
from bot.session.game_review import GameReview, Tallies
from bot.session.options import ServerSettings
from bot.session.seat import Computer, Holder
from bot.session.state import Session, Stage
from bot.session.table_events import TableEvent
from bot.store.upgrades import version_1, version_2, version_3
from engine.errors import EngineError
from engine.game import Game
from engine.snapshot import dump_game, load_game

T = TypeVar("T")
Upgrader: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

_RECENT = 128

log = logging.getLogger(__name__)

_converter = make_converter(detailed_validation=False)
_converter.register_unstructure_hook(Game, dump_game)
_converter.register_structure_hook(Game, lambda data, _: load_game(data))
_converter.register_unstructure_hook(timedelta, timedelta.total_seconds)
_converter.register_structure_hook(timedelta, lambda seconds, _: timedelta(seconds=seconds))
_converter.register_unstructure_hook(time, time.isoformat)
_converter.register_structure_hook(time, lambda text, _: time.fromisoformat(text))
for _union in (Person | Computer, Holder, TableEvent, Stage):  # each before those that hold it
    configure_tagged_union(_union, _converter, tag_name="type")
for _part in (season.TableStage, season.Stage, News):
    configure_tagged_union(_part, _converter, tag_name="type")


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
class Pulse:
    """When the bot was last known to be at work, and how long it had been down in all."""

    at: datetime
    downtime: timedelta


@dataclass(frozen=True)
class Chunk:
    """A run of the log."""

    checkpoint: dict[str, Any] | None  # the game before it, without its rules
    entries: list[tuple[str, str, float]]  # an action, its agent and its time


class Format(Generic[T]):
    def __init__(self, kind: type[T], upgraders: Sequence[Upgrader] = ()) -> None:
        """The first upgrader makes version 2 out of version 1, and so on."""
        self._kind = kind
        self._upgraders = upgraders
        # A value is read several times just after it is saved, and cannot change.
        self._recent: OrderedDict[str, T] = OrderedDict()

    @property
    def version(self) -> int:
        return len(self._upgraders) + 1

    def dump(self, value: T) -> str:
        data = {"version": self.version, **_converter.unstructure(value)}
        return json.dumps(data, separators=(",", ":"), ensure_ascii=False)

    def load(self, text: str | bytes) -> T:
        with reading(self._kind.__name__):
            data = json.loads(text)
            if not 1 <= (version := data.get("version", 1)) <= self.version:
                raise ValueError("an unknown version")
            for upgrade in self._upgraders[version - 1 :]:
                data = upgrade(data)
            return _converter.structure(data, self._kind)

    def load_or(self, text: str, default: T) -> T:
        """For a value that the bot can do without. Damage is reported, and harms nothing else."""
        try:
            return self.load_cached(text)
        except Unreadable as error:
            log.error(
                "A stored value is damaged (%s): run `fasttrack doctor`",
                error,
                extra={"alert": "damage"},
            )
            self._remember(text, default)  # so that it is not reported at every press
            return default

    def dump_cached(self, value: T) -> str:
        return self._remember(self.dump(value), value)

    def load_cached(self, text: str) -> T:
        if text not in self._recent:
            self._remember(text, self.load(text))
        return self._recent[text]

    def _remember(self, text: str, value: T) -> str:
        self._recent[text] = value
        if len(self._recent) > _RECENT:
            self._recent.popitem(last=False)
        return text


SESSION = Format(
    Session, [version_1.upgrade_session, version_2.upgrade_session, version_3.upgrade_session]
)
PROFILE = Format(Profile, [version_1.upgrade_profile, version_2.upgrade_profile])
SERVER = Format(ServerSettings, [version_1.upgrade_server])
PULSE = Format(Pulse, [version_1.upgrade_pulse])
STANDING = Format(Standing)
CHUNK = Format(Chunk)
REVIEW = Format(GameReview)
TALLIES = Format(Tallies)
LEAGUE = Format(League)
