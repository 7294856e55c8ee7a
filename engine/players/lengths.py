"""How long games tend to be, and whether they finish, from games between `normal` computers.

The named rule sets are in a table, which `python -m tools.lengths` makes. Any other rules get a
trial. Its budget is counted in draws, so it gives the same answer on every machine.
"""

import csv
from collections import OrderedDict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import groupby
from statistics import median_low
from typing import NamedTuple, TypeAlias, TypeVar

from engine.board import Colour
from engine.chance import Chance
from engine.codes import with_changes
from engine.events import ends_turn
from engine.game import Game
from engine.players.computer import Level
from engine.players.hard.search import outcome
from engine.players.selfplay import self_play
from engine.rules import Rules

TABLE = files(__package__) / "lengths.csv"

DRAWS_EACH = 1_000  # a game that takes more for each colour does not finish
TRIAL_DRAWS = 4_000  # a trial begins no game after this many, once it has the fewest
FEWEST_GAMES, MOST_GAMES = 3, 25
BLAME_DRAWS = 8_000  # shared among the changes that are tried
TRIALS_KEPT = 512

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]  # slow work, which stops often and ends with a T


class Length(NamedTuple):
    turns: int
    draws: int
    choices: int  # decisions with more than one outcome
    waits: int  # choices that fall to somebody other than the last to choose


class Trial(NamedTuple):
    length: Length
    finishes: bool
    cause: str = ""  # if not, the key of the change that is the likely cause


# Not an `lru_cache`, which can neither be asked what it holds nor be filled a step at a time.
_tried: OrderedDict[Rules, Trial] = OrderedDict()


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


def trial(rules: Rules) -> Trial:
    return _done(trying(rules))


def known_trial(rules: Rules) -> Trial | None:
    """The trial's result, if it is known without playing any game."""
    if not rules.rule_set.changes:
        return Trial(_lengths()[Kind.of(rules)], finishes=True)
    return _tried.get(rules)


def trying(rules: Rules) -> Steps[Trial]:
    """A trial, an action at a time, so that several can share a thread."""
    if (known := known_trial(rules)) is not None:
        return known
    lengths: list[Length] = []
    for number in range(MOST_GAMES):
        length, last = yield from _measuring(rules, number, DRAWS_EACH * len(rules.colours))
        if not last.over:
            return _kept(rules, Trial(length, False, cause=(yield from _blaming(rules))))
        lengths.append(length)
        if len(lengths) >= FEWEST_GAMES and sum(each.draws for each in lengths) >= TRIAL_DRAWS:
            break
    return _kept(rules, Trial(medians(lengths), finishes=True))


def measure(rules: Rules, number: int, most_draws: int) -> tuple[Length, Game]:
    """Play one game, and give it as it stood when it ended or was given up."""
    return _done(_measuring(rules, number, most_draws))


def _blaming(rules: Rules) -> Steps[str]:
    """Undo each change in turn, and give the key of the one without which a game gets furthest."""
    rule_set, changes = rules.rule_set, rules.rule_set.changes
    draws = min(BLAME_DRAWS // len(changes), DRAWS_EACH * len(rules.colours))
    left_without: dict[str, tuple[bool, int, int]] = {}
    for key in changes:
        others = {other: value for other, value in changes.items() if other != key}
        without = replace(rules, rule_set=with_changes(rule_set.named, others))
        length, last = yield from _measuring(without, 0, draws)
        steps = 0 if last.over else last.position.holes_to_go(rules.arms, rules.colours)
        left_without[key] = not last.over, steps, length.draws
    return min(changes, key=left_without.__getitem__)


def _measuring(rules: Rules, number: int, most_draws: int) -> Steps[tuple[Length, Game]]:
    levels = dict.fromkeys(rules.colours, Level.NORMAL)
    turns, choosers = 1, []
    for _, game, events in self_play(rules, levels, Chance(b"lengths", str(number))):
        if ends_turn(events):
            turns += 1
        if is_choice(game):
            choosers.append(game.turn)
        if sum(game.draws_taken) > most_draws:
            break
        yield
    return Length(turns, sum(game.draws_taken), len(choosers), waits(choosers)), game


def _done(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _kept(rules: Rules, made: Trial) -> Trial:
    _tried[rules] = made
    if len(_tried) > TRIALS_KEPT:
        _tried.popitem(last=False)
    return made


def medians(lengths: Sequence[Length]) -> Length:
    return Length(*map(median_low, zip(*lengths, strict=True)))


def is_choice(game: Game) -> bool:
    """Whether the player must decide something that matters, which a card's suit does not."""
    if game.contest is not None:
        return False
    return len({outcome(choice) for choice in game.choices(game.turn)}) > 1


def waits(choosers: Iterable[Colour]) -> int:
    return len(list(groupby(choosers)))


@cache
def _lengths() -> dict[Kind, Length]:
    _heading, *rows = csv.reader(TABLE.read_text(encoding="utf-8").splitlines())
    lengths = {}
    for name, *numbers in rows:
        players, sides, marbles, head_start, *length = map(int, numbers)
        lengths[Kind(name, players, sides, marbles, bool(head_start))] = Length(*length)
    return lengths
