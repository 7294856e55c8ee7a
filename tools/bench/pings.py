"""What a game played over days costs in pings and requests.

The real session, store, outbox and pages play it, with deliveries counted rather than sent. The
people choose as `normal` does, and answer before any reminder.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from bot.session.commands.seats import SetAutopilot
from bot.session.options import Options, Pace
from bot.session.seat import Autopilot
from bot.session.table_view import EndedView
from tools.bench.crowd import SEATS
from tools.bench.figure import Figure, at_least, at_most
from tools.offline_table import PEOPLE
from tools.seeded_table import press_as_normal, seeded_table

MOST_PINGS = 45
LEAST_SAVED = 1 / 3  # of the pings, by having easy moves made
MOST_REQUESTS = 2


class PingCost(NamedTuple):
    pings: int
    waits: int
    requests: int
    turns: int


def figures(games: int = 200, easy_games: int = 50) -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        costs = list(pool.map(play_one, range(games)))
        quicker = list(pool.map(partial(play_one, easy=True), range(min(games, easy_games))))
    pings, waits, requests, turns = zip(*costs, strict=True)
    usual, sped_up = median(pings), median(cost.pings for cost in quicker)

    what = f"pings a game over days, median of {games}"
    figure = at_most(what, usual, MOST_PINGS, "{:g}", f"{median(turns):g} with a ping every turn")
    yield figure.adding(f"{median(waits):g} of them for waits")
    what = f"the same with everybody on Easy moves, median of {len(quicker)}"
    figure = at_least(what, 1 - sped_up / usual, LEAST_SAVED, "{:.0%} fewer", f"{usual:g}")
    yield figure.adding(f"{sped_up:g} pings")
    yield at_most("Discord requests a wait", sum(requests) / sum(waits), MOST_REQUESTS, "{:.2f}")


def play_one(seed: int, easy: bool = False) -> PingCost:
    return asyncio.run(_play(seed, easy))


async def _play(seed: int, easy: bool) -> PingCost:
    async with seeded_table(seed) as table:
        await table.start(Options(pace=Pace.DAYS), SEATS)
        if easy:
            for person in PEOPLE[:SEATS]:
                await table.games.run(table.session.id, SetAutopilot(person, Autopilot.EASY_MOVES))
        await table.run()
        calls = table.discord.calls
        first_wait = next(n for n, call in enumerate(calls) if call.page.pings)
        while not table.over:
            # Counted up to the last choice: the announcement and the result are not waits.
            waits, during = len(table.pings), calls[first_wait:]
            await press_as_normal(table)
        # A board's edit is the reply to a press. That of an old board, as it shrinks, is not.
        requests = sum(call.kind != "edit" or not call.page.attachments for call in during)
        view = table.view()
        assert isinstance(view, EndedView)
        turns = len((await table.games.story(view)).turns)
        return PingCost(len(table.pings), waits, requests, turns)
