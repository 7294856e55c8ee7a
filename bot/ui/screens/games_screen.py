"""A person's games, and what each has to tell them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from bot.delivery.page import TEXT_LIMIT, Page
from bot.refusal import Refusal
from bot.session.table_events import Called, Notice
from bot.session.table_view import LobbyView, PlayingView, View
from bot.ui.request import Request
from bot.ui.text.notice_lines import news
from bot.ui.words import Words, link

MOST_GAMES_LISTED = 10

_NOW, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


async def list_games(request: Request) -> None:
    games, user_id = request.games, request.person.id
    views = []
    for game_id in await games.database.read.games.concerning(user_id):
        with suppress(Refusal):  # a damaged game is left out
            loaded = await games.load(game_id)
            views.append(loaded.view())
            if loaded.due:  # a link is no use if its board was deleted while the bot was down
                request.runtime.wake(game_id)
    await request.show(games_page(request.t, views, user_id))


def games_page(t: Words, views: Sequence[View], user_id: int) -> Page:
    if not views:
        return Page(t("games-none"))

    def urgency(view: View) -> tuple[bool, bool, datetime]:
        waits = isinstance(view, PlayingView) and view.waits_for(user_id)
        due = None
        if isinstance(view, PlayingView) and not view.halted:
            due = _NOW if view.live else view.deadline
        return not waits, not (waits or _news(view, user_id)), due or _NEVER

    entries = [_entry(t, view, user_id) for view in sorted(views, key=urgency)[:MOST_GAMES_LISTED]]
    while len("\n".join(entries)) > TEXT_LIMIT - 100:
        entries.pop()
    rest = [t("games-more", count=len(views) - len(entries))] if len(views) > len(entries) else []
    return Page("\n".join([t("games-heading"), *entries, *rest]))


def _news(view: View, user_id: int) -> list[Notice]:
    return [n for n in view.notices if n.user_id == user_id and not isinstance(n.event, Called)]


def _entry(t: Words, view: View, user_id: int) -> str:
    line = t("games-entry", link=link(view), game=view.id, state=_state(t, view, user_id))
    lines = dict.fromkeys(f"  - {news(t, view, notice)}" for notice in _news(view, user_id))
    return "\n".join([line, *lines])


def _state(t: Words, view: View, user_id: int) -> str:
    if view.stop is not None and view.stop.parked:
        return t("state-parked", why=t(f"fault-{view.stop.fault}"))
    if not isinstance(view, PlayingView):
        return t("state-lobby") if isinstance(view, LobbyView) else t("state-over")
    if view.halted:
        return t("state-paused")
    t = t.at(view)
    state = (
        t("state-your-turn")
        if view.waits_for(user_id)
        else t("state-waiting", colours=view.waiting_for)
    )
    return t("state-due", state=state, due=view.deadline) if view.deadline else state
