"""The game actions that are open now, as the board's buttons and as autocomplete choices."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from bot.posts.post import LABEL_LIMIT, ROWS, Button, Order, Row, Style, Verb, in_rows, order
from bot.session import play
from bot.session.hand import Held, playable_cards, with_card
from bot.session.picker import Pick, Question, ask, asked_at_once
from bot.session.state import Session, Stage
from bot.wording.moves import lettered, teller_of
from bot.wording.names import SHAPES, draw_name, sentence
from engine import Colour, Game, Help
from engine.internal import Move, Phase, Shape, write_side

MOST_SUGGESTIONS = 25
SUGGESTION_LIMIT = 100

_ROOM = LABEL_LIMIT - len(lettered("A", ""))


def question(session: Session) -> Question | None:
    """What the board asks of a person who has a move to choose."""
    if session.awaited and session.game.phase is Phase.MOVE:
        return ask(session.game, session.picked, session.page)
    return None


def action_buttons(session: Session) -> list[Button]:
    """The board's buttons for those whom the game waits for."""
    if not session.awaited:
        return []
    game = session.game
    if asked := question(session):
        make = partial(order, session.id, Verb.MOVE, session.number)
        return pick_buttons(game, asked, make, _go(session))
    if game.phase is Phase.THROW:
        return _throw_buttons(session, play.next_throwers(session))
    return [] if game.phase is Phase.PLAY else _draw_buttons(session)


def choice_controls(session: Session) -> list[Button]:
    """The board's buttons beside those. With hands, what depends on a hand is on its own page."""
    if session.ended is not None:
        return []
    if session.game.rules.rule_set.hand_size:
        return [Button("Your hand", order(session.id, Verb.HAND), Style.MAIN)]
    if (asked := question(session)) is None:
        return take_back_buttons(session)
    return [*step_buttons(asked, session.picked, _go(session)), *hint_buttons(session)]


def take_back_buttons(session: Session) -> list[Button]:
    if session.halted or play.may_take_back(session) is None:
        return []
    return [Button("Take back", order(session.id, Verb.TAKE_BACK, session.number))]


def hint_buttons(session: Session) -> list[Button]:
    return [Button("Hint", order(session.id, Verb.HINT, session.number))] * bool(
        session.options.hints
    )


def step_buttons(asked: Question, picked: str, go: Callable[[str, int], Order]) -> list[Button]:
    """The ways round a choice that is asked in steps."""
    buttons = [] if asked.back is None else [Button("Back", go(asked.back, 0))]
    if asked.pages > 1:
        label = f"Other choices ({asked.page + 1} of {asked.pages})"
        buttons.append(Button(label, go(picked, (asked.page + 1) % asked.pages)))
    return buttons


