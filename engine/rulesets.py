"""The rule sets: a table of draws each, and the named ways in which they differ (rules 3 to 5)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any


@dataclass(frozen=True, slots=True)
class Effect:
    """One row of a card or dice table: everything that a draw allows."""

    forward: int = 0
    backward: int = 0
    enter: bool = False
    leave_centre: bool = False
    split: bool = False
    swap: bool = False
    takes_option: bool = False
    again: bool = False


class Mark(Enum):
    """What the `*` on a marble means."""

    OPTION = auto()  # it may ride, until the option lapses (3.4, 3.5)
    COMMITMENT = auto()  # it must ride, until it reaches its own star (4.6)


@dataclass(frozen=True, slots=True, eq=False)
class RuleSet:
    """Compared by identity, which keeps the caches that it is a key of quick: see `interned`.

    A stored game that lacks a switch gets its default here. So each default must mean "as before
    this switch existed", and never change.
    """

    name: str
    table: Mapping[str, Effect] = field(repr=False)
    mark: Mark = Mark.OPTION
    cards: bool = False  # each player has a deck; otherwise all roll two dice
    centre: bool = False  # 2.10
    throws_break_ties: bool = False  # 4.2; otherwise those tied cut again
    lost_draw_ends_turn: bool = False  # 4.3
    lands_on_own: bool = False  # 4.4
    team_shares_marbles: bool = False  # 4.5; otherwise a finished player helps (3.8)
    rides_backward: bool = False  # 4.6
    star_lock: bool = False  # 4.7
    swaps_any_two: bool = False  # 4.9; otherwise one must be of the colour being played (5.5)
    forced_back: bool = False  # 4.10, 5.7
    hand_size: int = 0  # 5.1; with no hand, each card is played as it is turned
    free_rides: bool = False  # 5.2: no marble is ever marked, and a ride may stop at any star
    centre_to_own_star: bool = False  # 5.6; otherwise to any star (3.7)
    discards_to_enter: int = 0  # 5.8

    def __reduce__(self) -> tuple[Callable[..., "RuleSet"], tuple[object, ...]]:
        """Pickle by value, so that another process gets its own one and only."""
        return _unpickled, _values(self)


def interned(rule_set: RuleSet) -> RuleSet:
    """The one rule set that has these values, which is the constant if there is one."""
    return _INTERNED.setdefault(_key(rule_set), rule_set)


def _values(rule_set: RuleSet) -> tuple[object, ...]:
    return tuple(getattr(rule_set, each.name) for each in fields(rule_set))


def _key(rule_set: RuleSet) -> tuple[object, ...]:
    name, _table, *switches = _values(rule_set)
    return name, frozenset(rule_set.table.items()), *switches


def _unpickled(*values: Any) -> RuleSet:
    return interned(RuleSet(*values))


_ACE = Effect(forward=1, enter=True, again=True)
_COURT = Effect(forward=1, leave_centre=True, again=True)

MAGNETIC = RuleSet(
    name="magnetic",
    table={
        "A": _ACE,
        "Jk": _ACE,
        "6": Effect(forward=6, enter=True, again=True),
        "J": _COURT,
        "Q": _COURT,
        "K": _COURT,
        "4": Effect(backward=4, takes_option=True),
        **{str(count): Effect(forward=count) for count in (2, 3, 5, 7, 8, 9, 10)},
    },
    mark=Mark.OPTION,
    cards=True,
    centre=True,
)

DICE = RuleSet(
    name="dice",
    table={
        "2": Effect(forward=2),
        "3": Effect(forward=3),
        "4": Effect(backward=4),
        "5": Effect(forward=5),
        "6": Effect(forward=6, enter=True, again=True),
        "7": Effect(forward=7, split=True),
        "8": Effect(forward=8),
        "9": Effect(forward=9, enter=True, again=True),
        "10": Effect(forward=1, backward=1, again=True),
        "11": Effect(forward=1, swap=True, again=True),
        "12": Effect(forward=1, enter=True, again=True),
    },
    mark=Mark.COMMITMENT,
    throws_break_ties=True,
    lost_draw_ends_turn=True,
    lands_on_own=True,
    team_shares_marbles=True,
    rides_backward=True,
    star_lock=True,
    swaps_any_two=True,
    forced_back=True,
)

CLASSIC = RuleSet(
    name="classic",
    table={
        **MAGNETIC.table,
        "4": Effect(backward=4),
        "7": Effect(forward=7, split=True),
        "J": replace(_COURT, swap=True),
    },
    cards=True,
    centre=True,
    star_lock=True,
    forced_back=True,
    hand_size=5,
    free_rides=True,
    centre_to_own_star=True,
    discards_to_enter=5,
)

RULE_SETS = {rule_set.name: rule_set for rule_set in (MAGNETIC, DICE, CLASSIC)}

_INTERNED = {_key(rule_set): rule_set for rule_set in RULE_SETS.values()}
