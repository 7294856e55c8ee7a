"""Bringing a game's channel up to date. The game is told how it went, for its clock's sake."""

import logging
import math
from collections.abc import Sequence
from datetime import timedelta

from bot.delivery.courier import send_once
from bot.delivery.failures import ChannelGone, MessageGone, Undelivered
from bot.delivery.transport import Transport
from bot.posting.reports import Pinged, Posted, Report, Repost
from bot.posting.table import NextPost
from bot.refusal import Refusal
from bot.service.games import Games, LoadedGame
from bot.service.sight import ChannelLost, Hidden, ShutOut
from bot.session.clock import Fault
from bot.session.commands.base import Command, Tick
from bot.session.commands.showing import BoardShown, CannotShow, GiveUp, NotTold, waits_to_be_shown
from bot.session.state import Place, Starting
from bot.session.table_events import Notice
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import OutboxRepository, OutboxRow
from bot.ui.channel_pages import ChannelPages

log = logging.getLogger(__name__)


class BoardCourier:
    rest = timedelta(days=1)  # any press tries a parked game's post sooner
    most_tries = math.inf  # its own clock closes it after a month, not counting outages

    def __init__(self, games: Games, transport: Transport, pages: ChannelPages) -> None:
        self._games = games
        self._transport = transport
        self._pages = pages

    async def deliver(self, row: OutboxRow) -> None:
        loaded = await self._games.load(row.owner)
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

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None:
        await self._games.run(row.owner, CannotShow(fault, parked=stuck))

    async def give_up(self, row: OutboxRow) -> None:
        await self._games.run(row.owner, GiveUp())

    async def _edit(self, row: OutboxRow, loaded: LoadedGame, post: NextPost) -> None:
        page = await self._pages.main(loaded, post.notices)
        try:
            await self._transport.edit(row.destination, post.edits, page)
        except MessageGone:
            await self._start_again(row, Repost())
        else:
            if waits_to_be_shown(loaded.session):
                await self._finish(row, BoardShown((), loaded.session.number))

    async def _send(self, row: OutboxRow, loaded: LoadedGame, post: NextPost) -> None:
        place, announcing = loaded.session.place, isinstance(loaded.session.stage, Starting)
        if unwelcome := await self._shut_out(place, post.notices):
            await self._start_again(row, NotTold(unwelcome))
            return
        if post.short:
            page = self._pages.ping(loaded, post.notices)
        else:
            page = await self._pages.main(loaded, post.notices)
        # The announcement has a nonce of its own: its id must not be one that was known before.
        nonce = f"{row.nonce}!" if announcing else row.nonce
        sent = await send_once(self._games, self._transport, row, page, nonce)
        notices = tuple(each for each in post.notices if each.user_id not in sent.missed(page))
        if post.short:
            if not notices:
                await self._transport.delete(row.destination, sent.id)
            elif notices != post.notices:
                page = self._pages.ping(loaded, notices)
                await self._transport.edit(row.destination, sent.id, page)
            await self._finish(row, Pinged(sent.id, notices), board_follows=True)
        else:
            await self._finish(row, Posted(sent.id, notices, loaded.session.number, announcing))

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
