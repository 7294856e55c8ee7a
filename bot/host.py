"""The one path by which a game changes, whether by a click, a command, a computer or the clock."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.heartbeat import Heartbeat
from bot.session import agenda, clock, lobby
from bot.session.base import Person, Refusal
from bot.session.options import Options
from bot.session.profile import Profile
from bot.session.state import Ledger, Session
from bot.session.story import Story, tell
from bot.store.database import Database
from bot.store.tables import UNREADABLE, Tables


class ChannelBusy(Refusal):
    def __init__(self) -> None:
        super().__init__("This channel has a game already. `/fasttrack board` brings it down here.")


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is not in this channel. Open one with `/fasttrack new`.")


class DamagedGame(Refusal):
    def __init__(self, game_id: int) -> None:
        super().__init__(
            f"I cannot read game {game_id}. Ask whoever runs this bot to try `fasttrack doctor`."
        )


class Host:
    def __init__(self, database: Database, now: Callable[[], datetime], pause: timedelta) -> None:
        self.database = database
        self.now = now
        self.pause = pause
        self.heartbeat = Heartbeat()

    async def open_lobby(
        self, guild_id: int, channel_id: int, parent_id: int | None, by: Person, options: Options
    ) -> Session:
        async with self.database.transaction() as tables:
            if await tables.open_game_in(channel_id) is not None:
                raise ChannelBusy
            now = self.now()
            ledger = Ledger(at=now, downtime=await self.heartbeat.downtime(tables, now))
            session = lobby.open_lobby(guild_id, channel_id, parent_id, by, options, ledger)
            session.profiles = await tables.profiles([by.id])
            await tables.add(session)
            await self._save(tables, session)
        return session

    @asynccontextmanager
    async def changing(self, game_id: int, *outsiders: int) -> AsyncIterator[Session]:
        """Load a game, let the block change it, play on, and save: all or nothing.

        `outsiders` are people with no seat whose profiles the block needs.
        """
        async with self.database.transaction() as tables:
            session = await self._load(tables, game_id, *outsiders)
            before = {user: profile.model_copy() for user, profile in session.profiles.items()}
            yield session
            for user_id, profile in session.profiles.items():
                if profile != before[user_id]:
                    await self._save_profile(tables, user_id, profile)
            await self._save(tables, session)

    @asynccontextmanager
    async def changing_profile(self, user_id: int) -> AsyncIterator[Profile]:
        async with self.database.transaction() as tables:
            profile = (await tables.profiles([user_id]))[user_id]
            before = profile.model_copy()
            yield profile
            if profile != before:
                await self._save_profile(tables, user_id, profile)

    async def look(self, game_id: int, *outsiders: int) -> Session:
        """A game as it stands, to read. Changes to it are not saved."""
        async with self.database.transaction() as tables:
            return await self._load(tables, game_id, *outsiders)

    async def open_game_in(self, channel_id: int) -> int | None:
        async with self.database.transaction() as tables:
            return await tables.open_game_in(channel_id)

    async def latest_game_in(self, channel_id: int) -> int | None:
        async with self.database.transaction() as tables:
            return await tables.latest_game_in(channel_id)

    async def games_of(self, user_id: int) -> list[Session]:
        async with self.database.transaction() as tables:
            game_ids = await tables.open_games_of(user_id)
        sessions = []
        for game_id in game_ids:
            with suppress(DamagedGame):
                sessions.append(await self.look(game_id))
        return [session for session in sessions if user_id in session.people and not session.ended]

    async def story(self, session: Session, since: int = 0) -> Story:
        """What happened, from a little before this action number to where the session stands."""
        async with self.database.transaction() as tables:
            entries = await tables.log(session.id, since, session.number)
        return await asyncio.to_thread(tell, session.game.rules, entries)

    async def count_chat(self, channel_id: int) -> bool:
        """Note a message below a channel's board. True if the game has changed."""
        return await self._change_if(
            channel_id,
            lambda session: session.live and session.board.buried_at is None,
            lambda session: session.board.count_chat(session.now),
        )

    async def replace_deleted_board(self, channel_id: int, deleted: Collection[int]) -> bool:
        return await self._change_if(
            channel_id,
            lambda session: session.board.message_id in deleted,
            lambda session: session.board.post_afresh(),
        )

    async def close_games_under(self, guild_id: int, place_id: int) -> None:
        """A server, channel or thread has gone, and its games with it."""
        async with self.database.transaction() as tables:
            game_ids = await tables.open_games_under(guild_id, place_id)
        for game_id in game_ids:
            with suppress(DamagedGame):
                async with self.changing(game_id) as session:
                    agenda.give_up(session)

    async def beat(self) -> None:
        async with self.database.transaction() as tables:
            await self.heartbeat.beat(tables, self.now())

    async def set_connected(self, connected: bool) -> None:
        if connected != self.heartbeat.connected:
            self.heartbeat.connected = connected
            await self.beat()

    async def _change_if(
        self, channel_id: int, wanted: Callable[[Session], bool], change: Callable[[Session], None]
    ) -> bool:
        """For events of every channel, most of which concern no game and must write nothing."""
        async with self.database.transaction() as tables:
            game_id = await tables.open_game_in(channel_id)
            if game_id is None or not wanted(session := await self._load(tables, game_id)):
                return False
            change(session)
            await self._save(tables, session)
        return True

    async def _load(self, tables: Tables, game_id: int, *outsiders: int) -> Session:
        try:
            session = await tables.session(game_id)
        except UNREADABLE as error:
            raise DamagedGame(game_id) from error
        if session is None:
            raise NoSuchGame
        called = (ping.user_id for ping in session.board.pings)
        session.profiles = await tables.profiles({*session.people, *called, *outsiders})
        now = self.now()
        clock.advance(session, now, await self.heartbeat.downtime(tables, now))
        return session

    async def _save(self, tables: Tables, session: Session) -> None:
        agenda.tend(session, self.pause)
        await tables.save(session, agenda.next_due(session, self.pause))

    async def _save_profile(self, tables: Tables, user_id: int, profile: Profile) -> None:
        await tables.save_profile(user_id, profile)
        # Their games must take it in, even if the bot stops before it gets to them.
        await tables.set_due(await tables.open_games_of(user_id), self.now())
