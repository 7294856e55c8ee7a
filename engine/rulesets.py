"""The rule sets: a table of draws each, and the named ways in which they differ (rules 3 to 7)."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from threading import Lock
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from engine.draws import FULL_DECK, ONE_DIE, RANKS, ROLLS, Draw

_ACE_FIRST = ("A", *(rank for rank in RANKS if rank != "A"))
_SAFE_PLACES = ("start", "stars", "centre")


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
        words = {
            "enter": self.enter,
            f"f{self.forward}": self.forward,
            f"b{self.backward}": self.backward,
            "split": self.split,
            "swap": self.swap,
            "out": self.leave_centre,
            "again": self.again,
        }
        return "+".join(word for word, present in words.items() if present)


# The fields of `Effect` that are on or off in a code. A button's id has a bit for each, in order.
POWERS = ("enter", "split", "swap", "leave_centre", "again")


class Ride(StrEnum):
    """Who may ride the Fast Track."""

    OPTION = "option"  # a marble that is marked `*` may, until its option lapses (3.4, 3.5)
    COMMIT = "commit"  # any may, backward too, and is then marked and must ride on (4.6)
    FREE = "free"  # any may, and may get off at any star. None is ever marked (5.2)
    OFF = "off"  # there is no Fast Track


class Group(StrEnum):
    """The switches that share a form in the editor, and a place on the rules page."""

    CUTS = "cuts"
    CAPTURES = "captures"
    STUCK = "stuck"


class Setting:
    """One value of a switch: its word in a code, and the fields of `RuleSet` that it sets.

    The digit stands for it in a button's id. Buttons outlive releases, so a digit never changes.
    """

    def __init__(self, word: str, digit: str, **sets: Any) -> None:
        self.word, self.digit, self.sets = word, digit, sets

    def holds_in(self, rule_set: "RuleSet") -> bool:
        return all(getattr(rule_set, name) == value for name, value in self.sets.items())


class RuleSwitch(NamedTuple):
    """A rule that a code can change, as in `lock=on`."""

    group: Group
    settings: Sequence[Setting]
    untold: Collection[str] = ()  # values for which the rules page has no line
    reserved: Collection[str] = ()  # values that only a rule set which begins with them may have
    parts: tuple[str, ...] = ()  # if set, a value is some of these joined by `+`, or `none`

    def offered(self, named: "RuleSet") -> dict[str, Setting]:
        """What the switch can be set to in a change of this rule set, by word."""
        return {
            each.word: each
            for each in self.settings
            if each.word not in self.reserved or each.holds_in(named)
        }


def _mixes_of(parts: Sequence[str]) -> list[str]:
    """Each way to pick some of the parts, the fewest first."""
    mixes = (mix for size in range(len(parts) + 1) for mix in combinations(parts, size))
    return ["+".join(mix) or "none" for mix in mixes]


# By their keys in a code. A button's id lists them in this order, so a new one goes last.
SWITCHES = {
    "ride": RuleSwitch(
        Group.CUTS,
        [
            Setting("option", "0", ride=Ride.OPTION),
            Setting("commit", "1", ride=Ride.COMMIT),
            Setting("free", "2", ride=Ride.FREE),
            Setting("off", "3", ride=Ride.OFF),
        ],
        untold=["off"],
        reserved=["option", "commit"],
    ),
    "exit": RuleSwitch(
        Group.CUTS,
        [
            Setting("any", "4", centre=True, centre_to_own_star=False),
            Setting("own", "5", centre=True, centre_to_own_star=True),
            Setting("none", "6", centre=False, centre_to_own_star=False),
        ],
        untold=["none"],
    ),
    "lock": RuleSwitch(
        Group.CUTS,
        [Setting("on", "7", star_lock=True), Setting("off", "3", star_lock=False)],
        untold=["off"],
    ),
    "stuck": RuleSwitch(
        Group.STUCK,
        [Setting("pass", "8", forced_back=False), Setting("back", "9", forced_back=True)],
        untold=["pass"],
    ),
    "own": RuleSwitch(
        Group.CAPTURES,
        [Setting("block", "a", lands_on_own=False), Setting("capture", "b", lands_on_own=True)],
        untold=["block"],
    ),
    "lost": RuleSwitch(
        Group.STUCK,
        [
            Setting("again", "c", lost_draw_ends_turn=False),
            Setting("ends", "d", lost_draw_ends_turn=True),
        ],
        untold=["again", "ends"],  # the table of draws tells of both
    ),
    "safe": RuleSwitch(
        Group.CAPTURES,
        [
            Setting(word, digit, **{f"safe_{place}": place in word for place in _SAFE_PLACES})
            for word, digit in zip(_mixes_of(_SAFE_PLACES), "6efghijk", strict=True)
        ],
        untold=["none"],
        parts=_SAFE_PLACES,
    ),
    "mercy": RuleSwitch(
        Group.STUCK,
        [
            Setting(str(run), digit, discards_to_enter=run)
            for run, digit in zip((0, *range(2, 10)), "lmnopqrst", strict=True)
        ],
        untold=["0"],
    ),
}


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Rule sets are compared by identity, which makes them quick keys of caches: see `interned`.

    A stored game that lacks a field gets its default here. So each default must mean "as before
    this field existed", and never change.
    """

    name: str
    table: Mapping[str, Effect] = field(repr=False)
    ride: Ride = Ride.OPTION
    cards: bool = False  # each player has a deck; otherwise all roll dice
    centre: bool = False  # 2.10
    throws_break_ties: bool = False  # 4.2; otherwise those tied cut again
    lost_draw_ends_turn: bool = False  # 4.3
    lands_on_own: bool = False  # 4.4
    team_shares_marbles: bool = False  # 4.5; otherwise a finished player helps (3.8)
    star_lock: bool = False  # 4.7
    swaps_any_two: bool = False  # 4.9; otherwise one must be of the colour being played (5.5)
    forced_back: bool = False  # 4.10, 5.7
    hand_size: int = 0  # 5.1; with no hand, each card is played as it is turned
    centre_to_own_star: bool = False  # 5.6; otherwise to any star (3.7)
    discards_to_enter: int = 0  # mercy: this many lost draws in a row enter a marble (5.8, 7.4)
    dice: int = 2  # how many are rolled, where there are no cards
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
        if self.cards:
            return FULL_DECK
        return ROLLS if self.dice == 2 else ONE_DIE

    @property
    def faces(self) -> tuple[str, ...]:
        """The rows of the table, in the order that a code lists them."""
        return _ACE_FIRST if self.cards else tuple(sorted(self.table, key=int))

    @property
    def rides(self) -> bool:
        """Whether there is a Fast Track."""
        return self.ride is not Ride.OFF

    @property
    def has_marks(self) -> bool:
        """Whether a marble on a star can carry a `*`."""
        return self.ride in (Ride.OPTION, Ride.COMMIT)

    @cached_property
    def switches(self) -> Mapping[str, str]:
        """Each switch and its value, as a rules code spells them."""
        return {
            key: next(each.word for each in switch.settings if each.holds_in(self))
            for key, switch in SWITCHES.items()
        }

    @cached_property
    def spelled(self) -> Mapping[str, str]:
        """Every row, and then every switch, as a rules code spells them."""
        return {face: self.table[face].code for face in self.faces} | dict(self.switches)

    @cached_property
    def changes(self) -> Mapping[str, str]:
        """The rows and switches that differ from the named rule set's."""
        return {key: word for key, word in self.spelled.items() if word != self.named.spelled[key]}

    @property
    def code(self) -> str:
        """The one way to write these rules, which is the name alone if nothing differs."""
        return write_code(self.name, self.changes)

    def __reduce__(self) -> tuple[Callable[..., "RuleSet"], tuple[object, ...]]:
        """Pickle by value, so that another process interns it too."""
        return _unpickled, _values(self)


