"""The commands that the bot gives a league: what became of its games, and what cannot be posted."""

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
    InRound,
    PlayerPlaces,
    Round,
    Season,
    Substitute,
    TableGame,
    TableNumber,
    UnderWay,
    Unposted,
)
from bot.league.state import League
from bot.people.person import Person
from bot.session.clock import Fault

CHOICE_LASTS = timedelta(days=2)  # for the organiser, about an aborted table


@dataclass(frozen=True)
class EntrantsLeft(SeasonCommand):
    user_ids: frozenset[int]

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        for user_id in self.user_ids.intersection(season.active):
            season = season.with_absence(user_id, Absence.LEFT_SERVER)
        return season


@dataclass(frozen=True)
class BeginRound(SeasonCommand):
    """Begin a round as it was drawn, unless somebody has come or gone meanwhile."""

    round: Round
    drawn_from: Season

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        if season != self.drawn_from or not isinstance(season.stage, DrawingRound):
            return season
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
    never_moved: tuple[int, ...] = ()

    def change(self, season: Season, ctx: LeagueContext) -> Season:
        number, table = self.number, season.table(self.number)
        if not isinstance(table.stage, UnderWay):
            return season
        stage = (
            Aborted(ctx.time + CHOICE_LASTS)
            if self.places is None
            else Decided((*self.places, *table.resigned))
        )
        table = replace(
            table,
            stage=stage,
            resigned=(*self.resigned, *table.resigned),
            substitutes=(*table.substitutes, *self.substitutes),
        )
        if self.places is None:
            ctx.events.append(news.TableAborted(number.round, number.table))
        for player in self.never_moved:
            if season.more_to_seat and player in season.active:
                ctx.events.append(news.LeftOut(number.round, number.table, player))
                season = season.with_absence(player, Absence.NEVER_MOVED)
        return season.with_table(number, table)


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
        corrected = sum(each.hundredths for each in season.corrections if each.player == user_id)
        if user_id in season.removed or corrected < 0:
            season = replace(season, removed_marks=season.removed_marks | {self.mark})
        return season.with_absence(user_id, Absence.WITHDREW)


class GiveUpLeague(SeasonCommand):
    """The league's channel has gone, or has been out of reach for too long."""

    def change(self, season: Season, ctx: LeagueContext) -> Season:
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
