"""Computer players. They look at the position and their own choices, and at nothing hidden."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from engine.actions import Action, Help, MakeMove
from engine.board import Colour, holes_to_go, in_pen
from engine.chance import Chance
from engine.game import Game, Phase
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules

Whim: TypeAlias = Callable[[int], int]  # a random number below the one given

# Few draws can enter a marble, so the pen counts as further back: enough to enter with a 6.
_PEN_HANDICAP = 6


class Level(StrEnum):
    EASY = "easy"  # picks at random
    NORMAL = "normal"  # the front-runner: takes the biggest lead


def choose(level: Level, game: Game, colour: Colour, chance: Chance) -> Action:
    """The throw, teammate, card or move that a computer picks from `game.choices(colour)`."""
    whim = partial(chance.whim, game, colour)
    if game.phase is Phase.MOVE:
        return MakeMove(colour, best_move(level, game.rules, colour, game.moves, whim))
    if game.phase is Phase.PLAY and level is not Level.EASY:
        return min(game.plays, key=lambda play: _standing(game.rules, play.move.after, colour))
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
    return min(moves, key=lambda move: _standing(rules, move.after, colour))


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
