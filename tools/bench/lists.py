"""A person's lists cost much the same however long they have played."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.league.season import MOST_ENTRANTS, Finished
from bot.people.person import Person
from bot.runtime import Runtime
from bot.session.commands.whole_table import AbortAlone
from bot.session.options import Options
from bot.ui.account.games_screen import list_games
from bot.ui.account.stats_screen import show_stats
from bot.ui.page import Page
from bot.ui.request import Request
from bot.ui.words import words_in
from tools.bench.crowd import copy_games
from tools.bench.figure import Figure
from tools.bench.leagues import PLAN, season_of
from tools.bench.measures import milliseconds, ratio_figure
from tools.offline_league import ORGANISER, entrant
from tools.offline_table import ANN, GUILD, Departures, Table

TIMES = 10
MOST_RATIO = 2


class OfflineRequest(Request):
    """As much of a request as these screens read."""

    def __init__(self, runtime: Runtime, guild_id: int, person: Person) -> None:
        self.runtime, self.games = runtime, runtime.games
        self.guild_id, self.person, self.t = guild_id, person, words_in("en")
        vars(self)["sight"] = Departures(person.id)
        self.text = ""

    async def show(self, page: Page | str) -> None:
        assert isinstance(page, Page)
        self.text = page.text


def figures(games: int = 200, leagues: int = 2, timed: int = 50) -> list[Figure]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_figures(Path(folder), games, leagues, timed))


async def _figures(folder: Path, games: int, leagues: int, timed: int) -> list[Figure]:
    for name, times in {"short": 1, "long": TIMES}.items():
        await _make_history(folder / name, games * times, leagues * times)
    async with Table(folder / "short") as short, Table(folder / "long") as long:

        async def compare(
            what: str, against: str, person: Person, screen: Callable[[Request], Awaitable[None]]
        ) -> Figure:
            requests = [OfflineRequest(each.runtime, GUILD, person) for each in (short, long)]
            rounds = [[await milliseconds(screen(each)) for each in requests] for _ in range(timed)]
            assert all(len(each.text.splitlines()) > 2 for each in requests)
            few, many = map(median, zip(*rounds, strict=True))
            return ratio_figure(what, many, few, "ms", against, MOST_RATIO)

        return [
            await compare(
                f"games, of {games * TIMES:,} finished", f"of {games:,}", ANN, list_games
            ),
            await compare(
                f"stats, after {leagues * TIMES} leagues of {MOST_ENTRANTS}",
                f"after {leagues}",
                entrant(0),
                lambda request: show_stats(request, request.person),
            ),
        ]


async def _make_history(path: Path, games: int, leagues: int) -> None:
    season = replace(season_of(MOST_ENTRANTS, PLAN, seed=1), stage=Finished())
    async with Table(path) as table:
        await table.start(Options(), people=4)
        await table.do(AbortAlone(ANN, moderator=True))
        for channel_id in range(leagues):
            league = await table.runtime.leagues.open(GUILD, 10**6 + channel_id, PLAN, ORGANISER)
            league = replace(league, season=season)
            async with table.games.database.transaction() as store:
                await store.leagues.save(league, None, league.named)
    with closing(sqlite3.connect(path)) as db, db:
        changed = {"session": "json_set(session, '$.id', new)", "told": "FALSE"}
        copy_games(db, [1], games - 1, ["players"], changed)
