"""Replaying plays from hands that a record does not show."""

from functools import reduce

from engine.actions import Deal, PlayCard
from engine.board import COLOURS, Colour
from engine.draws import Card, Deck, without
from engine.errors import IllegalAction
from engine.flow import Applied, apply, play_card, with_item
from engine.game import Game, Phase
from engine.hand import offer
from engine.notation import read_move


class HiddenHands:
    """Deals stand-ins, and exchanges one for each card that turns out to have been held.

    Only an empty deck tells what is in a hand, which is then every card that is yet unplayed.
    """

    def __init__(self) -> None:
        self._known: dict[Colour, Deck] = dict.fromkeys(COLOURS, ())
        self._unsuited: set[tuple[Colour, str]] = set()

    def dealt(self, game: Game) -> Game:
        """The game once it waits for no deal."""
        while game.phase is Phase.DEAL:
            colour = game.waiting_for[0]
            deck = game.decks[colour]
            game, _ = apply(game, Deal(colour, deck[0]))
            if len(deck) == 1:
                self._known[colour] = game.hands[colour]
        return game

    def play(self, game: Game, colour: Colour, playing: Colour, card: Card, move: str) -> Applied:
        """Make a play, judging 5.7 by its own card alone. Raises `IllegalAction`."""
        game.require(colour, Phase.PLAY)
        if playing not in game.playable():
            raise IllegalAction(f"{colour.word} cannot play on {playing.word}'s marbles")
        card = self._identified(game, card)
        offered = offer(game.rules, game.position, colour, (card,), game.discards[colour])
        play = PlayCard(colour, playing, card, read_move(offered[card.rank, playing], move))
        game, events = play_card(self._with_in_hand(game, card), play)
        return self.dealt(game), events

    def _identified(self, game: Game, written: Card) -> Card:
        """Once a rank has been written without its suit, only the rank can be checked."""
        turn, stand_ins = game.turn, self._stand_ins(game)
        if not written.suit:
            self._unsuited.add((turn, written.rank))
        any_suit = (turn, written.rank) in self._unsuited
        unknown = stand_ins + game.decks[turn] if stand_ins else ()
        # Known cards come first, which leaves the stand-ins free to be anything.
        for card in self._known[turn] + unknown:
            if card == written or (any_suit and card.rank == written.rank):
                return card
        raise IllegalAction(f"{written} cannot be in {turn.word}'s hand")

    def _with_in_hand(self, game: Game, card: Card) -> Game:
        turn = game.turn
        if card in self._known[turn]:
            self._known[turn] = without(self._known[turn], card)
        if card in game.hands[turn]:
            return game
        stand_in = self._stand_ins(game)[0]
        return game.but(
            hands=with_item(game.hands, turn, (*without(game.hands[turn], stand_in), card)),
            decks=with_item(game.decks, turn, (*without(game.decks[turn], card), stand_in)),
        )

    def _stand_ins(self, game: Game) -> Deck:
        return reduce(without, self._known[game.turn], game.hands[game.turn])
