"""Bringing a game's channel up to date. The game is told how it went, for its clock's sake."""

import logging
import math
from collections.abc import Sequence
from datetime import timedelta

from bot.delivery.courier import Courier
from bot.delivery.transport import ChannelGone, DirectMessagesRefused, MessageGone, Undelivered
from bot.people.profile import Profile
from bot.posting.owed import GAME_TASKS, Task
from bot.posting.reports import Pinged, Posted, Report, Repost
from bot.posting.table import NextPost
from bot.refusal import Refusal
from bot.service.games import LoadedGame
from bot.service.sight import ChannelLost, Hidden, ShutOut, Unreachable
from bot.session.clock import Fault
from bot.session.commands.base import Command, Tick
from bot.session.commands.showing import (
    BoardShown,
    CannotShow,
    DropNotices,
    GiveUp,
    waits_to_be_shown,
)
from bot.session.state import Place, Starting
from bot.session.table_events import Notice
from bot.session.table_view import GameView
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import OutboxRepository, OutboxRow
from bot.ui.channel_pages import aside_page, direct_page, ping_page, shrunk_page
from bot.ui.languages import first_of, own_words
from bot.ui.page import Page
from bot.ui.play.own_board import table_page
from bot.ui.words import Words

log = logging.getLogger(__name__)


