"""Make `hard`'s weights from nothing, by self-play: `python -m tools.training [RULES ...]`."""

import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

import engine.players.hard
from engine.players.hard.network import Network, SeatMatrices, trained
from engine.rulesets import RULE_SETS, RuleSet
from tools.training.learner import Soap, slopes, untrained
from tools.training.native import FEATURES, LESSON, LONGEST_GAME, NativeTable, library, packed
from tools.training.tables import random_table

# The rounds of each course. A later course goes on from the last, at new tables and half the rate.
COURSES = {"magnetic": [1000], "dice": [500, 500], "classic": [1000], "die": [300]}
TABLES = 800
POSITIONS = 8000  # played in each round
KEPT = 12  # how many of the latest rounds are learned from
PASSES = 1.25  # how many times a position is learned from, on average
BATCH, BATCHES_PER_STEP = 128, 4
RATE = 0.002  # at first; it falls evenly to nothing
FIRST_TRUST, LAST_TRUST = 0.9, 0.6
EXPLORING = 0.08  # the share of choices made at random, to learn what they would have led to
SAVED_EVERY = 25  # rounds

Lessons: TypeAlias = NDArray[np.void]
TrainingRound: TypeAlias = dict[tuple[int, int], Lessons]  # by the numbers of seats and of sides


class Training:
    def __init__(self, named: RuleSet, course: int) -> None:
        random = Random(named.name + "+" * course)
        self._random = np.random.default_rng(random.getrandbits(64))
        self._tables = [NativeTable(random_table(named, random)) for _ in range(TABLES)]
        self._seatings = {
            (t.seats, t.sides): SeatMatrices.of(t.features.rules) for t in self._tables
        }
        # A game of teams takes many times as long as any other, so it is played less often.
        often = np.array([(table.sides / table.seats) ** 2 for table in self._tables])
        self._shares = often / often.sum()
        self.network = trained(named.name) if course else untrained(self._random)
        self._optimisers = [Soap(weights) for weights in self.network]
        self._kept: deque[TrainingRound] = deque(maxlen=KEPT)

    def play(self, trust: float) -> None:
        weights, game = packed(self.network), np.empty(LONGEST_GAME, LESSON)
        games, positions = defaultdict(list), 0
        while positions < POSITIONS:
            table = self._tables[self._random.choice(TABLES, p=self._shares)]
            length = library().play(table, weights, self._seed(), trust, EXPLORING, game)
            games[table.seats, table.sides].append(game[:length].copy())
            positions += length
        self._kept.append({size: np.concatenate(each) for size, each in games.items()})

    def learn(self, rate: float) -> float:
        """Returns the root mean square of the errors that it learned from."""
        batches, errors = list(self._batches()), list[float]()
        order = self._random.permutation(len(batches))
        for step in np.array_split(order, len(order) // BATCHES_PER_STEP):
            gradients, squares = zip(*(self._slopes(*batches[n]) for n in step), strict=True)
            for optimiser, *parts in zip(self._optimisers, *gradients, strict=True):
                optimiser.step(sum(parts), rate)
            errors += squares
        return float(np.mean(errors) ** 0.5)

    def _batches(self) -> Iterator[tuple[SeatMatrices, Lessons]]:
        share = PASSES / len(self._kept)
        for size, seating in self._seatings.items():
            rounds = [each[size] for each in self._kept if size in each]
            if picks := [self._random.choice(each, int(len(each) * share) + 1) for each in rounds]:
                lessons = np.concatenate(picks)
                lessons = lessons.take(self._random.permutation(len(lessons)))
                yield from (
                    (seating, lessons[n : n + BATCH]) for n in range(0, len(lessons), BATCH)
                )

    def _slopes(self, seating: SeatMatrices, lessons: Lessons) -> tuple[Network, float]:
        seats, sides = seating.sides.shape
        features = np.zeros((len(lessons), seats, FEATURES), np.float32)
        library().study(lessons, len(lessons), self._seed(), features)
        return slopes(self.network, features, seating, lessons["target"][:, :sides])

    def _seed(self) -> int:
        return int(self._random.integers(2**63))


def save(name: str, network: Network) -> None:
    halved = {field: each.astype(np.float16) for field, each in network._asdict().items()}
    np.savez(Path(engine.players.hard.__file__).with_name(f"{name}.npz"), **halved)
    trained.cache_clear()


def train(name: str, course: int) -> None:
    training, rounds = Training(RULE_SETS[name], course), COURSES[name][course]
    for done in range(rounds):
        left = 1 - done / rounds
        training.play(LAST_TRUST + (FIRST_TRUST - LAST_TRUST) * left**2)
        error = training.learn(RATE * left / 2**course)
        if (done + 1) % SAVED_EVERY == 0:
            save(name, training.network)
            print(
                f"{name}: round {done + 1} of {rounds}, out by {100 * error:.2f} points, "
                f"after {process_time():.0f} s",
                file=sys.stderr,
            )


if __name__ == "__main__":
    for name in sys.argv[1:] or RULE_SETS:
        for course in range(len(COURSES[name])):
            train(name, course)
