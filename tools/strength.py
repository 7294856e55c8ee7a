"""Games between computers, with the luck of the draws taken out of their results.

A draw's luck is the chance after it, less the mean over every draw that could have come. That is
nothing on average, however wrong the chances are. So a result less its luck has the same mean as
the result itself, and far less spread: a few hundred games tell as much as many thousands.
"""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine.actions import Deal, TakeDraw
from engine.board import Colour
from engine.chance import Chance
from engine.flow import apply
from engine.game import Game, new_game
from engine.players.computer import Level, choose
from engine.players.hard.judge import Chances, glance
from engine.players.hard.search import outcome, ranked
from engine.players.hard.terrain import Floats
from engine.players.lengths import is_choice, waits
from engine.players.selfplay import self_play
from engine.review.analysis import surprise
from engine.rules import Rules

SEED = b"matches"
Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    margin: float  # of its 95% interval

    @classmethod
    def of(cls, sums: ArrayLike, counts: ArrayLike = 1) -> "Estimate":
        """From independent samples, each of which may be the sum of several related values."""
        sums, counts = np.broadcast_arrays(sums, counts)
        mean, samples = sums.sum() / counts.sum(), len(sums)
        spread = sqrt(((sums - mean * counts) ** 2).sum() * samples / (samples - 1))
        return cls(float(mean), float(Z * spread / counts.sum()))

    def points(self, digits: int = 1) -> str:
        return f"{100 * self.mean:.{digits}f} ± {100 * self.margin:.{digits}f}"


def interval(share: float, games: int) -> str:
    """Wilson's 95% interval for a share of some games."""
    middle = share + Z**2 / (2 * games)
    reach = Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    return " to ".join(
        f"{end / (1 + Z**2 / games):.1%}" for end in (middle - reach, middle + reach)
    )


class MeasuredGame(NamedTuple):
    before: list[Game]  # the game before each draw or deal
    luck: Floats  # [draw, side]
    result: Chances


def play(rules: Rules, levels: Mapping[Colour, Level], number: int) -> MeasuredGame:
    """The first turn goes round the table, a place for each game."""
    first = rules.colours[number % len(rules.colours)]
    chance = Chance(SEED, f"{rules.rule_set.code} {len(levels)} {number}")
    game, before, luck = new_game(rules, first), [], []
    for action, after, _ in self_play(rules, levels, chance, first):
        if isinstance(action, Deal | TakeDraw):
            before.append(game)
            luck.append(surprise(game, action, rules.colours))
        game = after
    return MeasuredGame(before, np.array(luck), glance([game])[0])


def match(rules: Rules, player: Level, others: Level, games: int) -> tuple[Estimate, float]:
    """The first side's share of the wins: with the luck taken out, and as they fell."""
    players = {colour: player if colour in rules.sides[0] else others for colour in rules.colours}
    played = (play(rules, players, number) for number in range(games))
    wins, luck = np.array([(each.result[0], each.luck[:, 0].sum()) for each in played]).T
    # A deck gives back some of the luck that it takes, so only what predicts wins is taken out.
    weight = np.polyfit(luck, wins, 1)[0] if rules.rule_set.cards else 1
    return Estimate.of(wins - weight * luck), wins.mean()


def calibration(games: Sequence[MeasuredGame], *, with_luck: bool) -> list[Estimate]:
    """For each tenth of stated chance, how much more often it came true than was stated."""
    gaps, counts = [], []
    for before, luck, result in games:
        # The first deal is left out: nobody is told a chance until it is over.
        begun = [any(game.draws_taken) for game in before]
        stated = np.array(glance(before))[begun]
        to_come = 0 if with_luck else luck[::-1].cumsum(0)[::-1][begun]
        tenths = np.minimum(stated * 10, 9).astype(int).ravel()
        gaps.append(np.bincount(tenths, (np.array(result) - to_come - stated).ravel(), 10))
        counts.append(np.bincount(tenths, minlength=10))
    return list(map(Estimate.of, np.transpose(gaps), np.transpose(counts)))


def helped_game(
    rules: Rules, number: int, takes: Callable[[Sequence[float]], bool]
) -> tuple[int, float]:
    """`normal` stands in for people, and `hard` makes each choice that it `takes` from them.

    Gives the waits that are left, and the winning chance that each player gains by that help.
    """
    game, chance = new_game(rules), Chance(b"obvious", str(number))
    choosers, gains = [], []
    while game.waiting_for:
        colour = game.waiting_for[0]
        choices = game.choices(colour)
        action = choose(Level.NORMAL, game, colour, chance) if choices else chance.next_draw(game)
        if is_choice(game):
            ranking = ranked(game)
            if takes([each for _, each in ranking]):
                own = next(each for choice, each in ranking if outcome(choice) == outcome(action))
                action, best = ranking[0]
                gains.append(best - own)
            else:
                choosers.append(colour)
        game, _ = apply(game, action)
    return waits(choosers), sum(gains) / len(rules.colours)
