"""How long games tend to be, and whether they finish, from games between `normal` computers.

The named rule sets are in a table, which `python -m tools.lengths` makes. Any other rules get a
trial. Its budget is counted in draws, so it gives the same answer on every machine.
"""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from engine.actions import Action, MakeMove, PlayCard
from engine.board import Colour
from engine.chance import Chance
from engine.codes import with_changes
from engine.computer import Level
from engine.events import TurnEnded
from engine.game import Game
from engine.rules import Rules
from engine.selfplay import self_play

TABLE = files("engine") / "lengths.csv"

DRAWS_EACH = 1_000  # a game that takes more for each colour does not finish
TRIAL_DRAWS = 4_000  # a trial begins no game after this many, once it has the fewest
FEWEST_GAMES, MOST_GAMES = 3, 25
BLAME_DRAWS = 8_000  # shared among the changes that are tried


class Length(NamedTuple):
    turns: int
    draws: int
    choices: int  # decisions with more than one outcome
    waits: int  # choices that fall to somebody other than the last to choose


class Trial(NamedTuple):
    length: Length
    finishes: bool


class Kind(NamedTuple):
    """What the table is looked up by. Spare arms and the centre are not part of it."""

    rules: str
    players: int
    sides: int
    marbles: int
    head_start: bool

    @classmethod
    def of(cls, rules: Rules) -> "Kind":
        players, sides = len(rules.colours), len(rules.sides)
        return cls(rules.rule_set.name, players, sides, rules.marbles, rules.head_start)


def typical(rules: Rules) -> Length:
    """The medians of simulated games. For a code with changes, it takes a moment to play them."""
    return trial(rules).length


@lru_cache(maxsize=512)
def trial(rules: Rules) -> Trial:
    if not rules.rule_set.changes:
        return Trial(_lengths()[Kind.of(rules)], finishes=True)
    lengths: list[Length] = []
    for number in range(MOST_GAMES):
        length, last = measure(rules, number, DRAWS_EACH * len(rules.colours))
        if not last.over:
            return Trial(length, finishes=False)
        lengths.append(length)
        if len(lengths) >= FEWEST_GAMES and sum(each.draws for each in lengths) >= TRIAL_DRAWS:
            break
    return Trial(medians(lengths), finishes=True)


@lru_cache(maxsize=64)
def likely_cause(rules: Rules) -> str:
    """Of rules that do not finish, the key of the change without which a game gets furthest."""
    rule_set, changes = rules.rule_set, rules.rule_set.changes
    draws = min(BLAME_DRAWS // len(changes), DRAWS_EACH * len(rules.colours))

    def left_without(key: str) -> tuple[bool, int, int]:
        others = {other: value for other, value in changes.items() if other != key}
        length, last = measure(
            replace(rules, rule_set=with_changes(rule_set.named, others)), 0, draws
        )
        steps = 0 if last.over else last.position.holes_to_go(rules.arms, rules.colours)
        return not last.over, steps, length.draws

    return min(changes, key=left_without)


def measure(rules: Rules, number: int, most_draws: int) -> tuple[Length, Game]:
    """Play one game, and give it as it stood when it ended or was given up."""
    levels = dict.fromkeys(rules.colours, Level.NORMAL)
    turns, choosers = 1, []
    for _, game, events in self_play(rules, levels, Chance(b"lengths", str(number))):
        turns += any(isinstance(event, TurnEnded) for event in events)
        if is_choice(game):
            choosers.append(game.turn)
        if sum(game.draws_taken) > most_draws:
            break
    return Length(turns, sum(game.draws_taken), len(choosers), waits(choosers)), game


def medians(lengths: Sequence[Length]) -> Length:
    return Length(*map(median_low, zip(*lengths, strict=True)))


def is_choice(game: Game) -> bool:
    """Whether the player must decide something that matters, which a card's suit does not."""
    if game.contest is not None:
        return False
    return len({_outcome(choice) for choice in game.choices(game.turn)}) > 1


def waits(choosers: Iterable[Colour]) -> int:
    return sum(last != colour for last, colour in pairwise([None, *choosers]))


def _outcome(choice: Action) -> object:
    if isinstance(choice, MakeMove | PlayCard):
        return choice.move.after, isinstance(choice, PlayCard) and choice.card.rank
    return choice


@cache
def _lengths() -> dict[Kind, Length]:
    _heading, *rows = csv.reader(TABLE.read_text(encoding="utf-8").splitlines())
    lengths = {}
    for name, *numbers in rows:
        players, sides, marbles, head_start, *length = map(int, numbers)
        lengths[Kind(name, players, sides, marbles, bool(head_start))] = Length(*length)
    return lengths
