"""Game actions: who may take one, and the forced steps that follow at each pace."""

from collections.abc import Sequence

from bot.session import hand
from bot.session.base import Person, Refusal
from bot.session.picker import Question, ask
from bot.session.state import Agent, Entry, Happening, Session, Stage
from bot.session.tips import give_tips
from engine import (
    Action,
    Colour,
    Game,
    Help,
    IllegalAction,
    Level,
    MakeMove,
    PlayCard,
    TakeBack,
    TakeDraw,
    Throw,
    advise,
    apply,
    choose,
)
from engine.internal import Card, Ending, Phase, Shape, TurnEnded, read_move

DRAWS_BETWEEN_CHECKPOINTS = 16
TIMEOUTS_TO_AUTOPILOT = 2
STAND_IN_LEVEL = Level.HARD

_NOT_OFFERED = "That is not one of your choices now."


def draw(session: Session, person: Person, number: int, teammate: Colour | None = None) -> None:
    """Flip or roll, and play on until a real choice or the end of the turn."""
    game = require_turn(session, person, number)
    if teammate is not None and Help(game.turn, teammate) in game.choices(game.turn):
        _take(session, Help(game.turn, teammate), Agent.PERSON)
    elif teammate is not None or game.phase is not Phase.DRAW:
        raise Refusal(_NOT_OFFERED)
    _take(session, session.chance.next_draw(session.game), Agent.PERSON)
    _acted(session, person, game.turn)
    play_on(session, drawing=True)


def move(session: Session, person: Person, number: int, text: str) -> None:
    action = offered_move(session, person, number, text)
    _take(session, action, Agent.PERSON)
    _acted(session, person, action.colour)
    # At live pace an extra draw waits for its press, since it would make this move final.
    play_on(session)


def offered_move(session: Session, person: Person, number: int, text: str) -> MakeMove | PlayCard:
    """Read a move, which from a hand has its card before it."""
    game = require_turn(session, person, number)
    held, _, spelling = text.rpartition("/")
    if game.phase is Phase.PLAY:
        game = hand.holding(game, held)
    try:
        chosen = read_move(game.spellings(), spelling)
    except IllegalAction:
        raise Refusal(_NOT_OFFERED) from None
    if session.game.phase is Phase.PLAY and isinstance(game.draw, Card):
        return PlayCard(game.turn, game.playing, game.draw, chosen)
    return MakeMove(game.turn, chosen)


def pick(session: Session, person: Person, number: int, picked: str, page: int) -> None:
    """Go to another step of a choice that is asked in steps."""
    game = require_turn(session, person, number)
    if game.phase is not Phase.MOVE:
        raise Refusal(_NOT_OFFERED)
    if (picked, page) == (session.picked, session.page):
        raise Refusal("You have picked that already. The board shows what comes next.")
    session.picked, session.page = picked, question_or_refusal(game, picked, page).page


def question_or_refusal(game: Game, picked: str, page: int) -> Question:
    try:
        return ask(game, picked, page)
    except KeyError:
        raise Refusal(_NOT_OFFERED) from None


def throw(
    session: Session, person: Person, round_: int, colours: Sequence[Colour], shape: Shape
) -> Colour:
    """Throw for the person's colour among these. Others' throws never make this one stale."""
    own = session.require_player(person)
    contest = _require_running(session).contest
    if contest is None or contest.round != round_:
        raise Refusal(f"That round of throws is over. {_whose_turn(session)}")
    if not set(own) & set(contest.contenders):
        raise Refusal(f"Only those tied for the first turn throw. {_whose_turn(session)}")
    colour = next((c for c in own if c in colours and c in contest.waiting), None)
    if colour is None:
        raise Refusal("You have thrown already, and it stays secret until everybody has.")
    _take(session, Throw(colour, shape), Agent.PERSON)
    _acted(session, person, colour)
    play_on(session)
    return colour


def next_throwers(session: Session) -> list[Colour]:
    """Each thrower's next colour. Somebody with several seats throws for one at a time."""
    firsts: dict[int, Colour] = {}
    for colour, person in session.awaited.items():
        firsts.setdefault(person.id, colour)
    return list(firsts.values())


def take_back(session: Session, person: Person, number: int) -> None:
    own = session.require_player(person)
    _require_running(session)
    colour = may_take_back(session)
    # With hands, that a move could be taken back tells that there was a choice.
    hidden = session.game.rules.rule_set.hand_size and colour not in own
    if number != session.number or colour is None or hidden:
        raise Refusal(f"That move cannot be taken back any more. {_whose_turn(session)}")
    if colour not in own:
        raise Refusal(f"Only {colour.word}, who made that move, can take it back.")
    own_wait = session.game.turn == colour
    _take(session, TakeBack(colour), Agent.PERSON)
    _acted(session, person, colour)
    # The earlier wait goes on, so that taking back buys no time.
    if session.earlier_wait is not None:
        resumed, session.earlier_wait = session.earlier_wait, None
        if session.wait is not None:
            resumed.used += session.wait.used
            resumed.idle += session.wait.idle * own_wait
        session.wait = resumed.model_copy(update={"key": wait_key(session)})


