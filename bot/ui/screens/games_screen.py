"""A person's games: what each has to tell them, and how the finished ones ended."""

from collections.abc import Sequence
from contextlib import suppress

from bot.delivery.page import TEXT_LIMIT, Button, Page, button_id, in_rows
from bot.refusal import Refusal
from bot.service.waiting import news_for, urgency
from bot.session.table_events import Cause, GameEnded, TableEvent
from bot.session.table_view import EndedView, GameView, LobbyView, PlayingView, View
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.text.league_lines import listed_leagues
from bot.ui.text.notice_lines import news
from bot.ui.words import Words, link

GAMES_A_PAGE = 10
NAMES_SHOWN = 2


@on("games")
async def list_games(request: Request, start: int = 0) -> None:
    """Those that concern them now, most pressing first, and then the finished ones."""
    games, user_id, current = request.games, request.person.id, {}
    for game_id in await games.database.read.games.concerning(user_id):
        with suppress(Refusal):  # a damaged game is left out
            loaded = await games.load(game_id)
            current[game_id] = loaded.view()
            if loaded.due:  # a link is no use if its board was deleted while the bot was down
                request.runtime.wake(game_id)
    pressing = sorted(current, key=lambda game_id: urgency(current[game_id], user_id))
    every = list(dict.fromkeys([*pressing, *await games.database.read.games.finished_by(user_id)]))
    start = start if start < len(every) else 0
    wanted = every[start : start + GAMES_A_PAGE]
    past = await games.views(each for each in wanted if each not in current)
    views = [*(current[each] for each in wanted if each in current), *past]
    later = len(every) - start - len(wanted)
    joined = [] if start else await request.runtime.leagues.naming(user_id)
    leagues = listed_leagues(request.t, joined, user_id)
    await request.show(games_page(request.t, views, user_id, start, later, leagues))


def games_page(
    t: Words,
    views: Sequence[View],
    user_id: int,
    earlier: int = 0,
    later: int = 0,
    leagues: Sequence[str] = (),
) -> Page:
    """`earlier` and `later` are how many games are listed before these, and after."""
    if not (views or earlier or later or leagues):
        return Page(t("games-none"))
    entries = _entries_that_fit(t, views, user_id, taken=len("\n".join(leagues)))
    later += len(views) - len(entries)
    shown = views[: len(entries)]
    opens = [Button(t("button-game", game=v.id), button_id(v.id, "own_board")) for v in shown]
    turns = []
    if earlier:
        turns.append(
            Button(t("button-back"), button_id(0, "games", max(earlier - GAMES_A_PAGE, 0)))
        )
    if later:
        following = button_id(0, "games", earlier + len(entries))
        turns.append(Button(t("button-more-games", count=later), following))
    foot = [t("games-how-to-open")]
    return Page(
        "\n".join([t("games-heading"), *entries, *leagues, *foot]),
        [*in_rows(opens), *in_rows(turns)],
    )


def _entries_that_fit(t: Words, views: Sequence[View], user_id: int, taken: int) -> list[str]:
    """A line for each game, with its news below, leaving room for a few lines more."""
    entries = [_entry(t, view, user_id) for view in views]
    while len("\n".join(entries)) > TEXT_LIMIT - 300 - taken:
        entries.pop()
    return entries


def _entry(t: Words, view: View, user_id: int) -> str:
    people = view.people if isinstance(view, LobbyView | GameView) else []
    others = [person for person in people if person.id != user_id][:NAMES_SHOWN]
    state = _state(t, view, user_id)
    line = t(
        "games-entry", link=link(view), game=view.id, people=others, count=len(others), state=state
    )
    told = (n for n in news_for(view, user_id) if not _is_plain_ending(n.event))
    lines = dict.fromkeys(f"  - {news(t, view, notice)}" for notice in told)
    return "\n".join([line, *lines])


def _is_plain_ending(event: TableEvent) -> bool:
    """A game's own line says as much."""
    return isinstance(event, GameEnded) and event.cause is not Cause.MODERATOR


def _state(t: Words, view: View, user_id: int) -> str:
    if view.stop is not None and view.stop.parked:
        return t("state-parked", why=t(f"fault-{view.stop.fault}"))
    if isinstance(view, EndedView):
        return _ending(t, view, user_id)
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


def _ending(t: Words, view: EndedView, user_id: int) -> str:
    """A seat's result belongs to whoever began in it. A substitute is told it too."""
    began = [colour for colour, person in view.first_players.items() if person.id == user_id]
    own = began or view.colours_of(user_id)
    if not own or not view.result.places:
        return t("state-over")
    best = min(map(view.result.placing, own))
    return t("state-placed", place=best.place, sides=len(view.rules.sides), shared=best.shared)
