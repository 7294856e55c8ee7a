"""A solo game that is left idle: it pings once at most, and gives up its channel to another."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.refusal import Refusal
from bot.session import table_events as e
from bot.session.commands.base import Command
from bot.session.commands.whole_table import at_pace
from bot.session.context import Context
from bot.session.options import Pace
from bot.session.state import Playing, Session, Stage

STEPS_ASIDE_AFTER = timedelta(minutes=5)

# The pings that come of nothing but waiting.
_WHILE_IDLE = (e.Called, e.Resumed, e.AllowanceSpent, e.ClosingSoon)


class ChannelBusy(Refusal):
    pass


class StepAside(Command):
    """Somebody wants this game's channel. It is refused unless the game is solo and idle."""

    def apply(self, session: Session, ctx: Context) -> Session:
        table = session.stage
        if not (isinstance(table, Playing) and _is_idle(table, ctx)):
            raise ChannelBusy("channel-busy")
        # A private page changes only when it is pressed, so nothing may wait to be watched.
        table = replace(at_pace(table, Pace.DAYS), aside=True, offers=())
        return replace(session, stage=table, clock=ctx.clock.running)


def follow_idleness(
    before: Stage, table: Playing, events: Sequence[e.TableEvent], ctx: Context, *, pressed: bool
) -> tuple[Playing, list[e.TableEvent]]:
    """A solo game after a command, and those of its events that its player may be pinged for."""
    still_solo = isinstance(before, Playing) and before.solo
    back = isinstance(before, Playing) and before.desertion and not table.desertion
    if pressed or back or not still_solo:
        table = replace(table, idle_since=ctx.time, pinged_idle=False)
    if table.pinged_idle:
        return table, [event for event in events if not isinstance(event, _WHILE_IDLE)]
    if not pressed and any(isinstance(event, _WHILE_IDLE) for event in events):
        table = replace(table, pinged_idle=True)
    return table, list(events)


def _is_idle(table: Playing, ctx: Context) -> bool:
    waiting = bool(table.awaited) or table.halted
    return table.solo and waiting and ctx.time - table.idle_since >= STEPS_ASIDE_AFTER
