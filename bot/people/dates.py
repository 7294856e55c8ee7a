"""Dates and hours in somebody's time zone, or in UTC if they have none."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def date_in(zone: str | None, now: datetime) -> date:
    return now.astimezone(ZoneInfo(zone or "UTC")).date()


def moment_in(zone: str | None, day: date, hour: time = time.min) -> datetime:
    return datetime.combine(day, hour, ZoneInfo(zone or "UTC")).astimezone(UTC)
