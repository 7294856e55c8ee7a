"""The game actions that are open now, as the board's buttons and as autocomplete choices."""

import re
from functools import partial

from bot.posts.post import LABEL_LIMIT, Button, Style, Verb, order
from bot.session import play
from bot.session.picker import Pick, Question, ask, asked_at_once
from bot.session.state import Session, Stage
from bot.wording.moves import Teller, lettered
from bot.wording.names import SHAPES, sentence
from engine import Colour, Help
from engine.draws import Shape
from engine.game import Phase
from engine.notation import write_side

MOST_SUGGESTIONS = 25
SUGGESTION_LIMIT = 100

_ROOM = LABEL_LIMIT - len(lettered("A", ""))


def question(session: Session) -> Question | None:
    """What the board asks of a person who has a move to choose."""
    if session.awaited and session.game.phase is Phase.MOVE:
        return ask(session.game, session.picked, session.page)
    return None


def teller(session: Session) -> Teller:
    game = session.game
    return Teller(game.rules, game.position, game.playing)


def action_buttons(session: Session) -> list[Button]:
    """The buttons of those whom the game waits for."""
    if not session.awaited:
        return []
    if asked := question(session):
        return [_pick_button(session, asked, pick) for pick in asked.picks]
    if session.game.phase is Phase.THROW:
        return _throw_buttons(session, play.next_throwers(session))
    return _draw_buttons(session)


def step_buttons(session: Session) -> list[Button]:
    """The ways back from a choice, and round one that is asked in steps."""
    buttons = []
    if play.may_take_back(session) is not None and not session.halted:
        buttons.append(Button("Take back", order(session.id, Verb.TAKE_BACK, session.number)))
    if asked := question(session):
        go = partial(order, session.id, Verb.PICK, session.number)
        if asked.back is not None:
            buttons.append(Button("Back", go(asked.back, 0)))
        if asked.pages > 1:
            label = f"Other choices ({asked.page + 1} of {asked.pages})"
            buttons.append(Button(label, go(session.picked, (asked.page + 1) % asked.pages)))
    return buttons


def whole_actions(session: Session, user_id: int) -> list[Button]:
    """Every action open to this person, each move whole however the board asks for it."""
    if session.stage is not Stage.PLAYING or session.halted:
        return []
    own = [colour for colour, person in session.awaited.items() if person.id == user_id]
    phase, actions = session.game.phase, []
    if own and phase is Phase.THROW:
        actions = [b._replace(label=b.label.split()[-1]) for b in _throw_buttons(session, own[:1])]
    elif own:
        actions = _move_buttons(session) if phase is Phase.MOVE else _draw_buttons(session)
    if play.may_take_back(session) in session.colours_of(user_id):
        actions += step_buttons(session)[:1]
    return actions


def narrowed(actions: list[Button], typed: str) -> list[Button]:
    """The actions that match what is typed: in words, by letter, or in notation."""
    wanted = _words(typed)
    spelled = "".join(typed.lower().split())

    def notation(action: Button) -> str:
        return action.order.args[-1].lower() if action.order.verb == Verb.MOVE else ""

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
    game, tell = session.game, teller(session)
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


def _pick_button(session: Session, asked: Question, pick: Pick) -> Button:
    tell, move = teller(session), pick.moves[0]
    first = move.parts[0]
    if pick.final:
        parts, does = move.parts, order(session.id, Verb.MOVE, session.number, move)
        if asked.marble is None:
            # Two marbles that would do the same thing are told apart by name.
            alike = [tell.move(each.moves[0]) for each in asked.picks].count(tell.move(move)) > 1
            text = tell.move(move, _ROOM, name_marbles=alike or not asked_at_once(session.game))
        else:
            text = tell.rest(move, 0 if asked.begun is None else 1, _ROOM)
    else:
        does = order(session.id, Verb.PICK, session.number, pick.key, 0)
        if asked.marble is None:
            parts, text = (), tell.marble(first.colour, first.origin) + "…"
        else:
            parts, text = (first,), tell.first_part(first, _ROOM - 7) + ", then…"
    style = Style.RISKY if tell.harms_own_side(parts) else Style.MAIN
    return Button(lettered(pick.letter, text), does, style)
