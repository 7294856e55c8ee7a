"""Which of a person's games need them, and which of those first."""

from datetime import UTC, datetime

from bot.service import queries
from bot.service.games import Games
from bot.session.table_events import Called, NoChoiceLately, Notice
from bot.session.table_view import PlayingView, SessionView

_NOW, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


async def waiting_for(games: Games, user_id: int) -> list[PlayingView]:
    """A parked game is left out, as nobody would see the move."""
    waiting = (
        view
        for view in await games.views(await queries.games_played_by(games, user_id))
        if isinstance(view, PlayingView) and view.waits_for(user_id)
        if not (view.stop and view.stop.parked)
    )
    return sorted(waiting, key=lambda view: urgency(view, user_id))


def urgency(view: SessionView, user_id: int) -> tuple[bool, bool, datetime]:
    """A key to sort by: first the games that wait for them, then those with news, soonest first."""
    waits = isinstance(view, PlayingView) and view.waits_for(user_id)
    due = None
    if isinstance(view, PlayingView) and not view.halted:
        due = _NOW if view.live else view.deadline
    return not waits, not (waits or news_for(view, user_id)), due or _NEVER


def news_for(view: SessionView, user_id: int) -> list[Notice]:
    """Their notices, apart from those about how the game stands, which its view tells better."""
    own = (notice for notice in view.notices if notice.user_id == user_id)
    return [notice for notice in own if not isinstance(notice.event, Called | NoChoiceLately)]
