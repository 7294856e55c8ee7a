"""A server's post about the daily puzzles. Its one row is put off from each day to the next."""

import logging
from dataclasses import replace
from functools import partial

from bot.delivery.courier import Courier
from bot.delivery.transport import ChannelGone, Undelivered
from bot.people.daily import ZONES_APART, streak
from bot.people.dates import DAY, date_in
from bot.posting.owed import Task
from bot.store.outbox_repository import OutboxRow
from bot.ui.languages import first_of
from bot.ui.review.daily_screen import post_page

log = logging.getLogger(__name__)


class DailyCourier(Courier):
    tasks = (Task.DAILY_POST,)

    async def deliver(self, row: OutboxRow) -> None:
        """The day is noted before its post is sent, so a fault can lose one but repeat none."""
        guild_id = row.owner
        async with self._games.uptime.transaction() as store:
            settings = await store.servers.settings(guild_id)
            if (post := settings.daily_post) is None or post.channel_id != row.destination:
                return
            now, posted_on = self._games.now(), settings.posted_on
            today = date_in(post.zone, now)
            await store.outbox.put_off(row, post.next_at(now), tries=0)
            if posted_on and today <= posted_on <= today + ZONES_APART:
                return
            if post.rests(today, await store.daily.last_played(guild_id)):
                return
            await store.servers.save_settings(guild_id, replace(settings, posted_on=today))
        stored = self._games.database.read.daily
        page = post_page(
            first_of(self._hosts_words, settings.language),
            await stored.scores(guild_id, today - DAY),
            streak(await stored.days_finished(guild_id), today),
        )
        try:
            await self._transport.send(row.destination, page, f"{row.id}:{today}")
        except ChannelGone:
            turn_off = partial(replace, daily_post=None)
            await self._services.servers.change_settings(guild_id, turn_off)
        except Undelivered as failure:  # the row is tomorrow's by now
            log.info("The daily post of server %d was lost: %s", guild_id, failure.fault)
