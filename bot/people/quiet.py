"""Quiet hours: the part of each day with no pings and no deadlines."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.people.dates import DAY
from bot.refusal import Refusal

LONGEST_QUIET = timedelta(hours=12)
OFF = "off"

_WORDS = {"midnight": time(0), "noon": time(12)}
_TIME = r"(midnight|noon|[0-9]{1,2})(?:[:.]?([0-5][0-9]))?(am|pm)?"


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time

    @classmethod
    def read(cls, text: str) -> "QuietHours | None":
        """Read `22-8`, `22:30 to 07:00`, `10pm-8am`, `midnight-8am` or `off`."""
        text = "".join(text.lower().split())
        if text == OFF:
            return None
        if (found := re.fullmatch(rf"{_TIME}(?:[-–—]|to){_TIME}", text)) is None:
            raise Refusal("quiet-unreadable")
        times = found.groups()[:3], found.groups()[3:]
        unsure = any(re.fullmatch("[1-9]|1[0-2]", hours) and not half for hours, _, half in times)
        if unsure and (found[3] or found[6]):
            raise Refusal("quiet-half-marked")
        quiet = cls(*(_read_time(*each) for each in times))
        if not quiet.length:
            raise Refusal("quiet-empty")
        if quiet.length > LONGEST_QUIET:
            raise Refusal("quiet-too-long", start=quiet.start, end=quiet.end)
        return quiet

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"

    @property
    def length(self) -> timedelta:
        day = datetime(2000, 1, 1, tzinfo=UTC)
        return (datetime.combine(day, self.end) - datetime.combine(day, self.start)) % DAY

    def cleared(self, moment: datetime, zone: ZoneInfo, margin: timedelta) -> datetime:
        """The first moment from this one that is not in the quiet hours or the margin after."""
        today = moment.astimezone(zone).date()
        for day in (today - 2 * DAY, today - DAY, today):
            start = datetime.combine(day, self.start, zone)
            # Adding to a local time follows the wall clock, across a daylight-saving change too.
            end = (start + self.length).astimezone(UTC) + margin
            if start.astimezone(UTC) <= moment < end:
                return end
        return moment


def _read_time(hours: str, minutes: str | None, half: str | None) -> time:
    if hours in _WORDS:
        return _WORDS[hours]
    hour = int(hours)
    if hour > (12 if half else 24):
        raise Refusal("no-such-hour", hour=hours + (half or ""))
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return time(hour % 24, int(minutes or 0))
