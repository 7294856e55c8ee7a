"""Each side's chance of winning, and what each choice or draw does to it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from engine.actions import Action
from engine.board import Colour, Side
from engine.game import Game, Phase
from engine.hard.judge import Outlook, judge_of

# A gap between two choices that is smaller than this may be the evaluator's own error.
EVALUATOR_ERROR = 0.02


class Prospect(NamedTuple):
    likelihood: float  # of this draw
    chance: float  # that the drawer's side wins after it, best played


def chances(game: Game, seen_by: Colour | None = None) -> Mapping[Side, float]:
    """Each side's chance once the contest is over. No hand is seen, except that of `seen_by`."""
    rules = game.rules
    if game.phase is Phase.OVER:
        return {side: float(side == game.winner) for side in rules.sides}
    hands = {} if seen_by is None else {seen_by: game.hands[seen_by]}
    seen = Outlook(game.position, game.turn, hands, {})
    if game.phase is Phase.MOVE:
        seen = seen._replace(position=ranked(game)[0][0].move.after)  # type: ignore[union-attr]
    odds = {side: _chance(judge_of(rules).odds(seen, side[0])) for side in rules.sides}
    return {side: each / sum(odds.values()) for side, each in odds.items()}


def chances_of(games: Sequence[Game], seen_by: Colour | None = None) -> list[Mapping[Side, float]]:
    """`chances` for several games that have the same rules."""
    return [chances(game, seen_by) for game in games]


def ranked(game: Game) -> list[tuple[Action, float]]:
    """The choices that differ by more than a suit, best first, with the chooser's chance after."""
    return [(choice, _chance(odds)) for odds, choice in judge_of(game.rules).ranked(game)]


def prospects(game: Game) -> Mapping[str, Prospect]:
    """What each face would be worth to the colour that is about to draw, or be dealt a card."""
    colour = game.waiting_for[0]
    draws = game.decks[colour] or game.rules.rule_set.draws
    times, found = Counter(draw.face for draw in draws), {}
    for face, draw in {draw.face: draw for draw in draws}.items():
        if game.phase is Phase.DEAL:
            hands = [(*hand, draw) if c == colour else hand for c, hand in enumerate(game.hands)]
            dealt = game.but(hands=tuple(hands))  # type: ignore[arg-type]
            chance = chances(dealt, colour)[game.rules.side_of(colour)]
        else:
            chance = ranked(game.but(phase=Phase.MOVE, draw=draw).with_choices())[0][1]
        found[face] = Prospect(times[face] / len(draws), chance)
    return found


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))
