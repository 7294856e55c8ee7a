"""Cards, rolls and throws. `str` gives each one's notation."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

JOKER = "Jk"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", JOKER)  # lowest first
SUITS = ("s", "h", "d", "c")
DIE_FACES = 6


class Card(NamedTuple):
    rank: str
    suit: str = ""  # a joker has none, and a case may leave it off

    @property
    def face(self) -> str:
        """The row of the card table."""
        return self.rank

    @property
    def height(self) -> int:
        """Higher wins the cut."""
        return RANKS.index(self.rank)

    def __str__(self) -> str:
        return self.rank + self.suit


@dataclass(frozen=True, slots=True)
class Roll:
    first: int
    second: int = 0  # 0 where only one die is rolled

    @property
    def pips(self) -> tuple[int, ...]:
        """What each die shows."""
        return (self.first, self.second) if self.second else (self.first,)

    @property
    def face(self) -> str:
        """The row of the dice table."""
        return str(self.height)

    @property
    def height(self) -> int:
        """Higher wins the roll-off."""
        return self.first + self.second

    def __str__(self) -> str:
        return "+".join(map(str, self.pips))


Draw: TypeAlias = Card | Roll
Deck: TypeAlias = tuple[Card, ...]

# Chance picks cards and rolls by their place in these orders, so they must never change.
FULL_DECK: Deck = (
    *(Card(rank, suit) for rank in RANKS if rank != JOKER for suit in SUITS),
    Card(JOKER),
    Card(JOKER),
)

_PIPS = range(1, DIE_FACES + 1)
ROLLS = tuple(Roll(first, second) for first in _PIPS for second in _PIPS)
ONE_DIE = tuple(map(Roll, _PIPS))


def without(cards: Deck, card: Card) -> Deck:
    """The cards without this one. Raises `ValueError` if it is not among them."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


class Shape(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


BEATS = {Shape.ROCK: Shape.SCISSORS, Shape.PAPER: Shape.ROCK, Shape.SCISSORS: Shape.PAPER}
