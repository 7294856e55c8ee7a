"""What a command may know of the world beyond its table, and where it reports what happens."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.people.profile import Profile
from bot.session.clock import Clock, GameTime
from bot.session.table_events import SessionEvent

_DEFAULTS = Profile()


@dataclass(frozen=True)
class World:
    now: datetime
    downtime: timedelta  # the bot's own, in all
    pause: timedelta  # between computers' turns
    profiles: Mapping[int, Profile] = field(default_factory=dict)
    outage: bool = False  # Discord says that the game's server is unavailable
    listening_since: datetime | None = None  # the bot heard of nothing in any channel before this

    def profile(self, user_id: int) -> Profile:
        return self.profiles.get(user_id, _DEFAULTS)


@dataclass(frozen=True)
class Context:
    """What one call of `decide` knows, and the events and profiles that it gathers."""

    world: World
    clock: Clock
    seed: str = field(repr=False)
    events: list[SessionEvent] = field(default_factory=list)
    profiles: dict[int, Profile] = field(default_factory=dict)  # those that have been changed

    @property
    def now(self) -> datetime:
        return self.world.now

    @property
    def time(self) -> GameTime:
        return self.clock.time

    def profile(self, user_id: int) -> Profile:
        return self.profiles.get(user_id) or self.world.profile(user_id)

    def count_requests(self, user_id: int, count: int = 1) -> None:
        """Call this for whatever pings people who did not ask for it. Too many are refused."""
        self.profiles[user_id] = self.profile(user_id).having_requested(self.now, count)

    def emit(self, event: SessionEvent) -> None:
        self.events.append(event)
