"""The courier of each task that a league can owe."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from random import Random

from bot.delivery.courier import Courier, send_once, waits_for_morning
from bot.delivery.failures import MessageGone
from bot.delivery.transport import Transport
from bot.league import reports
from bot.league.commands import LeagueCommand
from bot.league.pairing import next_round
from bot.league.season import DrawingRound
from bot.posting.league import LeagueView, steps, table_of
from bot.posting.owed import Owed, Task
from bot.service import games as game_service
from bot.service import queries
from bot.service.services import Services
from bot.session.clock import Fault
from bot.store.outbox_repository import OutboxRow
from bot.ui.league.league_news import LeagueChannelPages
from bot.ui.page import Page

QUIET_TRIES = 3  # of a fault that may pass, before anybody is told


class LeagueCouriers:
    rest = timedelta(hours=1)  # a whole round may be waiting
    most_tries = 30 * 24

    def __init__(self, services: Services, transport: Transport, pages: LeagueChannelPages) -> None:
        self._games = services.games
        self._leagues = services.leagues
        self._transport = transport
        self._pages = pages

    def by_task(self) -> dict[Task, Courier]:
        needed = {
            Task.STANDINGS: self._standings,
            Task.NEWS: self._news,
            Task.SEAT: self._seat,
            Task.TABLE: self._table,
            Task.THREAD: self._thread,
        }
        delete = Courier(lambda row: self._transport.delete(row.destination, row.subject))
        couriers = {task: Courier(partial(self._deliver, f), self) for task, f in needed.items()}
        return {Task.DELETE_STANDINGS: delete, **couriers}

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None:
        if row.task != Task.NEWS and (stuck or row.tries >= QUIET_TRIES):
            await self._leagues.run(row.owner, reports.NotReached(row.destination, fault))

    async def give_up(self, row: OutboxRow) -> None:
        if row.task != Task.NEWS:  # which may have been for a table's thread
            await self._leagues.run(row.owner, reports.GiveUpLeague())

    async def _deliver(
        self, deliver: Callable[[OutboxRow, LeagueView], Awaitable[None]], row: OutboxRow
    ) -> None:
        league = await self._leagues.load(row.owner)
        await deliver(row, league)
        if row.destination in league.faults:
            await self._leagues.run(league.id, reports.Reached(row.destination))

    async def _standings(self, row: OutboxRow, league: LeagueView) -> None:
        page = await self._pages.standings(league)
        if league.message.id is not None:
            with suppress(MessageGone):
                await self._transport.edit(row.destination, league.message.id, page)
                return
        message_id, now = await self._send(row, page), self._games.now()
        await self._leagues.run(
            league.id,
            change_message=lambda message: message.posted(message_id, now),
            also=lambda store: store.outbox.finish(row, now),
        )

    async def _news(self, row: OutboxRow, league: LeagueView) -> None:
        if (page := await self._pages.news(league, league.news[row.subject])) is None:
            return
        pinged = [await queries.profile(self._games, user_id) for user_id in page.pings]
        if not await waits_for_morning(self._games, row, pinged):
            await self._send(row, page)
            await self._done(row)

    async def _seat(self, row: OutboxRow, league: LeagueView) -> None:
        if not _awaited(row, league):
            return
        is_member = partial(self._transport.is_member, league.guild_id)
        gone = frozenset([each for each in league.season.active if not await is_member(each)])
        season = (await self._leagues.run(league.id, reports.EntrantsLeft(gone))).season
        random = Random(f"{game_service.new_seed()} {row.subject}")
        # It is drawn again if somebody comes or goes meanwhile.
        while isinstance(season.stage, DrawingRound) and len(season.rounds) < row.subject:
            drawn = await asyncio.to_thread(next_round, season, random)
            season = (await self._leagues.run(league.id, reports.BeginRound(drawn, season))).season

    async def _table(self, row: OutboxRow, league: LeagueView) -> None:
        if _awaited(row, league):
            number = table_of(row.subject)
            message_id = await self._send(row, await self._pages.table(league, number))
            await self._done(row, reports.TablePosted(number, message_id))

    async def _thread(self, row: OutboxRow, league: LeagueView) -> None:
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

    async def _send(self, row: OutboxRow, page: Page) -> int:
        return (await send_once(self._games, self._transport, row, page)).id

    async def _done(self, row: OutboxRow, *commands: LeagueCommand) -> None:
        """Record a new message and finish its row together, so that it is not sent twice."""
        await self._leagues.run(
            row.owner, *commands, also=lambda store: store.outbox.finish(row, self._games.now())
        )


def _awaited(row: OutboxRow, league: LeagueView) -> bool:
    return Owed(row.destination, row.task, row.subject) in steps(league)
