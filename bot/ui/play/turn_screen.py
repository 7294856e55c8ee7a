"""Taking a turn: the game's own actions, and the private pages for confirming and hints."""

from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.session.commands.play import (
    CheckTurn,
    Draw,
    MakeThrow,
    Pick,
    Play,
    RejectMove,
    TakeMoveBack,
)
from bot.session.draw_view import DrawView, spell
from bot.session.table_events import Proposed
from bot.session.table_view import PlayingView
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.play.board_picture import picture, preview
from bot.ui.play.hand_screen import show_hand
from bot.ui.play.move_words import MoveWords
from bot.ui.play.open_actions import spelled_move, turn_rows
from bot.ui.play.own_board import private_board
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import HANDS, Words
from engine.actions import MakeMove, PlayCard
from engine.board import Colour, Side
from engine.draws import Shape
from engine.game import Phase
from engine.moves import Move
from render.catalogue import sentence


@on("draw")
async def draw(request: Request, number: int, teammate: Colour | None) -> None:
    await request.run(Draw(request.person, number, teammate))
    await _go_on(request, number)


@on("throw")
async def throw(request: Request, round_: int, throwers: Side, shape: Shape) -> None:
    await request.run(MakeThrow(request.person, round_, throwers, shape))
    t, own = request.t, (await request.game()).colours_of(request.person.id)
    colour = next(each for each in own if each in throwers)
    await request.say(
        t("you-threw", shape=f"{HANDS[shape]} {t.draw(shape)}", colour=t.colour(colour))
    )


@on("pick")
async def pick(request: Request, number: int, picked: str, page: int) -> None:
    await request.run(Pick(request.person, number, picked, page))
    await _go_on(request, number)


@on("move")
async def move(request: Request, number: int, text: str) -> None:
    if Proposed() not in await request.run(Play(request.person, number, text, confirmed=False)):
        await _go_on(request, number)
        return
    t, view = request.t, await request.playing(checking=CheckTurn(request.person, number))
    drawn, chosen = spelled_move(view, text)
    words = t(
        "confirm-move", draw=t.draw(drawn.draw), move=sentence(MoveWords.of(t, drawn).move(chosen))
    )
    if request.interaction.message is None:  # it was typed
        words = "\n".join([words, t("confirm-by-typing", button=t("button-confirm"))])
    await request.show(_offering(t, view, drawn, chosen, words, hint=False))


@on("confirm")
async def confirm(request: Request, number: int, text: str) -> None:
    await request.run(Play(request.person, number, text))
    await _go_on(request, number)


@on("dismiss")
async def dismiss(request: Request) -> None:
    """Back, from a move that was shown for confirming or as a hint."""
    await request.run(RejectMove(request.person))
    view = await request.view()
    if isinstance(view, PlayingView) and view.reader.hand:
        await show_hand(request, view)
    else:
        await request.dismiss()


@on("take_back")
async def take_back(request: Request, number: int) -> None:
    await request.run(TakeMoveBack(request.person, number))
    await _go_on(request, number)


@on("hint")
async def hint(request: Request, number: int) -> None:
    t, view = request.t, await request.playing(checking=CheckTurn(request.person, number))
    if not view.options.hints:
        raise Refusal("hints-off")
    if view.phase not in (Phase.MOVE, Phase.PLAY):
        raise Refusal("nothing-to-hint")
    advice = await request.games.advise(view)
    action = advice.action
    assert isinstance(action, MakeMove | PlayCard)
    drawn, chosen = spelled_move(view, spell(action))
    words = t(
        "hint",
        draw=t.draw(drawn.draw),
        move=sentence(MoveWords.of(t, drawn).move(chosen, named=True)),
        why=t(f"why-{advice.why.name.lower().replace('_', '-')}"),
    )
    await request.show(_offering(t, view, drawn, chosen, words, hint=True))


async def _go_on(request: Request, number: int) -> None:
    """A private page stays open for as long as its reader has more to do."""
    if not request.on_private_page:
        return
    await request.catch_up()
    t, view = request.t, await request.game()
    if not isinstance(view, PlayingView) or not view.waits_for(request.person.id):
        await request.dismiss()
    elif view.phase is Phase.PLAY:
        await show_hand(request, view)
    else:
        board = await private_board(t, request.games, view, request.person.id, since=number)
        await request.show(replace(board, rows=turn_rows(t, view)))


def _offering(
    t: Words, view: PlayingView, drawn: DrawView, chosen: Move, words: str, *, hint: bool
) -> Page:
    do = partial(button_id, view.id)
    yes = t("button-play-it") if hint else t("button-confirm")
    buttons = [
        Button(yes, do("confirm", view.number, drawn.spelled(chosen)), Style.GOOD),
        Button(t("button-back"), do("dismiss")),
    ]
    task = t("task-could-play") if hint else t("task-confirm")
    return Page(words, [buttons], [picture(t, preview(view, drawn, chosen, task))])
