"""One person's settings and absence, which hold in all their games."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.people.dates import DAY, date_in, moment_in
from bot.people.quiet import OFF, QuietHours
from bot.people.saved_rules import SavedRules
from bot.people.zones import Zone, zones_named
from bot.refusal import Refusal

MOST_DAYS_AWAY = 30
WAKING_MARGIN = timedelta(hours=2)
REQUESTS_AN_HOUR = 10
REQUESTS_COUNT_FOR = timedelta(hours=1)
DIGEST_HOUR = time(9)
DIGEST_GAP = timedelta(hours=12)  # the least between two digests, even if the zone changes
DIGEST_GRACE = timedelta(hours=6)  # a digest later than this waits for the next morning


class Switch(StrEnum):
    """A setting that is on or off. Buttons carry these values."""

    DMS = "dms"
    CONFIRM = "confirm"


class Reminders(StrEnum):
    """How a person is reminded of waiting games. Forms and profiles carry these values."""

    NEVER = "never"
    ONCE = "once"
    OFTEN = "often"
    DIGEST = "digest"  # one direct message a day, for all their games


class UnclearZone(Refusal):
    """A time zone is needed, and what was typed can mean any of these, or none."""

    def __init__(self, key: str, zones: list[Zone]) -> None:
        super().__init__(key)
        self.zones = zones


@dataclass(frozen=True)
class Away:
    until: datetime
    computer_plays: bool  # otherwise their clocks stop


@dataclass(frozen=True)
class Profile:
    zone: str | None = None
    quiet: QuietHours | None = None
    switches: frozenset[Switch] = frozenset()  # the switches that are on
    easy_moves: bool = False  # their autopilot as they last set it, for their next games
    away: Away | None = None
    tips_seen: frozenset[str] = frozenset()
    requests: tuple[datetime, ...] = ()  # when they lately had the bot ping somebody
    last_options: Mapping[str, str] = field(default_factory=dict)  # of the last game they started
    reminders: Reminders = Reminders.ONCE
    saved_rules: tuple[SavedRules, ...] = ()
    digest_at: datetime | None = None  # when their last digest went
    language: str | None = None  # None: their Discord's
    locale: str | None = None  # their Discord's language, as last seen, for direct messages
    place: str | None = None  # the place that they named for their zone, as the table spells it
    messages_refused: bool = False  # Discord refused a direct message, and they are yet to hear
    away_since: datetime | None = None

    def __post_init__(self) -> None:
        if self.zone is not None:
            ZoneInfo(self.zone)  # so that a damaged one is found on loading, not in a game

    def wants(self, switch: Switch) -> bool:
        return switch in self.switches

    def away_at(self, now: datetime) -> Away | None:
        return self.away if self.away and self.away.until > now else None

    def awake_from(self, moment: datetime, margin: timedelta = timedelta()) -> datetime:
        """When a ping that is due at this moment may be sent."""
        if self.quiet is None or self.zone is None:
            return moment
        return self.quiet.cleared(moment, ZoneInfo(self.zone), margin)

    def fair_deadline(self, moment: datetime) -> datetime:
        """A deadline, put off until they have been up for a while."""
        return self.awake_from(moment, WAKING_MARGIN)

    def needs_reminding(self, since: datetime) -> bool:
        """Whether to remind them of a choice open since then. A digest counts as a reminder."""
        if self.reminders is Reminders.DIGEST:
            return self.digest_at is None or self.digest_at < since
        return self.reminders is not Reminders.NEVER

    def next_digest(self, after: datetime) -> datetime | None:
        if self.reminders is not Reminders.DIGEST or self.zone is None:
            return None
        after = max(after, self.digest_at + DIGEST_GAP) if self.digest_at else after
        today = date_in(self.zone, after)
        mornings = (moment_in(self.zone, day, DIGEST_HOUR) for day in (today, today + DAY))
        return next(at for at in map(self.awake_from, mornings) if at > after)

    def digest_is_due(self, now: datetime) -> bool:
        due = self.next_digest(now - DIGEST_GRACE)
        awake = self.awake_from(now) == now
        return due is not None and due <= now and awake and not self.away_at(now)

    def having_had_digest(self, now: datetime) -> "Profile":
        return replace(self, digest_at=now) if self.reminders is Reminders.DIGEST else self

    def having_requested(self, now: datetime, count: int) -> "Profile":
        """An invitation, an offer or a vote pings somebody unasked, so too many are refused."""
        recent = [at for at in self.requests if now - at < REQUESTS_COUNT_FOR]
        if len(recent) + count > REQUESTS_AN_HOUR:
            raise Refusal("too-many-requests", most=REQUESTS_AN_HOUR)
        return replace(self, requests=(*recent, *[now] * count))

    def having_seen(self, tip: str) -> "Profile":
        return replace(self, tips_seen=self.tips_seen | {tip})

    def having_used(self, locale: str) -> "Profile":
        """Note their Discord's language, but only if direct messages will need it."""
        written_to = self.wants(Switch.DMS) or self.reminders is Reminders.DIGEST
        return replace(self, locale=locale if written_to else None)

    def switched(self, switch: Switch, *, on: bool) -> "Profile":
        return replace(self, switches=self.switches | {switch} if on else self.switches - {switch})

    def without_direct_messages(self) -> "Profile":
        reminders = Reminders.ONCE if self.reminders is Reminders.DIGEST else self.reminders
        return replace(self.switched(Switch.DMS, on=False), reminders=reminders)

    def having_refused_messages(self) -> "Profile":
        return replace(self.without_direct_messages(), messages_refused=True)

    def with_clock_put_back(self, by: timedelta, now: datetime) -> "Profile":
        """Correct the times that can only have come from a clock that was ahead."""

        def past(at: datetime) -> datetime:
            return min(at - by, now) if at > now else at

        away, since = self.away, self.away_since
        if away and (since or away.until - timedelta(days=MOST_DAYS_AWAY)) > now:
            away, since = replace(away, until=away.until - by), since and past(since)
        digest_at, requests = self.digest_at and past(self.digest_at), map(past, self.requests)
        return replace(
            self, away=away, away_since=since, digest_at=digest_at, requests=tuple(requests)
        )

    def with_reminders(self, reminders: Reminders, zone: str | None, quiet: str) -> "Profile":
        """Apply the reminders form. An empty box clears its setting, and None keeps the zone."""
        kept = self if zone is None else replace(self, zone=None, place=None)
        changed = replace(kept, reminders=reminders).with_hours(zone or None, quiet or OFF)
        if reminders is Reminders.DIGEST and changed.zone is None:
            raise UnclearZone("digest-needs-zone", [])
        return changed

    def with_hours(self, zone: str | None, quiet: str | None) -> "Profile":
        """Set the time zone and the quiet hours, as typed. None leaves either as it is."""
        changed = self if quiet is None else replace(self, quiet=QuietHours.read(quiet))
        if zone is not None:
            key, place = _one_zone(zone)
            changed = replace(changed, zone=key, place=place)
        if changed.quiet and not changed.zone:
            raise UnclearZone("quiet-needs-zone", [])
        return changed

    def away_for(self, days: int, now: datetime, *, computer_plays: bool) -> "Profile":
        if not 0 <= days <= MOST_DAYS_AWAY:
            raise Refusal("away-too-long", most=MOST_DAYS_AWAY)
        away = Away(now + timedelta(days=days), computer_plays)
        return replace(self, away=away if days else None, away_since=now if days else None)


def _one_zone(text: str) -> Zone:
    zones = zones_named(text)
    if len(zones) != 1:
        raise UnclearZone("which-zone" if zones else "no-such-zone", zones)
    return zones[0]
