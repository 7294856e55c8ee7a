"""How often `hard` wins: `python -m tools.strength [RULES ...]`."""

import sys
from collections import deque
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from engine import Chance, Level, Rules
from engine.rulesets import RULE_SETS
from engine.selfplay import self_play

GAMES = 2000
SEED = b"strength"  # training uses another
Z = NormalDist().inv_cdf(0.975)

# (players, the others' level): the share that `hard` should win under each rule set.
TARGETS = {
    (2, Level.NORMAL): {"magnetic": 0.60, "dice": 0.58, "classic": 0.70},
    (4, Level.NORMAL): {"magnetic": 0.38, "dice": 0.34, "classic": 0.45},
    (4, Level.EASY): {"magnetic": 0.80, "dice": 0.75, "classic": 0.95},
}


def hard_wins(rules: Rules, others: Level, number: int) -> bool:
    """Each game gives `hard` the next side round the board."""
    side = rules.sides[number % len(rules.sides)]
    levels = {colour: Level.HARD if colour in side else others for colour in rules.colours}
    ((_, game, _),) = deque(self_play(rules, levels, Chance(SEED, str(number))), maxlen=1)
    return game.winner == side


def interval(share: float, games: int) -> list[float]:
    """Wilson's, at 95%."""
    middle = share + Z**2 / (2 * games)
    reach = Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    return [(middle + sign * reach) / (1 + Z**2 / games) for sign in (-1, 1)]


def main(names: Iterable[str]) -> None:
    for name in names:
        for (players, others), targets in TARGETS.items():
            rules = Rules.seating(RULE_SETS[name], players)
            share = sum(hard_wins(rules, others, number) for number in range(GAMES)) / GAMES
            low, high = interval(share, GAMES)
            print(
                f"| {name} | {players - 1} `{others}` | {share:.1%} | {low:.1%} to {high:.1%} "
                f"| {targets[name]:.0%}, {'met' if share >= targets[name] else 'missed'} |",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or RULE_SETS)
