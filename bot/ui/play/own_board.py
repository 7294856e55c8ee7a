"""A board for one person, away from its channel: in a direct message, or on a private page."""

from collections.abc import Sequence
from dataclasses import replace

from bot.refusal import Refusal
from bot.service import queries
from bot.service.games import Damaged, Games
from bot.service.sight import may_see
from bot.service.waiting import waiting_for
from bot.session.story import Story
from bot.session.table_events import Notice
from bot.session.table_view import GameView, PlayingView, SessionView
from bot.ui.lobby.lobby_screen import lobby_message
from bot.ui.page import TEXT_LIMIT, Button, Page, Style, button_id, in_rows
from bot.ui.play.action_buttons import turn_buttons
from bot.ui.play.board_screen import board_page
from bot.ui.play.headline import headline
from bot.ui.play.open_actions import turn_rows
from bot.ui.play.turn_lines import fitted, story_lines, story_start, turn_line
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.words import Words, clipped, link


async def table_page(
    t: Words, games: Games, view: SessionView, notices: Sequence[Notice] = (), foot: str = ""
) -> Page:
    """The lobby or the board, as the channel has it but for its last line."""
    if isinstance(view, GameView):
        return board_page(t, view, await _story(games, view, story_start(view)), notices, foot)
    page = await lobby_message(t, view, notices, games.trials)
    return replace(page, text=f"{page.text}\n{foot}".rstrip())


async def board_since(t: Words, games: Games, view: PlayingView, since: int) -> Page:
    """The board, with what followed that action as its text."""
    story = await _story(games, view, min(since, story_start(view)))
    return replace(board_page(t, view, story), text=what_followed(t, view, story, since))


def own_copy(t: Words, view: SessionView, user_id: int, page: Page) -> Page:
    """The channel's page for one person, who is not shown another's choices."""
    if isinstance(view, PlayingView) and not view.waits_for(user_id):
        turn = Page("", turn_rows(t, view, turn_buttons(t, view))).buttons
        theirs = {button.id for button in turn if button.id.verb != "hand"}
        page = replace(page, rows=in_rows(b for b in page.buttons if b.id not in theirs))
    return page


def what_followed(t: Words, view: GameView, story: Story, number: int) -> str:
    """The turn in which somebody acted after this action number, those since, and what is next."""
    t, turns = t.at(view), story.since(number + 1).turns
    own = [turn_line(t, view.rules, turn) for turn in turns[:1]]
    others = story_lines(t, view.rules, Story(turns=turns[1:]))
    return "\n".join(
        [*fitted(t, own, TEXT_LIMIT // 3), *fitted(t, others, TEXT_LIMIT // 3), headline(t, view)]
    )


async def _story(games: Games, view: GameView, since: int) -> Story:
    try:
        return await games.story(view, since)
    except Damaged:  # the position does not depend on the log
        return Story()


def link_line(t: Words, view: SessionView) -> str:
    return t("own-board-link", link=link(view.place, view.message_id))


def next_game_button(t: Words) -> Button:
    return Button(t("button-next-game"), button_id(0, "next_game"), Style.GOOD)


def stop_button(t: Words) -> Button:
    return Button(t("button-stop-messages"), button_id(0, "stop_messages"))


async def show_own_board(
    request: Request, view: SessionView, *, since: int | None = None, lead: str = ""
) -> None:
    t, user_id, view = request.t, request.person.id, await request.catch_up() or view
    mine = isinstance(view, PlayingView) and view.waits_for(user_id)
    buttons = [next_game_button(t)] if not mine and await _waiting(request) else []
    buttons.append(Button(t("button-your-games"), button_id(0, "games", 0)))
    if request.origin.in_direct_message:
        buttons.append(stop_button(t))
    if since is not None and isinstance(view, PlayingView):
        page = await board_since(t, request.games, view, since)
    else:
        page = await table_page(t, request.games, view)
    foot = link_line(t, view)
    text = clipped(f"{lead}\n{page.text}".lstrip(), TEXT_LIMIT - len(foot) - 1)
    page = own_copy(t, view, user_id, replace(page, text=f"{text}\n{foot}")).with_buttons(buttons)
    await request.interaction.show(page)  # `request.show` would add a way back to this very page


async def offer_next_game(request: Request, done: Done) -> None:
    """After a move over days that passes the turn. Nobody is drawn away from a live table."""
    if done.moved_at is None or (isinstance(done.view, GameView) and done.view.live):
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
