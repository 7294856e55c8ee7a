"""The game clock. It stands still while the bot cannot serve the game, for any reason."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import TypeAlias

GameTime: TypeAlias = timedelta  # a reading of the game clock

NO_TIME = timedelta()


class Fault(StrEnum):
    """Why the bot cannot serve one game, though it is running."""

    OUTAGE = "outage"  # Discord says that the whole server is unavailable
    PASSING = "passing"  # a post failed, and is worth trying again soon
    ERROR = "error"  # the bot's own
    NO_ACCESS = "no-access"
    NO_PERMISSION = "no-permission"
    LOCKED = "locked"
    DELETED = "deleted"  # something keeps deleting the board


@dataclass(frozen=True)
class Stop:
    fault: Fault
    parked: bool = False  # somebody has to mend it
    lasted: timedelta = NO_TIME  # not counting time when the bot was down
    outage: bool = False  # nor time while this is so


@dataclass(frozen=True)
class Clock:
    read_at: datetime
    downtime: timedelta  # the bot's own total, at `read_at`
    time: GameTime = NO_TIME
    stop: Stop | None = None

    def read(self, now: datetime, downtime: timedelta) -> "Clock":
        """The clock as it stands now, given the bot's total downtime so far."""
        lost = max(downtime - self.downtime, NO_TIME)
        passed = max(now - self.read_at - lost, NO_TIME)
        if self.stop is None:
            return Clock(now, downtime, self.time + passed)
        lasted = self.stop.lasted if self.stop.outage else self.stop.lasted + passed
        return Clock(now, downtime, self.time, replace(self.stop, lasted=lasted))

    @property
    def parked(self) -> Fault | None:
        """What has stopped it, if somebody has to mend that."""
        return self.stop.fault if self.stop and self.stop.parked else None

    @property
    def running(self) -> "Clock":
        return replace(self, stop=None)

    def when(self, time: GameTime) -> datetime:
        """The moment at which the clock will show this time, if nothing stops it."""
        return self.read_at + time - self.time
