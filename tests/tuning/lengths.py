"""Make the table of typical game lengths: `python -m tests.tuning.lengths`."""

import sys
from itertools import pairwise, product
from pathlib import Path
from statistics import median

from engine import Chance, Help, Level, PlayCard, Rules
from engine.events import TurnEnded
from engine.lengths import TABLE, Kind, Length
from engine.rules import MAX_MARBLES
from engine.rulesets import RULE_SETS
from engine.selfplay import self_play

GAMES = 101  # of each kind
SEATINGS = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (4, 2), (6, 2), (6, 3)]  # players, sides


def every_kind():
    marbles = range(1, MAX_MARBLES + 1)
    for rule_set, (players, sides), count, head_start in product(
        RULE_SETS.values(), SEATINGS, marbles, (False, True)
    ):
        yield Rules.seating(rule_set, players, teams=sides, marbles=count, head_start=head_start)


def is_choice(game):
    """Whether the player must decide something that matters, which a card's suit does not."""
    if game.contest is not None:
        return False
    return len({outcome(choice) for choice in game.choices(game.turn)}) > 1


def outcome(choice):
    if isinstance(choice, Help):
        return choice.teammate
    return choice.move.after, isinstance(choice, PlayCard) and choice.card.rank


def waits(choosers):
    return sum(last != colour for last, colour in pairwise([None, *choosers]))


def measure(rules, number):
    levels = dict.fromkeys(rules.colours, Level.NORMAL)
    turns, choosers = 1, []
    for _, game, events in self_play(rules, levels, Chance(b"lengths", str(number))):
        turns += any(isinstance(event, TurnEnded) for event in events)
        if is_choice(game):
            choosers.append(game.turn)
    return Length(turns, sum(game.draws_taken), len(choosers), waits(choosers))


def medians(rules):
    lengths = [measure(rules, number) for number in range(GAMES)]
    return Length(*map(median, zip(*lengths, strict=True)))


if __name__ == "__main__":
    lines = [",".join(Kind._fields + Length._fields)]
    for rules in every_kind():
        name, *numbers = *Kind.of(rules), *medians(rules)
        lines.append(",".join([name, *(f"{number:d}" for number in numbers)]))
        print(lines[-1], file=sys.stderr)
    Path(str(TABLE)).write_text("\n".join(lines) + "\n", encoding="utf-8")
