"""Cuts, cards and rolls, as a pure function of a secret seed, a public salt and the game.

Each draw has its own label, so no retry, restart or take-back can change one.
"""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from engine.actions import Cut, Deal, TakeDraw
from engine.board import Colour
from engine.draws import Draw
from engine.game import Game, Phase

T = TypeVar("T", bound=Draw)

_WORD_BYTES = 8
_WORDS = 256**_WORD_BYTES


@dataclass(frozen=True, slots=True)
class Chance:
    seed: bytes = field(repr=False)
    salt: str

    def below(self, limit: int, label: str) -> int:
        """A whole number from 0 to `limit` - 1, each equally likely."""
        # The last, short run of words would favour low numbers, so it is passed over.
        fair, attempt = _WORDS - _WORDS % limit, 0
        while True:
            digest = hmac.digest(self.seed, f"{self.salt}:{label}:{attempt}".encode(), "sha256")
            if (word := int.from_bytes(digest[:_WORD_BYTES])) < fair:
                return word % limit
            attempt += 1

    def next_draw(self, game: Game) -> Cut | Deal | TakeDraw:
        """The cut, card or roll that the game waits for."""
        colour = game.waiting_for[0]
        rule_set = game.rules.rule_set
        if game.contest is not None:
            label = f"contest:{game.contest.round}:{colour.letter}"
            return Cut(colour, self._pick(rule_set.draws, label))
        if not rule_set.cards:
            return TakeDraw(colour, self._pick(rule_set.draws, f"roll:{sum(game.draws_taken)}"))
        taken = game.draws_taken[colour] + len(game.hands[colour])
        card = self._pick(game.decks[colour], f"deck:{colour.letter}:{taken}")
        return Deal(colour, card) if game.phase is Phase.DEAL else TakeDraw(colour, card)

    def whim(self, game: Game, colour: Colour, limit: int) -> int:
        """A computer's random pick among `limit` choices."""
        if game.contest is not None:
            return self.below(limit, f"computer:throw:{game.contest.round}:{colour.letter}")
        return self.below(limit, f"computer:{game.phase}:{sum(game.draws_taken)}")

    def _pick(self, draws: Sequence[T], label: str) -> T:
        """Any roll; or any card left in a deck, which is a shuffle done one card at a time."""
        return draws[self.below(len(draws), label)]
