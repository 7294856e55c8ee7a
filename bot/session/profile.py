"""One person's settings and absence, which hold in all their games."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.session.base import Refusal, Stored
from bot.session.quiet import QuietHours, read_zone

MOST_DAYS_AWAY = 30
WAKING_MARGIN = timedelta(hours=2)
INVITATIONS_AN_HOUR = 10


class Away(Stored):
    until: datetime
    computer_plays: bool  # otherwise their clocks stop


class Profile(Stored):
    zone: str | None = None
    quiet: QuietHours | None = None
    reminders: bool = True
    dms: bool = False
    confirm: bool = False
    flip_for_me: bool = False
    away: Away | None = None
    offered_quiet: bool = False
    tips_seen: list[str] = Field(default_factory=list)
    invited_at: list[datetime] = Field(default_factory=list)

    def away_at(self, now: datetime) -> Away | None:
        return self.away if self.away and self.away.until > now else None

    def awake_from(self, moment: datetime) -> datetime:
        """When a ping that is due at this moment may be sent."""
        return self._cleared(moment, timedelta())

    def fair_deadline(self, moment: datetime) -> datetime:
        """A deadline, put off until they have been up for a while."""
        return self._cleared(moment, WAKING_MARGIN)

    def set_hours(self, zone: str | None, quiet: str | None) -> None:
        """Set whichever of the two was typed."""
        if zone is not None:
            self.zone = read_zone(zone)
        if quiet is not None:
            off = quiet.strip().lower() in ("off", "none", "no")
            self.quiet = None if off else QuietHours.read(quiet)
        if self.quiet and not self.zone:
            raise Refusal("Quiet hours need your time zone: give `time_zone` in the same command.")

    def go_away(self, now: datetime, days: int, *, computer_plays: bool) -> None:
        if not 0 <= days <= MOST_DAYS_AWAY:
            raise Refusal(f"You can be away for up to {MOST_DAYS_AWAY} days.")
        until = now + timedelta(days=days)
        self.away = Away(until=until, computer_plays=computer_plays) if days else None

    def count_invitations(self, now: datetime, count: int) -> None:
        """An invitation or a seat offer pings somebody who did not ask, so they are rationed."""
        recent = [at for at in self.invited_at if now - at < timedelta(hours=1)]
        if len(recent) + count > INVITATIONS_AN_HOUR:
            raise Refusal(f"You can invite {INVITATIONS_AN_HOUR} people an hour. Try again later.")
        self.invited_at = recent + [now] * count

    def _cleared(self, moment: datetime, margin: timedelta) -> datetime:
        if self.quiet is None or self.zone is None:
            return moment
        return self.quiet.cleared(moment, ZoneInfo(self.zone), margin)
