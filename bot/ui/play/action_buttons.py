"""The buttons for a turn (throws, draws and moves), wherever they are shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import ceil

from bot.session.draw_view import DrawView
from bot.session.picker import Answer, Question, ask
from bot.session.table_view import PlayingView
from bot.ui.page import ROWS, Button, ButtonId, Row, Style, button_id, in_rows
from bot.ui.play.move_words import MoveWords
from bot.ui.words import HANDS, Words, clipped
from engine.board import Colour
from engine.draws import Shape
from engine.game import Phase
from engine.moves import Move
from engine.notation import write_side
from render.catalogue import sentence

PHONE_LABEL = 38  # characters, beyond which a phone cuts a button's label short


def turn_buttons(t: Words, view: PlayingView) -> list[Button]:
    if view.draw is not None:
        make = partial(button_id, view.id, "move", view.number)
        go = partial(button_id, view.id, "pick", view.number)
        return answer_buttons(t, view.draw, ask(view.draw, view.picked, view.page), make, go)
    if not view.awaited or view.phase is Phase.PLAY:
        return []
    if view.phase is Phase.THROW:
        # Somebody with several seats throws for one at a time.
        firsts = {person.id: colour for colour, person in reversed(list(view.awaited.items()))}
        return throw_buttons(t, view, sorted(firsts.values()))
    draw = partial(button_id, view.id, "draw", view.number)
    t, cards = t.unformatted(), view.rules.rule_set.cards
    if not view.teammates:
        return [Button(t("button-flip" if cards else "button-roll"), draw(""), Style.MAIN)]
    how = "flip" if cards else "roll"
    if not view.live:  # where nobody presses to draw
        how = "play"
    return [
        Button(t("button-draw-for", how=how, teammate=mate), draw(mate.letter), Style.MAIN)
        for mate in view.teammates
    ]


def throw_buttons(
    t: Words, view: PlayingView, colours: list[Colour], *, bare: bool = False
) -> list[Button]:
    throw = partial(button_id, view.id, "throw", view.throws_round, write_side(colours))
    names = {shape: sentence(t.draw(shape)) for shape in Shape}
    return [
        Button(name if bare else f"{HANDS[shape]} {name}", throw(shape), Style.MAIN)
        for shape, name in names.items()
    ]


def step_buttons(
    t: Words, asked: Question, picked: str, go: Callable[[str, int], ButtonId]
) -> list[Button]:
    """The ways round a choice that is asked in steps."""
    buttons = [] if asked.back is None else [Button(t("button-back"), go(asked.back, 0))]
    if asked.pages > 1:
        label = t("button-other-choices", page=asked.page + 1, pages=asked.pages)
        buttons.append(Button(label, go(picked, (asked.page + 1) % asked.pages)))
    return buttons


def answer_buttons(
    t: Words,
    drawn: DrawView,
    asked: Question,
    make: Callable[[Move], ButtonId],
    go: Callable[[str, int], ButtonId],
) -> list[Button]:
    """`make` gives the id for a move, and `go` the one for another step."""
    words = MoveWords.of(t, drawn)
    plain = {each.letter: words.move(each.moves[0]) for each in asked.answers if not asked.marble}
    done = 0 if asked.begun is None else 1  # parts that an earlier step has told of

    def forms(t: Words, answer: Answer) -> Iterable[str]:
        move, said = answer.moves[0], MoveWords.of(t, drawn)
        if answer.final and asked.marble is None:
            # Two marbles that would do the same thing are told apart by name.
            alike = list(plain.values()).count(plain[answer.letter]) > 1
            return said.forms(move, named=alike)
        if answer.final:
            return said.forms(move, picked=done)
        first = move.parts[0]
        if asked.marble is None:
            return [t("move-with-marble", marble=said.marble(first.colour, first.origin))]
        return said.first_part_forms(first)

    def button(answer: Answer) -> Button:
        move = answer.moves[0]
        if answer.final:
            does, told = make(move), move.parts[done:]
        else:
            does, told = go(answer.key, 0), move.parts[:1] if asked.marble else ()
        style = Style.RISKY if words.harms_own_side(told) else Style.MAIN
        return Button(label(t, partial(forms, answer=answer), answer.letter), does, style)

    return list(map(button, asked.answers))


def label(
    t: Words, forms: Callable[[Words], Iterable[str]], lead: str, limit: int = PHONE_LABEL
) -> str:
    """A letter or a card's name, and the fullest form that fits beside it.

    What a move does matters more than whose name is in it, so names give way to colours first.
    """

    def in_turn() -> Iterator[str]:  # the first mostly fits, and then no other need be worded
        by_colour = iter(forms(t.at(None)))
        for by_name in forms(t.unformatted()):
            yield by_name
            yield next(by_colour)

    for form in in_turn():
        text = f"{lead} · {sentence(form)}" if lead else sentence(form)
        if len(text) <= limit:
            break
    return clipped(text, limit)


def card_button(t: Words, drawn: DrawView, plays: ButtonId) -> Button:
    """The button for a card that has only one move."""
    move = drawn.moves[0]
    text = label(t, lambda t: MoveWords.of(t, drawn).forms(move), card_name(t, drawn))
    risky = MoveWords.of(t, drawn).harms_own_side(move.parts)
    return Button(text, plays, Style.RISKY if risky else Style.MAIN)


def card_name(t: Words, drawn: DrawView) -> str:
    card, teammate = t.draw(drawn.draw), t.colour_name(drawn.playing)
    return card if drawn.playing == drawn.player else t("card-for", card=card, teammate=teammate)


def laid_out(choices: Sequence[Button], controls: Sequence[Button]) -> list[Row]:
    """One choice to a row reads best on a phone, so rows are shared only when they run out."""
    below = in_rows(controls)
    return [*in_rows(choices, width=ceil(len(choices) / (ROWS - len(below)))), *below]
