"""The commands that the bot gives a league: what became of its games, and what cannot be posted."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.league import news
from bot.league.commands import LeagueCommand, LeagueContext, SeasonCommand
from bot.league.season import (
    Aborted,
    Absence,
    AwaitingThread,
    Cancelled,
    Decided,
    DrawingRound,
    Finished,
    InRound,
    PlayerPlaces,
    Round,
    Season,
    Substitute,
    TableGame,
    TableNumber,
    TableStage,
    UnderWay,
    Unposted,
)
from bot.league.state import League
from bot.people.person import Person
from bot.session.clock import Fault
from bot.session.options import Pace

CHOICE_LASTS = timedelta(days=2)  # for the organiser, about an aborted table
# For somebody who never moved. Over days, half of it may be their quiet hours.
TIME_TO_REJOIN = {Pace.LIVE: timedelta(minutes=5), Pace.DAYS: timedelta(days=1)}


@dataclass(frozen=True)
class RollCall(SeasonCommand):
    """Discord has said who is missing. No round is drawn and no title given until it has."""

    missing: Mapping[int, Absence]

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        if not isinstance(season.stage, DrawingRound):
            return season
        shut_out = []
        for user_id, absence in self.missing.items():
            if absence is Absence.LEFT_SERVER:
                season = season.with_absence(user_id, absence)
            elif user_id in season.active and season.more_to_seat:
                shut_out.append(season.person(user_id))
                season = season.with_absence(user_id, absence)
        if shut_out:
            ctx.events.append(news.EntrantsShutOut(tuple(shut_out)))
        return _finished(season, ctx) if season.rounds and not season.can_go_on else season


def _finished(season: Season, ctx: LeagueContext) -> Season:
    ctx.events.append(news.SeasonEnded(early=season.more_to_seat))
    return replace(season, stage=Finished())


@dataclass(frozen=True)
class Invited(SeasonCommand):
    user_ids: frozenset[int]

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        rest = tuple(each for each in season.to_invite if each not in self.user_ids)
        return replace(season, to_invite=rest)


@dataclass(frozen=True)
class BeginRound(SeasonCommand):
    """Begin a round as it was drawn, unless somebody has come or gone meanwhile."""

    round: Round
    drawn_from: Season

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        if season != self.drawn_from or not isinstance(season.stage, DrawingRound):
            return season
        if self.round.bye is not None:
            ctx.events.append(news.ByeGiven(len(season.rounds) + 1))
        return replace(season, stage=InRound(), rounds=(*season.rounds, self.round))


@dataclass(frozen=True)
class TablePosted(SeasonCommand):
    number: TableNumber
    thread_id: int | None  # None if its message has gone, and another is needed

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        table = season.table(self.number)
        if not isinstance(table.stage, Unposted | AwaitingThread):
            return season
        stage = Unposted() if self.thread_id is None else AwaitingThread(self.thread_id)
        return season.with_table(self.number, table.at(stage))


@dataclass(frozen=True)
class TableOpened(SeasonCommand):
    number: TableNumber
    game: TableGame

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        table = season.table(self.number)
        opened = replace(table, stage=UnderWay(), games=(*table.games, self.game))
        return season.with_table(self.number, opened)


@dataclass(frozen=True)
class GameOver(SeasonCommand):
    number: TableNumber
    places: PlayerPlaces | None = None  # None if it was aborted
    resigned: PlayerPlaces = ()
    substitutes: tuple[Substitute, ...] = ()
    moved: tuple[int, ...] = ()
    never_moved: tuple[int, ...] = ()
    unplayed: bool = False

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        number, table = self.number, season.table(self.number)
        if not isinstance(table.stage, UnderWay):
            return season
        stage: TableStage
        if self.places is None:
            stage = Aborted(ctx.time + CHOICE_LASTS)
            ctx.events.append(news.TableAborted(*number))
        elif self.unplayed:
            stage = Decided(table.all_tied, unplayed=True)
        else:
            stage = Decided((*self.places, *table.resigned))
        table = replace(
            table,
            stage=stage,
            resigned=(*self.resigned, *table.resigned),
            substitutes=tuple(dict.fromkeys((*table.substitutes, *self.substitutes))),
            moved=(*table.moved, *self.moved),
            never_moved=self.never_moved,
        )
        until = ctx.time + TIME_TO_REJOIN[season.plan.options.pace]
        for player in self.never_moved:
            if season.more_to_seat and player in season.active:
                ctx.events.append(news.LeftOut(*number, player))
                season = season.with_absence(player, Absence.NEVER_MOVED, until)
        return season.with_table(number, table)


@dataclass(frozen=True)
class ThreadChanged(SeasonCommand):
    """The bot can no longer post at a table that is playing, or can again."""

    number: TableNumber
    fault: Fault | None

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        # A lost permission stops every table, which is told only once.
        of_this_thread = self.fault in (Fault.LOCKED, Fault.DELETED)
        if self.fault and (of_this_thread or self.fault not in season.stuck_tables().values()):
            ctx.events.append(news.ThreadStuck(*self.number))
        return season.with_table(self.number, season.table(self.number).at(UnderWay(self.fault)))


@dataclass(frozen=True)
class Forget(SeasonCommand):
    """Take somebody out, before their data is deleted. A game under way sees to its own seat."""

    person: Person
    mark: str  # kept if they were removed or docked points, so that joining again undoes neither

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        user_id = self.person.id
        for number, table in season.latest_tables():
            season = season.with_table(number, table.without(user_id))
        corrections = (
            replace(each, reason="") if user_id in (each.player, each.by.id) else each
            for each in season.corrections
        )
        season = replace(season, corrections=tuple(corrections))
        if not season.open:  # or its title would pass to somebody else
            return season
        season = Invited(frozenset({user_id})).change(season, ctx)
        corrected = sum(each.hundredths for each in season.corrections if each.player == user_id)
        if user_id in season.removed or corrected < 0:
            season = replace(season, removed_marks=season.removed_marks | {self.mark})
        return season.with_absence(user_id, Absence.WITHDREW)


class GiveUpLeague(SeasonCommand):
    """The league's channel has gone, or has been out of reach for too long."""

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        if isinstance(season.stage, DrawingRound) and not season.more_to_seat:
            return _finished(season, ctx)  # all was played, and only the roll call was left
        return replace(season, stage=Cancelled()) if season.open else season


@dataclass(frozen=True)
class Tried(LeagueCommand):
    """How a delivery went."""

    destination: int
    fault: Fault | None  # None if it arrived

    def apply(self, league: League, ctx: LeagueContext) -> League:
        waiting = (table.stage for _, table in league.season.latest_tables())
        if self.fault and not league.faults and AwaitingThread(self.destination) in waiting:
            ctx.events.append(news.TablesStuck(self.fault))
        faults = {**league.faults, self.destination: self.fault}
        return replace(league, faults={to: fault for to, fault in faults.items() if fault})
