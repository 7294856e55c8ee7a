"""Quiet hours, and the time zones that they are kept in."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.session.base import Refusal, Stored

LONGEST_QUIET = timedelta(hours=12)

_DAY = timedelta(days=1)
_TIME = r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?(am|pm)?"


class QuietHours(Stored):
    start: time
    end: time

    @classmethod
    def read(cls, text: str) -> "QuietHours":
        """Read `22-8`, `22:30 to 07:00` or `10pm-8am`."""
        found = re.fullmatch(rf"{_TIME}(?:[-–—]|to){_TIME}", "".join(text.lower().split()))
        if found is None:
            raise Refusal("Write quiet hours like `22-8`, `22:30-07:00` or `10pm-8am`, or `off`.")
        if bool(found[3]) != bool(found[6]):
            raise Refusal("Put am or pm on both times, or on neither.")
        quiet = cls(start=_read_time(*found.groups()[:3]), end=_read_time(*found.groups()[3:]))
        if not quiet.length:
            raise Refusal("Those quiet hours start and end at once. For none, write `off`.")
        if quiet.length > LONGEST_QUIET:
            raise Refusal(
                f"Quiet hours last 12 hours at most, and {quiet} is longer. "
                "Use the 24-hour clock, or add am and pm."
            )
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

    def __str__(self) -> str:
        return f"{self.start:%H:%M} to {self.end:%H:%M}"


def _read_time(hours: str, minutes: str | None, half: str | None) -> time:
    hour = int(hours)
    if hour > (12 if half else 24):
        raise Refusal(f"There is no hour {hours}{half or ''}.")
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return time(hour % 24, int(minutes or 0))


def matching_zones(text: str) -> list[str]:
    """The zones whose names hold the text. Those named exactly so, or by their city, are first."""
    wanted = _zone_key(text)
    found = [zone for zone in _zones() if wanted in _zone_key(zone)]
    return sorted(found, key=lambda z: (_zone_key(z) != wanted, _zone_key(_city(z)) != wanted))


def read_zone(text: str) -> str:
    wanted = _zone_key(text)
    named = [zone for zone in _zones() if _zone_key(zone) == wanted]
    found = named or [zone for zone in _zones() if _zone_key(_city(zone)) == wanted]
    if len(found) != 1:
        raise Refusal("That does not name one time zone. Type a big city, and pick from the list.")
    return found[0]


@cache
def _zones() -> list[str]:
    # The Etc/GMT+n names have their signs reversed, which would mislead nearly everybody.
    return sorted(z for z in available_timezones() if z == "UTC" or ("/" in z and z[:4] != "Etc/"))


def _city(zone: str) -> str:
    return zone.rpartition("/")[2]


def _zone_key(text: str) -> str:
    return re.sub(r"[\s_]", "", text.lower())
