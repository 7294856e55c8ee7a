"""Everything that a seat can do. `str` gives the line that a game's log keeps."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.board import Colour
from engine.draws import Card, Draw, Shape
from engine.moves import Move


@dataclass(frozen=True, slots=True)
class Cut:
    """Cut a card, or roll, for the first turn."""

    colour: Colour
    draw: Draw

    def __str__(self) -> str:
        return f"{self.colour.letter} cut {self.draw}"


@dataclass(frozen=True, slots=True)
class Throw:
    colour: Colour
    shape: Shape

    def __str__(self) -> str:
        return f"{self.colour.letter} throw {self.shape}"


@dataclass(frozen=True, slots=True)
class Help:
    """Name the teammate on whose marbles the next card is played."""

    colour: Colour
    teammate: Colour

    def __str__(self) -> str:
        return f"{self.colour.letter} help {self.teammate.letter}"


@dataclass(frozen=True, slots=True)
class TakeDraw:
    """Turn this card, or roll these dice."""

    colour: Colour
    draw: Draw

    def __str__(self) -> str:
        return f"{self.colour.letter} draw {self.draw}"


@dataclass(frozen=True, slots=True)
class MakeMove:
    colour: Colour
    move: Move

    def __str__(self) -> str:
        return f"{self.colour.letter} move {self.move}"


@dataclass(frozen=True, slots=True)
class Deal:
    """Put this card into a hand. Its line of the log is a secret until the game ends."""

    colour: Colour
    card: Card

    def __str__(self) -> str:
        return f"{self.colour.letter} deal {self.card}"


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Play a card from the hand. A discard's move is the pass, or the entry that it earns."""

    colour: Colour
    playing: Colour  # a teammate, when `colour` is helping
    card: Card
    move: Move

    def __str__(self) -> str:
        return f"{write_player(self.colour, self.playing)} play {self.card} {self.move}"


@dataclass(frozen=True, slots=True)
class TakeBack:
    colour: Colour

    def __str__(self) -> str:
        return f"{self.colour.letter} takeback"


Action: TypeAlias = Cut | Throw | Help | TakeDraw | MakeMove | Deal | PlayCard | TakeBack


def write_player(colour: Colour, playing: Colour) -> str:
    """`R`, or `R>B` for Red helping Blue."""
    return colour.letter if playing == colour else f"{colour.letter}>{playing.letter}"
