"""What a live game of Flip a card costs its players, in presses and in waiting.

The real session, store and pages play it, with the bot's usual pause, and every picture is drawn.
A wait is the time that the bot asks for plus the time that it takes, without Discord's own.
"""

import asyncio
from collections.abc import Iterator
from datetime import timedelta
from statistics import median
from time import perf_counter
from typing import NamedTuple

from bot.people.person import Person
from bot.session.options import Options, Pace
from bot.settings import Settings
from tools.bench.figure import Figure, at_most
from tools.offline_table import ANN, OfflineTable
from tools.seeded_table import press_as_normal, seeded_table

MOST_PRESSES = 1.1
LONGEST_WAIT = 3
PAUSE = timedelta(seconds=Settings.model_fields["fasttrack_pause"].default)


class PaceCost(NamedTuple):
    waits: list[float]  # before each choice, in seconds
    posts: list[int]  # after each press


def figures(games: int = 10) -> Iterator[Figure]:
    for who, people, computers in (("six people", 6, 0), ("alone against three computers", 1, 3)):
        quick = asyncio.run(play(games, Pace.QUICK, people, computers))
        by_hand = asyncio.run(play(games, Pace.BY_HAND, people, computers))
        what = f"presses for each choice, {who}, {games} games"
        presses, usual = (len(cost.posts) / len(cost.waits) for cost in (quick, by_hand))
        yield at_most(what, presses, MOST_PRESSES, "{:.2f}", f"{usual:.2f} by hand")

    what = "from my move to my next choice there, median"
    baseline = f"{median(by_hand.waits):.2f} s by hand"
    yield at_most(what, median(quick.waits), LONGEST_WAIT, "{:.2f} s", baseline)
    what = "most edits for one press there, with the press's own reply"
    yield at_most(what, max(quick.posts), 1, "{}", f"{max(by_hand.posts)} by hand")


async def play(games: int, pace: Pace, people: int, computers: int) -> PaceCost:
    cost = PaceCost([], [])
    for seed in range(games):
        async with seeded_table(seed, PAUSE) as table:
            table.club = [ANN, *(Person(ANN.id + n, f"Player {n}") for n in range(1, people))]
            await table.start(Options(pace=pace), people, computers)
            await play_out(table, cost, drawing=computers > 0)  # only those waits are reported
    return cost


async def play_out(table: OfflineTable, cost: PaceCost, *, drawing: bool) -> None:
    calls, waited = table.discord.calls, 0.0
    while not table.over:
        began, asked_from, seen = perf_counter(), table.now, len(calls)
        if pressing := bool(table.playing.awaited):
            if table.game.choices(table.game.turn):
                cost.waits.append(waited)
                waited = 0.0
            await press_as_normal(table)
        while not table.over and not table.playing.awaited:
            await table.wait(PAUSE)
        posts = [call.page for call in calls[seen:] if call.kind in ("send", "edit")]
        if drawing:
            for page in posts:
                (page.attachments[0].moving or page.attachments[0].make)()
        if pressing:
            cost.posts.append(len(posts))
        waited += perf_counter() - began + (table.now - asked_from).total_seconds()
