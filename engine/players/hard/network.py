"""The neural network, which turns what every seat sees into each side's chance of winning.

All seats share its weights, so one network serves any table. The first layer reads a seat's own
view. The second adds what the first made of its rivals and its teammates, and gives a score.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from engine.players.hard.terrain import Floats
from engine.rules import Rules


class SeatMatrices(NamedTuple):
    """Who is with whom, as matrices that have a row for each seat."""

    rivals: Floats  # takes the mean over a seat's rivals
    teammates: Floats
    sides: Floats  # adds up each side

    @classmethod
    def of(cls, rules: Rules) -> "SeatMatrices":
        sides = np.array([[c in side for side in rules.sides] for c in rules.colours], np.float32)
        together = sides @ sides.T
        groups = 1 - together, together - np.eye(len(sides), dtype=np.float32)
        rivals, teammates = ((g / max(g[0].sum(), 1)).astype(np.float32) for g in groups)
        return cls(rivals, teammates, sides)


class Layers(NamedTuple):
    first: Floats
    second: Floats
    chances: Floats  # [game, side]


class Network(NamedTuple):
    first: Floats  # [feature, unit]
    second: Floats  # [unit, unit]: a third each for the seat itself, its rivals and its teammates
    bias: Floats  # of the second layer; the table's features serve as the first's
    score: Floats  # a weight for each unit of both layers

    def run(self, features: Floats, seating: SeatMatrices) -> Layers:
        games, seats, _ = features.shape
        first = np.maximum(features.reshape(games * seats, -1) @ self.first, 0)
        told = (first @ self.second).reshape(games, seats, 3, -1)
        heard = seating.rivals @ told[:, :, 1] + seating.teammates @ told[:, :, 2]
        second = np.maximum(told[:, :, 0] + heard + self.bias, 0).reshape(games * seats, -1)
        units = first.shape[1]
        scores = first @ self.score[:units] + second @ self.score[units:]
        sides = scores.reshape(games, seats) @ seating.sides
        odds = np.exp(sides - sides.max(1, keepdims=True))
        return Layers(first, second, odds / odds.sum(1, keepdims=True))


@cache
def trained(name: str) -> Network:
    """The network that `python -m tools.training` made for the rule set of this name."""
    with (files("engine.players.hard") / f"{name}.npz").open("rb") as file, np.load(file) as saved:
        return Network(*(saved[field].astype(np.float32) for field in Network._fields))
