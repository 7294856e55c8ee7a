"""What becomes of the table's messages: Discord's answers, and what happens in the channel."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.refusal import Refusal
from bot.session import stages
from bot.session.clock import NO_TIME, Fault, Stop
from bot.session.commands.base import Command
from bot.session.context import Context
from bot.session.state import Begun, Message, Playing, Session, Starting
from bot.session.table_events import Cause, GaveUp, Notice

ATTENTION_SPAN = timedelta(minutes=1)  # how long after acting somebody is taken to be looking
REPOSTS_A_MINUTE = 5


@dataclass(frozen=True)
class Pinged(Command):
    """A new message has pinged people with these notices."""

    message_id: int
    notices: tuple[Notice, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        notices = (
            replace(each, message_id=self.message_id) if each in self.notices else each
            for each in session.notices
        )
        return replace(session, notices=tuple(notices), sent=session.sent + 1)


@dataclass(frozen=True)
class Posted(Pinged):
    """The lobby, the announcement or the board has been sent or edited."""

    number: int = 0  # the action number that it shows
    announcement: bool = False

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, message = session.stage, session.message
        if message is None or message.id != self.message_id:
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
        if isinstance(stage, Playing) and (stop.parked or stop.lasted > ATTENTION_SPAN):
            # Nobody is looking any more, so they are called again when the board is back.
            stage = replace(stage, present=None, wait=replace(stage.wait, called=frozenset()))
        return replace(session, stage=stage, clock=replace(session.clock, stop=stop))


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
        return replace(super().apply(session, ctx), reposts=(*recent, (ctx.now, number)))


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
