"""A board for one person, away from its channel: in a direct message, or on a private page."""

from collections.abc import Sequence
from dataclasses import replace

from bot.refusal import Refusal
from bot.service import queries
from bot.service.games import Games
from bot.service.sight import may_see
from bot.service.waiting import waiting_for
from bot.session.table_events import Notice
from bot.session.table_view import GameView, PlayingView, SessionView
from bot.ui.league.table_lines import in_league
from bot.ui.lobby.lobby_page import lobby_message
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.play.action_buttons import turn_buttons
from bot.ui.play.board_screen import board_page
from bot.ui.play.lately import recent_story
from bot.ui.play.open_actions import turn_controls
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.words import Words, link


async def table_page(
    t: Words, games: Games, view: SessionView, notices: Sequence[Notice] = (), foot: str = ""
) -> Page:
    """The lobby or the board, as the channel has it, with any `foot` in its last line."""
    league = await in_league(t, games, view)
    if league.foot:  # on the same line, as a board has few to spare
        foot = " · ".join(filter(None, [league.foot, foot.removeprefix("-# ")]))
    if isinstance(view, GameView):
        story = await recent_story(games, view)
        return board_page(t, view, story, notices, f"{league.outcome}\n{foot}".strip())
    page = await lobby_message(t, view, notices, games.trials)
    return replace(page, text=f"{page.text}\n{foot}".rstrip())


def own_copy(t: Words, view: SessionView, user_id: int, page: Page) -> Page:
    """The channel's page for one person, who is not shown another's choices."""
    if isinstance(view, PlayingView) and not view.waits_for(user_id):
        turn = [*turn_buttons(t, view), *turn_controls(t, view)]
        theirs = {button.id for button in turn if button.id.verb != "hand"}
        page = replace(page, rows=in_rows(b for b in page.buttons if b.id not in theirs))
    return page


def link_line(t: Words, view: SessionView) -> str:
    if isinstance(view, GameView) and view.aside:
        return ""
    return t("own-board-link", link=link(view.place, view.message_id))


def next_game_button(t: Words) -> Button:
    return Button(t("button-next-game"), button_id(0, "next_game"), Style.GOOD)


def stop_button(t: Words) -> Button:
    return Button(t("button-stop-messages"), button_id(0, "stop_messages"))


async def show_own_board(
    request: Request, view: SessionView, *, moved: bool = True, lead: str = ""
) -> None:
    t, user_id, view = request.t, request.person.id, await request.catch_up() or view
    mine = isinstance(view, PlayingView) and view.waits_for(user_id)
    buttons = [next_game_button(t)] if not mine and await _waiting(request) else []
    buttons.append(Button(t("button-your-games"), button_id(0, "games", 0)))
    if request.origin.in_direct_message:
        buttons.append(stop_button(t))
    page = await table_page(t, request.games, view, foot=link_line(t, view))
    page = replace(page, text=f"{lead}\n{page.text}".lstrip()).still_unless(moved)
    await request.show_as_it_is(own_copy(t, view, user_id, page).with_buttons(buttons))


async def offer_next_game(request: Request, done: Done) -> None:
    """After a move over days that passes the turn. Nobody is drawn away from a live table."""
    if not done.chose or (isinstance(done.view, GameView) and done.view.live):
        return
    if not set(await queries.games_played_by(request.games, request.person.id)) - {done.view.id}:
        return
    await request.catch_up()  # the computers' turns may bring it back to them
    t, waiting = request.t, [view.id for view in await _waiting(request)]
    if waiting and done.view.id not in waiting:
        await request.say(Page(t("games-waiting", count=len(waiting)), [[next_game_button(t)]]))


@on("next_game")
async def next_game(request: Request) -> None:
    """A game that they cannot reach is passed over, unless there is no other."""
    refusal = Refusal("games-waiting", count=0)
    for view in await waiting_for(request.games, request.person.id):
        try:
            await request.turn_to(view.id)
        except Refusal as error:
            refusal = error
        else:
            await own_board(request)
            return
    raise refusal


@on("own_board")
async def own_board(request: Request) -> None:
    await show_own_board(request, await request.view())


async def _waiting(request: Request) -> list[PlayingView]:
    views = await waiting_for(request.games, request.person.id)
    return [view for view in views if await may_see(request.interaction.sight, view.place)]
