"""Whether a review adds up, tells care from carelessness, is fair to luck, and is quick."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import cycle
from statistics import fmean

import numpy as np

from bot.session.options import Options, Pace
from engine.actions import Deal, TakeDraw
from engine.board import Colour
from engine.chance import Chance
from engine.codes import read_rule_set
from engine.draws import FULL_DECK
from engine.game import Game, new_game
from engine.players.computer import Level
from engine.players.selfplay import self_play
from engine.review.analysis import Step, review, surprise
from engine.rules import Rules
from engine.rulesets import RULE_SETS, RuleSet
from tools.bench import measures
from tools.bench.figure import Figure, at_least, at_most
from tools.offline_table import ANN
from tools.seeded_table import seeded_table
from tools.strength import Estimate, interval

SEED = b"review"
UNMET_CODE = "magnetic/2=enter+f2/3=enter+f3/ride=off/J=swap+out"  # far from the network's training
MOST_UNEXPLAINED = 5  # points
RANKED_RIGHTLY = 0.9
LONGEST_SECONDS = 10


def figures(summed: int = 10, games: int = 200, timed: int = 5) -> Iterator[Figure]:
    tables = [Rules.seating(each, players) for each in RULE_SETS.values() for players in (2, 4)]
    tables.append(Rules.seating(read_rule_set(UNMET_CODE), 6, teams=2))
    yield from (_unexplained(rules, summed) for rules in tables)
    # `hard` is the review's own judge, so only `normal` shows that it can rank other players.
    for careful in (Level.HARD, Level.NORMAL):
        yield from _ranking(careful, games)
    yield from (asyncio.run(_speed(rule_set, timed)) for rule_set in RULE_SETS.values())


def _unexplained(rules: Rules, games: int) -> Figure:
    """Between `easy` players, whose choices have the most effect to account for."""
    gaps, gaps_by_mean = [], []
    for number in range(games):
        steps = _steps(rules, dict.fromkeys(rules.colours, Level.EASY), f"sum:{number}")
        made, winner = review(rules, steps), rules.side_of(steps[-1].game.turn)
        by_mean = (
            surprise(_with_whole_decks(game), action, rules.colours)
            for _, game, action in steps
            if isinstance(action, TakeDraw | Deal)
        )
        for side, other_luck in zip(rules.sides, np.sum([*by_mean], 0), strict=True):
            start, luck, own, others, _ = made.account(side)
            left = (side == winner) - start - own - others
            gaps.append(abs(left - luck))
            gaps_by_mean.append(abs(left - other_luck))
    table = f"{rules.rule_set.code}, {len(rules.colours)} players, {games} games"
    baseline = f"{100 * fmean(gaps_by_mean):.1f} with each draw set against a whole deck's mean"
    what = f"Review: points left unexplained in {table}"
    return at_most(what, 100 * fmean(gaps), MOST_UNEXPLAINED, "{:.2f}", baseline)


def _with_whole_decks(game: Game) -> Game:
    return game.but(decks=tuple(deck and FULL_DECK for deck in game.decks))


def _ranking(careful: Level, games: int) -> Iterator[Figure]:
    """The games take the rule sets and the seats in turn."""
    right, luck = 0, []
    for number, rule_set in zip(range(games), cycle(RULE_SETS.values())):
        rules = Rules.seating(rule_set, 2)
        seats = rules.colours if number // len(RULE_SETS) % 2 else rules.colours[::-1]
        levels = dict(zip(seats, (careful, Level.EASY), strict=True))
        made = review(rules, _steps(rules, levels, f"{careful}:{number}"))
        better, worse = map(made.tally, seats)
        right += better.accuracy > worse.accuracy
        luck.append(better.luck)  # between two, the other's is the same with its sign turned
    what = f"Review: `{careful}` ranked above `easy`, {games} games"
    figure = at_least(what, right / games, RANKED_RIGHTLY, "{:.1%}", "50% by chance")
    yield figure.adding(interval(right / games, games))
    what, mean = f"Review: `{careful}`'s mean luck in those games", Estimate.of(luck)
    spread = ", ".join(
        f"{name} {Estimate.of(luck[first :: len(RULE_SETS)]).points()}"
        for first, name in enumerate(RULE_SETS)
    )
    fair = abs(mean.mean) <= mean.margin
    yield Figure(what, f"{mean.points()} points", spread, "0 within the interval", fair)


async def _speed(rule_set: RuleSet, games: int) -> Figure:
    """Through the bot, from asking to having it kept, while something else wants the event loop."""
    runs = []
    for seed in range(games):
        async with seeded_table(seed) as table:
            await table.start(Options(pace=Pace.DAYS, rules=rule_set.name), people=4)
            await table.play_until(lambda: table.over)  # random presses make for long games
            asking = table.runtime.services.reviews.of(
                table.session.id, ANN.id, partial(asyncio.sleep, 0)
            )
            runs.append(await measures.timed(asking))
    what = f"Review: the slowest of {games} four-player games of {rule_set.name}"
    return measures.slowest(what, runs, LONGEST_SECONDS)


def _steps(rules: Rules, levels: Mapping[Colour, Level], salt: str) -> list[Step]:
    game, steps = new_game(rules), list[Step]()
    for action, after, _ in self_play(rules, levels, Chance(SEED, salt)):
        steps.append(Step(len(steps), game, action))
        game = after
    return steps
