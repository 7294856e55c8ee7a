"""Everything that a seat can do. `str` gives the line that a game's log keeps."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.board import Colour
from engine.draws import Draw, Shape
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
class TakeBack:
    colour: Colour

    def __str__(self) -> str:
        return f"{self.colour.letter} takeback"


Action: TypeAlias = Cut | Throw | Help | TakeDraw | MakeMove | TakeBack
