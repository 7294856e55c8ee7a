"""The tutorial and the rules' topics, on the real engine. A button's id is all of their state."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.refusal import Refusal
from bot.session.draw_view import DrawView, view_of_draw
from bot.session.picker import ask
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.play.action_buttons import answer_buttons, card_button, laid_out, step_buttons
from bot.ui.play.board_picture import asking, picture
from bot.ui.play.move_words import MoveWords
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.errors import IllegalAction
from engine.moves import Move
from engine.notation import read_card, read_case, read_move
from render import Choice, HandCard, Player, Shown, View, view_of_case
from render.beats import Beat
from render.catalogue import sentence


class Example(NamedTuple):
    case: str
    move: str = ""  # what a lesson is after, and what a topic's picture traces
    hand: str = ""  # the cards to choose among, each of which has one move


# In the order in which they are taught.
LESSONS = {
    "entering": Example("magnetic 4 R 6h R:RP,RP,RP,Y3 B:BP,BP,BP,BP", "RP-R9"),
    "capturing": Example("magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,Y8", "Y3-Y8"),
    "backing": Example("magnetic 4 R 4d R:RP,RP,R9,B3 B:BP,BP,BP,G6", "R9-R5"),
    "home": Example("magnetic 4 R 3c R:RP,RP,R5,B3 B:BP,BP,BP,G6", "R5-RH1"),
    "exact": Example("magnetic 4 R 3s R:RP,RH1,R6,B3 B:BP,BP,BP,G6", "RH1-RH4"),
    "star": Example("magnetic 4 R 3h R:RP,RH1,R11,B3 B:BP,BP,BP,G6", "R11-Y0"),
    "riding": Example("magnetic 4 R 5d R:RP,RH1,Y0*,G3 B:BP,BP,BP,G6", "Y0-R2"),
    "extra": Example("magnetic 4 R Kh R:RP,RH4,R13,G3 B:BP,BP,BP,G6", "R13-Y0"),
    "centre": Example("magnetic 4 R 6s R:RP,RP,RH1,R9 B:BP,BP,BP,G6", "R9-C"),
    "out": Example("magnetic 4 R Qh R:RP,RP,RH1,C B:BP,BP,BP,G6", "C-R0"),
    "hand": Example("classic 4 R 9s R:RP,RP,RH4,Y3 B:BP,BP,BP,Y12", "Y3-Y12", "2h 4d 5c 9s Qh"),
    "split": Example("dice 4 R 3+4 R:RP,RP,R3,Y3 B:BP,BP,BP,Y5", "R3-RH1,Y3-Y5"),
    "swap": Example("dice 4 R 5+6 R:RP,RP,RH1,R10 B:BP,BP,Y6,R4", "R10~R4"),
}
LAST_BASIC_LESSON = "out"  # after it, a newcomer knows enough to play
TOPICS = {
    "entering": LESSONS["entering"],
    "capturing": LESSONS["capturing"],
    "home": LESSONS["backing"],
    "fast-track": LESSONS["riding"],
    "centre": LESSONS["centre"],
    "star-lock": Example("dice 4 R 3+3 R:RP,RP,R0,Y3 B:BP,BP,BP,G6"),
    "split": LESSONS["split"],
    "swap": LESSONS["swap"],
    "forced-back": Example("dice 4 R 4+4 R:RP,RP,RP,R6 B:BP,BP,BP,B12", "R6-G12"),
    "teams": None,
    "take-back": None,
}


def lesson_button(label: str, index: int, style: Style = Style.PLAIN) -> Button:
    return Button(label, button_id(0, "lesson", index, "", 0), style)


@on("lesson")
async def lesson(request: Request, index: int, picked: str, page: int) -> None:
    t, key = request.t, _lesson(index)
    draws, shown = _set_up(t, LESSONS[key])
    attempt, steps = partial(button_id, 0, "try", index), []
    if LESSONS[key].hand:
        buttons = [card_button(t, drawn, attempt(drawn.moves[0])) for drawn in draws]
        ghosts = (
            Choice(t.letter(drawn.draw.face), drawn.moves[0].parts, is_card=True) for drawn in draws
        )
        shown = replace(shown, draw=None, choices=tuple(ghosts))
    else:
        (drawn,) = draws
        asked, go = ask(drawn, picked, page), partial(button_id, 0, "lesson", index)
        buttons = answer_buttons(t, drawn, asked, attempt, go)
        shown, steps = asking(t, shown, drawn, asked), step_buttons(t, asked, picked, go)
    board = picture(t, shown, [button.label for button in buttons])
    text = "\n".join([_heading(t, index), t(f"lesson-{key}-task")])
    await request.show(Page(text, laid_out(buttons, steps), [board]))


@on("try")
async def try_move(request: Request, index: int, text: str) -> None:
    t, key = request.t, _lesson(index)
    draws, shown = _set_up(t, LESSONS[key])
    drawn, move = _played(draws, text)
    told = sentence(MoveWords.of(t, drawn).move(move))
    if _played(draws, LESSONS[key].move)[1].after == move.after:
        verdict = t("lesson-right", move=told, moral=t(f"lesson-{key}-moral"))
        onward = _onward(t, index)
    else:
        verdict = t("lesson-wrong", move=told)
        onward = [lesson_button(t("button-try-again"), index, Style.MAIN)]
    beat = Beat(Shown(drawn.player, drawn.draw), drawn.playing, drawn.position, move.parts)
    board = picture(t, _after(t, shown, drawn, move), beats=[beat])
    await request.show(Page("\n".join([_heading(t, index), verdict]), [onward], [board]))


async def show_topic(request: Request, key: str) -> None:
    t, example, pictures = request.t, TOPICS[key], []
    title = t(f"topic-{key}-title")
    if example is not None:
        draws, shown = _set_up(t, example)
        if example.move:
            shown = _after(t, shown, *_played(draws, example.move))
        pictures.append(picture(t, replace(shown, banner=title)))
    text = t(f"topic-{key}-text")
    await request.show(Page(f"## {title}\n{text}", [[share_button(t)]], pictures))


def _lesson(index: int) -> str:
    if index >= len(LESSONS):
        raise Refusal("unknown-button")
    return list(LESSONS)[index]


def _heading(t: Words, index: int) -> str:
    title = t(f"lesson-{_lesson(index)}-title")
    return t("lesson-heading", title=title, number=index + 1, lessons=len(LESSONS))


def _onward(t: Words, index: int) -> list[Button]:
    play = Button(t("button-play-now"), button_id(0, "new_game"), Style.GOOD)
    if index + 1 == len(LESSONS):
        return [play]
    following = lesson_button(t("button-next"), index + 1, Style.MAIN)
    return [following, play] if _lesson(index) == LAST_BASIC_LESSON else [following]


def _set_up(t: Words, example: Example) -> tuple[list[DrawView], View]:
    """The draw, or each card of the hand, and the picture."""
    case, hand = read_case(example.case), [read_card(card) for card in example.hand.split()]
    shown = replace(
        view_of_case(case, language=t.language),
        players=tuple(map(Player, case.rules.colours)),
        hand=tuple(HandCard(card, True) for card in hand),
    )
    games = [case._replace(draw=card).game().holding(card, case.colour) for card in hand]
    return [view_of_draw(game) for game in games or [case.game()]], shown


def _played(draws: Sequence[DrawView], text: str) -> tuple[DrawView, Move]:
    for drawn in draws:
        with suppress(IllegalAction):
            return drawn, read_move(drawn.spellings, text)
    raise Refusal("not-this-lessons-move")


def _after(t: Words, shown: View, drawn: DrawView, move: Move) -> View:
    return replace(
        shown,
        draw=Shown(drawn.player, drawn.draw),
        hand=(),
        position=move.after,
        trails=(move,),
        choices=(),
        task=t("task-moved"),
        star_locked=False,
    )
