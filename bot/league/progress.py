"""The one way in which a league changes, and all that follows from each change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.league import news
from bot.league.commands import SIGN_UP_LASTS, LeagueCommand, LeagueContext
from bot.league.scoring import standings
from bot.league.season import (
    FEWEST_ENTRANTS,
    SMALLEST_TABLE,
    Aborted,
    Absence,
    BetweenRounds,
    Cancelled,
    Decided,
    DrawingRound,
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

LATEST_LIVE_START = timedelta(minutes=15)  # after that, its entrants will have gone home
TIME_TO_SIGN_UP = timedelta(days=3)  # for a season over days that follows by itself
WEEK = timedelta(weeks=1)


def new_league(guild_id: int, channel_id: int, plan: Plan, by: Person, clock: Clock) -> League:
    """A league with no id yet."""
    season = Season(plan=plan, organiser=by, stage=SignUp(clock.time + SIGN_UP_LASTS))
    return League(id=0, guild_id=guild_id, channel_id=channel_id, clock=clock, season=season)


def next_season(last: League, by: Person, clock: Clock) -> League:
    """The same settings, and an invitation to the same entrants. It has no id yet."""
    old, plan = last.season, replace(last.season.plan, number=last.season.plan.number + 1)
    new = new_league(last.guild_id, last.channel_id, plan, by, clock)
    reachable = (e.person for e in old.entrants if e.absence is not Absence.LEFT_SERVER)
    season = replace(
        new.season,
        stage=SignUp(clock.time + SIGN_UP_LASTS, _next_start(old, clock.read_at)),
        removed=frozenset(each for each in old.removed if not Person(each).forgotten),
        to_invite=tuple(p.id for p in reachable if not (p.forgotten or p.id in old.removed)),
    )
    return replace(new, season=season, follows=last.id)


def _next_start(last: Season, now: datetime) -> datetime | None:
    """A live league needs everybody there, so it keeps its day of the week and its hour."""
    if not last.plan.repeats:
        return None
    if not last.plan.options.pace.live:
        return now + TIME_TO_SIGN_UP
    began = last.began_at or now
    return began + WEEK * ((now + TIME_TO_SIGN_UP - began) // WEEK + 1)


def decide(
    saved: League, commands: Iterable[LeagueCommand], now: datetime, downtime: timedelta
) -> League:
    """Let time pass, and carry out each command with its consequences. Raises `Refusal`."""
    league = replace(saved, clock=saved.clock.read(now, downtime))
    ctx = LeagueContext(now, league.clock.time)
    for command in commands:
        league = _settled(command.apply(league, ctx), ctx)
    league = _settled(league, ctx)
    season = league.season
    if not season.open:
        season = replace(season, removed_marks=frozenset())
    if season.to_invite:
        answered = {*season.active, *season.removed}
        inviting = season.open and not season.rounds
        rest = (each for each in season.to_invite if inviting and each not in answered)
        season = replace(season, to_invite=tuple(rest))
    return replace(league, season=season, news=(*league.news, *ctx.events))


def next_due(league: League) -> datetime | None:
    stage, times = league.season.stage, list(map(league.clock.when, _deadlines(league.season)))
    if isinstance(stage, SignUp) and stage.starts_at is not None:
        times.append(stage.starts_at)
    return min(times, default=None)


def _settled(league: League, ctx: LeagueContext) -> League:
    return replace(league, season=_move_on(_settle_tables(league.season, ctx), ctx))


def _deadlines(season: Season) -> Iterator[GameTime]:
    match season.stage:
        case SignUp(closes_at=at) | InRound(ends_at=at) | BetweenRounds(until=at) if at is not None:
            yield at
    if season.open:
        stages = (table.stage for _, table in season.latest_tables())
        yield from (stage.void_at for stage in stages if isinstance(stage, Aborted))


def _settle_tables(season: Season, ctx: LeagueContext) -> Season:
    """Void each table that has no game under way, and is not going to have one."""
    stage = season.stage
    if not isinstance(stage, InRound | PlayingOut):
        return season
    if isinstance(stage, InRound) and stage.ends_at is not None and stage.ends_at <= ctx.time:
        season = replace(season, stage=PlayingOut())
    for number, table in season.latest_tables():
        if isinstance(table.stage, UnderWay | Decided):
            continue
        for player in table.remaining:
            if Person(player).forgotten:
                table = table.without(player)
                season = season.with_table(number, table)
        lapsed = isinstance(table.stage, Aborted) and table.stage.void_at <= ctx.time
        if season.stage == PlayingOut() or lapsed or len(table.remaining) < SMALLEST_TABLE:
            ctx.events.append(news.TableVoided(number.round, number.table, None))
            season = season.with_table(number, table.voided())
    return season


def _move_on(season: Season, ctx: LeagueContext) -> Season:
    stage = season.stage
    if isinstance(stage, SignUp):
        return _follow_sign_up(season, stage, ctx)
    if not season.rounds and season.open and len(season.active) < FEWEST_ENTRANTS:
        ctx.events.append(news.StartCalledOff())
        return replace(season, stage=SignUp(ctx.time + SIGN_UP_LASTS))
    playing = isinstance(stage, InRound | PlayingOut)
    round_over = playing and all(table.decided for _, table in season.latest_tables())
    if not (round_over or isinstance(stage, BetweenRounds)):
        return season
    until = max(_waits_to_rejoin(season, ctx.time), default=None)
    if round_over and (until or season.can_go_on):
        ctx.events.append(news.RoundEnded(len(season.rounds)))
    return replace(season, stage=DrawingRound() if until is None else BetweenRounds(until))


def _follow_sign_up(season: Season, stage: SignUp, ctx: LeagueContext) -> Season:
    if stage.starts_at is None or ctx.now < stage.starts_at:
        if ctx.time < stage.closes_at:
            return season
        ctx.events.append(news.SignUpClosed(lapsed=True))
        return replace(season, stage=Cancelled())
    plan, too_few = season.plan, len(season.active) < FEWEST_ENTRANTS
    if too_few and plan.repeats and plan.number > 1:
        ctx.events.append(news.SignUpClosed(lapsed=False))
        return replace(season, stage=Cancelled())
    missed = plan.options.pace.live and ctx.now - stage.starts_at > LATEST_LIVE_START
    if too_few or missed:
        ctx.events.append(news.StartCalledOff(missed=not too_few))
        return replace(season, stage=SignUp(ctx.time + SIGN_UP_LASTS))
    return replace(season, stage=DrawingRound(), began_at=stage.starts_at)


def _waits_to_rejoin(season: Season, time: GameTime) -> list[GameTime]:
    """Until when each person is waited for. A final waits only for those whom it would seat."""
    waits = {
        each.person.id: each.awaited_until
        for each in season.entrants
        if each.awaited_until is not None and each.awaited_until > time and season.more_to_seat
    }
    if waits and not season.rounds_left:
        places = {rank.player: rank.place for rank in standings(season)}
        seated = sorted(places[each] for each in season.active)[: season.plan.table_size]
        if len(seated) == season.plan.table_size:
            return [until for player, until in waits.items() if places[player] <= seated[-1]]
    return list(waits.values())
