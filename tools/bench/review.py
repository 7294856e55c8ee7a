"""Whether a review tells a careful player from a careless one, is fair to luck, and is quick."""

import time
from collections.abc import Iterator, Mapping
from itertools import cycle
from math import sqrt
from statistics import fmean, median, stdev

from engine import CLASSIC, DICE, MAGNETIC, Chance, Colour, Level, Rules, new_game
from engine.review import Review, Step, review
from engine.selfplay import self_play
from tools.bench.figure import Figure
from tools.strength import Z, interval

SEED = b"review"
RULE_SETS = (MAGNETIC, DICE, CLASSIC)
RANKED_RIGHTLY = 0.9
LONGEST_SECONDS = 10


def figures(games: int = 200, timed: int = 10) -> Iterator[Figure]:
    # `hard` is the review's own judge, so only `normal` shows that it can rank other players.
    for careful in (Level.HARD, Level.NORMAL):
        yield from _ranking(careful, games)
    yield from (_speed(Rules.seating(rule_set, 4), timed) for rule_set in RULE_SETS)


def _ranking(careful: Level, games: int) -> Iterator[Figure]:
    """The games take the rule sets and the seats in turn."""
    right, by_cost, luck = 0, 0, []
    for number, rule_set in zip(range(games), cycle(RULE_SETS)):
        rules = Rules.seating(rule_set, 2)
        seats = rules.colours[:: 1 if number % 2 else -1]
        levels = dict(zip(seats, (careful, Level.EASY), strict=True))
        made, _ = _reviewed(rules, levels, f"{careful}:{number}")
        better, worse = map(made.tally, seats)
        right += better.accuracy > worse.accuracy
        by_cost += better.cost_per_choice < worse.cost_per_choice
        luck.append((better.luck, worse.luck))
    low, high = interval(right / games, games)
    yield Figure(
        f"Review: `{careful}` ranked above `easy`, {games} games",
        f"{right / games:.1%} ({low:.1%} to {high:.1%})",
        f"{by_cost / games:.1%} by the cost of a choice alone",
        f"{RANKED_RIGHTLY:.0%}",
        right / games >= RANKED_RIGHTLY,
    )
    for level, own in zip((careful, Level.EASY), zip(*luck, strict=True), strict=True):
        mean, reach = fmean(own), Z * stdev(own) / sqrt(games)
        yield Figure(
            f"Review: `{level}`'s mean luck in those games",
            f"{100 * mean:+.1f} ± {100 * reach:.1f} points",
            f"{100 * stdev(own):.0f} points' spread in a game",
            "0 within the interval",
            abs(mean) <= reach,
        )


def _speed(rules: Rules, games: int) -> Figure:
    levels = dict.fromkeys(rules.colours, Level.EASY)  # whose games are the longest
    seconds = [_reviewed(rules, levels, f"timed:{number}")[1] for number in range(games)]
    return Figure(
        f"Review: the slowest of {games} four-player games of {rules.rule_set.name}",
        f"{max(seconds):.1f} s",
        f"{median(seconds):.1f} s at the median",
        f"under {LONGEST_SECONDS} s",
        max(seconds) < LONGEST_SECONDS,
    )


def _reviewed(rules: Rules, levels: Mapping[Colour, Level], salt: str) -> tuple[Review, float]:
    """A game's review, and the processor's seconds for it."""
    game, steps = new_game(rules), []
    for number, (action, after, _) in enumerate(self_play(rules, levels, Chance(SEED, salt))):
        steps.append(Step(number, game, action))
        game = after
    began = time.process_time()
    return review(rules, steps), time.process_time() - began
