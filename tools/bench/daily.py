"""Whether the daily puzzles' answers are right, and how long a day's five take to make."""

import asyncio
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import cycle
from multiprocessing import get_context

import numpy as np

from bot.people.daily import Go
from bot.people.dates import DAY
from bot.service.daily import PLAYERS
from engine.actions import MakeMove
from engine.notation import read_case
from engine.players.computer import Level, best_move
from engine.players.hard.network import trained
from engine.players.hard.search import after, side_number
from engine.review.daily import DailyPuzzle, five_for
from engine.rules import Rules
from engine.rulesets import RULE_SETS
from tools.bench import measures
from tools.bench.figure import Figure, at_least
from tools.seeded_table import seeded_table
from tools.strength import interval
from tools.training.native import LONGEST_GAME, NativeTable, library, packed

FIRST_DAY = date(2027, 1, 1)
NAMES = [name for name, rule_set in RULE_SETS.items() if not rule_set.hand_size]
TRIES = 100  # games played out from each move
BEST_BY_ROLLOUTS = 0.98
LONGEST_SECONDS = 10


def figures(days: int = 100, players: int = PLAYERS, timed: int = 5) -> Iterator[Figure]:
    """The days take the rule sets in turn."""
    tables = (Rules.seating(RULE_SETS[name], players) for name in cycle(NAMES))
    work = [
        (rules, FIRST_DAY + number * DAY)
        for number, rules in zip(range(days), tables, strict=False)
    ]
    with get_context("spawn").Pool() as pool:
        leads, normals = np.concatenate(pool.starmap(_rolled_out, work, 1)).T
    share, what = (leads > 0).mean(), f"Daily: answers that are best by rollouts, over {days} days"
    figure = at_least(
        what, share, BEST_BY_ROLLOUTS, "{:.1%}", f"{normals.mean():.0%} of `normal`'s"
    )
    points = (
        f"by a median of {100 * np.median(leads):.1f} points, and {100 * leads.min():.1f} at least"
    )
    yield figure.adding(f"{interval(share, len(leads))}, {points}")
    yield from (asyncio.run(_speed(name, timed)) for name in NAMES)


def _rolled_out(rules: Rules, day: date) -> list[tuple[float, bool]]:
    """For each puzzle: its answer's lead over the next move, and whether `normal` has the best."""
    table, judged = NativeTable(rules), []
    for each in five_for(rules, day):
        chances = _chances(table, each)
        greedy = best_move(Level.NORMAL, read_case(each.case), lambda _: 0)
        is_best = chances[f"{rules.colours[0].letter} move {greedy}"] == max(chances.values())
        answer = chances.pop(each.puzzle.answers[each.puzzle.best].action)
        judged.append((answer - max(chances.values()), is_best))
    return judged


def _chances(table: NativeTable, daily: DailyPuzzle) -> dict[str, float]:
    """After each move, from games played to their end with the luck of their draws taken out."""
    game, chances = daily.game(), {}
    weights = packed(trained(game.rules.rule_set.name))
    for move in (MakeMove(game.turn, each) for each in game.moves):
        state, by_side = table.state_of(after(game, move)), np.zeros(6, np.float32)
        library().roll_out(table, weights, state, 1, TRIES, LONGEST_GAME, by_side)
        chances[str(move)] = float(by_side[side_number(game, game.turn)])
    return chances


async def _speed(rules: str, days: int) -> Figure:
    """Through the bot, from asking to having them kept, with the start of their process."""
    async with seeded_table(0) as table:
        ask = partial(table.runtime.services.daily.puzzles, announce=partial(asyncio.sleep, 0))
        runs = [await measures.timed(ask(Go(FIRST_DAY + n * DAY, rules))) for n in range(days)]
    what = f"Daily: making a day's five of {rules}, the slowest of {days}"
    return measures.slowest(what, runs, LONGEST_SECONDS)
