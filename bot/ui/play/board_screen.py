"""The board's message, which the whole channel sees."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.posting.reports import AskForBoard
from bot.session.commands.base import Tick
from bot.session.commands.seats import Skip
from bot.session.commands.whole_table import AgreeToRematch
from bot.session.story import Story
from bot.session.table_events import Motion, Notice, RematchAgreed
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.page import Button, Page, Style, button_id, in_rows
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
        rows = turn_rows(t, view, choices, [*in_force, *_speed_up_button(t, view), *always])
        lettered = [button.label for button in choices] if view.draw else []
        attachments = [board_picture(t, view, story, lettered)]
    else:
        assert isinstance(view, EndedView)
        again = table_buttons(t, view, ANYBODY, "rematch")
        review = [Button(t("button-review"), do("review"))] if story.turns else []
        rows, attachments = in_rows([*again, *review, *always]), [final_picture(t, view, story)]
    pings = [notice.user_id for notice in notices]
    return Page(board_text(t, view, story, notices, foot), rows, attachments, pings)


def _speed_up_button(t: Words, view: PlayingView) -> Iterator[Button]:
    """Left out while a seat is on offer, whose two buttons need its room. **More** has it too."""
    if Motion.SPEED_UP in view.votes and not view.offers:
        label = t("button-agree", motion=Motion.SPEED_UP)
        yield Button(label, button_id(view.id, "speed_up"), Style.GOOD)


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
    done = await request.run(AgreeToRematch(request.person))
    if RematchAgreed() not in done.events:
        return done
    await request.catch_up()
    await request.find_game()
    return await request.run(Tick())  # so that the new game's board is waited for too
