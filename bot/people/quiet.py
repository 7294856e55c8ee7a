"""Quiet hours: the part of each day with no pings and no deadlines."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.refusal import Refusal

LONGEST_QUIET = timedelta(hours=12)

_DAY = timedelta(days=1)
_TIME = r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?(am|pm)?"


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time

    @classmethod
    def read(cls, text: str) -> "QuietHours":
        """Read `22-8`, `22:30 to 07:00` or `10pm-8am`."""
        found = re.fullmatch(rf"{_TIME}(?:[-–—]|to){_TIME}", "".join(text.lower().split()))
        if found is None:
            raise Refusal("quiet-unreadable")
        if bool(found[3]) != bool(found[6]):
            raise Refusal("quiet-half-marked")
        quiet = cls(_read_time(*found.groups()[:3]), _read_time(*found.groups()[3:]))
        if not quiet.length:
            raise Refusal("quiet-empty")
        if quiet.length > LONGEST_QUIET:
            raise Refusal("quiet-too-long", start=quiet.start, end=quiet.end)
        return quiet

    @property
    def length(self) -> timedelta:
        day = datetime(2000, 1, 1, tzinfo=UTC)
        return (datetime.combine(day, self.end) - datetime.combine(day, self.start)) % _DAY

    def cleared(self, moment: datetime, zone: ZoneInfo, margin: timedelta) -> datetime:
        """The first moment from this one that is not in the quiet hours or the margin after."""
        today = moment.astimezone(zone).date()
        for day in (today - 2 * _DAY, today - _DAY, today):
            start = datetime.combine(day, self.start, zone)
            # Adding to a local time follows the wall clock, across a daylight-saving change too.
            end = (start + self.length).astimezone(UTC) + margin
            if start.astimezone(UTC) <= moment < end:
                return end
        return moment


def _read_time(hours: str, minutes: str | None, half: str | None) -> time:
    hour = int(hours)
    if hour > (12 if half else 24):
        raise Refusal("no-such-hour", hour=hours + (half or ""))
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return time(hour % 24, int(minutes or 0))
