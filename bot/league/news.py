"""The events of a league. Each is kept, and announced once."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.league.season import TableNumber
from bot.people.person import Person
from bot.session.clock import Fault


@dataclass(frozen=True)
class RoundEnded:
    round: int


@dataclass(frozen=True)
class ByeGiven:
    round: int


@dataclass(frozen=True)
class EntrantsShutOut:
    """These entrants cannot see the channel, so they are not seated."""

    people: tuple[Person, ...]


@dataclass(frozen=True)
class SeasonEnded:
    early: bool  # too few players were left for another round


@dataclass(frozen=True)
class LeagueCancelled:
    by: Person


@dataclass(frozen=True)
class RoundEndCalled:
    by: Person
    round: int


@dataclass(frozen=True)
class TableNews:
    round: int
    table: int

    @property
    def number(self) -> TableNumber:
        return TableNumber(self.round, self.table)


class TableAborted(TableNews):
    """The organiser is asked what follows."""


@dataclass(frozen=True)
class TableReplayed(TableNews):
    by: Person


@dataclass(frozen=True)
class TableVoided(TableNews):
    by: Person | None  # None if it could not be played in time


@dataclass(frozen=True)
class LeftOut(TableNews):
    """This player never moved. They are told so in the table's thread, and how to return."""

    player: int


@dataclass(frozen=True)
class PointsCorrected:
    index: int  # among the season's corrections


@dataclass(frozen=True)
class EntrantRemoved:
    person: Person
    by: Person


@dataclass(frozen=True)
class EntrantReadmitted:
    person: Person
    by: Person


@dataclass(frozen=True)
class StartCalledOff:
    """It was to start, and the sign-up is open again."""

    missed: bool = False  # the bot was down at the time. Otherwise there were too few entrants.


@dataclass(frozen=True)
class SignUpClosed:
    """It had too few entrants when it was to follow the last season, or has gone unused."""

    lapsed: bool


@dataclass(frozen=True)
class TablesStuck:
    """The organiser is told that Discord will not let the bot make threads."""

    fault: Fault


class ThreadStuck(TableNews):
    """The organiser is told that the bot cannot post at a table that is playing."""


News: TypeAlias = (
    RoundEnded
    | ByeGiven
    | EntrantsShutOut
    | SeasonEnded
    | LeagueCancelled
    | RoundEndCalled
    | TableAborted
    | TableReplayed
    | TableVoided
    | LeftOut
    | PointsCorrected
    | EntrantRemoved
    | EntrantReadmitted
    | StartCalledOff
    | SignUpClosed
    | TablesStuck
    | ThreadStuck
)
