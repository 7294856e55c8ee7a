"""Bringing a game's channel up to date. The game is told how it went, for its clock's sake."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from bot.delivery.courier import Pages, wait_after
from bot.delivery.failures import ChannelGone, MessageGone, Undelivered
from bot.delivery.transport import Transport
from bot.refusal import Refusal
from bot.service.games import Games, Loaded
from bot.service.sight import ChannelLost, Hidden, ShutOut
from bot.session.clock import Fault
from bot.session.commands.base import Command, Tick
from bot.session.commands.posts import (
    GiveUp,
    NonceSpent,
    NotPinged,
    Pinged,
    Posted,
    PostFailed,
    Repost,
)
from bot.session.posting import next_post
from bot.session.state import Place
from bot.session.table_events import Notice
from bot.session.table_view import GameView, LobbyView
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import Row

TRIES_BEFORE_PARKING = 10
PARKED_RETRY = timedelta(days=1)

log = logging.getLogger(__name__)


class BoardCourier:
    def __init__(self, games: Games, transport: Transport, pages: Pages) -> None:
        self._games = games
        self._transport = transport
        self._pages = pages

    async def deliver(self, row: Row) -> None:
        loaded, now = await self._games.load(row.owner), self._games.now
        try:
            command, finished = await self._send_or_edit(loaded, row)
        except ChannelGone:
            await self._games.run(row.owner, GiveUp())
        except Undelivered as failure:
            log.info("Game %d's post was not delivered: %s", row.owner, failure.fault)
            await self._failed(row, failure.fault)
        except (UnusableDatabase, Refusal):
            raise
        except Exception:
            # Counted as a failed post, so that no clock runs while nobody can see the board.
            log.exception("Game %d's post could not be made", row.owner)
            await self._failed(row, Fault.ERROR)
        else:
            await self._games.run(
                row.owner,
                command,
                also=lambda store: store.outbox.finish(row, now(), again=not finished),
            )

    async def _send_or_edit(self, loaded: Loaded, row: Row) -> tuple[Command, bool]:
        """What to tell the session, and whether the channel is now up to date."""
        view, post = loaded.view(), next_post(loaded.current, loaded.world)
        if post is None:
            return Tick(), True
        if post.edits is None and (unwelcome := await self._shut_out(view.place, post.notices)):
            return NotPinged(unwelcome), False
        number = view.number if isinstance(view, GameView) else 0
        notices = post.notices
        page = await (self._pages.ping if post.short else self._pages.main)(view, notices)
        try:
            if post.edits is not None:
                await self._transport.edit(row.destination, post.edits, page)
                return Posted(post.edits, (), number), True
            sent = await self._transport.send(row.destination, page, post.nonce)
        except MessageGone:
            if post.edits is not None:
                return Repost(), False
            await self._games.run(row.owner, NonceSpent())
            raise Undelivered(Fault.PASSING) from None  # back off, in case it recurs
        # After a crash or a lost answer, Discord may have given back an earlier try.
        current = (sent.text, sent.button_ids) == (page.text, [str(b.id) for b in page.buttons])
        missed = {
            user for user in page.pings if f"{user}>" in page.text and f"{user}>" not in sent.text
        }
        notices = tuple(notice for notice in notices if notice.user_id not in missed)
        if post.short:
            if not notices:
                await self._transport.delete(row.destination, sent.id)
            elif not current:
                await self._transport.edit(row.destination, sent.id, page)
            return Pinged(sent.id, notices), False
        announcement = isinstance(view, LobbyView) and view.starting
        return Posted(sent.id, notices, number, announcement), current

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

    async def _failed(self, row: Row, fault: Fault) -> None:
        tries = row.tries + 1
        parked = fault not in (Fault.PASSING, Fault.ERROR) or tries >= TRIES_BEFORE_PARKING
        retry_at = self._games.now() + (PARKED_RETRY if parked else wait_after(row))
        await self._games.run(
            row.owner,
            PostFailed(fault, parked),
            also=lambda store: store.outbox.put_off(row, retry_at, tries),
        )
