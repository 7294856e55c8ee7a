"""One choice as a question: a few answers, with what each is worth and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.actions import Action
from engine.game import Game
from engine.players.hard.search import outcome
from engine.players.reasons import Merit, Reason, reason

# A gap between two choices that is smaller than this may be the evaluator's own error.
EVALUATOR_ERROR = 0.02
MOST_ANSWERS = 4  # more letters would crowd the picture
DIGITS = 5  # of a chance, as it is kept


@dataclass(frozen=True, slots=True)
class PricedChoice:
    action: str  # as a line of the log
    chance: float  # that the chooser's side wins after it
    flaw: Reason | None  # what the best choice has over it, unless it is about as good


@dataclass(frozen=True, slots=True)
class Puzzle:
    answers: tuple[PricedChoice, ...]  # in an order that gives nothing away
    best: int  # its place among them
    tempting: int  # that of a wrong one: the mistake that was made, or the likeliest


def is_mistake(chance: float, best: float) -> bool:
    """Missing a win is one however little it costs. Only a sure win has a chance of 1."""
    return best - chance > EVALUATOR_ERROR or best == 1 > chance


def puzzle_of(game: Game, ranking: Sequence[tuple[Action, float]], tempting: Action) -> Puzzle:
    """The ranking is best first. The best choice and the `tempting` one are always offered."""
    (best, top), chances = ranking[0], {outcome(each): chance for each, chance in ranking}
    others = [each for each, _ in ranking[1:] if outcome(each) != outcome(tempting)]
    # Spread from good to bad, or the wrong answers would all be nearly right.
    spread = others[:: max(len(others) // (MOST_ANSWERS - 2), 1)]
    offered = sorted([best, tempting, *spread][:MOST_ANSWERS], key=str)

    def priced(action: Action) -> PricedChoice:
        chance = chances[outcome(action)]
        flaw = None
        if is_mistake(chance, top):  # with a hand, a sure win may take several cards
            flaw = Reason(Merit.WINS) if top == 1 else reason(game, best, action)
        return PricedChoice(str(action), round(chance, DIGITS), flaw)

    return Puzzle(tuple(map(priced, offered)), offered.index(best), offered.index(tempting))
