"""Bringing a league's channel up to date, and opening its rounds and tables."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from random import Random

from bot.delivery.courier import Courier
from bot.delivery.transport import MessageGone, Undelivered
from bot.league import reports
from bot.league.commands import LeagueCommand
from bot.league.news import LeftOut, News
from bot.league.pairing import next_round
from bot.league.season import Absence
from bot.posting.league import LeagueView, steps, table_of
from bot.posting.owed import LEAGUE_TASKS, Owed, Task
from bot.service import games as game_service
from bot.service import queries
from bot.service.sight import ChannelLost, ShutOut, Unreachable
from bot.session.clock import Fault
from bot.store.outbox_repository import OutboxRow
from bot.ui.languages import channel_words
from bot.ui.league.league_news import invitation, news_page, table_post, thread_names
from bot.ui.league.league_pages import league_page
from bot.ui.page import Page
from bot.ui.words import Words

QUIET_TRIES = 3  # of a fault that may pass, before anybody is told
MOST_INVITED = 50  # in one message, which has room for about 80 mentions


class LeagueCourier(Courier):
    tasks = LEAGUE_TASKS
    needed = set(LEAGUE_TASKS) - {Task.DELETE_STANDINGS}
    rest = timedelta(hours=1)  # a whole round may be waiting
    most_tries = 30 * 24

    async def deliver(self, row: OutboxRow) -> None:
        if row.task is Task.DELETE_STANDINGS:
            await self._transport.delete(row.destination, row.subject)
            return
        league = await self._services.leagues.load(row.owner)
        options = league.season.plan.options
        t = await channel_words(self._hosts_words, self._services.servers, league.guild_id, options)
        match row.task:
            case Task.STANDINGS:
                await self._standings(row, league, league_page(t, league))
            case Task.NEWS if page := await self._news_page(t, league, league.news[row.subject]):
                await self._news(row, page)
            case Task.INVITE:
                await self._invite(row, league, t)
            case Task.SEAT if _awaited(row, league):
                await self._seat(row, league)
            case Task.TABLE if _awaited(row, league):
                number = table_of(row.subject)
                sent = await self._send_once(row, table_post(t, league.season, number))
                await self._done(row, reports.TablePosted(number, sent.id))
            case Task.THREAD if _awaited(row, league):
                await self._thread(row, league, t)
        if row.destination in league.faults:
            await self._services.leagues.run(league.id, reports.Tried(row.destination, None))

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None:
        if row.task != Task.NEWS and (stuck or row.tries >= QUIET_TRIES):
            await self._services.leagues.run(row.owner, reports.Tried(row.destination, fault))

    async def give_up(self, row: OutboxRow) -> None:
        if row.task != Task.NEWS:  # which may have been for a table's thread
            await self._services.leagues.run(row.owner, reports.GiveUpLeague())

    async def _standings(self, row: OutboxRow, league: LeagueView, page: Page) -> None:
        if league.message.id is not None:
            with suppress(MessageGone):
                await self._transport.edit(row.destination, league.message.id, page)
                return
        sent, now = await self._send_once(row, page), self._games.now()
        await self._services.leagues.run(
            league.id,
            change_message=lambda message: message.posted(sent.id, now),
            also=lambda store: store.outbox.finish(row, now),
        )

    async def _news_page(self, t: Words, league: LeagueView, news: News) -> Page | None:
        """A live league waits only minutes, so in quiet hours it asks at once, with no ping."""
        now, asleep = self._games.now(), False
        if isinstance(news, LeftOut) and league.season.plan.options.pace.live:
            asleep = (await queries.profile(self._games, news.player)).awake_from(now) > now
        return news_page(t, league, news, pinging=not asleep)

    async def _news(self, row: OutboxRow, page: Page) -> None:
        pinged = [await queries.profile(self._games, user_id) for user_id in page.pings]
        if not await self._waits_for_morning(row, pinged):
            await self._send_once(row, page)
            await self._done(row)

    async def _invite(self, row: OutboxRow, league: LeagueView, t: Words) -> None:
        """One message for those who are awake, and another whenever more are."""
        now, season = self._games.now(), league.season
        wakes = {
            each: (await queries.profile(self._games, each)).awake_from(now)
            for each in season.to_invite
        }
        if awake := [each for each, at in wakes.items() if at <= now][:MOST_INVITED]:
            page = invitation(t, league, awake)
            sent = await self._send_once(row, page)
            invited = reports.Invited(frozenset(awake) - sent.missed(page))
            await self._services.leagues.run(
                league.id, invited, also=lambda store: store.outbox.renew(row, now)
            )
        elif wakes:
            async with self._games.uptime.transaction() as store:
                await store.outbox.put_off(row, min(wakes.values()), row.tries)

    async def _seat(self, row: OutboxRow, league: LeagueView) -> None:
        run, roll_call = self._services.leagues.run, await self._roll_call(league)
        random = Random(f"{game_service.new_seed()} {row.subject}")
        # It is drawn again if somebody comes or goes meanwhile.
        while _awaited(row, league):
            league = await run(league.id, roll_call)
            if not _awaited(row, league):  # the season has ended, or has too few to begin
                return
            drawn = await asyncio.to_thread(next_round, league.season, random)
            league = await run(league.id, reports.BeginRound(drawn, league.season))

    async def _roll_call(self, league: LeagueView) -> reports.RollCall:
        missing = {}
        for user_id in (each.person.id for each in league.season.entrants if not each.left):
            try:
                await self._transport.sight_of(user_id).check(league.place)
            except ShutOut as reason:
                missing[user_id] = Absence(reason.key)
            except ChannelLost:
                if league.season.more_to_seat:  # a title needs only that they are in the server
                    raise Undelivered(Fault.NO_ACCESS) from None
            except Unreachable:
                raise Undelivered(Fault.PASSING) from None
        return reports.RollCall(missing)

    async def _thread(self, row: OutboxRow, league: LeagueView, t: Words) -> None:
        number = table_of(row.subject)
        names = thread_names(t, league.season, number)
        try:
            await self._transport.start_thread(league.channel_id, row.destination, names)
        except MessageGone:
            await self._done(row, reports.TablePosted(number, None))
        else:
            await self._services.leagues.open_table(league.id, number, row.destination)

    async def _done(self, row: OutboxRow, *commands: LeagueCommand) -> None:
        """Record a new message and finish its row together, so that it is not sent twice."""
        await self._services.leagues.run(
            row.owner, *commands, also=lambda store: store.outbox.finish(row, self._games.now())
        )


def _awaited(row: OutboxRow, league: LeagueView) -> bool:
    return Owed(row.destination, row.task, row.subject) in steps(league)