def laid_out(choices: Sequence[Button], controls: Sequence[Button]) -> list[Row]:
    """One choice to a row reads best on a phone, so rows are shared only when they run out."""
    below = in_rows(controls)
    return [*in_rows(choices, width=-(-len(choices) // (ROWS - len(below)))), *below]


def whole_actions(session: Session, user_id: int) -> list[Button]:
    """Every action open to this person, each move whole however the board asks for it."""
    if session.stage is not Stage.PLAYING or session.halted:
        return []
    own = [colour for colour, person in session.awaited.items() if person.id == user_id]
    match session.game.phase if own else None:
        case None:
            actions = []
        case Phase.THROW:
            throws = _throw_buttons(session, own[:1])
            actions = [throw._replace(label=throw.label.split()[-1]) for throw in throws]
        case Phase.MOVE:
            actions = _move_buttons(session)
        case Phase.PLAY:
            actions = _play_buttons(session)
        case _:
            actions = _draw_buttons(session)
    if play.may_take_back(session) in session.colours_of(user_id):
        actions += take_back_buttons(session)
    return actions


def narrowed(actions: list[Button], typed: str) -> list[Button]:
    """The actions that match what is typed: in words, by letter, or in notation."""
    wanted = _words(typed)
    spelled = "".join(typed.lower().split())

    def notation(action: Button) -> str:
        moves = action.order.verb == Verb.MOVE
        return action.order.args[-1].lower().rpartition("/")[2] if moves else ""

    def exact(action: Button) -> bool:
        letter = action.label.partition(" · ")[0].lower()
        return _words(action.label) == wanted or spelled in (letter, notation(action))

    def loose(action: Button) -> bool:
        # Words count in their order, which tells a split of 3 and 4 from one of 4 and 3.
        words = iter(_words(action.label))
        in_order = all(any(word.startswith(each) for word in words) for each in wanted)
        return in_order or (not spelled.isdigit() and spelled in notation(action))

    if not spelled:
        return actions
    return list(filter(exact, actions)) or list(filter(loose, actions))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]s\b", "", text.lower()))


def _draw_buttons(session: Session) -> list[Button]:
    game = session.game
    verb = "Flip" if game.rules.rule_set.cards else "Roll"
    draw = partial(order, session.id, Verb.DRAW, session.number)
    mates = [choice.teammate for choice in game.choices(game.turn) if isinstance(choice, Help)]
    if not mates:
        return [Button(verb, draw(""), Style.MAIN)]
    verb = verb if session.live else "Play"
    return [Button(f"{verb} for {mate.word}", draw(mate.letter), Style.MAIN) for mate in mates]


def _throw_buttons(session: Session, colours: list[Colour]) -> list[Button]:
    contest = session.game.contest
    assert contest is not None
    throw = partial(order, session.id, Verb.THROW, contest.round, write_side(colours))
    return [Button(f"{SHAPES[s]} {sentence(s)}", throw(s), Style.MAIN) for s in Shape]


def _move_buttons(session: Session) -> list[Button]:
    game, tell = session.game, teller_of(session.game)
    if asked_at_once(game):
        named = [(f"{pick.letter} · ", pick.moves[0]) for pick in ask(game).picks]
    else:
        named = [("", move) for move in game.moves]
    return [
        Button(
            letter + sentence(tell.move(move, SUGGESTION_LIMIT - len(letter), name_marbles=True)),
            order(session.id, Verb.MOVE, session.number, move),
        )
        for letter, move in named
    ]


def _play_buttons(session: Session) -> list[Button]:
    buttons = []
    for held in playable_cards(session.game):
        game = session.game.holding(*held)
        name = card_name(held, game.turn)
        for move in game.moves:
            room = SUGGESTION_LIMIT - len(lettered(name, ""))
            text = lettered(name, teller_of(game).move(move, room, name_marbles=True))
            buttons.append(
                Button(text, order(session.id, Verb.MOVE, session.number, with_card(held, move)))
            )
    return buttons


def card_name(held: Held, player: Colour) -> str:
    return draw_name(held.card) + f" for {held.playing.word}" * (held.playing != player)


def _go(session: Session) -> Callable[[str, int], Order]:
    return partial(order, session.id, Verb.PICK, session.number)


def pick_buttons(
    game: Game, asked: Question, make: Callable[[Move], Order], go: Callable[[str, int], Order]
) -> list[Button]:
    """`make` gives the order for a move, and `go` the one for another step."""
    return [
        _pick_button(game, asked, pick, make(pick.moves[0]) if pick.final else go(pick.key, 0))
        for pick in asked.picks
    ]


def _pick_button(game: Game, asked: Question, pick: Pick, does: Order) -> Button:
    tell, move = teller_of(game), pick.moves[0]
    first = move.parts[0]
    if pick.final:
        parts = move.parts
        if asked.marble is None:
            # Two marbles that would do the same thing are told apart by name.
            alike = [tell.move(each.moves[0]) for each in asked.picks].count(tell.move(move)) > 1
            text = tell.move(move, _ROOM, name_marbles=alike or not asked_at_once(game))
        else:
            text = tell.rest(move, 0 if asked.begun is None else 1, _ROOM)
    else:
        if asked.marble is None:
            parts, text = (), tell.marble(first.colour, first.origin) + "…"
        else:
            parts, text = (first,), tell.first_part(first, _ROOM - 7) + ", then…"
    style = Style.RISKY if tell.harms_own_side(parts) else Style.MAIN
    return Button(lettered(pick.letter, text), does, style)
