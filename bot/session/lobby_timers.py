"""What happens to a lobby that is left alone."""

from dataclasses import replace
from datetime import timedelta

from bot.session.clock import Clock
from bot.session.commands.base import Command, StageCommand, Timer
from bot.session.commands.next_game import Deal
from bot.session.context import Context
from bot.session.options import Pace
from bot.session.stages import end, require_lobby
from bot.session.state import Lobby, Session, Stage
from bot.session.table_events import Cause, Joined, StillWaiting

LIVE_LOBBY_LASTS = timedelta(hours=1)
LOBBY_LASTS = timedelta(weeks=1)
TIME_TO_ACCEPT = timedelta(days=1)


def lobby_timer(lobby: Lobby, clock: Clock) -> Timer:
    if lobby.deals_at is not None:
        return Timer(clock.when(lobby.deals_at), Deal())
    used_at = clock.when(lobby.used_at)
    if lobby.options.pace.live:
        return Timer(used_at + LIVE_LOBBY_LASTS, WaitOverDays() if lobby.awaited else Expire())
    if (lobby.rematch or len(lobby.people) > 1) and not lobby.reminded:
        return Timer(used_at + TIME_TO_ACCEPT, RemindCreator())
    return Timer(used_at + LOBBY_LASTS, Expire())


class Expire(StageCommand):
    """Close a lobby, or a game, that nobody has touched for too long."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return end(stage, Cause.UNUSED, ctx)


class WaitOverDays(StageCommand):
    """Those who were invited to a live game have not come, so it is to be played over days."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return replace(stage, options=replace(stage.options, pace=Pace.DAYS))


class RemindCreator(Command):
    """So that those who have joined do not lose their game to one who never comes."""

    def apply(self, session: Session, ctx: Context) -> Session:
        lobby = require_lobby(session.stage)
        if not any(isinstance(notice.event, Joined) for notice in session.notices):
            ctx.emit(StillWaiting())
        return replace(session, stage=replace(lobby, reminded=True))
