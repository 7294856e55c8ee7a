"""What is open to a reader now, for buttons, `/fasttrack play` and the text board alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.refusal import Refusal
from bot.session.draw_view import DrawView, read_spelling
from bot.session.picker import ask, asked_at_once
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.page import Button, ButtonId, Row, Style, button_id, in_rows
from bot.ui.play import action_buttons as buttons
from bot.ui.play.move_words import MoveWords
from bot.ui.words import Words
from engine.game import Phase
from engine.moves import Move
from engine.notation import read_move

ANYBODY = None  # in place of a user's id, for buttons that everybody sees
ON_THE_BOARD = ("resume", "come_back", "skip", "accept", "decline", "claim")
UNLISTED = ("hint", "pause", "resign", "rematch")  # these are suggested only once typed for
SUGGESTION_LIMIT = 100


class TypedAction(NamedTuple):
    """A button, as something that can be typed."""

    label: str
    id: ButtonId
    names: tuple[str, ...] = ()  # what else stands for it: its letter, its notation, other words
    on_board: str = ""  # its label in the board's language, if that is another
    # From a hand, so never read in the board's language: V is a queen in Dutch, a jack in French.
    private: bool = False


def table_actions(t: Words, view: GameView, user_id: int | None) -> dict[str, Button]:
    """All that is open to this person, or to `ANYBODY`, besides a turn and a vote. By name."""
    do, found = partial(button_id, view.id), {}
    if isinstance(view, EndedView):
        if any(user_id in (ANYBODY, each) for each in view.rematch_for):
            # It stays where the table goes on, as that lobby may close or fail to open.
            style = Style.PLAIN if view.goes_on else Style.MAIN
            found["rematch"] = Button(t("button-rematch"), do("rematch"), style)
            if view.may_keep_playing and not view.goes_on:
                found["keep"] = Button(t("button-keep-playing"), do("keep_playing"))
        return found
    assert isinstance(view, PlayingView)
    own = view.rules.colours if user_id is ANYBODY else view.colours_of(user_id)
    choosing = view.draw or (view.reader.hand and view.reader.hand.plays)
    if choosing and view.options.hints and view.turn in own:
        found["hint"] = Button(t("button-hint"), do("hint", view.number))
    if view.take_back in own:
        found["take_back"] = Button(t("button-take-back"), do("take_back", view.number))
    if own and view.paused_by is not None:
        found["resume"] = Button(t("button-resume"), do("resume"), Style.MAIN)
    elif own and view.options.policy.may_stop:
        found["pause"] = Button(t("button-pause"), do("pause"))
    if any(view.seat(colour).absent for colour in own):
        found["come_back"] = Button(t("button-come-back"), do("come_back"))
    if view.skippable if user_id is ANYBODY else view.reader.may_skip:
        found["skip"] = Button(t("button-skip"), do("skip", view.number))
    if any(user_id in (ANYBODY, offer.to.id) for offer in view.offers):
        found["accept"] = Button(t("button-accept"), do("accept"), Style.GOOD)
        found["decline"] = Button(t("button-decline"), do("drop_offer"))
    if any(colour in own for colour in view.claimants):
        found["claim"] = Button(t("button-claim"), do("claim"), Style.GOOD)
    if own:
        found["resign"] = Button(t("button-resign"), do("ask", "resign"), Style.RISKY)
    return found


def table_buttons(t: Words, view: GameView, user_id: int | None, *names: str) -> list[Button]:
    """The buttons for those of the named actions that are open."""
    found = table_actions(t, view, user_id)
    return [found[name] for name in names if name in found]


def vote_buttons(
    t: Words, view: PlayingView, user_id: int, *, ask_first: bool = True
) -> list[Button]:
    """To ask for an abort, or to answer somebody who has."""
    do, label = partial(button_id, view.id), t("button-agree" if view.voters else "button-abort")
    if not ask_first and view.reader.abort_is_loss:  # no second page will say so
        label = t("button-agree-and-lose")
    agree = Button(label, do("ask", "abort") if ask_first else do("abort"), Style.RISKY)
    if not view.voters:
        return [agree]
    refuse = Button(t("button-refuse"), do("refuse"), Style.GOOD)
    return [refuse] if set(view.colours_of(user_id)) & set(view.voters) else [agree, refuse]


def turn_controls(t: Words, view: PlayingView) -> list[Button]:
    """The buttons that go with a turn, besides its choices."""
    if view.rules.rule_set.hand_size and not view.awaits_first_press:
        # Whatever depends on a hand is on its own page.
        return [Button(t("button-your-hand"), button_id(view.id, "hand"), Style.MAIN)]
    if view.draw is None:
        return table_buttons(t, view, ANYBODY, "take_back")
    return [*_step_buttons(t, view), *table_buttons(t, view, ANYBODY, "hint")]


def turn_rows(
    t: Words, view: PlayingView, choices: Sequence[Button], others: Sequence[Button] = ()
) -> list[Row]:
    """The `turn_buttons` in rows, with the turn's controls and these others below them."""
    below = [*turn_controls(t, view), *others]
    return buttons.laid_out(choices, below) if view.draw else [*in_rows(choices), *in_rows(below)]


