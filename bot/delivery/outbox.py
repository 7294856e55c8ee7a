"""Delivering what is owed. No lock is held meanwhile.

Each destination has one task at most, so its messages go in order and it delays no other.
"""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Protocol

from bot.delivery.failures import ChannelGone, DirectMessagesRefused, MessageGone, Undelivered
from bot.delivery.page import Page
from bot.delivery.transport import Transport
from bot.people.profile import Switch
from bot.refusal import Refusal
from bot.service.games import Games, Loaded
from bot.service.profiles import Profiles
from bot.service.runner import AFTER_AN_ERROR
from bot.service.tasks import KeyedTasks
from bot.session.clock import Fault
from bot.session.commands.base import Command, Tick
from bot.session.commands.posts import GiveUp, NonceSpent, Pinged, Posted, PostFailed, Repost
from bot.session.posting import NONCE_LENGTH, Task, next_post
from bot.session.table_events import Notice
from bot.session.table_view import GameView, LobbyView, View
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import Row

FIRST_RETRY = timedelta(seconds=5)  # doubled each time in a row
TRIES_BEFORE_PARKING = 10
PARKED_RETRY = timedelta(days=1)
TRIES_OF_A_COPY = 4

log = logging.getLogger(__name__)


class Pages(Protocol):
    """The pages that nobody asks for. Each mentions everybody whom the notices are for."""

    async def main(self, view: View, notices: Sequence[Notice]) -> Page: ...

    def ping(self, view: View, notices: Sequence[Notice]) -> Page: ...

    def direct(self, view: View, notices: Sequence[Notice]) -> Page: ...


class Outbox:
    def __init__(
        self, games: Games, profiles: Profiles, transport: Transport, pages: Pages
    ) -> None:
        self._games = games
        self._profiles = profiles
        self._transport = transport
        self._pages = pages
        self.tasks = KeyedTasks(self._flush)

    async def retry(self, game_id: int) -> None:
        """Somebody is here, so whatever stopped the last post may have been mended."""
        async with self._games.uptime.transaction() as store:
            await store.outbox.retry(game_id, self._games.now())

    async def _flush(self, destination: int) -> None:
        games = self._games
        while row := await games.database.read.outbox.first_due(destination, games.now()):
            try:
                await (self._post(row) if row.task is Task.POST else self._tidy_or_copy(row))
            except UnusableDatabase:
                raise
            except Refusal:  # its game is damaged, which has been reported
                games.database.read.outbox.finish_later(row)
            except Exception:
                log.exception("Game %d's %s could not be delivered", row.game_id, row.task)
                await self._put_off(row, AFTER_AN_ERROR)

    async def _post(self, row: Row) -> None:
        loaded, now = await self._games.load(row.game_id), self._games.now
        try:
            command, finished = await self._send_or_edit(loaded, row)
        except ChannelGone:
            await self._games.run(row.game_id, GiveUp())
        except Undelivered as failure:
            log.info("Game %d's post was not delivered: %s", row.game_id, failure.fault)
            await self._failed(row, failure.fault)
        except (UnusableDatabase, Refusal):
            raise
        except Exception:
            # Counted as a failed post, so that no clock runs while nobody can see the board.
            log.exception("Game %d's post could not be made", row.game_id)
            await self._failed(row, Fault.ERROR)
        else:
            await self._games.run(
                row.game_id,
                command,
                also=lambda store: store.outbox.finish(row, now(), again=not finished),
            )

    async def _send_or_edit(self, loaded: Loaded, row: Row) -> tuple[Command, bool]:
        """What to tell the session, and whether the channel is now up to date."""
        view, post = loaded.view(), next_post(loaded.current, loaded.world)
        if post is None:
            return Tick(), True
        number = view.number if isinstance(view, GameView) else 0
        notices = post.notices
        page = (
            self._pages.ping(view, notices) if post.short else await self._pages.main(view, notices)
        )
        try:
            if post.edits is not None:
                await self._transport.edit(row.destination, post.edits, page)
                return Posted(post.edits, (), number), True
            sent = await self._transport.send(row.destination, page, post.nonce)
        except MessageGone:
            if post.edits is not None:
                return Repost(), False
            await self._games.run(row.game_id, NonceSpent())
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

    async def _failed(self, row: Row, fault: Fault) -> None:
        tries = row.tries + 1
        parked = fault not in (Fault.PASSING, Fault.ERROR) or tries >= TRIES_BEFORE_PARKING
        retry_at = self._games.now() + (PARKED_RETRY if parked else FIRST_RETRY * 2**row.tries)
        await self._games.run(
            row.game_id,
            PostFailed(fault, parked),
            also=lambda store: store.outbox.put_off(row, retry_at, tries),
        )

    async def _tidy_or_copy(self, row: Row) -> None:
        # Tidying is tried once. An old board that stays does no harm: its buttons are refused.
        try:
            with suppress(MessageGone, ChannelGone, Refusal):
                await self._carry_out(row)
        except DirectMessagesRefused:
            await self._profiles.change(row.destination, lambda p: p.switched(Switch.DMS, on=False))
        except Undelivered:
            if row.task is Task.COPY and row.tries + 1 < TRIES_OF_A_COPY:
                await self._put_off(row, FIRST_RETRY * 2**row.tries)
                return
        self._games.database.read.outbox.finish_later(row)

    async def _carry_out(self, row: Row) -> None:
        if row.task is Task.DELETE:
            await self._transport.delete(row.destination, row.subject)
            return
        if row.task is Task.ADD:
            await self._transport.add_to_thread(row.destination, row.subject)
            return
        view = await self._games.view(row.game_id)
        notices = [notice for notice in view.notices if notice.message_id == row.subject]
        if row.task is Task.SHRINK and notices:
            await self._transport.edit(
                row.destination, row.subject, self._pages.ping(view, notices)
            )
        elif own := [notice for notice in notices if notice.user_id == row.destination]:
            nonce = hashlib.sha256(f"{row.destination} {row.subject}".encode()).hexdigest()
            await self._transport.send_direct(
                row.destination, self._pages.direct(view, own), nonce[:NONCE_LENGTH]
            )

    async def _put_off(self, row: Row, delay: timedelta) -> None:
        async with self._games.uptime.transaction() as store:
            await store.outbox.put_off(row, self._games.now() + delay, row.tries + 1)
