"""Whether a review tells a careful player from a careless one, is fair to luck, and is quick."""

import asyncio
import os
import time
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import cycle
from statistics import stdev

from bot.session.options import Options, Pace
from engine.board import Colour
from engine.chance import Chance
from engine.game import new_game
from engine.players.computer import Level
from engine.players.selfplay import self_play
from engine.review.analysis import Review, Step, review
from engine.rules import Rules
from engine.rulesets import CLASSIC, DICE, MAGNETIC, RuleSet
from tools.bench.figure import Figure, at_least, at_most
from tools.bench.measures import longest_stall_ms
from tools.offline_table import ANN
from tools.seeded_table import seeded_table
from tools.strength import Estimate, interval

SEED = b"review"
RULE_SETS = (MAGNETIC, DICE, CLASSIC)
RANKED_RIGHTLY = 0.9
LONGEST_SECONDS = 10


def figures(games: int = 200, timed: int = 5) -> Iterator[Figure]:
    # `hard` is the review's own judge, so only `normal` shows that it can rank other players.
    for careful in (Level.HARD, Level.NORMAL):
        yield from _ranking(careful, games)
    yield from (asyncio.run(_speed(rule_set, timed)) for rule_set in RULE_SETS)


def _ranking(careful: Level, games: int) -> Iterator[Figure]:
    """The games take the rule sets and the seats in turn."""
    tallies = []
    for number, rule_set in zip(range(games), cycle(RULE_SETS)):
        rules = Rules.seating(rule_set, 2)
        seats = rules.colours if number % 2 else rules.colours[::-1]
        levels = dict(zip(seats, (careful, Level.EASY), strict=True))
        made = _reviewed(rules, levels, f"{careful}:{number}")
        tallies.append([made.tally(seat) for seat in seats])
    right = sum(better.accuracy > worse.accuracy for better, worse in tallies)
    by_cost = sum(better.cost_per_choice < worse.cost_per_choice for better, worse in tallies)
    luck = [(better.luck, better.own_luck, worse.own_luck) for better, worse in tallies]
    what = f"Review: `{careful}` ranked above `easy`, {games} games"
    baseline = f"{by_cost / games:.1%} by the cost of a choice alone"
    figure = at_least(what, right / games, RANKED_RIGHTLY, "{:.1%}", baseline)
    yield figure.adding(interval(right / games, games))
    # Between two players, one's luck is the other's with its sign turned.
    kinds = (f"`{careful}`'s", f"`{careful}`'s own draws'", "`easy`'s own draws'")
    for kind, own in zip(kinds, zip(*luck, strict=True), strict=True):
        what, mean = f"Review: {kind} mean luck in those games", Estimate.of(own)
        spread = f"{100 * stdev(own):.0f} points' spread in a game"
        fair = abs(mean.mean) <= mean.margin
        yield Figure(what, f"{mean.points()} points", spread, "0 within the interval", fair)


async def _speed(rule_set: RuleSet, games: int) -> Figure:
    """Through the bot, from asking to having it kept, while something else wants the event loop."""
    seconds, work, stalls = [], [], []
    for seed in range(games):
        async with seeded_table(seed) as table:
            await table.start(Options(pace=Pace.DAYS, rules=rule_set.name), people=4)
            await table.play_until(lambda: table.over)  # random presses make for long games
            began, worked = time.perf_counter(), sum(os.times()[:4])
            asking = table.runtime.services.reviews.of(
                table.session.id, ANN.id, partial(asyncio.sleep, 0)
            )
            stalls.append(await longest_stall_ms(asking))
            seconds.append(time.perf_counter() - began)
            work.append(sum(os.times()[:4]) - worked)  # the worker's too
    what = f"Review: the slowest of {games} four-player games of {rule_set.name}"
    baseline = f"{max(work):.1f} s of the processor's time"
    figure = at_most(what, max(seconds), LONGEST_SECONDS, "{:.1f} s", baseline)
    return figure.adding(f"the bot waited {max(stalls):.0f} ms at most")


def _reviewed(rules: Rules, levels: Mapping[Colour, Level], salt: str) -> Review:
    game, steps = new_game(rules), []
    for number, (action, after, _) in enumerate(self_play(rules, levels, Chance(SEED, salt))):
        steps.append(Step(number, game, action))
        game = after
    return review(rules, steps)
