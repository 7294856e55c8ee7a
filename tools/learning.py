"""Fitting `hard`'s network to games, by temporal-difference learning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine import Rules
from engine.board import COLOURS, HOLE_NAMES, MAX_ARMS, Colour, arm_of, is_others_star, on_track
from engine.draws import FULL_DECK
from engine.hard.facts import TO_PLAY, discard_facts, hand_facts, hole_fact, table_facts
from engine.hard.network import SCALE, Weights
from engine.rulesets import RuleSet

HIDDEN = 23
BATCH = 512
DECAY = 0.02  # of every weight, for each unit of the learning rate
SEATS = len(COLOURS)

Floats: TypeAlias = NDArray[np.float32]


class Games(NamedTuple):
    """Every position of some games, in order. A last index of 6 is the colour, or the side."""

    facts: NDArray[np.uint8]  # (position, 6, fact): how many times each holds
    dangers: Floats  # (position, 6, 2)
    sides: NDArray[np.int64]  # (position, 6): the number of each colour's side, or -1
    winner: NDArray[np.int64]  # (position): the side that wins with the next move, or -1

    @classmethod
    def joined(cls, several: Iterable["Games"]) -> "Games":
        return cls(*map(np.concatenate, zip(*several, strict=True)))

    def part(self, rows: slice | NDArray[np.int64]) -> "Games":
        return Games(self.facts[rows], self.dangers[rows], self.sides[rows], self.winner[rows])


def all_facts(rule_set: RuleSet, tables: Iterable[Rules]) -> list[str]:
    """The name of every row that the network needs."""
    red = Colour.RED
    holes = [hole for hole in HOLE_NAMES if on_track(hole) or arm_of(hole) in (red, None)]
    facts = [hole_fact(MAX_ARMS, red, hole, False) for hole in holes]
    facts += [hole_fact(MAX_ARMS, red, hole, True) for hole in holes if is_others_star(hole, red)]
    facts += [fact for rules in tables for fact in table_facts(rules)]
    if rule_set.hand_size:
        facts += hand_facts(FULL_DECK)
        facts += [fact for run in range(rule_set.discards_to_enter) for fact in discard_facts(run)]
    return sorted({*facts, TO_PLAY})


class Learner:
    """The network in numpy, with Adam to move its weights."""

    def __init__(self, facts: Sequence[str], seed: int) -> None:
        self.facts, self.random = facts, np.random.default_rng(seed)
        # A row is learned as its own part plus one for each of its words, so that what is found
        # out about `arm=1 hole=5` also tells about `arm=4 hole=5`, which few games reach.
        parts = sorted({part for fact in facts for part in (fact, *fact.split())})
        shares = [[part in (fact, *fact.split()) for part in parts] for fact in facts]
        self.shares = np.array(shares, np.float32)
        self.weights: list[Floats] = [
            self.random.normal(0, 0.1, (len(parts), 1 + HIDDEN)).astype(np.float32),
            self.random.normal(0, 0.1, HIDDEN).astype(np.float32),
            np.zeros(2, np.float32),
        ]
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in self.weights]

    def export(self) -> Weights:
        parts, output, danger = self.weights
        rows = dict(zip(self.facts, self.shares @ parts, strict=True))
        rows |= {"output": output, "danger": danger}
        return {name: [round(float(each) * SCALE) for each in row] for name, row in rows.items()}

    def learn(self, games: Games, rate: float, trust: float) -> None:
        """One pass over the games. `trust` is the lambda of TD(lambda)."""
        targets = self._targets(games, trust)
        order = self.random.permutation(len(targets))
        for rows in np.array_split(order, len(order) // BATCH + 1):
            self._step(self._gradients(games.part(rows), targets[rows]), rate)

    def _targets(self, games: Games, trust: float) -> Floats:
        """Each position should predict a blend of the predictions after it, and of the result."""
        batches = range(0, len(games.winner), BATCH)
        chances = np.concatenate(
            [self._forward(games.part(slice(n, n + BATCH)))[0] for n in batches]
        )
        targets = np.zeros_like(chances)
        for row in reversed(range(len(targets))):
            if games.winner[row] >= 0:
                targets[row, games.winner[row]] = 1
            else:
                targets[row] = chances[row + 1] + trust * (targets[row + 1] - chances[row + 1])
        return targets

    def _forward(self, games: Games) -> tuple[Floats, NDArray[np.bool_], Floats, Floats]:
        """Each side's chance of winning, and the values on the way that `_gradients` needs."""
        parts, output, danger = self.weights
        seated = games.sides >= 0
        facts = games.facts[seated].astype(np.float32)
        sums = facts @ (self.shares @ parts)
        hidden = np.maximum(sums[:, 1:], 0)
        standings = np.zeros(seated.shape, np.float32)
        standings[seated] = sums[:, 0] + hidden @ output + games.dangers[seated] @ danger
        members = games.sides[:, :, None] == np.arange(SEATS)
        sides = np.where(members.any(1), (standings[:, :, None] * members).sum(1), -np.inf)
        odds = np.exp(sides - sides.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), seated, facts, hidden

    def _gradients(self, games: Games, targets: Floats) -> tuple[Floats, Floats, Floats]:
        """Of the cross-entropy between the predictions and the targets."""
        chances, seated, facts, hidden = self._forward(games)
        errors = np.take_along_axis(chances - targets, games.sides, 1)[seated] / len(targets)
        by_sum = np.column_stack([errors, errors[:, None] * self.weights[1] * (hidden > 0)])
        return self.shares.T @ (facts.T @ by_sum), errors @ hidden, errors @ games.dangers[seated]

    def _step(self, gradients: Iterable[Floats], rate: float) -> None:
        for weights, (mean, square), slope in zip(
            self.weights, self.moments, gradients, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * weights)