def open_actions(t: Words, view: GameView, user_id: int) -> list[TypedAction]:
    """The actions that are listed for this person. A move is whole, even if asked for in steps."""
    if not isinstance(view, PlayingView):
        return []
    t = t.at(view)
    actions = _turn_actions(t, view, user_id) if view.waits_for(user_id) else []
    actions += _as_actions(table_buttons(t, view, user_id, "take_back", *ON_THE_BOARD))
    if view.voters and view.colours_of(user_id):
        actions += _as_actions(vote_buttons(t, view, user_id, ask_first=False))
    return actions


def unlisted_actions(t: Words, view: GameView, user_id: int) -> list[TypedAction]:
    """The open actions that must be typed for, each with the other words that people use for it."""
    return [
        TypedAction(button.label, button.id, tuple(t(f"typed-{name}").split(", ")))
        for name, button in table_actions(t, view, user_id).items()
        if name in UNLISTED
    ]


def step_actions(t: Words, view: GameView, user_id: int) -> list[TypedAction]:
    """The board's own letters, where it asks this person for a move in steps."""
    if not (isinstance(view, PlayingView) and view.waits_for(user_id)):
        return []
    if view.draw is None or asked_at_once(view.draw):
        return []
    t, answers = t.at(view), ask(view.draw, view.picked, view.page).answers
    lettered = zip(buttons.turn_buttons(t, view), answers, strict=True)
    actions = [TypedAction(each.label, each.id, (answer.letter,)) for each, answer in lettered]
    return actions + _as_actions(_step_buttons(t, view))


def spelled_move(view: PlayingView, text: str) -> tuple[DrawView, Move]:
    """A move that the session has found legal, as its player's view has it."""
    held, notation = read_spelling(text)
    drawn = view.draw
    if held is not None and view.reader.hand is not None:
        card, playing = held
        plays = view.reader.hand.plays
        drawn = next((p for p in plays if (p.draw.face, p.playing) == (card.rank, playing)), None)
    if drawn is None:  # the computer has the seat just now
        raise Refusal("not-offered")
    return drawn, read_move(drawn.spellings, notation)


def _step_buttons(t: Words, view: PlayingView) -> list[Button]:
    assert view.draw is not None
    asked = ask(view.draw, view.picked, view.page)
    go = partial(button_id, view.id, "pick", view.number)
    return buttons.step_buttons(t, asked, view.picked, go)


def _turn_actions(t: Words, view: PlayingView, user_id: int) -> list[TypedAction]:
    if view.phase is Phase.THROW:
        colour = next(c for c, person in view.awaited.items() if person.id == user_id)
        return _as_actions(buttons.throw_buttons(t, view, [colour], bare=True))
    draws = view.reader.hand.plays if view.reader.hand else [view.draw] if view.draw else []
    if not draws:
        return _as_actions(buttons.turn_buttons(t, view))
    actions = [action for drawn in draws for action in _moves(t, view, drawn)]
    if proposed := view.reader.proposed:
        drawn, move = spelled_move(view, proposed)
        yes = t("button-confirm")
        confirm = button_id(view.id, "confirm", view.number, proposed)
        actions.insert(0, TypedAction(_label(t, drawn, move, yes), confirm, (yes,)))
    return actions


def _moves(t: Words, view: PlayingView, drawn: DrawView) -> Iterator[TypedAction]:
    make = partial(button_id, view.id, "move", view.number)
    if view.reader.hand:
        lettered = [(buttons.card_name(t, drawn), move) for move in drawn.moves]
    elif asked_at_once(drawn):
        lettered = [(answer.letter, answer.moves[0]) for answer in ask(drawn).answers]
    else:
        lettered = [("", move) for move in drawn.moves]
    on_buttons = {each.id: each.label for each in buttons.turn_buttons(t, view)}
    spellings: dict[object, list[str]] = {}
    for each in drawn.spellings:
        spellings.setdefault(each.after, []).extend(
            f"{card} {each}" for card in ("", drawn.draw.face, t.draw(drawn.draw))
        )
    for letter, move in lettered:
        label, does = _label(t, drawn, move, letter), make(drawn.spelled(move))
        shown = on_buttons.get(does, label) if letter else label
        by_colour = _label(t.at(None), drawn, move, letter)
        bare = [text.removeprefix(f"{letter} · ") for text in (label, shown, by_colour)]
        leads = [letter] if letter else []
        if view.reader.hand:  # a card is typed by its letter more often than by its name
            leads.append(t.letter(drawn.draw.face))
        led = [f"{lead} {text}" for lead in leads for text in bare]
        names = (*leads, *led, shown, by_colour, *bare, *spellings[move.after])
        yield TypedAction(label, does, names, private=view.reader.hand is not None)


def _label(t: Words, drawn: DrawView, move: Move, lead: str) -> str:
    return buttons.label(
        t, lambda t: MoveWords.of(t, drawn).named_forms(move), lead, SUGGESTION_LIMIT
    )


def _as_actions(shown: Iterable[Button]) -> list[TypedAction]:
    return [TypedAction(button.label, button.id) for button in shown]
