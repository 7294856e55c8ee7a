"""The one way in which a league changes, and all that follows from each change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.league import news
from bot.league.commands import SIGN_UP_LASTS, LeagueCommand, LeagueContext
from bot.league.season import (
    FEWEST_ENTRANTS,
    SMALLEST_TABLE,
    Aborted,
    Cancelled,
    Decided,
    DrawingRound,
    Finished,
    InRound,
    Plan,
    PlayingOut,
    Season,
    SignUp,
    UnderWay,
)
from bot.league.state import League
from bot.people.person import Person
from bot.session.clock import Clock, GameTime


def new_league(guild_id: int, channel_id: int, plan: Plan, by: Person, clock: Clock) -> League:
    """A league with no id yet."""
    season = Season(plan=plan, organiser=by, stage=SignUp(clock.time + SIGN_UP_LASTS))
    return League(id=0, guild_id=guild_id, channel_id=channel_id, clock=clock, season=season)


def decide(
    saved: League, commands: Iterable[LeagueCommand], now: datetime, downtime: timedelta
) -> League:
    """Let time pass, and carry out each command with its consequences. Raises `Refusal`."""
    league = replace(saved, clock=saved.clock.read(now, downtime))
    ctx = LeagueContext(league.clock.time)
    for command in commands:
        league = _settled(command.apply(league, ctx), ctx)
    league = _settled(league, ctx)
    if not league.season.open:
        league = replace(league, season=replace(league.season, removed_marks=frozenset()))
    return replace(league, news=(*league.news, *ctx.events))


def next_due(league: League) -> datetime | None:
    return min(map(league.clock.when, _deadlines(league.season)), default=None)


def _settled(league: League, ctx: LeagueContext) -> League:
    return replace(league, season=_move_on(_settle_tables(league.season, ctx), ctx))


def _deadlines(season: Season) -> Iterator[GameTime]:
    match season.stage:
        case SignUp(closes_at=at) | InRound(ends_at=at) if at is not None:
            yield at
    if season.open:
        stages = (table.stage for _, table in season.latest_tables())
        yield from (stage.void_at for stage in stages if isinstance(stage, Aborted))


def _settle_tables(season: Season, ctx: LeagueContext) -> Season:
    """Void each table that has no game under way, and is not going to have one."""
    stage = season.stage
    if not isinstance(stage, InRound | PlayingOut):
        return season
    time_up = isinstance(stage, PlayingOut) or (
        stage.ends_at is not None and stage.ends_at <= ctx.time
    )
    for number, table in season.latest_tables():
        if isinstance(table.stage, UnderWay | Decided):
            continue
        for player in table.remaining:
            if Person(player).forgotten:
                season = season.with_table(number, table := table.without(player))
        lapsed = isinstance(table.stage, Aborted) and table.stage.void_at <= ctx.time
        if time_up or lapsed or len(table.remaining) < SMALLEST_TABLE:
            ctx.events.append(news.TableVoided(number.round, number.table, None))
            season = season.with_table(number, table.voided())
    return replace(season, stage=PlayingOut()) if time_up else season


def _move_on(season: Season, ctx: LeagueContext) -> Season:
    stage = season.stage
    if isinstance(stage, SignUp) and stage.closes_at <= ctx.time:
        return replace(season, stage=Cancelled())
    if (
        isinstance(stage, DrawingRound)
        and not season.rounds
        and len(season.active) < FEWEST_ENTRANTS
    ):
        ctx.events.append(news.StartCalledOff())
        return replace(season, stage=SignUp(ctx.time + SIGN_UP_LASTS))
    playing = isinstance(stage, InRound | PlayingOut)
    round_over = playing and all(table.decided for _, table in season.latest_tables())
    if not (round_over or isinstance(stage, DrawingRound)):
        return season
    if not season.more_to_seat or len(season.active) < SMALLEST_TABLE:
        ctx.events.append(news.SeasonEnded(early=season.more_to_seat))
        return replace(season, stage=Finished())
    if round_over:
        ctx.events.append(news.RoundEnded(len(season.rounds)))
    return replace(season, stage=DrawingRound())
