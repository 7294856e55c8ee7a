"""Taking the game's own actions, and the forced steps that follow them at each pace."""

from collections.abc import Iterator
from dataclasses import replace

from bot.people.person import Person
from bot.session.context import Context
from bot.session.seat import Agent
from bot.session.state import Begun, Playing, Wait
from bot.session.story import act
from bot.session.table_events import Tip, TipGiven
from engine.actions import Action, PlayCard, TakeDraw
from engine.board import Colour
from engine.chance import Chance
from engine.events import TurnEnded
from engine.game import Game, Phase
from engine.moves import Move, star_locked
from engine.rulesets import Ride

DRAWS_BETWEEN_CHECKPOINTS = 16


def chance_of(seed: str, table: Begun) -> Chance:
    return Chance(bytes.fromhex(seed), table.salt)


def wait_key(game: Game, number: int) -> str:
    """Names the decision that a game waits for. A whole round of throws is one decision."""
    return f"round {game.contest.round}" if game.contest else f"action {number}"


def take(table: Playing, action: Action, agent: Agent, ctx: Context) -> Playing:
    before, number = table.game, table.number + 1
    # No take-back reaches past a draw, so a replay can start at any.
    draws = sum(before.draws_taken) if isinstance(action, TakeDraw | PlayCard) else 0
    due = draws > 0 and draws % DRAWS_BETWEEN_CHECKPOINTS == 0
    game, acted = act(before, action, number, agent, checkpoint=due)
    ctx.emit(acted)
    key = wait_key(game, number)
    table = replace(
        table,
        game=game,
        number=number,
        last_board=table.last_board if table.wait.shown_at is None else table.number,
        wait=table.wait if key == table.wait.key else Wait(key),
        earlier_wait=None if game.may_take_back is None else table.wait,
    )
    holder = table.seat(action.colour).holder
    if isinstance(holder, Person):
        _give_tips(holder, before, action, game, ctx)
    return end_cover(table, action.colour) if TurnEnded(action.colour) in acted.events else table


def end_cover(table: Playing, colour: Colour) -> Playing:
    """Give a seat back to its person, if the computer had it for only one choice or turn."""
    seat = table.seat(colour)
    if seat.stand_in in (Agent.TIMEOUT, Agent.SKIP):
        return table.with_seat(seat.with_stand_in(None))
    return table


def play_on(table: Playing, ctx: Context, *, drawing: bool = False) -> Playing:
    """Take every step that holds no choice.

    At a table that plays by hand, a player's draws are their own to make, unless they are
    `drawing` already, which lasts until the turn ends.
    """
    if table.halted or (table.awaits_first_press and table.awaited):
        return table
    if table.awaits_first_press:  # the computer has taken that seat, and needs no press
        table = replace(table, first_to_press=())
    turn = table.game.turn
    while (game := table.game).waiting_for and not table.endless:
        choices = game.choices(game.waiting_for[0])
        if game.phase is Phase.PLAY:
            # Playing a card for somebody tells that they had no choice, which speed is worth.
            outcomes = {(play.card.rank, play.move.after) for play in game.plays}
            forced = not table.by_hand and len(outcomes) == 1
        else:
            needs_press = table.by_hand and game.phase in (Phase.HELP, Phase.DRAW)
            forced = len(choices) <= 1 and (not needs_press or (drawing and game.turn == turn))
        if not forced:
            break
        action = choices[0] if choices else chance_of(ctx.seed, table).next_draw(game)
        table = take(table, action, Agent.BOT, ctx)
    return table


def computer_to_act(table: Playing) -> Colour | None:
    if table.halted:
        return None
    return next((c for c in table.waiting_for if c not in table.awaited), None)


def computer_goes_first(table: Playing) -> bool:
    """Whether the computer acts before the board is posted.

    By hand, the board is shown between turns. Otherwise, only when a person has a choice.
    """
    if computer_to_act(table) is None:
        return False
    in_mid_turn = table.game.phase in (Phase.MOVE, Phase.THROW) or table.game.extra
    return not table.by_hand or in_mid_turn or table.weighing


def _give_tips(person: Person, before: Game, action: Action, game: Game, ctx: Context) -> None:
    for tip in _surprises(before, action, game):
        if tip not in (profile := ctx.profile(person.id)).tips_seen:
            ctx.profiles[person.id] = profile.having_seen(tip)
            ctx.emit(TipGiven(action.colour, tip))


def _surprises(before: Game, action: Action, game: Game) -> Iterator[Tip]:
    # What else a hand could have done is secret, so only the move that was made counts there.
    moves: tuple[Move, ...]
    if isinstance(action, PlayCard):
        playing, moves, position = action.playing, (action.move,), before.position
    elif isinstance(action, TakeDraw):
        playing, moves, position = game.playing, game.moves, game.position
    else:
        return
    rules = game.rules
    if rules.rule_set.ride is Ride.OPTION and position.marks_of(action.colour) - game.gained:
        yield Tip.OPTION
    if star_locked(rules, position, playing):
        yield Tip.STAR_LOCK
    if moves[0].forced_back:
        yield Tip.FORCED_BACK
    if any(part.captured in rules.side_of(playing) for move in moves for part in move.parts):
        yield Tip.OWN_CAPTURE
