"""Make the table of typical game lengths: `python -m tools.lengths`."""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from engine.players.lengths import TABLE, Kind, Length, measure, medians
from engine.rules import MAX_MARBLES, Rules
from engine.rulesets import RULE_SETS

GAMES = 101  # of each kind
SEATINGS = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (4, 2), (6, 2), (6, 3)]  # players, sides


def every_kind() -> Iterator[Rules]:
    marbles = range(1, MAX_MARBLES + 1)
    for rule_set, (players, sides), count, head_start in product(
        RULE_SETS.values(), SEATINGS, marbles, (False, True)
    ):
        yield Rules.seating(rule_set, players, teams=sides, marbles=count, head_start=head_start)


def length_of(rules: Rules) -> Length:
    return medians([measure(rules, number, sys.maxsize)[0] for number in range(GAMES)])


def main() -> None:
    lines = [",".join(Kind._fields + Length._fields)]
    for rules in every_kind():
        name, *numbers = *Kind.of(rules), *length_of(rules)
        lines.append(",".join([name, *(f"{number:d}" for number in numbers)]))
        print(lines[-1], file=sys.stderr)
    Path(str(TABLE)).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
