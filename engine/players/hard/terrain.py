"""What the rules make of each hole for a lone marble: where it can go, and how far home is.

A hole is numbered as a *spot*, which means the same from every seat and on every board.
"""

from collections import Counter
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    MAX_ARMS,
    Colour,
    Hole,
    holes_to_go,
    home,
    in_home,
    in_pen,
    is_star,
    on_track,
    pen,
    star,
)
from engine.draws import Draw
from engine.moves import legal_moves
from engine.position import Position
from engine.rules import Rules
from engine.rulesets import Effect, Ride, RuleSet

Floats: TypeAlias = NDArray[np.float32]

HOME_SPOT = MAX_ARMS * ARM_LENGTH
PEN_SPOT = HOME_SPOT + HOME_LENGTH
CENTRE_SPOT = PEN_SPOT + 1  # the marked stars follow it
NOWHERE = CENTRE_SPOT + MAX_ARMS  # another colour's pen or home, as a marble sees it
SPOTS = NOWHERE + 1

_RED = Colour.RED
_LONGEST = 15  # of a forward count
_DRAWS_AHEAD = 120
_TEN_DRAWS = 10  # the network counts in these, which keeps its inputs near 1


def spot(arms: int, colour: Colour, hole: Hole, marked: bool = False) -> int:
    """On the track, the arm is counted back from the colour's own."""
    if in_home(hole):
        return HOME_SPOT + hole - home(colour, 1)
    if not on_track(hole):
        return PEN_SPOT if in_pen(hole) else CENTRE_SPOT
    arm, index = divmod(hole, ARM_LENGTH)
    back = (colour - arm) % arms
    return CENTRE_SPOT + back if marked else back * ARM_LENGTH + index


def holes_of(arms: int, colour: Colour) -> list[tuple[Hole, bool]]:
    """Everywhere that a marble can stand, and whether it is marked there."""
    row = [home(colour, depth + 1) for depth in range(HOME_LENGTH)]
    plain = [(hole, False) for hole in (*range(arms * ARM_LENGTH), *row, pen(colour), CENTRE)]
    return plain + [(star(arm), True) for arm in COLOURS[:arms] if arm != colour]


