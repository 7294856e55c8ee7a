"""Moving the network's weights towards the chances that self-play says it should give."""

import numpy as np

from engine.players.hard.network import Network, SeatMatrices
from engine.players.hard.terrain import Floats
from tools.training.native import FEATURES, FIRST, SECOND

MOMENTUM, MEMORY = 0.9, 0.99
DECAY = 0.01  # of every weight, for each unit of the learning rate
STEPS_PER_BASIS = 40


def untrained(random: np.random.Generator) -> Network:
    spreads = {
        (FEATURES, FIRST): 0.08,
        (FIRST, 3 * SECOND): 0.08,
        (SECOND,): 0,
        (FIRST + SECOND,): 0.03,
    }
    return Network(*(random.normal(0, sd, size).astype(np.float32) for size, sd in spreads.items()))


def slopes(
    network: Network, features: Floats, seating: SeatMatrices, targets: Floats
) -> tuple[Network, float]:
    """The gradient of the summed cross-entropy, and the mean square of the errors."""
    games, seats, _ = features.shape
    first, second, chances = network.run(features, seating)
    errors = chances - targets
    by_score = (errors @ seating.sides.T).reshape(-1)
    by_second = by_score[:, None] * network.score[FIRST:] * (second > 0)
    heard = by_second.reshape(games, seats, SECOND)
    by_told = np.dstack([heard, seating.rivals.T @ heard, seating.teammates.T @ heard])
    by_told = by_told.reshape(games * seats, -1)
    by_first = by_told @ network.second.T
    by_first += by_score[:, None] * network.score[:FIRST]
    by_first *= first > 0
    gradient = Network(
        features.reshape(games * seats, -1).T @ by_first,
        first.T @ by_told,
        by_second.sum(0),
        np.concatenate([by_score @ first, by_score @ second]),
    )
    return gradient, float(np.mean(errors**2))


class Soap:
    """Adam, in the basis in which a matrix's gradients are uncorrelated (Vyas and others, 2024).

    The features overlap a great deal, which plain Adam is slow to see through.
    """

    def __init__(self, weights: Floats) -> None:
        self._weights = np.atleast_2d(weights)  # a view, so it is changed in place
        self._mean, self._square = np.zeros((2, *self._weights.shape), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in self._weights.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in self._weights.shape]
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        slope = np.atleast_2d(gradient)
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % STEPS_PER_BASIS == 0:
            self._turn_bases()
        self._steps += 1
        rows, columns = self._bases
        self._mean += (1 - MOMENTUM) * (slope - self._mean)
        self._square += (1 - MEMORY) * ((rows.T @ slope @ columns) ** 2 - self._square)
        scale = np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-7
        change = rows @ (rows.T @ self._mean @ columns / scale) @ columns.T
        self._weights -= rate * (change + DECAY * self._weights)

    def _turn_bases(self) -> None:
        rows, columns = (np.linalg.eigh(spread)[1] for spread in self._spreads)
        old_rows, old_columns = self._bases
        self._square = (rows.T @ old_rows) ** 2 @ self._square @ (old_columns.T @ columns) ** 2
        self._bases = [rows, columns]
