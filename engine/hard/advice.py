"""`hard`'s choice as a hint: what it is, why, and whether it is clearly best."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.actions import Action, MakeMove, PlayCard
from engine.board import CENTRE, Colour, holes_to_go, in_home, is_others_star, pen, start
from engine.errors import IllegalAction
from engine.game import Game
from engine.hard.chances import ranked
from engine.hard.judge import ByColour, Judge, judge_of, outlook
from engine.hard.verdict import verdict
from engine.moves import Move, star_locked
from engine.routes import Part, Way

MINOR_STAKE = 0.02


class Why(Enum):
    """What the advised choice mainly has over the runner-up."""

    ONLY_CHOICE = auto()
    WINS = auto()
    BEST_TO_HELP = auto()  # this teammate can make the most of the next card
    CAPTURE = auto()
    HINDERS = auto()  # a swap leaves the opponents further back
    THREATENS = auto()  # it leaves an opponent's marble within reach
    SAFER = auto()
    KEEPS_CARDS = auto()
    PLAYS_AGAIN = auto()  # this card earns another
    SPARES_OWN = auto()  # the runner-up captures a marble of the player's side
    HOME = auto()
    ENTER = auto()
    BACK_TO_DOOR = auto()
    SHORT_CUT = auto()  # onto or along the Fast Track, or through the centre
    UNBLOCKS = auto()  # it clears the start or the way into home, or lifts the star lock
    PROGRESS = auto()  # it leaves fewer holes to go
    WELL_PLACED = auto()  # more of the next draws will be of use


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    why: Why
    obvious: bool
    minor: bool = False  # it is obvious, or the choice matters little


def advise(game: Game, colour: Colour) -> Advice:
    """Advice on a move, a card or a teammate. Raises `IllegalAction` if none is to be chosen."""
    if game.contest is not None or not game.choices(colour):
        raise IllegalAction(f"{colour.word} has no move, card or teammate to choose now")
    judge = judge_of(game.rules)
    best, runner_up, obvious, overturned = verdict(judge, game)
    (_, top), *others = ranked(game)
    minor = obvious or top - others[-1][1] < MINOR_STAKE
    if runner_up is None:
        return Advice(best, Why.ONLY_CHOICE, obvious, minor)
    if overturned:
        return Advice(best, Why.WELL_PLACED, obvious, minor)
    if isinstance(best, MakeMove | PlayCard) and isinstance(runner_up, MakeMove | PlayCard):
        return Advice(best, _why(judge, game, best, runner_up), obvious, minor)
    return Advice(best, Why.BEST_TO_HELP, obvious, minor)


def _why(judge: Judge, game: Game, best: MakeMove | PlayCard, other: MakeMove | PlayCard) -> Why:
    """Lend the other choice one thing at a time from the best, and see which does most for it."""
    colour, side = game.turn, game.rules.side_of(game.turn)
    if all(map(best.move.after.finished, side)):
        return Why.WINS
    rivals = tuple(each for each in game.rules.colours if each not in side)
    better, worse = outlook(game, best), outlook(game, other)
    strengths, losses = judge.strengths(worse), judge.losses(worse)
    new_losses = judge.losses(better)
    new_strengths = judge.strengths(
        worse._replace(position=better.position, discards=better.discards)
    )
    lent = {
        Why.PROGRESS: (strengths | _only(side, new_strengths), losses),
        Why.HINDERS: (strengths | _only(rivals, new_strengths), losses),
        Why.SAFER: (strengths, losses | _only(side, new_losses)),
        Why.THREATENS: (strengths, losses | _only(rivals, new_losses)),
        Why.KEEPS_CARDS: (judge.strengths(worse._replace(hands=better.hands)), losses),
    }
    if better.turn == colour != worse.turn:
        lent[Why.PLAYS_AGAIN] = judge.strengths(worse._replace(turn=colour)), losses
    why = max(lent, key=lambda why: judge.odds_from(*lent[why], colour))
    if why is Why.PROGRESS:
        return _kind_of_progress(game, best.move, other.move)
    captures = any(part.captured in rivals for part in best.move.parts)
    return Why.CAPTURE if why is Why.HINDERS and captures else why


def _only(colours: tuple[Colour, ...], figures: ByColour) -> ByColour:
    return {colour: figures[colour] for colour in colours}


def _kind_of_progress(game: Game, best: Move, other: Move) -> Why:
    """The first merit that the best move has and the other lacks."""
    merits = _merits(game, best) - _merits(game, other)
    if merits:
        return min(merits, key=list(Why).index)
    side = game.rules.side_of(game.turn)
    left, other_left = (move.after.holes_to_go(game.rules.arms, side) for move in (best, other))
    return Why.PROGRESS if left < other_left else Why.WELL_PLACED


def _merits(game: Game, move: Move) -> set[Why]:
    rules, side = game.rules, game.rules.side_of(game.turn)
    own = [part for part in move.parts if part.colour in side]
    merits = {merit for part in own if (merit := _merit(game, part))}
    if not any(part.captured in side for part in own):
        merits.add(Why.SPARES_OWN)
    was, now = (
        sum(star_locked(rules, each, c) for c in side) for each in (game.position, move.after)
    )
    if now < was:
        merits.add(Why.UNBLOCKS)
    return merits


def _merit(game: Game, part: Part) -> Why | None:
    colour, origin, target = part.colour, part.origin, part.target
    before, after = (holes_to_go(game.rules.arms, colour, hole) for hole in (origin, target))
    if part.way is Way.ENTER:
        return Why.ENTER
    if in_home(target):
        return Why.UNBLOCKS if in_home(origin) else Why.HOME
    if part.backward and after < before:
        return Why.BACK_TO_DOOR
    rides_on = part.way is Way.RIDE and not part.backward
    if rides_on or CENTRE in part.path or is_others_star(target, colour):
        return Why.SHORT_CUT
    if origin == start(colour) and pen(colour) in game.position.marbles[colour]:
        return Why.UNBLOCKS
    return None
