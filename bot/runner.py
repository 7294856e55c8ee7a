"""The work that follows a saved action: computers' choices, the post that is owed, tidying.

No lock or transaction is held while it thinks or talks to Discord. Each game has one task at
most, so its posts go out in order and the newest board is the one left standing.
"""

import asyncio
import logging
from datetime import datetime, timedelta
from typing import Protocol

from bot.host import Host
from bot.posts.board import board_post, story_start
from bot.posts.lobby import lobby_post
from bot.posts.personal import direct_message
from bot.posts.post import Post
from bot.session import agenda, lobby, play
from bot.session.board import Fault, Reason
from bot.session.state import Session, Stage

AFTER_AN_ERROR = timedelta(minutes=5)

log = logging.getLogger(__name__)


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Courier(Protocol):
    """Takes posts to Discord. `send` and `edit` raise `Undelivered`."""

    async def send(self, channel_id: int, post: Post, nonce: str) -> int: ...

    async def edit(self, channel_id: int, message_id: int, post: Post) -> None: ...

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def whisper(self, user_id: int, text: str) -> bool:
        """Send a direct message. False if the person does not take them."""


class Runner:
    def __init__(self, host: Host, courier: Courier) -> None:
        self._host = host
        self._courier = courier
        self.tasks: dict[int, asyncio.Task[Session | None]] = {}

    def start(self, game_id: int) -> asyncio.Task[Session | None]:
        """Do all that is due for a game now. The task gives the session, or None after an error."""
        if game_id not in self.tasks:
            self.tasks[game_id] = asyncio.create_task(self._run(game_id))
        return self.tasks[game_id]

    async def _run(self, game_id: int) -> Session | None:
        try:
            async with self._host.changing(game_id) as session:
                pass  # saving it does whatever the clock has made due
            # Each step ends by reloading the game, so it sees any action that came meanwhile.
            while (later := await self._step(session)) is not None:
                session = later
            return session
        except Exception:
            log.exception("Game %d could not be run; it will be tried again", game_id)
            async with self._host.database.transaction() as tables:
                await tables.set_due([game_id], self._host.now() + AFTER_AN_ERROR)
            return None
        finally:
            del self.tasks[game_id]

    async def _step(self, session: Session) -> Session | None:
        def is_due(at: datetime | None) -> bool:
            return at is not None and at <= session.now

        if is_due(agenda.post_due(session)):
            return await self._post(session)
        if session.board.to_tidy:
            return await self._tidy(session)
        if is_due(agenda.computer_due(session, self._host.pause)):
            return await self._compute(session)
        return None

    async def _compute(self, seen: Session) -> Session:
        colour = play.computer_to_act(seen)
        assert colour is not None
        action = await asyncio.to_thread(play.think, seen, colour)
        async with self._host.changing(seen.id) as session:
            play.computer_acts(session, seen.number, colour, action)
        return session

    async def _post(self, seen: Session) -> Session:
        board = seen.board
        afresh = board.needs_new_message(seen.now, live=seen.live)
        try:
            message_id = await self._deliver(seen, afresh=afresh)
        except Undelivered as failure:
            return await self._failed(seen, failure.fault, afresh=afresh)
        except Exception:
            # Counted as a failed post, so that no clock runs while nobody can see the board.
            log.exception("Game %d's post could not be made", seen.id)
            return await self._failed(seen, Fault.ERROR, afresh=afresh)
        async with self._host.changing(seen.id) as session:
            session.board.delivered(session.now, board.version, seen.number, message_id)
            if seen.stage is session.stage is Stage.STARTING:
                lobby.begin(session, message_id)
        return await self._whisper(seen, message_id) or session

    async def _deliver(self, session: Session, *, afresh: bool) -> int:
        if session.snapshot is None:
            post = lobby_post(session)
        else:
            post = board_post(session, await self._host.story(session, story_start(session)))
        board = session.board
        if afresh or board.message_id is None:
            return await self._courier.send(session.channel_id, post, board.nonce(session.id))
        await self._courier.edit(session.channel_id, board.message_id, post)
        return board.message_id

    async def _failed(self, seen: Session, fault: Fault, *, afresh: bool) -> Session:
        log.info("Game %d's post was not delivered: %s", seen.id, fault)
        async with self._host.changing(seen.id) as session:
            if fault is Fault.CHANNEL_GONE:
                agenda.give_up(session)
            elif fault is not Fault.MESSAGE_GONE:
                session.board.failed(session.now, fault)
            else:
                session.board.post_afresh()
                if afresh:  # the nonce named a deleted message; back off, in case it recurs
                    session.board.failed(session.now, Fault.PASSING)
        return session

    async def _whisper(self, seen: Session, message_id: int) -> Session | None:
        """Copy the pings to those who asked for direct messages. These are never retried."""
        reasons = {ping.user_id: ping.reason for ping in seen.board.released}
        wanted = [u for u, why in reasons.items() if seen.profiles[u].dms and why in _WHISPERED]
        if not wanted:
            return None
        texts = {user: direct_message(seen, reasons[user], message_id) for user in wanted}
        refused = [user for user in wanted if not await self._courier.whisper(user, texts[user])]
        async with self._host.changing(seen.id, *refused) as session:
            for user_id in refused:
                session.profiles[user_id].dms = False
        return session

    async def _tidy(self, seen: Session) -> Session:
        message_id = seen.board.to_tidy[0]
        await self._courier.delete(seen.channel_id, message_id)
        async with self._host.changing(seen.id) as session:
            session.board.to_tidy = [old for old in session.board.to_tidy if old != message_id]
        return session


_WHISPERED = (Reason.TURN, Reason.REMINDER, Reason.WARNING, Reason.END)
