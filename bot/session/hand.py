"""A hand of cards, as its owner chooses from it. Nothing here may reach anybody else.

A card that is being played is written with the colour that it is played on, as `7h>R`, and goes
before its move: `7h>R/R9-Y2`.
"""

from typing import NamedTuple

from bot.session.base import Refusal
from engine import Colour, EngineError, Game, MakeMove, PlayCard
from engine.internal import Card, Move, offer, read_card, read_colour


class Held(NamedTuple):
    card: Card
    playing: Colour

    def __str__(self) -> str:
        return f"{self.card}>{self.playing.letter}"


def with_card(held: Held | str, move: Move) -> str:
    """A move from the hand, as a button's id holds it."""
    return f"{held}/{move}"


def playable_cards(game: Game) -> list[Held]:
    """One of each rank that can be played now, for each colour that it can be played on."""
    firsts: dict[tuple[str, Colour], Held] = {}
    for play in game.plays:
        firsts.setdefault((play.card.rank, play.playing), Held(play.card, play.playing))
    return list(firsts.values())


def playable_ranks(game: Game, colour: Colour) -> set[str]:
    """The ranks that this colour could play if it were its turn."""
    offered = offer(game.rules, game.position, colour, game.hands[colour], game.discards[colour])
    return {rank for (rank, _), moves in offered.items() if moves}


def holding(game: Game, held: str) -> Game:
    """The game as if this card had been turned. Call it for the player whose turn it is."""
    card, _, playing = held.partition(">")
    try:
        looked_at = game.holding(read_card(card), read_colour(playing))
    except EngineError:
        looked_at = None
    if looked_at is None or not looked_at.moves:
        raise Refusal("That is not a card that you can play now.")
    return looked_at


def chosen_in(game: Game, action: MakeMove | PlayCard) -> Game:
    """The game in which an action's move is one of the `moves`."""
    return game.holding(action.card, action.playing) if isinstance(action, PlayCard) else game


def is_forced(game: Game) -> bool:
    """Whether every play leaves the same position, and the same ranks in the hand."""
    return len({(play.card.rank, play.move.after) for play in game.plays}) == 1
