"""Make the table of typical game lengths: `python -m tools.lengths`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from pathlib import Path
from statistics import median_low

from engine import Action, Chance, Colour, Game, Level, MakeMove, PlayCard, Rules
from engine.events import TurnEnded
from engine.lengths import TABLE, Kind, Length
from engine.rules import MAX_MARBLES
from engine.rulesets import RULE_SETS
from engine.selfplay import self_play

GAMES = 101  # of each kind
SEATINGS = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (4, 2), (6, 2), (6, 3)]  # players, sides


def every_kind() -> Iterator[Rules]:
    marbles = range(1, MAX_MARBLES + 1)
    for rule_set, (players, sides), count, head_start in product(
        RULE_SETS.values(), SEATINGS, marbles, (False, True)
    ):
        yield Rules.seating(rule_set, players, teams=sides, marbles=count, head_start=head_start)


def is_choice(game: Game) -> bool:
    """Whether the player must decide something that matters, which a card's suit does not."""
    if game.contest is not None:
        return False
    return len({outcome(choice) for choice in game.choices(game.turn)}) > 1


def outcome(choice: Action) -> object:
    if isinstance(choice, MakeMove | PlayCard):
        return choice.move.after, isinstance(choice, PlayCard) and choice.card.rank
    return choice


def waits(choosers: Iterable[Colour]) -> int:
    return sum(last != colour for last, colour in pairwise([None, *choosers]))


def measure(rules: Rules, number: int) -> Length:
    levels = dict.fromkeys(rules.colours, Level.NORMAL)
    turns, choosers = 1, []
    for _, game, events in self_play(rules, levels, Chance(b"lengths", str(number))):
        turns += any(isinstance(event, TurnEnded) for event in events)
        if is_choice(game):
            choosers.append(game.turn)
    return Length(turns, sum(game.draws_taken), len(choosers), waits(choosers))


def medians(rules: Rules) -> Length:
    lengths = [measure(rules, number) for number in range(GAMES)]
    return Length(*map(median_low, zip(*lengths, strict=True)))


def main() -> None:
    lines = [",".join(Kind._fields + Length._fields)]
    for rules in every_kind():
        name, *numbers = *Kind.of(rules), *medians(rules)
        lines.append(",".join([name, *(f"{number:d}" for number in numbers)]))
        print(lines[-1], file=sys.stderr)
    Path(str(TABLE)).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
