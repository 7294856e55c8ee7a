"""What a game played over days costs in pings and requests.

The real session, store, outbox and pages play it, with deliveries counted rather than sent. The
people choose as `normal` does, and answer before any reminder.
"""

import asyncio
import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from bot.people.assist import Assist
from bot.session.commands.seats import SetAssist
from bot.session.options import Options, Pace
from bot.session.table_view import EndedView
from bot.ui.play.headline import NOTIFICATION
from bot.ui.room import PING_LENGTH, PING_LINES
from engine.rulesets import RULE_SETS
from tools.bench.crowd import SEATS
from tools.bench.figure import Figure
from tools.offline_table import PEOPLE
from tools.seeded_table import press_as_normal, seeded_table

MOST_PINGS = 45
MOST_REQUESTS = 2
CROWDED_GAMES = 12

_STAKE = re.compile(r"your move against [^:]+: [^.]+\.")


class PingCost(NamedTuple):
    pings: int
    waits: int
    requests: int
    turns: int
    texts: list[str]  # of the messages that pinged, with each mention as an app shows it


def figures(games: int = 200, obvious_games: int = 50) -> list[Figure]:
    with ProcessPoolExecutor() as pool:
        costs = list(pool.map(play_one, range(games)))
        quicker = pool.map(partial(play_one, obvious=True), range(min(games, obvious_games)))
        sped_up = median(cost.pings for cost in quicker)
        crowded = list(pool.map(play_crowded, range(min(games, CROWDED_GAMES))))
    pings, waits, requests, turns, _ = zip(*costs, strict=True)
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
        *_wording([text for cost in (*costs, *crowded) for text in cost.texts]),
    ]


def _wording(texts: list[str]) -> list[Figure]:
    lines, lengths = [len(text.splitlines()) for text in texts], list(map(len, texts))
    moves = [text for text in texts if "your move" in text]
    plain = sum(bool(_STAKE.search(text[:NOTIFICATION])) for text in moves)
    return [
        Figure(
            f"lines and characters in the longest of {len(texts)} pings",
            f"{max(lines)} and {max(lengths)}; median {median(lines):g} and {median(lengths):g}",
            "none",
            f"at most {PING_LINES} and {PING_LENGTH}",
            max(lines) <= PING_LINES and max(lengths) <= PING_LENGTH,
        ),
        Figure(
            f"pings for a move with the stake and a rival in their first {NOTIFICATION} characters",
            f"{plain} of {len(moves)}",
            "none",
            "all",
            0 < plain == len(moves),
        ),
    ]


def play_one(
    seed: int, obvious: bool = False, rules: str = "magnetic", seats: int = SEATS
) -> PingCost:
    return asyncio.run(_play(seed, obvious, rules, seats))


def play_crowded(seed: int) -> PingCost:
    """Six seats, which have the most to tell, in each rule set by turns."""
    return play_one(seed, rules=list(RULE_SETS)[seed % len(RULE_SETS)], seats=6)


async def _play(seed: int, obvious: bool, rules: str, seats: int) -> PingCost:
    async with seeded_table(seed) as table:
        people = min(seats, len(PEOPLE))
        await table.start(Options(rules=rules, pace=Pace.DAYS), people, seats - people)
        if obvious:
            for person in PEOPLE[:SEATS]:
                await table.games.run(table.session.id, SetAssist(person, Assist.OBVIOUS))
        await table.run()
        calls = table.discord.calls
        first_wait = next(n for n, call in enumerate(calls) if call.page.pings)
        while not table.over:
            # Counted up to the last choice: the announcement and the result are not waits.
            waits, during = len(table.pings), calls[first_wait:]
            await press_as_normal(table)
        # An edit answers the press that caused it, so it is an interaction reply.
        requests = sum(call.kind != "edit" for call in during)
        view = table.view()
        assert isinstance(view, EndedView)
        turns = len((await table.games.story(view)).turns)
        texts = [_as_shown(c.page.text) for c in calls if c.kind == "send" and c.page.pings]
        return PingCost(len(table.pings), waits, requests, turns, texts)


def _as_shown(text: str) -> str:
    for person in PEOPLE:
        text = text.replace(f"<@{person.id}>", f"@{person.name}")
    return text
