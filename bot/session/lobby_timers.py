"""What happens to a lobby that is left alone."""

from dataclasses import replace
from datetime import timedelta

from bot.session.clock import GameTime
from bot.session.commands.base import Command, StageCommand
from bot.session.commands.next_game import Deal
from bot.session.context import Context
from bot.session.options import Pace
from bot.session.stages import require_lobby
from bot.session.state import Lobby, Session, Stage
from bot.session.table_events import Joined, StillWaiting

LIVE_LOBBY_LASTS = timedelta(hours=1)
LOBBY_LASTS = timedelta(weeks=1)
TIME_TO_ACCEPT = timedelta(days=1)


def next_in_lobby(lobby: Lobby) -> tuple[GameTime, Command | None]:
    """When, and what. With no command, the lobby closes."""
    if lobby.deals_at is not None:
        return lobby.deals_at, Deal()
    if lobby.options.pace.live:
        return lobby.used_at + LIVE_LOBBY_LASTS, WaitOverDays() if lobby.awaited else None
    if (lobby.rematch or len(lobby.people) > 1) and not lobby.reminded:
        return lobby.used_at + TIME_TO_ACCEPT, RemindCreator()
    return lobby.used_at + LOBBY_LASTS, None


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
