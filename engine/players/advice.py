"""`hard`'s choice as a hint: what it is, why, and whether a person need be asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.actions import Action, MakeMove, PlayCard
from engine.board import Colour, in_home, pen, start
from engine.errors import IllegalAction
from engine.game import Game
from engine.moves import Move, star_locked
from engine.players.hard.search import ranked
from engine.players.reasons import Merit, reason

OBVIOUS_ODDS = 1.13  # a choice is ruled out if the best has this many times its odds of winning
MINOR_STAKE = 0.005  # of winning chance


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
    BEST_CHANCE = auto()  # no one fact of the position tells the two apart


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    why: Why
    obvious: bool
    minor: bool  # it is obvious, or the choice matters little


_WHY = {
    Merit.WINS: Why.WINS,
    Merit.CAPTURES: Why.CAPTURE,
    Merit.HINDERS: Why.HINDERS,
    Merit.SPARES_OWN: Why.SPARES_OWN,
    Merit.SAFER: Why.SAFER,
    Merit.THREATENS: Why.THREATENS,
    Merit.SHORT_CUT: Why.SHORT_CUT,
    Merit.SETS_UP: Why.WELL_PLACED,
    Merit.HOME: Why.HOME,
    Merit.ENTERS: Why.ENTER,
    Merit.FEWER_LOST: Why.WELL_PLACED,
    Merit.KEEPS_MOVING: Why.WELL_PLACED,
    Merit.AVOIDS_CENTRE: Why.WELL_PLACED,
    Merit.PLAYS_AGAIN: Why.PLAYS_AGAIN,
    Merit.KEEPS_CARD: Why.KEEPS_CARDS,
}


def advise(game: Game, colour: Colour) -> Advice:
    """Advice on a move, a card or a teammate. Raises `IllegalAction` if none is to be chosen."""
    if game.contest is not None or not game.choices(colour):
        raise IllegalAction(f"{colour.word} has no move, card or teammate to choose now")
    choices, chances = zip(*ranked(game), strict=True)
    return Advice(choices[0], _why(game, choices), is_obvious(chances), is_minor(chances))


def is_obvious(chances: Sequence[float]) -> bool:
    """Whether only one choice is worth thinking about, given each one's chance, best first."""
    return len(_contenders(chances)) == 1


def is_minor(chances: Sequence[float]) -> bool:
    """Whether all the choices that are worth thinking about come to much the same."""
    return chances[0] - _contenders(chances)[-1] < MINOR_STAKE


def _contenders(chances: Sequence[float]) -> list[float]:
    best, *others = chances
    return [
        best,
        *(each for each in others if best * (1 - each) < OBVIOUS_ODDS * each * (1 - best)),
    ]


def _why(game: Game, choices: Sequence[Action]) -> Why:
    if len(choices) == 1:
        return Why.ONLY_CHOICE
    moving = [choice for choice in choices if isinstance(choice, MakeMove | PlayCard)]
    if not moving:
        return Why.BEST_TO_HELP
    best, other = moving[:2]
    merit = reason(game, best, other).merit
    if merit is Merit.SAVES_STEPS:
        other = max(moving, key=lambda choice: _steps_saved(game, choice.move))
        if other is best:
            return _kind_of_progress(game, best.move)
        merit = reason(game, best, other).merit  # as it would be untrue to say that it saves most
    why = _WHY.get(merit, Why.BEST_CHANCE)
    unblocks = _unblocks(game, best.move) and not _unblocks(game, other.move)
    return Why.UNBLOCKS if unblocks and why in (Why.WELL_PLACED, Why.BEST_CHANCE) else why


def _steps_saved(game: Game, move: Move) -> int:
    arms, side = game.rules.arms, game.rules.side_of(game.turn)
    return game.position.holes_to_go(arms, side) - move.after.holes_to_go(arms, side)


def _kind_of_progress(game: Game, move: Move) -> Why:
    if move.is_swap or _steps_saved(game, move) <= sum(part.steps for part in move.parts):
        return Why.PROGRESS
    return Why.BACK_TO_DOOR if move.parts[0].backward else Why.SHORT_CUT


def _unblocks(game: Game, move: Move) -> bool:
    """Whether it makes room at home, clears the start for a marble, or lifts the star lock."""
    rules, before = game.rules, game.position
    return any(
        in_home(part.origin)
        or (part.origin == start(part.colour) and pen(part.colour) in before.marbles[part.colour])
        or (
            star_locked(rules, before, part.colour)
            and not star_locked(rules, move.after, part.colour)
        )
        for part in move.parts
        if part.colour in rules.side_of(game.turn)
    )