def write_code(name: str, changes: Mapping[str, str]) -> str:
    return "/".join([name, *(f"{key}={value}" for key, value in changes.items())])


def interned(rule_set: RuleSet) -> RuleSet:
    """The one rule set that has these values, which is the constant if there is one."""
    with _INTERNING:
        return _INTERNED.setdefault(_key(rule_set), rule_set)


def _values(rule_set: RuleSet) -> tuple[object, ...]:
    return tuple(getattr(rule_set, each.name) for each in fields(rule_set))


def _key(rule_set: RuleSet) -> tuple[object, ...]:
    name, _table, *others = _values(rule_set)
    return name, frozenset(rule_set.table.items()), *others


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
    ride=Ride.OPTION,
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
    ride=Ride.COMMIT,
    throws_break_ties=True,
    lost_draw_ends_turn=True,
    lands_on_own=True,
    team_shares_marbles=True,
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
    ride=Ride.FREE,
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
    ride=Ride.FREE,
)

RULE_SETS = {rule_set.name: rule_set for rule_set in (MAGNETIC, DICE, CLASSIC, DIE)}

# Weak, as people can write any number of codes.
_INTERNED = WeakValueDictionary({_key(rule_set): rule_set for rule_set in RULE_SETS.values()})
_INTERNING = Lock()