def may_take_back(session: Session) -> Colour | None:
    """The colour whose player chose the latest move, while it is not final."""
    colour = session.game.may_take_back
    if colour is None or session.stage is not Stage.PLAYING:
        return None
    seat = session.by_colour[colour]
    return colour if seat.last_acted == session.number and not session.stand_in(seat) else None


def wait_key(session: Session) -> str:
    """Names the decision that the game waits for. A round of throws is one decision."""
    contest = session.game.contest
    return f"round {contest.round}" if contest else f"action {session.number}"


def computer_to_act(session: Session) -> Colour | None:
    if session.stage is not Stage.PLAYING or session.halted:
        return None
    return next((c for c in session.game.waiting_for if c not in session.awaited), None)


def think(session: Session, colour: Colour) -> Action | None:
    """The computer's choice for this colour, which changes nothing.

    None if it only has to draw, or if the choice is a close one that stays its person's.
    """
    game, seat = session.game, session.by_colour[colour]
    if session.weighing:
        advice = advise(game, colour)
        return advice.action if advice.obvious else None
    level = seat.level if seat.person is None else STAND_IN_LEVEL
    return choose(level, game, colour, session.chance) if game.choices(colour) else None


def computer_acts(session: Session, number: int, colour: Colour, action: Action | None) -> None:
    """Take what `think` came up with, unless the game has moved on in the meantime."""
    if number != session.number or colour != computer_to_act(session):
        return
    seat = session.by_colour[colour]
    if action is None and session.weighing:
        session.close_choice = number
        return
    if action is not None:
        _take(session, action, session.stand_in(seat) or Agent.OBVIOUS)
        if seat.cover is Agent.TIMEOUT or isinstance(action, Throw):
            seat.cover = None
        if seat.timeouts >= TIMEOUTS_TO_AUTOPILOT and not seat.autopilot:
            seat.autopilot = True
            session.note(colour, Happening.TIMED_OUT_TWICE)
    game = session.game
    play_on(session, drawing=game.turn == colour and not isinstance(action, Throw))


def play_on(session: Session, *, drawing: bool = False) -> None:
    """Take every step that holds no choice.

    At live pace a player's draws are their own to make, unless they are `drawing` already, which
    lasts until the turn ends.
    """
    while session.stage is Stage.PLAYING and not session.halted:
        game = session.game
        choices = game.choices(game.waiting_for[0])
        if game.phase is Phase.PLAY:
            # Playing a card for somebody tells that they had no choice, so only days pace does.
            forced = not session.live and hand.is_forced(game)
        else:
            pressed = drawing or not session.live or game.phase not in (Phase.HELP, Phase.DRAW)
            forced = pressed and len(choices) <= 1
        if not forced:
            return
        if _take(session, choices[0] if choices else session.chance.next_draw(game), Agent.BOT):
            drawing = False


def _take(session: Session, action: Action, agent: Agent) -> bool:
    """Apply an action and log it. True if it ended a turn."""
    before = session.game
    session.snapshot, events = apply(before, action)
    session.number += 1
    session.picked, session.page = "", 0
    # No take-back reaches past a draw, so a replay can start at any.
    draws = sum(before.draws_taken)
    due = (
        isinstance(action, TakeDraw | PlayCard)
        and draws > 0
        and draws % DRAWS_BETWEEN_CHECKPOINTS == 0
    )
    session.new_entries.append(
        Entry(session.number, str(action), agent, session.now, before if due else None)
    )
    give_tips(session, before, action)
    if session.game.winner is not None:
        session.end(Ending.WON)
    ended = any(isinstance(event, TurnEnded) for event in events)
    if ended:
        session.by_colour[action.colour].cover = None
    return ended


def _acted(session: Session, person: Person, colour: Colour) -> None:
    session.by_colour[colour].last_acted = session.number
    session.welcome(person)


def _require_running(session: Session) -> Game:
    if session.paused_by is not None:
        raise Refusal("This game is paused. Any player can press **Resume**.")
    if session.dormant:
        raise Refusal("This game is paused while everybody is absent. Press **I'm back** first.")
    return session.game


def require_turn(session: Session, person: Person, number: int) -> Game:
    own = session.require_player(person)
    game = _require_running(session)
    if number != session.number:
        raise Refusal(f"The game has moved on, so that press did nothing. {_whose_turn(session)}")
    if game.contest is not None or game.turn not in own:
        raise Refusal(f"It is not your turn. {_whose_turn(session)}")
    return game


def _whose_turn(session: Session) -> str:
    names = []
    for colour in session.game.waiting_for:
        person = session.awaited.get(colour)
        names.append(f"{colour.word} ({person.mention if person else 'the computer'})")
    return f"It is waiting for {' and '.join(names)}."
