"""The rule sets: a table of draws each, and the named ways in which they differ (rules 3 to 7)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, StrEnum, auto
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from engine.draws import FULL_DECK, ONE_DIE, RANKS, ROLLS, Draw

_ACE_FIRST = ("A", *(rank for rank in RANKS if rank != "A"))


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

    @property
    def code(self) -> str:
        """As a rules code spells it, such as `enter+f6+again`."""
        return _joined(
            {
                "enter": self.enter,
                f"f{self.forward}": self.forward,
                f"b{self.backward}": self.backward,
                "split": self.split,
                "swap": self.swap,
                "out": self.leave_centre,
                "again": self.again,
            }
        )


class Mark(Enum):
    """What the `*` on a marble means."""

    OPTION = auto()  # it may ride, until the option lapses (3.4, 3.5)
    COMMITMENT = auto()  # it must ride, until it reaches its own star (4.6)


class Ride(StrEnum):
    """Who may ride the Fast Track."""

    OPTION = "option"  # 3.4
    COMMIT = "commit"  # 4.6
    FREE = "free"  # 5.2
    OFF = "off"


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class RuleSet:
    """Compared by identity, which keeps the caches that it is a key of quick: see `interned`.

    A stored game that lacks a switch gets its default here. So each default must mean "as before
    this switch existed", and never change.
    """

    name: str
    table: Mapping[str, Effect] = field(repr=False)
    mark: Mark = Mark.OPTION
    cards: bool = False  # each player has a deck; otherwise all roll dice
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
    free_rides: bool = False  # 5.2: no marble is ever marked, and any ride may stop at any star
    centre_to_own_star: bool = False  # 5.6; otherwise to any star (3.7)
    discards_to_enter: int = 0  # mercy: this many lost draws in a row enter a marble (5.8, 7.4)
    dice: int = 2  # how many are rolled, where there are no cards
    rides: bool = True  # otherwise there is no Fast Track, whatever `free_rides` says
    safe_start: bool = False  # 7.3
    safe_stars: bool = False
    safe_centre: bool = False

    @property
    def named(self) -> "RuleSet":
        """The named rule set that this one is, or is a change of."""
        return RULE_SETS[self.name]

    @property
    def draws(self) -> tuple[Draw, ...]:
        """A whole deck, or every roll. Each is as likely as any other."""
        return FULL_DECK if self.cards else ROLLS if self.dice == 2 else ONE_DIE

    @property
    def faces(self) -> tuple[str, ...]:
        """The rows of the table, in the order that a code lists them."""
        return _ACE_FIRST if self.cards else tuple(sorted(self.table, key=int))

    @property
    def ride(self) -> Ride:
        if self.free_rides or not self.rides:
            return Ride.FREE if self.rides else Ride.OFF
        return Ride.OPTION if self.mark is Mark.OPTION else Ride.COMMIT

    @property
    def switches(self) -> dict[str, str]:
        """Each switch and its value, as a rules code spells them."""
        safe = {"start": self.safe_start, "stars": self.safe_stars, "centre": self.safe_centre}
        return {
            "ride": self.ride.value,
            "exit": "none" if not self.centre else "own" if self.centre_to_own_star else "any",
            "lock": "on" if self.star_lock else "off",
            "stuck": "back" if self.forced_back else "pass",
            "own": "capture" if self.lands_on_own else "block",
            "lost": "ends" if self.lost_draw_ends_turn else "again",
            "safe": _joined(safe) or "none",
            "mercy": str(self.discards_to_enter),
        }

    @property
    def changes(self) -> dict[str, str]:
        """The rows, and then the switches, that differ from the named rule set's."""
        own, named = (
            {face: each.table[face].code for face in each.faces} | each.switches
            for each in (self, self.named)
        )
        return {key: value for key, value in own.items() if value != named[key]}

    @property
    def code(self) -> str:
        """The one way to write these rules, which is the name alone if nothing differs."""
        return write_code(self.name, self.changes)

    def __reduce__(self) -> tuple[Callable[..., "RuleSet"], tuple[object, ...]]:
        """Pickle by value, so that another process gets its own one and only."""
        return _unpickled, _values(self)


def write_code(name: str, changes: Mapping[str, str]) -> str:
    return "/".join([name, *(f"{key}={value}" for key, value in changes.items())])


def _joined(words: Mapping[str, int]) -> str:
    return "+".join(word for word, present in words.items() if present)


def interned(rule_set: RuleSet) -> RuleSet:
    """The one rule set that has these values, which is the constant if there is one."""
    with _INTERNING:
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

DIE = RuleSet(
    name="die",
    table={
        "1": Effect(forward=1, enter=True, leave_centre=True),
        **{str(count): Effect(forward=count) for count in (2, 3, 4, 5)},
        "6": Effect(forward=6, enter=True, again=True),
    },
    dice=1,
    centre=True,
    free_rides=True,
)

RULE_SETS = {rule_set.name: rule_set for rule_set in (MAGNETIC, DICE, CLASSIC, DIE)}

# Weak, as people can write any number of codes.
_INTERNED = WeakValueDictionary({_key(rule_set): rule_set for rule_set in RULE_SETS.values()})
_INTERNING = Lock()
