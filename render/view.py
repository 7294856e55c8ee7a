"""What a picture shows. Whoever builds a view has decided everything; drawing decides no rule."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.board import Colour, Hole, Side
from engine.draws import Card, Draw, Shape
from engine.moves import Move
from engine.players.computer import Level
from engine.position import Position
from engine.routes import Part
from engine.rules import Rules
from render.catalogue import ENGLISH


class Badge(Enum):
    """Who is really making a seat's choices, when it is not simply its player."""

    COMPUTER = auto()
    AUTOPILOT = auto()
    AWAY = auto()


@dataclass(frozen=True, slots=True)
class Player:
    colour: Colour
    names: tuple[str, ...] = ()  # the first that the font can draw is shown, or else the colour
    badge: Badge | None = None
    level: Level | None = None  # a computer's, which is shown in place of its badge


@dataclass(frozen=True, slots=True)
class Choice:
    """A letter on the board: by a marble to pick, or where each of some parts would end."""

    letter: str
    parts: tuple[Part, ...] = ()  # one, or both of a split or a swap
    marble: Hole | None = None  # set instead of `parts` when the choice is of a marble
    is_card: bool = False  # the letter is the name of a card in the hand


@dataclass(frozen=True, slots=True)
class Shown:
    """A card, roll or throw, and whose it is."""

    colour: Colour
    what: Draw | Shape


@dataclass(frozen=True, slots=True)
class HandCard:
    card: Card
    playable: bool = True
    picked: bool = False


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    position: Position
    players: tuple[Player, ...]
    waiting_for: tuple[Colour, ...] = ()  # several only in rock-paper-scissors
    task: str = ""  # what they must do, in two or three words: "to flip", "to move for Blue"
    draw: Shown | None = None  # the draw to be played, or else the latest one
    draw_is_spent: bool = False  # it has been played or lost, and is not the one to choose for
    contest: tuple[Shown, ...] = ()  # the contest for the first turn, until the first draw
    trails: tuple[Move, ...] = ()  # the moves to trace, oldest first
    choices: tuple[Choice, ...] = ()
    picked: Hole | None = None  # the marble picked in an earlier step of this choice
    begun: Part | None = None  # a split's first part: chosen, but not yet made in `position`
    star_locked: bool = False  # only marbles on stars may move now
    hand: tuple[HandCard, ...] = ()  # only in a picture for its owner
    winner: Side | None = None
    banner: str = ""  # why nobody is playing, when nobody has won: "Aborted", "Paused"
    language: str = ENGLISH  # of all the words but names, `task` and `banner`
    leader: Side | None = None
    to_mercy: tuple[tuple[Colour, int], ...] = ()  # the lost draws that would enter a marble
