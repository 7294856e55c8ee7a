"""What a game played over days costs in pings and requests.

The real host, store, runner and posts play it, with deliveries counted rather than sent. The
people choose as the front-runner does, and answer before any reminder.
"""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from bot.session import lobby, play
from engine import Level, choose
from tests.bot.table import Table

GAMES = 200
MOST_PINGS = 45
MOST_REQUESTS = 2


def figures():
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play_one, range(GAMES)))
        sped_up = median(
            game[0] for game in pool.map(partial(play_one, obvious=True), range(GAMES))
        )
    pings, waits, requests, turns = zip(*games, strict=True)
    a_wait = sum(requests) / sum(waits)
    return [
        (
            f"pings a game over days, median of {GAMES}",
            f"{median(pings):g}, {median(waits):g} of them for waits",
            f"{median(turns):g} with a ping every turn",
            f"at most {MOST_PINGS}",
            median(pings) <= MOST_PINGS,
        ),
        (
            "the same with obvious moves made",
            f"{sped_up:g}, {1 - sped_up / median(pings):.0%} fewer",
            f"{median(pings):g}",
            "a third fewer",
            sped_up <= median(pings) * 2 / 3,
        ),
        (
            "Discord requests a wait",
            f"{a_wait:.2f}",
            "none",
            f"at most {MOST_REQUESTS}",
            a_wait <= MOST_REQUESTS,
        ),
    ]


def play_one(seed, obvious=False):
    with patch.object(lobby, "new_seed", lambda: f"{seed:064x}"):
        return asyncio.run(_play(obvious))


async def _play(obvious):
    async with Table(Path(":memory:")) as table:
        await table.open(4, pace="days")
        async with table.changing() as session:
            for seat in session.seats:
                seat.obvious = obvious
            lobby.start(session, session.seats[0].person)
        calls = table.courier.calls
        first_wait = next(n for n, call in enumerate(calls) if call.post and call.post.pings)
        while table.session.ended is None:
            # Counted up to the last choice: the announcement and the result are not waits.
            waits, during = len(table.pings), calls[first_wait:]
            session = table.session
            move = choose(Level.NORMAL, session.game, session.game.turn, session.chance).move
            await table.do(play.move, table.awaited, session.number, str(move))
        # An edit answers the press that caused it, so it is an interaction reply.
        requests = sum(call.kind != "edit" for call in during)
        story = await table.host.story(table.session)
        return len(table.pings), waits, requests, len(story.turns)
