"""A person's daily digest. Its one row in the outbox is put off from each day to the next."""

from contextlib import suppress
from datetime import datetime

from bot.delivery.courier import Courier
from bot.delivery.transport import DirectMessagesRefused, Undelivered
from bot.people.profile import Profile
from bot.posting.owed import Task
from bot.refusal import Refusal
from bot.service import queries
from bot.service.sight import may_see
from bot.service.waiting import waiting_for
from bot.session.reminding import long_waiting
from bot.session.state import Playing
from bot.session.table_events import NoChoiceLately, Notice
from bot.session.table_view import SessionView
from bot.store.outbox_repository import OutboxRow
from bot.ui.channel_pages import digest_page
from bot.ui.languages import own_words


class DigestCourier(Courier):
    tasks = (Task.DIGEST,)

    async def deliver(self, row: OutboxRow) -> None:
        """The row moves on before the digest is sent, so a fault can lose one but repeat none.

        It counts as a reminder only once it has gone, so a lost one leaves nobody unwarned.
        """
        games, user_id, now = self._games, row.owner, self._games.now()
        async with games.uptime.transaction() as store:
            profile = await store.profiles.load(user_id)
            if (following := profile.next_digest(now)) is not None:
                await store.outbox.put_off(row, following, tries=0)
        if not profile.digest_is_due(now):
            return
        sight = self._transport.sight_of(user_id)
        # An abandoned solo game would otherwise be in every digest for the month that it lasts.
        waiting = [
            view
            for view in await waiting_for(games, user_id)
            if not view.solo and await may_see(sight, view.place)
        ]
        standings = [
            (view, notice)
            for view, notice in await self._standings(user_id, profile.digest_at, now)
            if await may_see(sight, view.place)
        ]
        if not (waiting or standings):
            return
        try:
            page = digest_page(own_words(self._hosts_words, profile), waiting, standings)
            await self._transport.send_direct(user_id, page, row.nonce)
        except DirectMessagesRefused:
            await self._services.profiles.change(user_id, Profile.having_refused_messages)
        except Undelivered:
            pass  # the row is tomorrow's by now
        else:
            await self._services.profiles.change(user_id, lambda each: each.having_had_digest(now))

    async def _standings(
        self, user_id: int, since: datetime | None, now: datetime
    ) -> list[tuple[SessionView, Notice]]:
        """How they stand in each game that has reached three days with no choice since then."""
        found = []
        for game_id in await queries.games_played_by(self._games, user_id):
            with suppress(Refusal):  # a damaged game is left out
                loaded = await self._games.load(game_id)
                table, clock = loaded.current.stage, loaded.current.clock
                if not isinstance(table, Playing) or clock.stop:
                    continue
                for person, at in long_waiting(table, clock).items():
                    if person.id == user_id and at <= now and (since is None or since < at):
                        notice = Notice(user_id, NoChoiceLately(person), clock.time)
                        found.append((loaded.view(), notice))
        return found
