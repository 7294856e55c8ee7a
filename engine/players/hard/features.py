"""What the network is told: the whole position, as each colour sees it from its own seat.

`tools/training/features.h` works out the same numbers for training, and a test compares the two.
Arrays are indexed by game, then seat, then marble.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.board import CENTRE, MAX_ARMS, MIN_ARMS, Colour, on_track
from engine.game import Game
from engine.players.hard.terrain import (
    HOME_SPOT,
    NOWHERE,
    PEN_SPOT,
    SPOTS,
    Floats,
    holes_of,
    spot,
    terrain_of,
)
from engine.rules import MAX_MARBLES, MIN_COLOURS, Rules

Numbers: TypeAlias = NDArray[np.intp]
Kinds: TypeAlias = NDArray[np.uint16]

MARKED = 128  # added to the hole of a marble that has a mark


class Features:
    """Describes the games that have these rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.terrain = rules, terrain_of(rules.rule_set, rules.arms, rules.has_centre)
        colours = rules.colours
        self._seats = np.arange(len(colours))
        self._kinds = np.arange(len(self.terrain.effects), dtype=np.uint16)
        self._swaps = np.array([effect.swap for effect in self.terrain.effects])
        self.rivals = np.array([[c not in rules.side_of(me) for c in colours] for me in colours])
        # [seat, hole]: the spot of its own marble, and of another colour's.
        self.own, self.seen = np.full((2, len(colours), 2 * MARKED), NOWHERE, np.uint8)
        for seat, colour in enumerate(colours):
            for hole, marked in holes_of(rules.arms, colour):
                column = hole + MARKED if marked else hole
                self.own[seat, column] = spot(rules.arms, colour, hole, marked)
                if on_track(hole) or hole == CENTRE:
                    self.seen[seat, [hole, hole + MARKED]] = spot(rules.arms, colour, hole)
        sizes = (
            *(len(colours) == count for count in range(MIN_COLOURS, MAX_ARMS + 1)),
            *(len(rules.sides[0]) == count for count in (2, 3)),
            *(rules.marbles == count + 1 for count in range(MAX_MARBLES)),
            *(rules.arms == count for count in range(MIN_ARMS, MAX_ARMS + 1)),
        )
        self.table = np.array([*sizes, *self.terrain.summary], np.float32)

    def of(self, games: Sequence[Game], seen: Sequence[Colour]) -> Floats:
        """A row for each seat of each game. Only the hands of `seen` are looked at."""
        terrain, seats, colours = self.terrain, self._seats, self.rules.colours
        holes = np.array([self._holes(game) for game in games]).reshape(len(games), len(seats), -1)
        own = self.own[seats[:, None], holes].astype(np.intp)
        # [game, seat, rival, marble]: where that rival's marble is, from this seat.
        others = self.seen[seats[:, None, None], holes[:, None]].astype(np.intp)
        others[:, ~self.rivals] = NOWHERE
        turns = np.array([colours.index(game.turn) for game in games])
        order = (seats - turns[:, None]) % len(seats)
        hands, blocked = self._hands(games, seen), self._blocked(own)
        known = np.array([colour in seen for colour in colours]) & bool(
            self.rules.rule_set.hand_size
        )
        to_go = ((own < HOME_SPOT) | (own >= PEN_SPOT)).sum(2)
        parts = (
            _counts(own),
            _counts(others) * self.rivals[0].sum() ** -0.5,
            terrain.traits[own].sum(2),
            self._troubles(own, others, order, hands, blocked),
            self._gains(own, others, hands, blocked),
            hands @ terrain.powers,
            np.broadcast_to(known[:, None], (*order.shape, 1)),
            order[..., None] == np.arange(MAX_ARMS),
            to_go[..., None] == np.arange(MAX_MARBLES + 1),
            self._counters(games, order),
            np.broadcast_to(self.table, (*order.shape, len(self.table))),
        )
        return np.concatenate(parts, axis=2, dtype=np.float32)

    @staticmethod
    def _holes(game: Game) -> Sequence[int]:
        marbles, marks = game.position
        holes = sum(marbles, ())
        return [hole + MARKED if hole in marks else hole for hole in holes] if marks else holes

    def _hands(self, games: Sequence[Game], seen: Sequence[Colour]) -> Floats:
        """How many cards of each kind a seat is known to hold."""
        hands = np.zeros((len(games), len(self._seats), len(self._kinds)), np.float32)
        for colour in seen:
            seat, kind_of = self.rules.colours.index(colour), self.terrain.kind_of
            for row, game in enumerate(games):
                for card in game.hands[colour]:
                    hands[row, seat, kind_of[card.rank]] += 1
        return hands

    def _counters(self, games: Sequence[Game], order: Numbers) -> Floats:
        """How near mercy a seat is; and for the mover, any new mark and the cards spent."""
        rule_set, colours = self.rules.rule_set, list(self.rules.colours)
        lost = np.array([game.discards for game in games])[:, colours]
        mover = [(bool(g.gained), rule_set.hand_size - len(g.hands[g.turn])) for g in games]
        return np.dstack(
            [
                lost / (rule_set.discards_to_enter or 1),
                (np.array(mover) * (1, 0.5))[:, None] * (order == 0)[..., None],
            ]
        )

    def _blocked(self, own: Numbers) -> Kinds:
        """The kinds of draw that its own colour keeps each marble from using."""
        terrain = self.terrain
        blocked: Kinds = np.bitwise_or.reduce(terrain.blocks[own[..., None], own[:, :, None]], 3)
        if self.rules.rule_set.star_lock:
            starred = terrain.starred[own] > 0
            blocked |= terrain.usable[own] * (starred.any(2, keepdims=True) & ~starred)
        return blocked

    def _troubles(
        self, own: Numbers, others: Numbers, order: Numbers, hands: Floats, blocked: Kinds
    ) -> Floats:
        """The chances of being captured or blocked, each weighed by what the marble has to lose.

        A rival that plays before the marble can move away is counted apart from one that does not.
        """
        terrain = self.terrain
        # [the hunter's marble, game, hunter, prey, the prey's marble]
        pairs = np.moveaxis(own, 2, 0)[..., None, None] * SPOTS + others
        free = np.moveaxis(~blocked, 2, 0)[..., None, None]
        hits = np.bitwise_or.reduce(terrain.hits.take(pairs) & free)
        direct, later = terrain.chance_of.take(hits), terrain.later_hits.take(pairs).max(0)
        held = ((hands > 0) << self._kinds).sum(2, dtype=np.uint16)
        first = (order[:, :, None] < order[:, None])[..., None]
        aimed = (hits & held[..., None, None] > 0) * np.float32(0.25)
        threats = np.stack([direct * first, direct * ~first, later * first, later * ~first, aimed])
        captured = 4 * threats.sum(2) * terrain.exposed[own]
        chances = np.concatenate([captured, terrain.chance_of[blocked][None]])
        weighed: Floats = np.moveaxis(chances, 0, 2) @ terrain.stakes[own]
        return weighed.reshape(*order.shape, -1)

    def _gains(self, own: Numbers, others: Numbers, hands: Floats, blocked: Kinds) -> Floats:
        """How much nearer home the best use of the next draw, or of the hand, would bring it."""
        terrain = self.terrain
        stopped = blocked[..., None] >> self._kinds & 1
        best = np.where(stopped, -np.inf, terrain.gains[own]).max(2)
        lost = np.isinf(best)
        best[lost] = 0
        on_track = (own < HOME_SPOT) | (terrain.starred[own] > 0)
        last = np.where(on_track, terrain.to_go[own], 0).max(2)
        leading = np.where(others < HOME_SPOT, terrain.to_go[others], np.inf).min((2, 3))
        swap = np.maximum(last - leading, 0) * self._swaps.any()
        best = np.where(self._swaps, np.maximum(best, swap[..., None]), best)
        in_hand = best * hands
        return np.dstack(
            [
                4 * best @ terrain.likelihood,
                lost @ terrain.likelihood,
                swap,
                in_hand.sum(2),
                np.maximum((best * (hands > 0)).max(2), 0),
                (lost * hands).sum(2) / 2,
            ]
        )


def _counts(spots: Numbers) -> Floats:
    """How many marbles each seat sees on each spot."""
    games, seats = spots.shape[:2]
    cells = spots.reshape(games * seats, -1) + SPOTS * np.arange(games * seats)[:, None]
    counts = np.bincount(cells.ravel(), minlength=games * seats * SPOTS).astype(np.float32)
    return counts.reshape(games, seats, SPOTS)[..., :NOWHERE]
