"""The courier of each task that a league can owe."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from enum import StrEnum
from functools import partial
from random import Random
from typing import Protocol

from bot.delivery.courier import Courier, nonce_of, wait_after
from bot.delivery.failures import ChannelGone, MessageGone, Undelivered
from bot.delivery.transport import Transport
from bot.league import reports
from bot.league.commands import Command
from bot.league.news import News
from bot.league.owing import LeagueTask, Owed, steps, table_of
from bot.league.pairing import next_round
from bot.league.season import Seating, TableNumber
from bot.league.state import League
from bot.service import games as game_service
from bot.service.games import Games
from bot.service.leagues import Leagues
from bot.session.clock import Fault
from bot.store.outbox_repository import Row
from bot.ui.page import Page

QUICK_TRIES = 10  # which take well over an hour. After them it is tried hourly.
QUIET_TRIES = 3  # of a fault that may pass, before anybody is told
SLOW_RETRY = timedelta(hours=1)
MOST_TRIES = 30 * 24

log = logging.getLogger(__name__)


class LeaguePages(Protocol):
    async def standings(self, league: League) -> Page: ...

    async def news(self, league: League, news: News) -> Page | None:
        """None if it has ceased to be true."""

    async def table(self, league: League, number: TableNumber) -> Page: ...

    async def thread_names(self, league: League, number: TableNumber) -> Sequence[str]: ...


class LeagueCouriers:
    def __init__(
        self, games: Games, leagues: Leagues, transport: Transport, pages: LeaguePages
    ) -> None:
        self._games = games
        self._leagues = leagues
        self._transport = transport
        self._pages = pages

    def by_task(self) -> dict[StrEnum, Courier]:
        kept_at: dict[StrEnum, Callable[[Row, League], Awaitable[None]]] = {
            LeagueTask.STANDINGS: self._standings,
            LeagueTask.NEWS: self._news,
            LeagueTask.SEAT: self._seat,
            LeagueTask.TABLE: self._table,
            LeagueTask.THREAD: self._thread,
        }
        delete = Courier(lambda row: self._transport.delete(row.destination, row.subject))
        couriers = {task: Courier(partial(self._keep_at, each)) for task, each in kept_at.items()}
        return {LeagueTask.DELETE: delete, **couriers}

    async def _keep_at(self, deliver: Callable[[Row, League], Awaitable[None]], row: Row) -> None:
        """A season depends on these, so they are tried for a month, and the league shows why."""
        league = await self._leagues.load(row.owner)
        try:
            await deliver(row, league)
        except ChannelGone:
            if row.task != LeagueTask.NEWS:  # which may have been for a table's thread
                await self._leagues.run(league.id, reports.GiveUp())
        except Undelivered as failure:
            log.info("League %d's %s was not delivered: %s", league.id, row.task, failure.fault)
            await self._failed(row, league, failure.fault)
        else:
            if row.destination in league.faults:
                await self._leagues.run(league.id, reports.Reached(row.destination))

    async def _failed(self, row: Row, league: League, fault: Fault) -> None:
        passing, essential = fault is Fault.PASSING, row.task != LeagueTask.NEWS
        if row.tries >= MOST_TRIES:
            await self._leagues.run(league.id, *[reports.GiveUp()] * essential)
            return
        worth_telling = essential and not (passing and row.tries < QUIET_TRIES)
        wait = wait_after(row) if passing and row.tries < QUICK_TRIES else SLOW_RETRY
        await self._leagues.run(
            league.id,
            *[reports.NotReached(row.destination, fault)] * worth_telling,
            also=lambda store: store.outbox.put_off(row, self._games.now() + wait, row.tries + 1),
        )

    async def _standings(self, row: Row, league: League) -> None:
        page = await self._pages.standings(league)
        if league.message_id is not None:
            try:
                await self._transport.edit(row.destination, league.message_id, page)
            except MessageGone:
                pass
            else:
                return
        await self._done(row, reports.StandingsPosted(await self._send(row, page)))

    async def _news(self, row: Row, league: League) -> None:
        if (page := await self._pages.news(league, league.news[row.subject])) is None:
            return
        now, profiles = self._games.now(), self._games.database.read.profiles
        awake = max([now, *[(await profiles.load(user)).awake_from(now) for user in page.pings]])
        if awake > now:
            async with self._games.uptime.transaction() as store:
                await store.outbox.put_off(row, awake, row.tries)
        else:
            await self._send(row, page)
            await self._done(row)

    async def _seat(self, row: Row, league: League) -> None:
        if not _awaited(row, league):
            return
        is_member = partial(self._transport.is_member, league.guild_id)
        gone = frozenset([each for each in league.season.active if not await is_member(each)])
        season = (await self._leagues.run(league.id, reports.LeftServer(gone))).season
        random = Random(f"{game_service.new_seed()} {row.subject}")
        # It is drawn again if somebody comes or goes meanwhile.
        while isinstance(season.stage, Seating) and len(season.rounds) < row.subject:
            drawn = await asyncio.to_thread(next_round, season, random)
            season = (await self._leagues.run(league.id, reports.Seated(drawn, season))).season

    async def _table(self, row: Row, league: League) -> None:
        if _awaited(row, league):
            number = table_of(row.subject)
            message_id = await self._send(row, await self._pages.table(league, number))
            await self._done(row, reports.TablePosted(number, message_id))

    async def _thread(self, row: Row, league: League) -> None:
        if not _awaited(row, league):
            return
        number = table_of(row.subject)
        names = await self._pages.thread_names(league, number)
        try:
            await self._transport.start_thread(league.channel_id, row.destination, names)
        except MessageGone:
            await self._done(row, reports.TablePosted(number, None))
        else:
            await self._leagues.open_table(league.id, number, row.destination)

    async def _send(self, row: Row, page: Page) -> int:
        try:
            sent = await self._transport.send(row.destination, page, nonce_of(row))
            if sent.text != page.text:  # after a crash, Discord has given back an earlier try
                await self._transport.edit(row.destination, sent.id, page)
        except MessageGone:  # an earlier try was deleted, and Discord will soon forget its nonce
            raise Undelivered(Fault.PASSING) from None
        return sent.id

    async def _done(self, row: Row, *commands: Command) -> None:
        """Record a new message and finish its row together, so that it is not sent twice."""
        await self._leagues.run(
            row.owner, *commands, also=lambda store: store.outbox.finish(row, self._games.now())
        )


def _awaited(row: Row, league: League) -> bool:
    return Owed(row.destination, LeagueTask(row.task), row.subject) in steps(league)
