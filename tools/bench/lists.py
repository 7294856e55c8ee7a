"""A person's lists cost much the same however long they have played, and hold up no press."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.league.season import MOST_ENTRANTS, Finished
from bot.ui.account.games_screen import list_games
from bot.ui.account.stats_screen import show_stats
from bot.ui.interaction import Member
from bot.ui.page import Page
from bot.ui.request import Request
from tools.bench.crowd import Crowd, Population, SeededOptions, copy_games, populate
from tools.bench.figure import Figure, ratio
from tools.bench.leagues import PLAN, season_of
from tools.bench.measures import milliseconds
from tools.offline_interaction import OfflineInteraction
from tools.offline_league import CHANNEL, ORGANISER, OfflineLeague, entrant
from tools.offline_table import GUILD, OfflineTable

TIMES = 10  # as much history in the long database as in the short
GROUPS = 10  # of four people, who take turns at the server's finished games
READER = entrant(0)
STATS_AT_ONCE = 6
REST = 0.03  # seconds, for the scheduler to be done with the last press
MOST_RATIO = 2

own_stats = partial(show_stats, person=READER)


def figures(games: int = 2_000, leagues: int = 2, timed: int = 50) -> list[Figure]:
    with TemporaryDirectory() as folder:

        def history(times: int) -> Population:
            path = Path(folder) / f"{times}.db"
            asyncio.run(make_history(path, games * times, leagues * times))
            return populate(path, 2 * timed + 1, [SeededOptions(PLAN.options, 0)], plays=10)

        ms = asyncio.run(median_ms(history(1), history(TIMES), timed))
    own = games // GROUPS
    of_games = f"games, of {own * TIMES:,} finished"
    of_stats = f"stats at {games * TIMES:,} games and {leagues * TIMES} leagues of {MOST_ENTRANTS}"
    of_press = f"a press during {STATS_AT_ONCE} such stats"
    return [
        ratio(of_games, *ms["games"], "ms", f"of {own:,}", MOST_RATIO),
        ratio(of_stats, *ms["stats"], "ms", f"at {games:,} and {leagues}", MOST_RATIO),
        ratio(of_press, *ms["press"], "ms", "alone", MOST_RATIO),
    ]


async def median_ms(
    few: Population, many: Population, timed: int
) -> dict[str, tuple[float, float]]:
    """Each figure and its baseline. They take turns, so that a busy spell falls on both alike."""
    async with Crowd(few) as short, Crowd(many) as long:
        pairs = {
            "games": (partial(ask_ms, long, list_games), partial(ask_ms, short, list_games)),
            "stats": (partial(ask_ms, long, own_stats), partial(ask_ms, short, own_stats)),
            "press": (partial(press_ms, long, STATS_AT_ONCE), partial(press_ms, long, 0)),
        }
        medians = {}
        for name, (figure, baseline) in pairs.items():
            rounds = [(await figure(), await baseline()) for _ in range(timed)]
            medians[name] = median(ms for ms, _ in rounds), median(ms for _, ms in rounds)
    return medians


async def ask_ms(crowd: Crowd, screen: Callable[[Request], Awaitable[None]]) -> float:
    interaction = OfflineInteraction(crowd, Member(READER, set()), channel_id=1, locale="en")
    ms = await milliseconds(screen(interaction.request))
    (page,) = interaction.answers
    assert isinstance(page, Page)
    assert len(page.text.splitlines()) > 2
    assert screen is list_games or "Player" in page.text.splitlines()[-1]  # the leaderboard
    return ms


async def press_ms(crowd: Crowd, stats: int) -> float:
    await asyncio.sleep(REST)
    press = await crowd.choose()
    asking = asyncio.gather(*(ask_ms(crowd, own_stats) for _ in range(stats)))
    await asyncio.sleep(0)  # so that they go first
    return (await asyncio.gather(milliseconds(crowd.press(*press)), asking))[0]


async def make_history(path: Path, games: int, leagues: int) -> None:
    """Copies of one rated game and of one season, both of which the reader played in."""
    season = replace(season_of(MOST_ENTRANTS, PLAN, seed=1), stage=Finished())
    async with OfflineLeague(path) as table:
        await table.start_league(replace(PLAN, rounds=1), people=4)
        await table.finish_game(table.under_way[0])
        for number in range(1, leagues + 1):
            league = await table.runtime.services.leagues.open(
                GUILD, CHANNEL + number, PLAN, ORGANISER
            )
            league = replace(league, season=season)
            async with table.games.database.transaction() as store:
                await store.leagues.save(league, None, league.named)
    changed = {
        "session": "json_set(session, '$.id', new)",
        "user_id": f"user_id + new % {GROUPS} * 10",
        "told": "FALSE",
    }
    with closing(sqlite3.connect(path)) as db, db:
        copy_games(db, [1], games - 1, ("players", "results", "standing_messages"), changed)
    async with OfflineTable(path) as again, again.games.database.transaction() as store:
        await store.standings.rebuild(GUILD)
