"""Computer players. They look at the position and their own choices, and at nothing hidden."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from engine.actions import Action, Help, MakeMove, PlayCard
from engine.board import Colour, holes_to_go, in_pen
from engine.chance import Chance
from engine.game import Game, Phase
from engine.moves import Move, legal_moves
from engine.notation import Case
from engine.players.hard.search import ranked
from engine.position import Position
from engine.rules import Rules

Whim: TypeAlias = Callable[[int], int]  # a random number below the one given

# Few draws can enter a marble, so the pen counts as further back: enough to enter with a 6.
_PEN_HANDICAP = 6


class Level(StrEnum):
    EASY = "easy"  # picks at random
    NORMAL = "normal"  # the front-runner: takes the biggest lead
    HARD = "hard"  # takes the best odds of winning, as learned by self-play


def choose(level: Level, game: Game, colour: Colour, chance: Chance) -> Action:
    """The throw, teammate, card or move that a computer picks from `game.choices(colour)`."""
    return _decide(level, game, colour, partial(chance.whim, game, colour))


def best_move(level: Level, case: Case, whim: Whim) -> Move:
    """The move that a computer makes in a case."""
    game = case.game()
    if game.playable() != (case.colour,):  # it has finished, so no game would ask this
        return legal_moves(*case)[0]
    choice = _decide(level, game, case.colour, whim)
    assert isinstance(choice, MakeMove | PlayCard)
    return choice.move


def _decide(level: Level, game: Game, colour: Colour, whim: Whim) -> Action:
    choices = game.choices(colour)
    if len(choices) == 1:
        return choices[0]
    if level is Level.EASY or game.phase is Phase.THROW:
        return choices[whim(len(choices))]
    if level is Level.HARD:
        return ranked(game)[0][0]
    if game.phase is Phase.HELP:
        last = max(game.playable(), key=lambda c: game.position.holes_to_go(game.rules.arms, [c]))
        return Help(colour, last)
    moving = (choice for choice in choices if isinstance(choice, MakeMove | PlayCard))
    return min(moving, key=lambda choice: _standing(game.rules, choice.move.after, colour))


def _standing(rules: Rules, position: Position, colour: Colour) -> tuple[bool, int, list[int]]:
    """Lower is better: a win, then the lead over the average other side, then the front marble.

    Most draws gain the same whichever marble moves, so the last decides most choices. Running
    one marble home at a time leaves the least to lose by a capture.
    """
    side = rules.side_of(colour)
    own = _distances(rules, position, side)
    others = _distances(rules, position, (c for c in rules.colours if c not in side))
    behind = sum(own) * (len(rules.sides) - 1) - sum(others)
    return not all(map(position.finished, side)), behind, sorted(own)


def _distances(rules: Rules, position: Position, colours: Iterable[Colour]) -> list[int]:
    return [
        holes_to_go(rules.arms, colour, hole) + (_PEN_HANDICAP if in_pen(hole) else 0)
        for colour in colours
        for hole in position.marbles[colour]
    ]
