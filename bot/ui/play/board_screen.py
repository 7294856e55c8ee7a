"""The board's message, which the whole channel sees."""

from collections.abc import Sequence
from functools import partial

from bot.posting.reports import AskForBoard
from bot.session.commands.seats import Skip
from bot.session.story import Story
from bot.session.table_events import Notice
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.page import Button, Page, button_id, in_rows
from bot.ui.play.action_buttons import turn_buttons
from bot.ui.play.board_picture import board_picture, final_picture
from bot.ui.play.board_text import board_text
from bot.ui.play.open_actions import ANYBODY, ON_THE_BOARD, table_buttons, turn_rows
from bot.ui.request import Done, Request, failed_post
from bot.ui.router import on
from bot.ui.words import Words


def board_page(
    t: Words, view: GameView, story: Story, notices: Sequence[Notice] = (), foot: str = ""
) -> Page:
    t = t.at(view)
    do = partial(button_id, view.id)
    always = [
        Button(t("button-history"), do("history", "latest", "")),
        Button(t("button-more"), do("more")),
    ]
    if isinstance(view, PlayingView):
        choices, in_force = turn_buttons(t, view), table_buttons(t, view, ANYBODY, *ON_THE_BOARD)
        rows = turn_rows(t, view, choices, [*in_force, *always])
        lettered = [button.label for button in choices] if view.draw else []
        attachments = [board_picture(t, view, story, lettered)]
    else:
        assert isinstance(view, EndedView)
        again = table_buttons(t, view, ANYBODY, "rematch", "keep")
        review = [Button(t("button-review"), do("review"))] if story.turns else []
        rows = [*in_rows(again), [*review, *always]]
        attachments = [final_picture(t, view, story)]
    pings = [notice.user_id for notice in notices]
    return Page(board_text(t, view, story, notices, foot), rows, attachments, pings)


async def repost(request: Request) -> None:
    await request.find_game(finished_too=True)
    before = (await request.run(AskForBoard())).view
    if (view := await request.catch_up()) and not failed_post(view.stop):
        posted = view.message_id != before.message_id
        await request.show(request.t("board-is-below") if posted else request.t("board-is-coming"))


@on("skip")
async def skip(request: Request, number: int) -> Done:
    return await request.run(Skip(request.person, number))


@on("rematch")
async def rematch(request: Request) -> Done:
    return await _play_again(request, keep_playing=False)


@on("keep_playing")
async def keep_playing(request: Request) -> Done:
    return await _play_again(request, keep_playing=True)


async def _play_again(request: Request, *, keep_playing: bool) -> Done:
    ended, person = await request.game(), request.person
    changed = await request.games.play_again(ended.id, person, keep_playing=keep_playing)
    return request.turn_to_lobby(changed)
