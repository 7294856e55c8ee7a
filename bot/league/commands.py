"""The commands that people give a league: its entrants, and its organiser."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from bot.league import news
from bot.league.season import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    Aborted,
    Absence,
    Cancelled,
    Correction,
    DrawingRound,
    Entrant,
    InRound,
    PlayingOut,
    Season,
    SignUp,
    TableNumber,
    Unposted,
)
from bot.league.state import League
from bot.people.marks import marks_of
from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.clock import GameTime
from bot.session.options import Pace

SIGN_UP_LASTS = timedelta(days=30)  # after the latest person joined
MOST_CORRECTIONS = 100
LARGEST_CORRECTION = 99  # points

# The warnings with which a round can be ended. Over days, everybody must have a chance to see it.
WARNING_MINUTES = {Pace.LIVE: (10, 60, 24 * 60), Pace.DAYS: (24 * 60, 72 * 60)}


@dataclass(frozen=True)
class LeagueContext:
    """What one call of `decide` knows, and the news that it gathers."""

    now: datetime
    time: GameTime
    events: list[news.News] = field(default_factory=list)


@dataclass(frozen=True)
class LeagueCommand(ABC):
    @abstractmethod
    def apply(self, league: League, ctx: LeagueContext) -> League:
        """The changed league. If it raises `Refusal`, nothing is saved."""


class SeasonCommand(LeagueCommand):
    def apply(self, league: League, ctx: LeagueContext) -> League:
        return replace(league, season=self.change(league.season, ctx))

    @abstractmethod
    def change(self, season: Season, ctx: LeagueContext) -> Season: ...


@dataclass(frozen=True)
class JoinLeague(SeasonCommand):
    """Join, for the first time or again. Once the league has begun, from its next round."""

    by: Person

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        known = season.entrant(self.by.id)
        if season.has_removed(self.by.id):
            raise Refusal("league-you-were-removed")
        if self.by.id in season.active:
            raise Refusal("league-joined-already")
        if not (season.more_to_seat if known else season.rounds_left):
            raise Refusal("league-too-late", final=season.final is not None)
        if known:
            entrants = (Entrant(self.by) if each is known else each for each in season.entrants)
            return replace(season, entrants=tuple(entrants))
        if len(season.entrants) >= MOST_ENTRANTS:
            raise Refusal("league-full", most=MOST_ENTRANTS)
        if isinstance(season.stage, SignUp):
            season = replace(season, stage=SignUp(ctx.time + SIGN_UP_LASTS, season.stage.starts_at))
        return replace(season, entrants=(*season.entrants, Entrant(self.by)))


@dataclass(frozen=True)
class LeaveLeague(SeasonCommand):
    """Leave the rounds to come. Their points stay and their table goes on, but no title."""

    by: Person

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        entrant = season.entrant(self.by.id)
        # Somebody who is being waited for can say that they are not coming back.
        expected = entrant and entrant.absence in (None, Absence.NEVER_MOVED)
        if not (expected and season.more_to_seat):
            raise Refusal("league-not-in")
        return season.with_absence(self.by.id, Absence.WITHDREW)


@dataclass(frozen=True)
class OrganiserCommand(SeasonCommand):
    by: Person
    moderator: bool

    def apply(self, league: League, ctx: LeagueContext) -> League:
        require_organiser(league.season, self.by, moderator=self.moderator)
        return super().apply(league, ctx)


class StartLeague(OrganiserCommand):
    def change(self, season: Season, ctx: LeagueContext) -> Season:
        require_sign_up(season)
        if len(season.active) < FEWEST_ENTRANTS:
            raise Refusal("league-too-few", fewest=FEWEST_ENTRANTS, count=len(season.active))
        return replace(season, stage=DrawingRound(), began_at=ctx.now)


@dataclass(frozen=True)
class SetStart(OrganiserCommand):
    at: datetime | None  # None if it is to wait for Start

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        require_sign_up(season)
        if self.at is not None and self.at <= ctx.now:
            raise Refusal("league-start-has-passed")
        return replace(season, stage=SignUp(ctx.time + SIGN_UP_LASTS, self.at))


@dataclass(frozen=True)
class SetRepeats(OrganiserCommand):
    repeats: bool

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        return replace(season, plan=replace(season.plan, repeats=self.repeats))


@dataclass(frozen=True)
class EndRound(OrganiserCommand):
    round: int
    minutes: int  # of warning

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        if self.round != len(season.rounds) or not isinstance(season.stage, InRound | PlayingOut):
            raise Refusal("league-round-not-on")
        if season.stage != InRound():
            raise Refusal("league-round-ending-already")
        if self.minutes not in WARNING_MINUTES[season.plan.options.pace]:
            raise Refusal("no-such-option")
        ctx.events.append(news.RoundEndCalled(self.by, self.round))
        return replace(season, stage=InRound(ctx.time + timedelta(minutes=self.minutes)))


@dataclass(frozen=True)
class SettleAborted(OrganiserCommand):
    number: TableNumber
    replay: bool  # otherwise it is void

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        table = dict(season.latest_tables()).get(self.number)
        if table is None or not isinstance(table.stage, Aborted):
            raise Refusal("league-table-settled")
        told = news.TableReplayed if self.replay else news.TableVoided
        ctx.events.append(told(self.number.round, self.number.table, self.by))
        return season.with_table(
            self.number, table.at(Unposted()) if self.replay else table.voided()
        )


@dataclass(frozen=True)
class CorrectPoints(OrganiserCommand):
    player: Person
    hundredths: int
    reason: str

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        require_correctable(season, self.player)
        if not 0 < abs(self.hundredths) <= 100 * LARGEST_CORRECTION:
            raise Refusal("league-points-unreadable", most=LARGEST_CORRECTION)
        if len(season.corrections) >= MOST_CORRECTIONS:
            raise Refusal("league-too-many-corrections", most=MOST_CORRECTIONS)
        correction = Correction(self.player.id, self.hundredths, self.reason, self.by)
        ctx.events.append(news.PointsCorrected(len(season.corrections)))
        return replace(season, corrections=(*season.corrections, correction))


@dataclass(frozen=True)
class Remove(OrganiserCommand):
    person: Person

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        require_removable(season, self.person)
        ctx.events.append(news.EntrantRemoved(self.person, self.by))
        season = season.with_absence(self.person.id, Absence.WITHDREW)
        return replace(season, removed=season.removed | {self.person.id})


@dataclass(frozen=True)
class Readmit(OrganiserCommand):
    """Undo a removal. It is for them to join again."""

    person: Person

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        if not season.has_removed(self.person.id):
            raise Refusal("league-not-removed", person=self.person)
        ctx.events.append(news.EntrantReadmitted(self.person, self.by))
        marks = season.removed_marks - marks_of(self.person.id, season.removed_marks)
        return replace(season, removed=season.removed - {self.person.id}, removed_marks=marks)


class Cancel(OrganiserCommand):
    """Games that are under way go on, and count for nothing in the league."""

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        _require_open(season)
        ctx.events.append(news.LeagueCancelled(self.by))
        return replace(season, stage=Cancelled())


def require_organiser(season: Season, person: Person, *, moderator: bool) -> None:
    if not (moderator or person.id == season.organiser.id):
        raise Refusal("league-organiser-only", organiser=season.organiser)


def require_sign_up(season: Season) -> SignUp:
    _require_open(season)
    if not isinstance(season.stage, SignUp):
        raise Refusal("league-started-already")
    return season.stage


def require_correctable(season: Season, person: Person) -> None:
    if not season.correctable:
        raise Refusal("league-no-points")
    if season.entrant(person.id) is None:
        raise Refusal("league-not-an-entrant", person=person)


def require_removable(season: Season, person: Person) -> None:
    _require_open(season)
    if season.entrant(person.id) is None or person.id in season.removed:
        raise Refusal("league-not-an-entrant", person=person)


def _require_open(season: Season) -> None:
    if not season.open:
        raise Refusal("league-over")
