"""Cuts, cards and rolls, as a pure function of a secret seed, a public salt and the game.

Each draw has its own label, so no retry, restart or take-back can change one.
"""

import hmac
from dataclasses import dataclass, field
from itertools import count

from engine.actions import Cut, TakeDraw
from engine.board import Colour
from engine.draws import DIE_FACES, FULL_DECK, Deck, Draw, Roll
from engine.game import Game

_WORD_BYTES = 8
_WORDS = 256**_WORD_BYTES


@dataclass(frozen=True, slots=True)
class Chance:
    seed: bytes = field(repr=False)
    salt: str

    def below(self, limit: int, label: str) -> int:
        """A whole number from 0 to `limit` - 1, each equally likely."""
        digests = (
            hmac.digest(self.seed, f"{self.salt}:{label}:{attempt}".encode(), "sha256")
            for attempt in count()
        )
        words = (int.from_bytes(digest[:_WORD_BYTES]) for digest in digests)
        # The last, short run of words would favour low numbers, so it is passed over.
        return next(word for word in words if word < _WORDS - _WORDS % limit) % limit

    def next_draw(self, game: Game) -> Cut | TakeDraw:
        """The cut, card or roll that the game waits for."""
        colour = game.waiting_for[0]
        deck = game.decks[colour]
        if game.contest is not None:
            label = f"contest:{game.contest.round}:{colour.letter}"
            return Cut(colour, self._pick(FULL_DECK if deck else (), label))
        if deck:
            label = f"deck:{colour.letter}:{game.draws_taken[colour]}"
        else:
            label = f"roll:{sum(game.draws_taken)}"
        return TakeDraw(colour, self._pick(deck, label))

    def whim(self, game: Game, colour: Colour, limit: int) -> int:
        """A computer's random pick among `limit` choices."""
        if game.contest is not None:
            return self.below(limit, f"computer:throw:{game.contest.round}:{colour.letter}")
        return self.below(limit, f"computer:{game.phase}:{sum(game.draws_taken)}")

    def _pick(self, deck: Deck, label: str) -> Draw:
        """Any card left in the deck, which is a shuffle done one card at a time; or a roll."""
        if deck:
            return deck[self.below(len(deck), label)]
        first, second = divmod(self.below(DIE_FACES**2, label), DIE_FACES)
        return Roll(first + 1, second + 1)
