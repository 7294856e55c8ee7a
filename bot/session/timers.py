"""What is due, and when.

Timers are worked out from the session each time and never stored, so none can be forgotten or
outlive its cause. The store keeps only the earliest time.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.session.clock import Clock, GameTime
from bot.session.commands.base import BotCommand, Timer
from bot.session.commands.seats import stand_in
from bot.session.commands.showing import GiveUp
from bot.session.commands.whole_table import at_pace
from bot.session.context import Context, World
from bot.session.lobby_timers import Expire, lobby_timer
from bot.session.options import Pace
from bot.session.reminding import reminder_timers
from bot.session.rights import SKIP_AFTER, may_take_back
from bot.session.seat import Agent
from bot.session.state import Desertion, Lobby, Playing, Session
from bot.session.table_events import ClosingSoon, Nudged, TimedOut, WentIdle
from bot.session.turns import computer_goes_first, computer_to_act

NUDGE_AFTER = timedelta(minutes=1)
IDLE_AFTER = timedelta(minutes=5)
CLOSE_AFTER = timedelta(days=30)
WARN_BEFORE = timedelta(days=3)
TAKE_BACK_PAUSES = 3  # how many pauses the bot leaves for a take-back


def timers(session: Session, world: World) -> Iterator[Timer]:
    stage, clock = session.stage, session.clock
    if isinstance(stage, Playing):  # a holiday ends by the calendar, not by the game clock
        yield from (Timer(seat.away.until) for seat in stage.seats if seat.away)
    if clock.stop is not None:
        if not clock.stop.outage:
            yield Timer(clock.read_at + CLOSE_AFTER - clock.stop.lasted, GiveUp())
    elif isinstance(stage, Lobby):
        yield lobby_timer(stage, clock)
    elif isinstance(stage, Playing):
        yield from _table_timers(stage, clock)
        yield from reminder_timers(stage, clock, world)
        if stage.time_left is not None:
            yield Timer(clock.read_at + stage.time_left, TimeOut())
        if stage.live and stage.awaited:
            yield from _live_timers(stage, clock)


def computer_due(session: Session, world: World) -> datetime | None:
    table = session.stage
    if not isinstance(table, Playing) or computer_to_act(table) is None:
        return None
    if computer_goes_first(table):
        return session.clock.read_at
    at = _after_pause(table, world)
    return None if at is None or session.clock.stop else session.clock.when(at)


def _after_pause(table: Playing, world: World) -> GameTime | None:
    """A pause after players could first see this position."""
    pauses = 1 if may_take_back(table) is None else TAKE_BACK_PAUSES
    return None if table.wait.shown_at is None else table.wait.shown_at + world.pause * pauses


def _table_timers(table: Playing, clock: Clock) -> Iterator[Timer]:
    yield from (Timer(clock.read_at + table.allowance(user_id)) for user_id in table.stoppers)
    yield from (Timer(clock.when(offer.lapses_at)) for offer in table.offers)
    if table.vote is not None:
        yield Timer(clock.when(table.vote.lapses_at))
    if table.solo and table.desertion is None:
        yield Timer(clock.when(table.idle_since + CLOSE_AFTER), Expire())
    if table.desertion is not None:
        closing = clock.when(table.desertion.since + CLOSE_AFTER)
        yield Timer(closing, Expire())
        returns = (
            s.away.until for s in table.seats if s.away and s.stand_in is not Agent.AUTOPILOT
        )
        if not table.desertion.warned and not any(back <= closing for back in returns):
            yield Timer(closing - WARN_BEFORE, Warn())


def _live_timers(table: Playing, clock: Clock) -> Iterator[Timer]:
    began = clock.read_at - table.wait.idle
    if not (table.wait.nudged or table.solo):
        yield Timer(began + NUDGE_AFTER, Nudge())
    yield Timer(began + SKIP_AFTER)
    yield Timer(began + IDLE_AFTER, GoIdle() if table.options.policy.may_stop else TimeOut())


class Warn(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        assert table.desertion is not None
        ctx.emit(ClosingSoon())
        return replace(table, desertion=Desertion(table.desertion.since, warned=True))


class Nudge(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.emit(Nudged(tuple(table.awaited_people.values()), table.wait.key))
        # A nudge takes the place of any earlier call, and goes when the game stops being live.
        return table.with_wait(replace(table.wait, nudged=True, called=frozenset()))


class GoIdle(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.emit(WentIdle(next(iter(table.awaited))))
        if table.solo:  # its one ping is better kept for a reminder
            table = table.with_wait(replace(table.wait, called=frozenset(table.awaited_people)))
        return replace(at_pace(table, Pace.DAYS), present=None)


class TimeOut(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        late = list(table.awaited)
        for seat in map(table.seat, late):
            ctx.emit(TimedOut(seat.colour))
            table = table.with_seat(replace(seat, timeouts=seat.timeouts + 1))
        return replace(stand_in(table, late, Agent.TIMEOUT), present=None)
