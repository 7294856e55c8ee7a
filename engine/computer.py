"""Computer players. They look at the position and their own choices, and at nothing hidden."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from engine.actions import Action, Help, MakeMove
from engine.board import Colour
from engine.chance import Chance
from engine.game import Game, Phase
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules

Whim: TypeAlias = Callable[[int], int]  # a random number below the one given


class Level(StrEnum):
    EASY = "easy"  # picks at random
    NORMAL = "normal"  # the front-runner: takes the biggest lead


def choose(level: Level, game: Game, colour: Colour, chance: Chance) -> Action:
    """The throw, teammate or move that a computer picks from `game.choices(colour)`."""
    whim = partial(chance.whim, game, colour)
    if game.phase is Phase.MOVE:
        return MakeMove(colour, best_move(level, game.rules, colour, game.moves, whim))
    if game.phase is Phase.HELP and level is not Level.EASY:
        side = game.rules.side_of(colour)
        unfinished = [teammate for teammate in side if not game.position.finished(teammate)]
        last = max(unfinished, key=lambda c: game.position.holes_to_go(game.rules.arms, [c]))
        return Help(colour, last)
    choices = game.choices(colour)
    return choices[whim(len(choices))]


def best_move(
    level: Level, rules: Rules, colour: Colour, moves: Sequence[Move], whim: Whim
) -> Move:
    if len(moves) == 1:
        return moves[0]
    if level is Level.EASY:
        return moves[whim(len(moves))]
    return max(moves, key=lambda move: _standing(rules, move.after, colour))


def _standing(rules: Rules, position: Position, colour: Colour) -> tuple[bool, float]:
    """A win first; then how many holes the side is ahead of the average other side."""
    own = rules.side_of(colour)
    others = [position.holes_to_go(rules.arms, side) for side in rules.sides if side != own]
    lead = sum(others) / len(others) - position.holes_to_go(rules.arms, own)
    return all(map(position.finished, own)), lead
