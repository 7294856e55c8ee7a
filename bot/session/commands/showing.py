"""What a table hears from its channel: that it was shown, or that it cannot be."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import IntEnum

from bot.session import stages
from bot.session.clock import NO_TIME, Fault, Stop
from bot.session.commands.base import Command
from bot.session.context import Context
from bot.session.notices import repeats
from bot.session.state import Begun, Playing, Session, Stage, Starting
from bot.session.table_events import Cause, GaveUp, Notice, Parked, WentBack

ATTENTION_SPAN = timedelta(minutes=1)  # how long after acting somebody is taken to be looking


@dataclass(frozen=True)
class Told(Command):
    """People have been pinged with these notices, which take the place of any that they repeat."""

    notices: tuple[Notice, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        notices = (
            replace(each, sent=True) if each in self.notices else each
            for each in session.notices
            if not each.sent or not any(repeats(new, each) for new in self.notices)
        )
        return replace(session, notices=tuple(notices))


@dataclass(frozen=True)
class DropNotices(Command):
    """These have been answered, or are for people who may not see the channel."""

    notices: tuple[Notice, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        return replace(session, notices=tuple(n for n in session.notices if n not in self.notices))


@dataclass(frozen=True)
class BoardShown(Told):
    """The channel shows the table as it was at this action number."""

    number: int

    def apply(self, session: Session, ctx: Context) -> Session:
        stage = session.stage
        current = session.number == self.number
        if current and isinstance(stage, Playing) and stage.wait.shown_at is None:
            stage = stage.with_wait(replace(stage.wait, shown_at=ctx.time))
        return replace(super().apply(session, ctx), stage=stage, clock=ctx.clock.running)


def waits_to_be_shown(session: Session) -> bool:
    """Whether `BoardShown` would change anything."""
    stage = session.stage
    unseen = isinstance(stage, Playing) and stage.wait.shown_at is None
    return unseen or session.clock.stop is not None


@dataclass(frozen=True)
class Announced(Command):
    """The game's start has been announced, and so it has its salt."""

    salt: int

    def apply(self, session: Session, ctx: Context) -> Session:
        assert isinstance(session.stage, Starting)
        stage = stages.begin(session.stage, self.salt, ctx)
        return replace(session, stage=stage, clock=ctx.clock.running)


@dataclass(frozen=True)
class CannotShow(Command):
    fault: Fault
    parked: bool

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, earlier = session.stage, session.clock.stop
        stop = Stop(self.fault, self.parked, earlier.lasted if earlier else NO_TIME)
        if stop.parked or stop.lasted > ATTENTION_SPAN:
            stage = _unwatched(stage)
        return replace(session, stage=stage, clock=replace(session.clock, stop=stop))


@dataclass(frozen=True)
class BoardLost(Command):
    """Somebody has deleted the board, so the clock stops until there is another."""

    tell_again: tuple[Notice, ...]
    parked: bool

    def apply(self, session: Session, ctx: Context) -> Session:
        stage = session.stage
        if self.parked:
            ctx.emit(Parked(tuple(session.players.values())))
            stage = _unwatched(stage)
        notices = (replace(n, sent=False) if n in self.tell_again else n for n in session.notices)
        clock = replace(session.clock, stop=Stop(Fault.DELETED, self.parked))
        return replace(session, stage=stage, notices=tuple(notices), clock=clock)


class SeenSinceBackup(IntEnum):
    """What a game's players have seen of it since the backup. The table `restored` holds these."""

    NOTHING = 0
    SEED = 1  # and so every draw
    DRAWS = 2


@dataclass(frozen=True)
class Restored(Command):
    """The session has come out of a backup, so the channel may show a later one."""

    seen: SeenSinceBackup
    fresh_seed: str = field(repr=False)

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, seed = session.stage, session.seed
        if isinstance(stage, Begun):
            unrated = stage.rated and self.seen is not SeenSinceBackup.NOTHING
            ctx.emit(WentBack(unrated))
            stage = replace(stage, rated=stage.rated and not unrated)
        elif self.seen is SeenSinceBackup.SEED:
            seed = self.fresh_seed
        spoilt = self.seen is SeenSinceBackup.SEED and not stage.options.policy.outlives_its_seed
        if spoilt and isinstance(stage, Playing) and not stage.playing_out:
            stage = stages.end(stage, Cause.SEED_SHOWN, ctx)
        return replace(session, stage=stage, seed=seed)


class GiveUp(Command):
    """Close a table whose channel cannot be reached. Its record is kept."""

    def apply(self, session: Session, ctx: Context) -> Session:
        stage = stages.end(session.stage, Cause.UNREACHABLE, ctx)
        ctx.emit(GaveUp())
        return replace(session, stage=stage, clock=session.clock.running)


def _unwatched(stage: Stage) -> Stage:
    """Nobody is looking any more, so they are called again when the board is back."""
    if not isinstance(stage, Playing):
        return stage
    return replace(stage, present=None, wait=replace(stage.wait, called=frozenset()))
