"""The one way in which a table changes, whether by a press, a timer or a computer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.people.person import Person
from bot.people.profile import Profile
from bot.session import notices
from bot.session.clock import NO_TIME, Clock, Fault, Stop
from bot.session.commands.base import Command, PersonCommand
from bot.session.commands.showing import ATTENTION_SPAN
from bot.session.consequences import follow_profiles, report_ended_offers, settle
from bot.session.context import Context, World
from bot.session.options import TIME_TO_ANSWER
from bot.session.solo import follow_idleness
from bot.session.state import Begun, Ended, Lobby, Place, Playing, Session, Stage, Starting
from bot.session.table_events import (
    Acted,
    FirstDaysGame,
    GaveUp,
    Note,
    Noted,
    SessionEvent,
    TableEvent,
    Tip,
)
from bot.session.timers import computer_due, timers

NOTES_KEPT = 8


@dataclass(frozen=True)
class Outcome:
    session: Session
    events: tuple[SessionEvent, ...]
    profiles: Mapping[int, Profile]  # those that have changed
    due_at: datetime | None  # when the table next needs anything

    @property
    def actions(self) -> list[Acted]:
        return [event for event in self.events if isinstance(event, Acted)]


def decide(saved: Session, command: Command, world: World) -> Outcome:
    """Let time pass, carry out the command, and then whatever is due. Raises `Refusal`."""
    session = as_of_now(saved, world)
    ctx = Context(world, session.clock, session.seed)
    if isinstance(session.stage, Playing):
        session = replace(session, stage=follow_profiles(session.stage, ctx))
    # The command goes first, so a press beats a deadline that the scheduler has yet to reach.
    session = _carry_out(session, command, ctx, since=0)
    while (timer := _first_due(session, world)) is not None:
        session = _carry_out(session, timer, ctx, since=len(ctx.events))
    if isinstance(command, PersonCommand):
        _ask_for_zone(session, command.by, ctx)
    if GaveUp() in ctx.events or session.aside:  # it has no channel to ping anybody in
        session = replace(session, notices=())
    return Outcome(session, tuple(ctx.events), ctx.profiles, _next_due(session, world))


def as_of_now(session: Session, world: World) -> Session:
    """The session with the game time since it was saved counted, and nothing else done."""
    clock, table = session.clock.read(world.now, world.downtime), session.stage
    if not isinstance(table, Playing):
        return replace(session, clock=clock)
    passed, wait = clock.time - session.clock.time, table.wait
    looking = world.now - session.clock.read_at <= ATTENTION_SPAN
    table = replace(
        table,
        wait=replace(
            wait,
            used=_time_used(table, passed),
            idle=wait.idle + passed if table.live and table.awaited else wait.idle,
        ),
        stopped={
            **table.stopped,
            **{u: table.stopped.get(u, NO_TIME) + passed for u in table.stoppers},
        },
        present=table.present if looking else None,
    )
    return replace(session, clock=clock, stage=table)


def _time_used(table: Playing, passed: timedelta) -> timedelta:
    """During a holiday or a pause, time comes back until there is enough for an answer.

    No more comes back than has been stopped, so the allowance for stopping limits this too.
    """
    wait, limit = table.wait, table.turn_clock
    if table.turn_clock_runs:
        return wait.used + passed
    if limit is None:
        return wait.used
    return min(wait.used, max(wait.used - passed, limit + wait.extension - TIME_TO_ANSWER))


def new_session(place: Place, stage: Lobby | Starting, seed: str, world: World) -> Session:
    """A table with no id yet."""
    clock = Clock(world.now, world.downtime)
    return Session(id=0, place=place, seed=seed, clock=clock, stage=stage)


def _carry_out(session: Session, command: Command, ctx: Context, since: int) -> Session:
    before, session = session.stage, command.apply(session, ctx)
    stage = settle(session.stage, ctx)
    report_ended_offers(before, stage, ctx)
    events = ctx.events[since:]
    if isinstance(stage, Begun) and (notes := _notes(events, before)):
        stage = replace(stage, notes=(*stage.notes, *notes)[-NOTES_KEPT:])
    actor = command.by.id if isinstance(command, PersonCommand) else None
    told = [event for event in events if isinstance(event, TableEvent)]
    if isinstance(stage, Playing) and stage.solo:
        stage, told = follow_idleness(before, stage, told, ctx, pressed=actor is not None)
    return replace(
        session,
        stage=stage,
        clock=_following_outage(session.clock, ctx.world),
        notices=notices.follow(session.notices, told, before, stage, ctx.time, actor),
    )


def _notes(events: list[SessionEvent], before: Stage) -> list[Note]:
    notes, number = [], before.number if isinstance(before, Begun) else 0
    for event in events:
        if isinstance(event, Acted):
            number = event.number
        elif isinstance(event, Noted):
            notes.append(Note(number, event, notices.holder_in(before, event)))
    return notes


def _following_outage(clock: Clock, world: World) -> Clock:
    if clock.stop is None or clock.stop.fault is Fault.OUTAGE:
        return replace(clock, stop=Stop(Fault.OUTAGE, outage=True) if world.outage else None)
    return replace(clock, stop=replace(clock.stop, outage=world.outage))


def _ask_for_zone(session: Session, person: Person, ctx: Context) -> None:
    profile = ctx.profile(person.id)
    asked = profile.zone or Tip.ZONE in profile.tips_seen
    solo = isinstance(session.stage, Playing) and session.stage.solo  # which hardly pings
    if not (asked or solo or session.live) and person.id in session.players:
        ctx.profiles[person.id] = profile.having_seen(Tip.ZONE)
        ctx.emit(FirstDaysGame())


def _first_due(session: Session, world: World) -> Command | None:
    due = [timer for timer in timers(session, world) if timer.command and timer.at <= world.now]
    return min(due, key=lambda timer: timer.at).command if due else None


def _next_due(session: Session, world: World) -> datetime | None:
    if isinstance(session.stage, Ended) and not session.stage.counted:  # for its results
        return world.now
    if isinstance(session.stage, Lobby) and session.stage.all_in:  # for its trial
        return world.now
    times = [timer.at for timer in timers(session, world)]
    times += notices.wake_times(session.notices, world, session.clock.time)
    later = [at for at in times if at > world.now]
    return min(filter(None, (*later, computer_due(session, world))), default=None)
