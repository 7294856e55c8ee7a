"""What a live game of Flip a card costs its players, in presses and in waiting.

The real session, store and pages play it, with the bot's usual pause, and every picture is drawn.
A wait is the time that the bot asks for plus the time that it takes, without Discord's own.
"""

import asyncio
from datetime import timedelta
from statistics import median
from time import perf_counter
from typing import NamedTuple

from bot.people.person import Person
from bot.session.commands.lobby import Join, Start
from bot.session.options import Options, Speed
from bot.settings import Settings
from tools.bench.figure import Figure
from tools.offline_table import ANN
from tools.seeded_table import press_as_normal, seeded_table

MOST_PRESSES = 1.1
LONGEST_WAIT = 3
PAUSE = timedelta(seconds=Settings.model_fields["fasttrack_pause"].default)


class PaceCost(NamedTuple):
    presses: int
    waits: list[float]  # before each choice, in seconds
    most_posts: int  # after any one press


def figures(games: int = 10) -> list[Figure]:
    def play(speed: Speed, people: int, computers: int) -> PaceCost:
        costs = [asyncio.run(play_one(seed, speed, people, computers)) for seed in range(games)]
        presses, waits, posts = zip(*costs, strict=True)
        return PaceCost(sum(presses), [wait for each in waits for wait in each], max(posts))

    def presses(what: str, quick: PaceCost, by_hand: PaceCost) -> Figure:
        ratio, baseline = (cost.presses / len(cost.waits) for cost in (quick, by_hand))
        return Figure(
            f"presses for each choice, {what}, {games} games",
            f"{ratio:.2f}",
            f"{baseline:.2f} by hand",
            f"at most {MOST_PRESSES}",
            ratio <= MOST_PRESSES,
        )

    quick, by_hand = play(Speed.QUICK, 1, 3), play(Speed.BY_HAND, 1, 3)
    return [
        presses("six people", play(Speed.QUICK, 6, 0), play(Speed.BY_HAND, 6, 0)),
        presses("alone against three computers", quick, by_hand),
        Figure(
            "from my move to my next choice, against three computers, median",
            f"{median(quick.waits):.2f} s",
            f"{median(by_hand.waits):.2f} s by hand",
            f"at most {LONGEST_WAIT} s",
            median(quick.waits) <= LONGEST_WAIT,
        ),
        Figure(
            "most edits for one press, against three computers",
            f"{quick.most_posts}",
            f"{by_hand.most_posts} by hand",
            "1, which is the press's own reply",
            quick.most_posts == 1,
        ),
    ]


async def play_one(seed: int, speed: Speed, people: int, computers: int) -> PaceCost:
    async with seeded_table(seed, PAUSE) as table:
        await table.open(Options(speed=speed), 1, computers)
        for number in range(1, people):
            await table.do(Join(Person(ANN.id + number, f"Player {number}")))
        await table.do(Start(ANN))
        calls, presses, waits, most_posts, waited = table.discord.calls, 0, [], 0, 0.0
        while not table.over:
            began, asked_from, seen, game = perf_counter(), table.now, len(calls), table.game
            if table.playing.awaited:
                if game.choices(game.turn):
                    waits.append(waited)
                    waited = 0.0
                await press_as_normal(table)
                presses += 1
            while not table.over and not table.playing.awaited:
                await table.wait(PAUSE)
            posts = [call.page for call in calls[seen:] if call.kind in ("send", "edit")]
            if computers:  # the waits at other tables are not reported
                for page in posts:
                    page.attachments[0].make()
            most_posts = max(most_posts, len(posts))
            waited += perf_counter() - began + (table.now - asked_from).total_seconds()
        return PaceCost(presses, waits, most_posts)
