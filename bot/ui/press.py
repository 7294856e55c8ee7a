"""Carrying out a press, wherever it was made, and leading on from it."""

from collections.abc import Sequence

from bot.people.person import Person
from bot.refusal import Refusal
from bot.ui.form import Filled
from bot.ui.page import ButtonId
from bot.ui.play.own_board import offer_next_game, show_own_board
from bot.ui.request import Request, refusal_text
from bot.ui.router import route


async def press(
    request: Request,
    pressed: ButtonId | None,
    filled: Filled | None = None,
    people: Sequence[Person] = (),
) -> None:
    """Away from the game's channel nobody sees its board, so their own follows each press."""
    elsewhere = False
    # A manager ends a game from the server's list, even one in a channel that is hidden.
    if pressed and pressed.game_id and request.origin.on_private_page and pressed.verb != "end":
        elsewhere = await request.turn_to(pressed.game_id)
    try:
        done = await route(request, pressed, filled, people)
    except Refusal as refusal:
        # Nothing else brings a page elsewhere up to date, so that is the likeliest cause.
        if not (elsewhere or refusal.key == "unknown-button"):
            raise
        try:
            view = await request.view()
        except Refusal:  # there is no such game, or none that they may see
            raise refusal from None
        await show_own_board(request, view, lead=refusal_text(request.t, refusal, view))
        return
    if done and elsewhere:
        await show_own_board(request, done.view, moved=done.moved)
    elif done:
        await offer_next_game(request, done)
