"""A person's lists cost much the same however long they have played."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypeAlias

from bot.league.season import MOST_ENTRANTS, Finished
from bot.people.person import Person
from bot.session.commands.whole_table import AbortAlone
from bot.session.options import Options
from bot.session.state import Place
from bot.ui.account.games_screen import list_games
from bot.ui.account.stats_screen import show_stats
from bot.ui.interaction import Member
from bot.ui.page import Page
from bot.ui.request import Request
from tools.bench.crowd import copy_games
from tools.bench.figure import Figure
from tools.bench.leagues import PLAN, season_of
from tools.bench.measures import milliseconds, ratio_figure
from tools.offline_interaction import OfflineInteraction
from tools.offline_league import ORGANISER, entrant
from tools.offline_table import ANN, GUILD, OfflineTable

ScreenHandler: TypeAlias = Callable[[Request], Awaitable[None]]

TIMES = 10  # as much history in the long database as in the short
MOST_RATIO = 2


async def text_of(table: OfflineTable, guild_id: int, person: Person, screen: ScreenHandler) -> str:
    """What a screen tells this person, who asks for it in this server."""
    interaction = OfflineInteraction(table.games, Member(person, set()), channel_id=1)
    interaction.origin = interaction.origin._replace(place=Place(guild_id, 1))
    await screen(Request(interaction, table.runtime.services, table.words))
    (page,) = interaction.answers
    assert isinstance(page, Page)
    return page.text


async def own_stats(request: Request) -> None:
    await show_stats(request, request.person)


def figures(games: int = 200, leagues: int = 2, timed: int = 50) -> list[Figure]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_figures(Path(folder), games, leagues, timed))


async def _figures(folder: Path, games: int, leagues: int, timed: int) -> list[Figure]:
    for name, times in {"short": 1, "long": TIMES}.items():
        await _make_history(folder / name, games * times, leagues * times)
    async with OfflineTable(folder / "short") as short, OfflineTable(folder / "long") as long:

        async def compare(what: str, against: str, person: Person, screen: ScreenHandler) -> Figure:
            async def ask(table: OfflineTable) -> None:
                text = await text_of(table, GUILD, person, screen)
                assert len(text.splitlines()) > 2

            rounds = [
                [await milliseconds(ask(each)) for each in (short, long)] for _ in range(timed)
            ]
            few, many = map(median, zip(*rounds, strict=True))
            return ratio_figure(what, many, few, "ms", against, MOST_RATIO)

        of_games = f"games, of {games * TIMES:,} finished"
        of_stats = f"stats, after {leagues * TIMES} leagues of {MOST_ENTRANTS}"
        return [
            await compare(of_games, f"of {games:,}", ANN, list_games),
            await compare(of_stats, f"after {leagues}", entrant(0), own_stats),
        ]


async def _make_history(path: Path, games: int, leagues: int) -> None:
    season = replace(season_of(MOST_ENTRANTS, PLAN, seed=1), stage=Finished())
    async with OfflineTable(path) as table:
        await table.start(Options(), people=4)
        await table.do(AbortAlone(ANN, moderator=True))
        for channel_id in range(leagues):
            league = await table.runtime.services.leagues.open(
                GUILD, 10**6 + channel_id, PLAN, ORGANISER
            )
            league = replace(league, season=season)
            async with table.games.database.transaction() as store:
                await store.leagues.save(league, None, league.named)
    with closing(sqlite3.connect(path)) as db, db:
        changed = {"session": "json_set(session, '$.id', new)", "told": "FALSE"}
        copy_games(db, [1], games - 1, ["players"], changed)
