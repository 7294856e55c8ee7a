"""What a hand of cards allows, and how it is kept up (rules 5.1, 5.7 and 5.8)."""

from functools import reduce
from typing import TypeAlias

from engine.board import Colour, Side
from engine.draws import FULL_DECK, Card, Deck, without
from engine.moves import Move, forced_back_moves, lost_move, table_moves
from engine.position import Position
from engine.rules import Rules

# Every spelling of every move, by the card's rank and the colour that it is played on.
HandMoves: TypeAlias = dict[tuple[str, Colour], list[Move]]


def playable(position: Position, side: Side, colour: Colour) -> Side:
    """The colours that a player's cards go on: their own, or once that is home, the team's."""
    if not position.finished(colour):
        return (colour,)
    return tuple(teammate for teammate in side if not position.finished(teammate))


def offer(rules: Rules, position: Position, colour: Colour, hand: Deck, discards: int) -> HandMoves:
    """The table's moves; if no card has one, the moves backward; failing those, the discards."""
    ranks = {card.rank: card for card in hand}
    colours = playable(position, rules.side_of(colour), colour)
    for moves_of in (table_moves, forced_back_moves):
        offered = {
            (rank, playing): moves_of(rules, position, playing, card)
            for rank, card in ranks.items()
            for playing in colours
        }
        if any(offered.values()):
            return offered
    lost = lost_move(rules, position, colour, discards)
    return {key: [lost] for key in offered}


def holding_also(hand: Deck, card: Card) -> Deck:
    """A hand is kept in order, lowest first, so it does not tell when each card came."""
    return tuple(sorted((*hand, card), key=FULL_DECK.index))


def reshuffled(hand: Deck) -> Deck:
    return reduce(without, hand, FULL_DECK)
