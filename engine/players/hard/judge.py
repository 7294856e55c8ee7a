"""Each side's chance of winning, at a glance: by the network alone, with no search."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from engine.board import Colour
from engine.game import Game
from engine.places import places
from engine.rules import Rules

Chances: TypeAlias = Sequence[float]  # in the order of the rules' sides

_AT_ONCE = 96  # more games in a batch take more memory, and no less time
_DOUBT = 1e-4  # only a win is certain, so no other move ever ties with one


def glance(games: Sequence[Game], seen: Sequence[Colour] = ()) -> list[Chances]:
    """Judge games that share their rules and have no draw to play, seeing the hands of `seen`."""
    judged: list[Chances] = []
    for first in range(0, len(games), _AT_ONCE):
        judged += judge_of(games[0].rules)(games[first : first + _AT_ONCE], seen)
    return [_result(g) if g.over else each for g, each in zip(games, judged, strict=True)]


@lru_cache(16)
def judge_of(rules: Rules) -> Callable[[Sequence[Game], Sequence[Colour]], list[Chances]]:
    # numpy is loaded on first use, so that the rules alone cost no memory for it. Its matrices
    # here are too small to gain by more threads, each of which would take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from engine.players.hard.features import Features
    from engine.players.hard.network import SeatMatrices, trained

    features, seating = Features(rules), SeatMatrices.of(rules)
    network = trained(rules.rule_set.name)

    def judge(games: Sequence[Game], seen: Sequence[Colour]) -> list[Chances]:
        chances = network.run(features.of(games, seen), seating).chances.astype(float)
        doubted: list[Chances] = (chances * (1 - _DOUBT) + _DOUBT / len(rules.sides)).tolist()
        return doubted

    return judge


def _result(game: Game) -> Chances:
    """If nobody can move, those who are placed first share the win."""
    first = places(game.rules, game.position)[0]
    return [1 / len(first) if side in first else 0.0 for side in game.rules.sides]
