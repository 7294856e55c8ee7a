"""A person's goes at the daily puzzles, and a server's post about them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.people.dates import DAY, date_in, moment_in
from engine.review.daily import PUZZLES_A_DAY

# No zone's date is further ahead of another's, so a later date came from a clock that was wrong.
ZONES_APART = 2 * DAY
FEWEST_COMPARED, MOST_COMPARED = 3, 7  # goes, in each of the two runs that show progress
POST_HOUR = time(9)
RESTS_AFTER = 7 * DAY  # with nobody playing, a server's post stops until somebody does


@dataclass(frozen=True)
class Go:
    day: date
    rules: str  # of the place where it began
    picks: tuple[int, ...] = ()  # the answers given so far
    marks: tuple[bool, ...] = ()  # whether each was right

    @property
    def finished(self) -> bool:
        return len(self.picks) == PUZZLES_A_DAY

    @property
    def score(self) -> int:
        return sum(self.marks)

    def answering(self, pick: int, *, right: bool) -> "Go":
        return replace(self, picks=(*self.picks, pick), marks=(*self.marks, right))


class Progress(NamedTuple):
    """The right answers in somebody's latest goes, and in as many before those."""

    goes: int
    lately: int
    before: int

    @property
    def way(self) -> str:
        """A gap of less than half an answer a day is chance."""
        if 2 * abs(self.lately - self.before) < self.goes:
            return "steady"
        return "up" if self.lately > self.before else "down"


def progress(goes: Sequence[Go]) -> Progress | None:
    """The goes are newest first."""
    scores = [go.score for go in goes if go.finished]
    if (run := min(len(scores) // 2, MOST_COMPARED)) < FEWEST_COMPARED:
        return None
    return Progress(run, sum(scores[:run]), sum(scores[run : 2 * run]))


def streak(days: Collection[date], today: date) -> int:
    """How many of these days run up to today, or to yesterday while today is still to play."""
    last = today if today in days else today - DAY
    return next(length for length in count() if last - length * DAY not in days)


@dataclass(frozen=True)
class DailyPost:
    channel_id: int
    zone: str | None  # that of whoever asked for it
    since: date

    def __post_init__(self) -> None:
        ZoneInfo(self.zone or "UTC")  # so that a damaged one is found on loading

    def next_at(self, now: datetime) -> datetime:
        """Tomorrow's time, as today's post goes at once if it has not gone."""
        return moment_in(self.zone, date_in(self.zone, now) + DAY, POST_HOUR)

    def rests(self, today: date, last_played: date | None) -> bool:
        idle_from = max(self.since, last_played + DAY) if last_played else self.since
        return today - idle_from >= RESTS_AFTER