class GameCourier(Courier):
    tasks = GAME_TASKS
    needed = (Task.POST,)
    rest = timedelta(days=1)  # any press tries a parked game's post sooner
    most_tries = math.inf  # its own clock closes it after a month, not counting outages

    async def deliver(self, row: OutboxRow) -> None:
        if row.task is Task.DELETE:  # an old board that stays does no harm: its buttons are refused
            await self._transport.delete(row.destination, row.subject)
            return
        loaded = await self._games.load(row.owner)
        match row.task:
            case Task.POST:
                await self._post(row, loaded)
            case Task.SHRINK:
                await self._shrink(row, loaded)
            case Task.COPY:
                await self._copy(row, loaded)
            case Task.ADD if row.subject in loaded.session.players:
                await self._add(row, loaded)

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None:
        await self._games.run(row.owner, CannotShow(fault, parked=stuck))

    async def give_up(self, row: OutboxRow) -> None:
        await self._games.run(row.owner, GiveUp())

    async def _post(self, row: OutboxRow, loaded: LoadedGame) -> None:
        try:
            if (post := loaded.next_post()) is not None:
                await (self._edit if post.edits else self._send)(row, loaded, post)
            else:  # it is withheld, so the game must work out when to post it
                await self._games.run(row.owner, Tick())
        except (ChannelGone, Undelivered, UnusableDatabase, Refusal):
            raise
        except Exception:
            # Counted as a failed post, so that no clock runs while nobody can see the board.
            log.exception("Game %d's post could not be made", row.owner)
            raise Undelivered(Fault.ERROR) from None

    async def _edit(self, row: OutboxRow, loaded: LoadedGame, post: NextPost) -> None:
        try:
            await self._transport.edit(row.destination, post.edits, await self._page(loaded, post))
        except MessageGone:
            await self._start_again(row, Repost())
        else:
            if waits_to_be_shown(loaded.session):
                await self._finish(row, BoardShown((), loaded.session.number))

    async def _send(self, row: OutboxRow, loaded: LoadedGame, post: NextPost) -> None:
        place, announcing = loaded.session.place, isinstance(loaded.session.stage, Starting)
        if unwelcome := await self._shut_out(place, post.notices):
            await self._start_again(row, DropNotices(unwelcome))
            return
        page = await self._page(loaded, post)
        # The announcement has a nonce of its own: its id must not be one that was known before.
        nonce = f"{row.nonce}!" if announcing else row.nonce
        sent = await self._send_once(row._replace(nonce=nonce), page)
        notices = tuple(each for each in post.notices if each.user_id not in sent.missed(page))
        if not post.short:
            await self._finish(row, Posted(sent.id, notices, loaded.session.number, announcing))
            return
        if not notices:
            await self._transport.delete(row.destination, sent.id)
        elif notices != post.notices:
            page = await self._page(loaded, post._replace(notices=notices))
            await self._transport.edit(row.destination, sent.id, page)
        await self._finish(row, Pinged(sent.id, notices), board_follows=True)

    async def _shrink(self, row: OutboxRow, loaded: LoadedGame) -> None:
        t, notices = self._words(loaded), loaded.notices_in(row.subject)
        captures = loaded.message.captures.get(row.subject, ())
        if loaded.session.aside and isinstance(view := loaded.view(), GameView):
            await self._transport.edit(row.destination, row.subject, aside_page(t, view))
        elif notices or captures:
            page = await shrunk_page(t, self._games, loaded.view(), captures, notices)
            await self._transport.edit(row.destination, row.subject, page)

    async def _copy(self, row: OutboxRow, loaded: LoadedGame) -> None:
        user_id, profile = row.destination, loaded.world.profile(row.destination)
        own = [each for each in loaded.notices_in(row.subject) if each.user_id == user_id]
        try:
            if own and not await self._waits_for_morning(row, [profile]):
                await self._transport.sight_of(user_id).check(loaded.session.place)
                t = own_words(self._hosts_words, profile)
                page = await direct_page(t, self._games, loaded.view(user_id), user_id, own)
                await self._transport.send_direct(
                    user_id, page.still_unless(loaded.server.motion), row.nonce
                )
        except Unreachable:
            raise Undelivered(Fault.PASSING) from None
        except DirectMessagesRefused:
            await self._services.profiles.change(user_id, Profile.having_refused_messages)

    async def _add(self, row: OutboxRow, loaded: LoadedGame) -> None:
        """Discord notifies whoever is added to a thread, so this waits for them as a ping does."""
        if await self._waits_for_morning(row, [loaded.world.profile(row.subject)]):
            return
        # A moderator may have taken them out of a private thread since a try, or the last game.
        seated_earlier = row.tries or loaded.session.series.after
        if not (seated_earlier and await self._transport.is_private_thread(loaded.session.place)):
            await self._transport.add_to_thread(row.destination, row.subject)

    async def _page(self, loaded: LoadedGame, post: NextPost) -> Page:
        t, view = self._words(loaded), loaded.view()
        if post.short:
            return await ping_page(t, self._games, view, post.notices)
        page = await table_page(t, self._games, view, post.notices)
        return page.still_unless(loaded.server.motion and not post.still)

    def _words(self, loaded: LoadedGame) -> Words:
        return first_of(
            self._hosts_words, loaded.session.stage.options.language, loaded.server.language
        )

    async def _finish(
        self, row: OutboxRow, news: Command | Report, *, board_follows: bool = False
    ) -> None:
        """Record a post and finish its row together, so that it is not sent twice."""
        finish = OutboxRepository.renew if board_follows else OutboxRepository.finish
        now = self._games.now()
        await self._games.run(row.owner, news, also=lambda store: finish(store.outbox, row, now))

    async def _start_again(self, row: OutboxRow, news: Command | Report) -> None:
        now = self._games.now()
        await self._games.run(row.owner, news, also=lambda store: store.outbox.put_off(row, now, 0))

    async def _shut_out(self, place: Place, notices: Sequence[Notice]) -> tuple[Notice, ...]:
        """A ping puts its person in a private thread, which must not undo their removal."""
        if not notices or not await self._transport.is_private_thread(place):
            return ()
        found = []
        for notice in (each for each in notices if not each.invites):
            try:
                await self._transport.sight_of(notice.user_id).check(place)
            except ShutOut:
                found.append(notice)
            except Hidden as error:
                lost = isinstance(error, ChannelLost)
                raise Undelivered(Fault.NO_ACCESS if lost else Fault.PASSING) from None
        return tuple(found)
