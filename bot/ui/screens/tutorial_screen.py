"""The tutorial and the rules' topics, on the real engine. A button's id is all of their state."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.delivery.page import Button, Page, Style, button_id
from bot.refusal import Refusal
from bot.session.draw_view import DrawView, view_of_draw
from bot.session.picker import ask
from bot.ui.action_buttons import answer_buttons, laid_out, step_buttons
from bot.ui.board_picture import asking, picture
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.screens.sharing import share_button
from bot.ui.text.move_words import MoveWords
from bot.ui.words import Words, sentence
from engine import IllegalAction, read_case
from engine.internal import Move, read_move
from render import Player, View, view_of_case


class Example(NamedTuple):
    case: str
    move: str = ""  # what a lesson is after, and what a topic's picture traces


# A button holds a lesson's place in this order, so new ones go last.
LESSONS = {
    "entering": Example("magnetic 4 R 6h R:RP,RP,RP,Y3 B:BP,BP,BP,BP", "RP-R9"),
    "capturing": Example("magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,Y8", "Y3-Y8"),
    "backing": Example("magnetic 4 R 4d R:RP,RP,R9,B3 B:BP,BP,BP,G6", "R9-R5"),
    "home": Example("magnetic 4 R 3c R:RP,RP,R5,B3 B:BP,BP,BP,G6", "R5-RH1"),
    "star": Example("magnetic 4 R 3h R:RP,RH1,R11,B3 B:BP,BP,BP,G6", "R11-Y0"),
    "riding": Example("magnetic 4 R 5d R:RP,RH1,Y0*,G3 B:BP,BP,BP,G6", "Y0-R2"),
    "centre": Example("magnetic 4 R 6s R:RP,RP,RH1,R9 B:BP,BP,BP,G6", "R9-C"),
    "out": Example("magnetic 4 R Qh R:RP,RP,RH1,C B:BP,BP,BP,G6", "C-R0"),
    "split": Example("dice 4 R 3+4 R:RP,RP,R3,Y3 B:BP,BP,BP,Y5", "R3-RH1,Y3-Y5"),
    "swap": Example("dice 4 R 5+6 R:RP,RP,RH1,R10 B:BP,BP,Y6,R4", "R10~R4"),
}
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
    drawn, shown = _set_up(t, LESSONS[key])
    asked, go = ask(drawn, picked, page), partial(button_id, 0, "lesson", index)
    buttons = answer_buttons(t, drawn, asked, partial(button_id, 0, "try", index), go)
    rows = laid_out(buttons, step_buttons(t, asked, picked, go))
    board = picture(t, asking(t, shown, drawn, asked), [button.label for button in buttons])
    await request.show(
        Page("\n".join([_heading(t, index), t(f"lesson-{key}-task")]), rows, [board])
    )


@on("try")
async def try_move(request: Request, index: int, text: str) -> None:
    t, key = request.t, _lesson(index)
    drawn, shown = _set_up(t, LESSONS[key])
    try:
        move = read_move(drawn.spellings, text)
    except IllegalAction:
        raise Refusal("not-this-lessons-move") from None
    told = sentence(MoveWords.of(t, drawn).move(move))
    verdict = t("lesson-right", move=told, moral=t(f"lesson-{key}-moral"))
    if read_move(drawn.spellings, LESSONS[key].move).after != move.after:
        verdict, onward = (
            t("lesson-wrong", move=told),
            lesson_button(t("button-try-again"), index, Style.MAIN),
        )
    elif index + 1 < len(LESSONS):
        onward = lesson_button(t("button-next"), index + 1, Style.GOOD)
    else:
        onward = Button(t("button-open-lobby"), button_id(0, "new"), Style.GOOD)
    await request.show(
        Page(
            "\n".join([_heading(t, index), verdict]),
            [[onward]],
            [picture(t, _after(t, shown, move))],
        )
    )


async def show_topic(request: Request, key: str) -> None:
    t, example, pictures = request.t, TOPICS[key], []
    title = t(f"topic-{key}-title")
    if example is not None:
        drawn, shown = _set_up(t, example)
        if example.move:
            shown = _after(t, shown, read_move(drawn.spellings, example.move))
        pictures.append(picture(t, replace(shown, banner=title)))
    await request.show(
        Page("\n".join([f"## {title}", t(f"topic-{key}-text")]), [[share_button(t)]], pictures)
    )


def _lesson(index: int) -> str:
    if index >= len(LESSONS):
        raise Refusal("unknown-button")
    return list(LESSONS)[index]


def _heading(t: Words, index: int) -> str:
    title = t(f"lesson-{_lesson(index)}-title")
    return t("lesson-heading", title=title, number=index + 1, lessons=len(LESSONS))


def _set_up(t: Words, example: Example) -> tuple[DrawView, View]:
    case = read_case(example.case)
    shown = replace(
        view_of_case(case, language=t.language), players=tuple(map(Player, case.rules.colours))
    )
    return view_of_draw(case.game()), shown


def _after(t: Words, shown: View, move: Move) -> View:
    return replace(
        shown,
        position=move.after,
        trails=(move,),
        choices=(),
        task=t("task-moved"),
        star_locked=False,
    )
