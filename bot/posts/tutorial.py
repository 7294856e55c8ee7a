"""The tutorial and the rules' topics, on the real engine. A button's id is all of their state."""

from dataclasses import replace
from functools import partial

from bot.posts import choices
from bot.posts.picture import asking, picture
from bot.posts.post import SHARE, Button, Post, Style, Verb, order
from bot.session.base import Refusal
from bot.session.play import question_or_refusal
from bot.wording.lessons import LESSONS, TOPICS
from bot.wording.moves import teller_of
from bot.wording.names import sentence
from engine import Game, IllegalAction, read_case
from engine.internal import Move, read_move
from render import Player, View, view_of_case


def lesson_button(label: str, index: int, style: Style = Style.PLAIN) -> Button:
    return Button(label, order(0, Verb.LESSON, index, "", 0), style)


def lesson_page(index: int, picked: str, page: int) -> Post:
    lesson = LESSONS[index]
    game, view = _set_up(lesson.case)
    asked = question_or_refusal(game, picked, page)
    go = partial(order, 0, Verb.LESSON, index)
    buttons = choices.pick_buttons(game, asked, partial(order, 0, Verb.TRY, index), go)
    return Post(
        f"{_heading(index)}\n{lesson.task}",
        choices.laid_out(buttons, choices.step_buttons(asked, picked, go)),
        [picture(asking(view, game, asked), [button.label for button in buttons])],
    )


def tried_page(index: int, text: str) -> Post:
    lesson = LESSONS[index]
    game, view = _set_up(lesson.case)
    try:
        move = read_move(game.spellings(), text)
    except IllegalAction:
        raise Refusal("That is not one of this lesson's moves.") from None
    told = sentence(teller_of(game).move(move))
    if all(read_move(game.spellings(), each).after != move.after for each in lesson.answers):
        verdict = f"{told}. That is a legal move, but not the one that this lesson is after."
        buttons = [lesson_button("Try again", index, Style.MAIN)]
    elif index + 1 < len(LESSONS):
        verdict = f"✅ {told}. {lesson.moral}"
        buttons = [lesson_button("Next", index + 1, Style.GOOD)]
    else:
        verdict = f"✅ {told}. {lesson.moral}"
        buttons = [Button("Open a lobby", order(0, Verb.NEW), Style.GOOD)]
    return Post(f"{_heading(index)}\n{verdict}", [buttons], [picture(_after(view, move))])


def topic_page(name: str) -> Post:
    topic = TOPICS[name]
    pictures = []
    if topic.case:
        game, view = _set_up(topic.case)
        if topic.move:
            view = _after(view, read_move(game.spellings(), topic.move))
        pictures.append(picture(replace(view, banner=topic.title)))
    return Post(f"## {topic.title}\n{topic.text}", [[SHARE]], pictures)


def _heading(index: int) -> str:
    return f"**{LESSONS[index].title}** · lesson {index + 1} of {len(LESSONS)}"


def _set_up(text: str) -> tuple[Game, View]:
    case = read_case(text)
    return case.game(), replace(view_of_case(case), players=tuple(map(Player, case.rules.colours)))


def _after(view: View, move: Move) -> View:
    return replace(
        view, position=move.after, trails=(move,), choices=(), task="moved", star_locked=False
    )
