"""What a game played over days costs in pings and requests.

The real session, store, outbox and pages play it, with deliveries counted rather than sent. The
people choose as the front-runner does, and answer before any reminder.
"""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.session.commands.lobby import Start
from bot.session.commands.seats import SetObvious
from bot.session.options import Options, Pace
from bot.session.table_view import EndedView
from bot.session.turns import chance_of
from engine import Level, choose
from tools.bench.crowd import SEATS, seeded
from tools.bench.figure import Figure
from tools.offline_table import ANN, PEOPLE, Table, press_for

MOST_PINGS = 45
MOST_REQUESTS = 2


class Cost(NamedTuple):
    pings: int
    waits: int
    requests: int
    turns: int


def figures(games: int = 200, obvious_games: int = 50) -> list[Figure]:
    with ProcessPoolExecutor() as pool:
        costs = list(pool.map(play_one, range(games)))
        quicker = pool.map(partial(play_one, obvious=True), range(min(games, obvious_games)))
        sped_up = median(cost.pings for cost in quicker)
    pings, waits, requests, turns = zip(*costs, strict=True)
    a_wait = sum(requests) / sum(waits)
    return [
        Figure(
            f"pings a game over days, median of {games}",
            f"{median(pings):g}, {median(waits):g} of them for waits",
            f"{median(turns):g} with a ping every turn",
            f"at most {MOST_PINGS}",
            median(pings) <= MOST_PINGS,
        ),
        Figure(
            f"the same with obvious moves made, median of {min(games, obvious_games)}",
            f"{sped_up:g}, {1 - sped_up / median(pings):.0%} fewer",
            f"{median(pings):g}",
            "a third fewer",
            sped_up <= median(pings) * 2 / 3,
        ),
        Figure(
            "Discord requests a wait",
            f"{a_wait:.2f}",
            "none",
            f"at most {MOST_REQUESTS}",
            a_wait <= MOST_REQUESTS,
        ),
    ]


def play_one(seed: int, obvious: bool = False) -> Cost:
    with seeded(seed), TemporaryDirectory() as folder:
        return asyncio.run(_play(Path(folder) / "games.db", obvious))


async def _play(path: Path, obvious: bool) -> Cost:
    async with Table(path) as table:
        await table.open(Options(pace=Pace.DAYS), SEATS)
        await table.do(Start(ANN))
        for person in PEOPLE[:SEATS] if obvious else ():
            await table.games.run(table.session.id, SetObvious(person, on=True))
        await table.run()
        calls = table.discord.calls
        first_wait = next(n for n, call in enumerate(calls) if call.page.pings)
        while not table.over:
            # Counted up to the last choice: the announcement and the result are not waits.
            waits, during = len(table.pings), calls[first_wait:]
            game, chance = table.game, chance_of(table.session.seed, table.stage)
            await table.do(press_for(table.playing, choose(Level.NORMAL, game, game.turn, chance)))
        # An edit answers the press that caused it, so it is an interaction reply.
        requests = sum(call.kind != "edit" for call in during)
        view = table.view()
        assert isinstance(view, EndedView)
        return Cost(len(table.pings), waits, requests, len((await table.games.story(view)).turns))
