"""Taking a turn: the game's own actions, and the private pages for confirming and hints."""

from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.session.commands.play import (
    CheckTurn,
    FlipOrRoll,
    MakeThrow,
    Pick,
    PlayMove,
    RejectMove,
    TakeMoveBack,
)
from bot.session.draw_view import DrawView, spell
from bot.session.table_view import GameView, PlayingView
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.play.action_buttons import turn_buttons
from bot.ui.play.board_picture import picture, preview
from bot.ui.play.hand_screen import show_hand
from bot.ui.play.move_words import MoveWords
from bot.ui.play.open_actions import spelled_move, turn_rows
from bot.ui.play.own_board import table_page
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.words import HANDS, Words
from engine.actions import MakeMove, PlayCard
from engine.board import Colour, Side
from engine.draws import Shape
from engine.game import Phase
from engine.moves import Move
from render.catalogue import sentence


@on("draw")
async def draw(request: Request, number: int, teammate: Colour | None) -> Done | None:
    return await _go_on(request, await request.run(FlipOrRoll(request.person, number, teammate)))


@on("throw")
async def throw(request: Request, round_: int, throwers: Side, shape: Shape) -> Done:
    t, done = request.t, await request.run(MakeThrow(request.person, round_, throwers, shape))
    assert isinstance(done.view, GameView)
    colour = next(each for each in done.view.colours_of(request.person.id) if each in throwers)
    thrown = f"{HANDS[shape]} {t.draw(shape)}"
    await request.say(t("you-threw", shape=thrown, colour=t.colour(colour)))
    return done


@on("pick")
async def pick(request: Request, number: int, picked: str, page: int) -> Done | None:
    return await _go_on(request, await request.run(Pick(request.person, number, picked, page)))


@on("move")
async def move(request: Request, number: int, text: str) -> Done | None:
    done = await request.run(PlayMove(request.person, number, text, confirmed=False))
    if not (isinstance(view := done.view, PlayingView) and view.reader.proposed):
        return await _go_on(request, done)
    t, (drawn, chosen) = request.t.at(view), spelled_move(view, text)
    told = sentence(MoveWords.of(t, drawn).move(chosen))
    lines = [t("confirm-move", draw=t.draw(drawn.draw), move=told)]
    if request.origin.pressed_text is None:  # it was typed
        lines.append(t("confirm-by-typing", button=t("button-confirm")))
    await request.show(_offering(t, view, drawn, chosen, "\n".join(lines), hint=False))
    return None


@on("confirm")
async def confirm(request: Request, number: int, text: str) -> Done | None:
    return await _go_on(request, await request.run(PlayMove(request.person, number, text)))


@on("dismiss")
async def dismiss(request: Request) -> Done | None:
    """Back, from a move that was shown for confirming or as a hint."""
    done = await request.run(RejectMove(request.person))
    if isinstance(done.view, PlayingView) and done.view.reader.hand:
        await show_hand(request, done.view)
        return None
    await request.dismiss()
    return done


@on("take_back")
async def take_back(request: Request, number: int) -> Done | None:
    return await _go_on(request, await request.run(TakeMoveBack(request.person, number)))


@on("hint")
async def hint(request: Request, number: int) -> None:
    view = await request.playing(checking=CheckTurn(request.person, number))
    if not view.options.hints:
        raise Refusal("hints-off")
    if view.phase not in (Phase.MOVE, Phase.PLAY):
        raise Refusal("nothing-to-hint")
    t, advice = request.t.at(view), await request.games.advise(view)
    assert isinstance(advice.action, MakeMove | PlayCard)
    drawn, chosen = spelled_move(view, spell(advice.action))
    words = t(
        "hint",
        draw=t.draw(drawn.draw),
        move=sentence(MoveWords.of(t, drawn).move(chosen, named=True)),
        why=t(f"why-{advice.why.name.lower().replace('_', '-')}"),
    )
    await request.show(_offering(t, view, drawn, chosen, words, hint=True))


async def _go_on(request: Request, done: Done) -> Done | None:
    """A private page stays open for as long as its reader has more to do."""
    if not request.origin.on_private_page:
        return done
    t, user_id, view = request.t, request.person.id, await request.catch_up() or done.view
    if not isinstance(view, PlayingView) or not view.waits_for(user_id):
        await request.dismiss()
        return done._replace(view=view)
    if view.phase is Phase.PLAY:
        await show_hand(request, view)
    elif request.far_from_board:  # their own board follows, with all its buttons
        return done._replace(view=view)
    else:
        board = (await table_page(t, request.games, view)).still_unless(done.moved)
        t = t.at(view)
        await request.show(replace(board, rows=turn_rows(t, view, turn_buttons(t, view))))
    return None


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
