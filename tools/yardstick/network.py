"""A very small neural network, which turns the facts about one colour into its strength."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

SCALE = 1000  # a file holds weights as whole thousandths
_REMEMBERED = 2048

Facts: TypeAlias = tuple[str, ...]
Weights: TypeAlias = Mapping[str, Sequence[int]]


class Network:
    """Each fact has a row of weights, and the rows of the facts that hold are added up.

    The first sum counts as it is. The others count where they are positive, by the row `output`,
    which is how one marble's worth comes to depend on the rest.
    """

    def __init__(self, weights: Weights) -> None:
        # A variant of a rule set can bring facts that training never met. They count for nothing.
        unknown = [0] * (1 + len(weights["output"]))
        self._rows = defaultdict(lambda: unknown, weights)
        self.danger = [weight / SCALE for weight in weights["danger"]]
        # Most colours stand the same after each of the moves that are being compared.
        self.strength = lru_cache(_REMEMBERED)(self._strength)
        self._sums = lru_cache(_REMEMBERED)(self._add_up)

    def _strength(self, table: Facts, facts: Facts) -> float:
        rows = map(self._rows.__getitem__, facts)
        plain, *hidden = map(sum, zip(self._sums(table), *rows, strict=True))
        weighed = zip(hidden, self._rows["output"], strict=True)
        total: int = plain * SCALE + sum([unit * weight for unit, weight in weighed if unit > 0])
        return total / SCALE**2

    def _add_up(self, facts: Facts) -> list[int]:
        return [sum(column) for column in zip(*(self._rows[fact] for fact in facts), strict=True)]


@cache
def tuned(name: str) -> Network:
    """The network for the rule set of this name."""
    return Network(json.loads((files("tools.yardstick") / f"{name}.json").read_bytes()))
