"""What becomes of the table's messages: Discord's answers, and what happens in the channel."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import IntEnum

from bot.refusal import Refusal
from bot.session import stages
from bot.session.clock import NO_TIME, Fault, Stop
from bot.session.commands.base import Command
from bot.session.context import Context
from bot.session.notices import repeats
from bot.session.state import Begun, Deletions, Message, Playing, Session, Stage, Starting
from bot.session.table_events import Cause, GaveUp, Notice, Parked, WentBack

ATTENTION_SPAN = timedelta(minutes=1)  # how long after acting somebody is taken to be looking
REPOSTS_A_MINUTE = 5
REPOST_WAITS = [timedelta(seconds=seconds) for seconds in (0, 5, 30, 120, 600)]


@dataclass(frozen=True)
class Pinged(Command):
    """A new message has pinged people with these notices."""

    message_id: int
    notices: tuple[Notice, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        notices = (
            replace(each, message_id=self.message_id) if each in self.notices else each
            for each in session.notices
            if not each.sent or not any(repeats(new, each) for new in self.notices)
        )
        return replace(session, notices=tuple(notices), sent=session.sent + 1)


@dataclass(frozen=True)
class NotPinged(Command):
    """These notices are for people who may not see the channel."""

    notices: tuple[Notice, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        return replace(session, notices=tuple(n for n in session.notices if n not in self.notices))


@dataclass(frozen=True)
class Posted(Pinged):
    """The lobby, the announcement or the board has been sent or edited."""

    number: int = 0  # the action number that it shows
    announcement: bool = False

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, message = session.stage, session.message
        if message is None or message.id != self.message_id:
            session = session if message is None else replace(session, deletions=None)
            session, message = super().apply(session, ctx), Message(self.message_id, ctx.now)
        if self.announcement and isinstance(stage, Starting):
            # The announcement stays for good, and the board goes below it.
            stage, message = stages.begin(stage, self.message_id, ctx), None
        elif isinstance(stage, Playing) and (stage.number, stage.wait.shown_at) == (
            self.number,
            None,
        ):
            stage = stage.with_wait(replace(stage.wait, shown_at=ctx.time))
        return replace(session, stage=stage, message=message, clock=replace(ctx.clock, stop=None))


@dataclass(frozen=True)
class PostFailed(Command):
    fault: Fault
    parked: bool

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, earlier = session.stage, session.clock.stop
        stop = Stop(self.fault, self.parked, earlier.lasted if earlier else NO_TIME)
        if stop.parked or stop.lasted > ATTENTION_SPAN:
            stage = _unwatched(stage)
        return replace(session, stage=stage, clock=replace(session.clock, stop=stop))


def _unwatched(stage: Stage) -> Stage:
    """Nobody is looking any more, so they are called again when the board is back."""
    if not isinstance(stage, Playing):
        return stage
    return replace(stage, present=None, wait=replace(stage.wait, called=frozenset()))


@dataclass(frozen=True)
class Repost(Command):
    """The board is wanted as a new message, at the foot of the channel."""

    def apply(self, session: Session, ctx: Context) -> Session:
        return replace(session, message=session.message and replace(session.message, outdated=True))


@dataclass(frozen=True)
class AskForBoard(Repost):
    """Anybody may ask, which must not become a way to flood a channel."""

    def apply(self, session: Session, ctx: Context) -> Session:
        number = session.stage.number if isinstance(session.stage, Begun) else 0
        since = ctx.now - timedelta(minutes=1)
        recent = [(at, shown) for at, shown in session.reposts if shown == number and at > since]
        if len(recent) >= REPOSTS_A_MINUTE:
            raise Refusal("reposted-often")
        return replace(
            super().apply(session, ctx),
            reposts=(*recent, (ctx.now, number)),
            deletions=None,
            notices=tuple(each for each in session.notices if not isinstance(each.event, Parked)),
        )


@dataclass(frozen=True)
class BoardDeleted(Command):
    """It is posted again at once. If that is deleted too, the waits grow until the game parks."""

    message_id: int

    def apply(self, session: Session, ctx: Context) -> Session:
        message, earlier = session.message, session.deletions
        if message is None or message.id != self.message_id:
            return session
        times = 1 + (
            earlier.times if earlier and ctx.now - message.posted_at < timedelta(hours=1) else 0
        )
        if parked := times > len(REPOST_WAITS):
            ctx.emit(Parked(tuple(session.players.values())))
            session = replace(session, stage=_unwatched(session.stage))
        if times == 1:  # its pings went with it, and are worth sending once more
            notices = (
                replace(each, message_id=None) if each.message_id == message.id else each
                for each in session.notices
            )
            session = replace(session, notices=tuple(notices))
        deletions = Deletions(times, None if parked else ctx.now + REPOST_WAITS[times - 1])
        clock = replace(session.clock, stop=Stop(Fault.DELETED, parked))
        return replace(session, message=None, deletions=deletions, clock=clock)


class Seen(IntEnum):
    """What a game's players have seen of it since the backup. The table `restored` holds these."""

    NOTHING = 0
    SEED = 1  # and so every draw
    DRAWS = 2


@dataclass(frozen=True)
class Restored(Repost):
    """The session has come out of a backup, so the channel may show a later one."""

    seen: Seen
    fresh_seed: str = field(repr=False)

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, seed = session.stage, session.seed
        if isinstance(stage, Begun):
            unrated = stage.rated and self.seen is not Seen.NOTHING
            ctx.emit(WentBack(unrated))
            stage = replace(stage, rated=stage.rated and not unrated)
        elif self.seen is Seen.SEED:
            seed = self.fresh_seed
        spoilt = self.seen is Seen.SEED and not stage.options.policy.outlives_its_seed
        if spoilt and isinstance(stage, Playing) and not stage.playing_out:
            stage = stages.end(stage, Cause.SEED_SHOWN, ctx)
        # Discord may still know the nonces that came after the backup.
        sent = session.sent + int(ctx.now.timestamp())
        return replace(super().apply(session, ctx), stage=stage, seed=seed, sent=sent)


@dataclass(frozen=True)
class NonceSpent(Command):
    """Discord says that the message sent with the latest nonce has been deleted."""

    def apply(self, session: Session, ctx: Context) -> Session:
        return replace(session, sent=session.sent + 1)


@dataclass(frozen=True)
class Buried(Command):
    """Chat has pushed the board up the channel."""

    def apply(self, session: Session, ctx: Context) -> Session:
        message = session.message
        if message is None or message.buried_at is not None:
            return session
        return replace(session, message=replace(message, buried_at=ctx.time))


@dataclass(frozen=True)
class GiveUp(Command):
    """Close a table whose channel cannot be reached. Its record is kept."""

    def apply(self, session: Session, ctx: Context) -> Session:
        stage = stages.end(session.stage, Cause.UNREACHABLE, ctx)
        ctx.emit(GaveUp())
        return replace(session, stage=stage, clock=replace(session.clock, stop=None))
