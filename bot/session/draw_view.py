"""A draw that waits for its move, a hand of cards, and how a button's id spells a move of either.

From a hand, the card and the colour that it is played on come before the move: `7h>R/R9-Y2`.
"""

from dataclasses import dataclass

from engine.actions import MakeMove, PlayCard
from engine.board import Colour
from engine.draws import Card, Draw
from engine.game import Game
from engine.hand import offer
from engine.moves import Move, star_locked
from engine.notation import read_card, read_colour
from engine.position import Position
from engine.rules import Rules


@dataclass(frozen=True)
class DrawView:
    rules: Rules
    position: Position
    player: Colour
    playing: Colour  # a teammate, when `player` is helping
    draw: Draw
    moves: tuple[Move, ...]  # one for each resulting position
    spellings: tuple[Move, ...]  # a split in either order, and a swap from either end

    @property
    def star_locked(self) -> bool:
        return star_locked(self.rules, self.position, self.playing)

    @property
    def card(self) -> str:
        """How a button's id names a card of the hand, with the colour that it is played on."""
        return _spell_card(self.draw, self.playing)

    def spelled(self, move: Move) -> str:
        """A move as a button's id holds it."""
        return f"{self.card}/{move}" if self.rules.rule_set.hand_size else str(move)


@dataclass(frozen=True)
class HandView:
    """A hand of cards, which only its owner may see."""

    colour: Colour
    cards: tuple[Card, ...]
    playable_ranks: frozenset[str]  # if it were this colour's turn
    discards: int  # in a row
    plays: tuple[DrawView, ...]  # on its turn: one for each rank and each colour to play it on


def spell(action: MakeMove | PlayCard) -> str:
    if isinstance(action, MakeMove):
        return str(action.move)
    return f"{_spell_card(action.card, action.playing)}/{action.move}"


def read_spelling(text: str) -> tuple[tuple[Card, Colour] | None, str]:
    """The card with the colour that it is played on, if there is one, and the move's notation."""
    held, _, move = text.rpartition("/")
    card, _, playing = held.partition(">")
    return (read_card(card), read_colour(playing)) if held else None, move


def _spell_card(card: Draw, playing: Colour) -> str:
    return f"{card}>{playing.letter}"


def view_of_draw(game: Game) -> DrawView:
    assert game.draw is not None
    pairs = any(len(move.parts) > 1 for move in game.moves)
    spellings = tuple(game.spellings()) if pairs else game.moves
    return DrawView(
        game.rules, game.position, game.turn, game.playing, game.draw, game.moves, spellings
    )


def view_of_hand(game: Game, colour: Colour, *, to_play: bool) -> HandView:
    cards, discards = game.hands[colour], game.discards[colour]
    offered = offer(game.rules, game.position, colour, cards, discards)
    firsts: dict[tuple[str, Colour], Card] = {}
    for play in game.plays if to_play else ():
        firsts.setdefault((play.card.rank, play.playing), play.card)
    return HandView(
        colour,
        cards,
        frozenset(rank for (rank, _), moves in offered.items() if moves),
        discards,
        tuple(view_of_draw(game.holding(card, playing)) for (_, playing), card in firsts.items()),
    )