class Terrain:
    """Tables by spot. Draws with the same effect are one *kind*, and a set of kinds is bits."""

    def __init__(self, rule_set: RuleSet, arms: int, centre: bool) -> None:
        self._rules = Rules.seating(rule_set, 2, arms=arms, marbles=1, centre=centre)
        self.examples = {rule_set.table[draw.face]: draw for draw in rule_set.draws}
        self.effects = list(self.examples)
        self.kind_of = {face: self.effects.index(row) for face, row in rule_set.table.items()}
        times, kinds = Counter(self.kind_of[d.face] for d in rule_set.draws), len(self.effects)
        self.likelihood = _floats([times[kind] / len(rule_set.draws) for kind in range(kinds)])
        self.powers = _floats([_powers(effect) for effect in self.effects])
        self.chance_of = np.zeros(1, np.float32)  # [kinds]: that one of them is drawn
        for likelihood in self.likelihood:
            self.chance_of = np.concatenate([self.chance_of, self.chance_of + likelihood])

        self.usable = np.zeros(SPOTS, np.uint16)  # [spot]: the kinds that move a marble there
        self.hits = np.zeros((SPOTS, SPOTS), np.uint16)  # [from, to]: the kinds that land there
        self.blocks = np.zeros_like(self.hits)  # [from, at]: the kinds that its own colour stops
        self._targets = np.full((SPOTS, kinds, 2 * MAX_ARMS + 4), NOWHERE, np.uint8)
        self._holes = {spot(arms, _RED, *each): each for each in holes_of(arms, _RED)}
        for origin in self._holes:
            for kind, draw in enumerate(self.examples.values()):
                self._survey(origin, kind, draw)
        for back in range(1, MAX_ARMS):
            self.blocks[:, CENTRE_SPOT + back] = self.blocks[:, back * ARM_LENGTH]
        self.later_hits = self._later_hits()
        self._weigh_spots()

    def _survey(self, origin: int, kind: int, draw: Draw) -> None:
        rules, effect, bit = self._rules, self.effects[kind], 1 << kind
        hole, marked = self._holes[origin]
        alone = Position.of({_RED: [hole]}, [hole] if marked else [])
        moves = [move for move in legal_moves(rules, alone, _RED, draw) if move.parts]
        for number, move in enumerate(moves):
            target = move.parts[0].target
            self._targets[origin, kind, number] = spot(
                rules.arms, _RED, target, target in move.after.marks
            )
        landings = [move.parts[0].target for move in moves if not move.forced_back]
        if effect.split and on_track(hole):
            shares = (rules.routes.travels(_RED, hole, n, marked) for n in range(1, effect.forward))
            landings += [route.part.target for routes in shares for route in routes]
        for target in landings:
            self.hits[origin, spot(rules.arms, _RED, target)] |= bit
        if moves:
            self.usable[origin] |= bit
            for passed in set.intersection(*(set(move.parts[0].path[1:]) for move in moves)):
                self.blocks[origin, spot(rules.arms, _RED, passed)] |= bit

    def _later_hits(self) -> Floats:
        """[from, to]: about how likely a marble is to land there with a turn's extra draws."""
        onward = np.zeros((SPOTS, SPOTS), np.float32)
        for kind, effect in enumerate(self.effects):
            if effect.again:
                onward[np.arange(SPOTS)[:, None], self._targets[:, kind]] += self.likelihood[kind]
        second = onward @ self.chance_of[self.hits]
        return _floats(second + onward @ second)

    def _draws_to_go(self, waiting: float | None) -> Floats:
        """The draws that a marble needs to get home, if letting one go by costs `waiting`."""
        to_go, stuck = np.zeros(SPOTS, np.float32), self._targets[:, :, 0] == NOWHERE
        for _ in range(_DRAWS_AHEAD):
            to_go[NOWHERE] = np.inf
            moved, left = 1 + to_go[self._targets].min(2), to_go[:, None] + (waiting or 1)
            best = np.minimum(moved, left) if waiting else np.where(stuck, left, moved)
            to_go[:NOWHERE] = best[:NOWHERE] @ self.likelihood
            to_go[HOME_SPOT:PEN_SPOT] = 0
        to_go[NOWHERE] = 0
        return to_go / np.float32(_TEN_DRAWS)

    def _weigh_spots(self) -> None:
        rules, rule_set = self._rules, self._rules.rule_set
        # A lone marble must take every draw. One of several can wait, and a hand waits best.
        forced, self.to_go, choosy = map(self._draws_to_go, (None, 0.3, 0.08))
        steps, self.starred, self.exposed = np.zeros((3, SPOTS), np.float32)
        for each, (hole, _) in self._holes.items():
            steps[each] = holes_to_go(rules.arms, _RED, hole) / (4 * ARM_LENGTH)
            self.starred[each] = is_star(hole)
            self.exposed[each] = hole not in rules.safe[_RED]
        near = np.exp(-3 * self.to_go)
        moving = self.chance_of[self.usable]
        self.traits = np.column_stack(
            [forced / 2, self.to_go, choosy, steps, near, moving, self.starred, 1 - self.exposed]
        )
        lost = [each[PEN_SPOT] - each for each in (forced, self.to_go, choosy)]
        self.stakes = np.column_stack([np.ones(SPOTS, np.float32), *lost])
        ahead = np.where(self._targets == NOWHERE, np.inf, self.to_go[self._targets]).min(2)
        self.gains = _floats(self.to_go[:, None] - ahead)  # [spot, kind]; -inf with no move
        mercy = 1 / (rule_set.discards_to_enter or np.inf)
        lengths = [each[PEN_SPOT] / 2 for each in (forced, self.to_go, choosy)]
        shares = self.likelihood @ self.powers[:, :-_LONGEST]
        self.summary = _floats([*_switches(rule_set), rules.has_centre, mercy, *lengths, *shares])


def _switches(rule_set: RuleSet) -> list[bool]:
    """In the order that the networks were trained on."""
    riding = rule_set.rides, not rule_set.has_marks, rule_set.ride is Ride.COMMIT
    return [
        *riding,
        *(rule_set.centre_to_own_star, rule_set.star_lock, rule_set.forced_back),
        *(rule_set.lands_on_own, rule_set.lost_draw_ends_turn),
        *(rule_set.safe_start, rule_set.safe_stars, rule_set.safe_centre),
    ]


@lru_cache(16)
def terrain_of(rule_set: RuleSet, arms: int, centre: bool) -> Terrain:
    return Terrain(rule_set, arms, centre)


def _powers(effect: Effect) -> list[bool]:
    """What a draw can do, which tells more under a family's own table than its name does."""
    special = effect.enter, effect.again, effect.leave_centre, effect.split, effect.swap
    return [*special, effect.backward > 0, *(effect.forward == n + 1 for n in range(_LONGEST))]


def _floats(values: object) -> Floats:
    return np.array(values, np.float32)
