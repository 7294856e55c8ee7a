"""A person's games, open and finished, and the server's lobbies that they could join."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from bot.refusal import Refusal
from bot.service import queries
from bot.service.sight import ChannelLost, Unreachable, may_see
from bot.service.waiting import news_for, urgency
from bot.session.table_events import Cause, GameEnded, TableEvent
from bot.session.table_view import EndedView, GameView, LobbyView, PlayingView, SessionView
from bot.ui.league.league_lines import listed_leagues
from bot.ui.lobby.finding import open_lobbies, waiting_lobby
from bot.ui.notice_lines import news
from bot.ui.page import TEXT_LIMIT, Button, Page, button_id, in_rows
from bot.ui.request import Request
from bot.ui.room import Room
from bot.ui.router import on
from bot.ui.words import Words, link

GAMES_A_PAGE = 10
MOST_TRIED = 50  # finished games for one page, as any number may be hidden
NAMES_SHOWN = 2
LOBBIES_SHOWN = 5


class Listed(NamedTuple):
    position: int  # among all of the person's games
    text: str
    opens: int | None = None  # the game's id, if they can open it


@on("games")
async def list_games(request: Request, start: int = 0) -> None:
    """List the person's current games, most pressing first, and then their finished ones."""
    t, user_id, games = request.t, request.person.id, request.games
    current, due = await _current(request)
    total = len(current) + await queries.count_finished_games(games, user_id)
    start = start if start < total else 0
    finished = await queries.finished_games(
        games, user_id, max(start - len(current), 0), MOST_TRIED
    )
    entries, following = [], start
    for game_id in [*list(current)[start:], *finished]:
        with suppress(Refusal):  # one that is damaged, or that they may not see, is left out
            view = current.get(game_id) or await games.view(game_id)
            entries.append(await _listed(request, view, following))
        following += 1
        if len(entries) == GAMES_A_PAGE:
            break
    leagues = [] if start else await open_league_lines(request, user_id)
    lobbies = [] if start else await _lobbies(request, but=current)
    await request.show(games_page(t, entries, range(start, following), total, leagues, lobbies))
    # A link is no use if its board was deleted while the bot was down.
    await asyncio.gather(*map(request.interaction.catch_up, due))


async def open_league_lines(
    request: Request, user_id: int, guild_id: int | None = None
) -> list[str]:
    """A line for each of somebody's open leagues that the reader may see."""
    leagues = [
        league
        for league in await request.services.leagues.joined_by(user_id, guild_id)
        if await may_see(request.interaction.sight, league.place)
    ]
    return await asyncio.to_thread(listed_leagues, request.t, leagues, user_id) if leagues else []


def games_page(
    t: Words,
    entries: Sequence[Listed],
    span: range,
    total: int,
    leagues: Sequence[str] = (),
    lobbies: Sequence[LobbyView] = (),
) -> Page:
    """`span` is the positions that these entries were found among, out of `total`."""
    waiting = [waiting_lobby(t, view) for view in lobbies]
    to_join = [t("games-to-join"), *(f"- {line}" for line, _ in waiting)] if waiting else []
    joins = in_rows(button for _, button in waiting)
    if not (entries or span.start or span.stop < total or leagues):
        return Page("\n".join([t("games-none"), *to_join]), joins)
    room = Room(TEXT_LIMIT - 300)  # the rest is for the heading and the foot
    room.reserve(*leagues, *to_join)
    shown = list(takewhile(lambda each: room.take(each.text), entries)) or entries[:1]
    following = entries[len(shown)].position if len(shown) < len(entries) else span.stop
    opens = [
        Button(t("button-game", game=each.opens), button_id(each.opens, "own_board"))
        for each in shown
        if each.opens
    ]
    paging = []
    if span.start:
        earlier = button_id(0, "games", max(span.start - GAMES_A_PAGE, 0))
        paging.append(Button(t("button-back"), earlier))
    if following < total:
        later = button_id(0, "games", following)
        paging.append(Button(t("button-more-games", count=total - following), later))
    lines = [t("games-heading"), *(each.text for each in shown), *leagues, t("games-how-to-open")]
    return Page("\n".join([*lines, *to_join]), [*in_rows(opens), *joins, *in_rows(paging)])


async def _lobbies(request: Request, but: Collection[int]) -> list[LobbyView]:
    """Other people's, apart from those that have invited this person and so are listed already."""
    found = []
    async for view in open_lobbies(request):
        if view.id not in but:
            found.append(view)
        if len(found) == LOBBIES_SHOWN:
            break
    return found


async def _current(request: Request) -> tuple[dict[int, SessionView], list[int]]:
    """The games that concern them, most pressing first, and the ids of those with work due."""
    games, user_id, views, due = request.games, request.person.id, [], []
    for game_id in await queries.games_concerning(games, user_id):
        with suppress(Refusal):  # a damaged game is left out
            loaded = await games.load(game_id)
            views.append(loaded.view())
            if loaded.due:
                due.append(game_id)
    views.sort(key=lambda view: urgency(view, user_id))
    return {view.id: view for view in views}, due


async def _listed(request: Request, view: SessionView, position: int) -> Listed:
    t = request.t
    try:
        await request.interaction.sight.check(view.place)
    except (ChannelLost, Unreachable) as error:
        lost = isinstance(error, ChannelLost)
        return Listed(position, t("games-out-of-reach", game=view.id, lost=lost))
    return Listed(position, game_entry(t, view, request.person.id), view.id)


def game_entry(t: Words, view: SessionView, user_id: int) -> str:
    """The game's line, with its news below."""
    people = view.people if isinstance(view, LobbyView | GameView) else []
    others = [person for person in people if person.id != user_id][:NAMES_SHOWN]
    state = _state(t, view, user_id)
    line = t(
        "games-entry",
        link=link(view.place, view.message_id),
        game=view.id,
        people=others,
        count=len(others),
        state=state,
    )
    told = (n for n in news_for(view, user_id) if not _is_plain_ending(n.event))
    lines = dict.fromkeys(f"  - {news(t, view, notice)}" for notice in told)
    return "\n".join([line, *lines])


def _is_plain_ending(event: TableEvent) -> bool:
    """Whether it is an ending that the game's own line tells of already."""
    return isinstance(event, GameEnded) and event.cause is not Cause.MODERATOR


def _state(t: Words, view: SessionView, user_id: int) -> str:
    if view.stop is not None and view.stop.parked:
        return t("state-parked", why=t(f"fault-{view.stop.fault}"))
    if isinstance(view, EndedView):
        return _ending(t, view, user_id)
    if not isinstance(view, PlayingView):
        return t("state-lobby") if isinstance(view, LobbyView) else t("state-over")
    if view.halted:
        return t("state-paused")
    t = t.at(view)
    if view.waits_for(user_id):
        state = t("state-your-turn")
    else:
        state = t("state-waiting", colours=view.waiting_for)
    return t("state-due", state=state, due=view.deadline) if view.deadline else state


def _ending(t: Words, view: EndedView, user_id: int) -> str:
    """A seat's result belongs to whoever began in it. A substitute is told it too."""
    began = [colour for colour, person in view.counted_players.items() if person.id == user_id]
    own = began or view.colours_of(user_id)
    if not own or not view.result.places:
        return t("state-over")
    best = min(map(view.result.placing, own))
    return t("state-placed", place=best.place, sides=len(view.rules.sides), shared=best.shared)
