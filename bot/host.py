"""The one path by which a game changes, whether by a click, a command, a computer or the clock."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.heartbeat import Heartbeat
from bot.session import agenda, clock, lobby, rematch
from bot.session.base import Person, Refusal, mention
from bot.session.options import Options
from bot.session.profile import Profile
from bot.session.results import results_of
from bot.session.state import Ledger, Session
from bot.session.story import Story, tell
from bot.store.database import Database
from bot.store.tables import UNREADABLE, Tables

GAMES_A_PERSON = 25
GAMES_A_SERVER = 200
KEPT_AFTER_REMOVAL = timedelta(days=30)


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
            session = lobby.open_lobby(
                guild_id, channel_id, parent_id, by, options, await self._ledger(tables)
            )
            await self._add(tables, session)
        return session

    async def agree_to_rematch(self, game_id: int, person: Person) -> Session | None:
        """The new game, if this was the last person to agree."""
        async with self.database.transaction() as tables:
            old = await self._load(tables, game_id)
            rematch.agree(old, person)
            await self._save(tables, old)
            if rematch.holdouts(old):
                return None
            place = old.guild_id, old.channel_id, old.parent_id
            session = lobby.open_lobby(*place, person, old.options, await self._ledger(tables))
            session.seats = rematch.seats_again(old)
            lobby.start(session, person)
            await self._add(tables, session)
        return session

    @asynccontextmanager
    async def changing(self, game_id: int, *outsiders: int) -> AsyncIterator[Session]:
        """Load a game, let the block change it, play on, and save: all or nothing.

        `outsiders` are people with no seat whose profiles the block needs.
        """
        async with self.database.transaction() as tables:
            session = await self._load(tables, game_id, *outsiders)
            seated = set(session.people)
            yield session
            await _require_room_for(tables, set(session.people) - seated)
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

    async def count_result(self, tables: Tables, session: Session) -> None:
        if session.snapshot is not None:
            log = await tables.log(session.id, 0, session.number)
            results = await asyncio.to_thread(results_of, session, log)
            await tables.servers.save_results(session.id, results)

    async def require_room(self, guild_id: int, user_id: int) -> None:
        """Refuse at once, before a thread is made for a game that could not be opened."""
        async with self.database.transaction() as tables:
            await _require_room_in(tables, guild_id, [user_id])

    async def beat(self) -> None:
        async with self.database.transaction() as tables:
            await self.heartbeat.beat(tables, self.now())
            await tables.servers.delete_removed_before(self.now() - KEPT_AFTER_REMOVAL)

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

    async def _ledger(self, tables: Tables) -> Ledger:
        now = self.now()
        return Ledger(at=now, downtime=await self.heartbeat.downtime(tables, now))

    async def _add(self, tables: Tables, session: Session) -> None:
        settings = await tables.servers.settings(session.guild_id)
        settings.require_allowed(session.channel_id, session.parent_id)
        if await tables.open_game_in(session.channel_id) is not None:
            raise ChannelBusy
        await _require_room_in(tables, session.guild_id, session.people)
        await _load_profiles(tables, session)
        await tables.add(session)
        await self._save(tables, session)

    async def _load(self, tables: Tables, game_id: int, *outsiders: int) -> Session:
        try:
            session = await tables.session(game_id)
        except UNREADABLE as error:
            raise DamagedGame(game_id) from error
        if session is None:
            raise NoSuchGame
        await _load_profiles(tables, session, *outsiders)
        now = self.now()
        clock.advance(session, now, await self.heartbeat.downtime(tables, now))
        return session

    async def _save(self, tables: Tables, session: Session) -> None:
        agenda.tend(session, self.pause)
        for user_id, profile in session.profiles.items():
            if profile != session.saved_profiles[user_id]:
                await self._save_profile(tables, user_id, profile)
        await tables.save(session, agenda.next_due(session, self.pause))
        # In the transaction that ends the game, so that a result counts exactly once.
        if session.ended and await tables.mark_ended(session):
            await self.count_result(tables, session)

    async def _save_profile(self, tables: Tables, user_id: int, profile: Profile) -> None:
        await tables.save_profile(user_id, profile)
        # Their games must take it in, even if the bot stops before it gets to them.
        await tables.set_due(await tables.open_games_of(user_id), self.now())


async def _load_profiles(tables: Tables, session: Session, *outsiders: int) -> None:
    called = (ping.user_id for ping in session.board.pings)
    session.profiles = await tables.profiles({*session.people, *called, *outsiders})
    session.saved_profiles = {user: each.model_copy() for user, each in session.profiles.items()}


async def _require_room_in(tables: Tables, guild_id: int, user_ids: Collection[int]) -> None:
    if len(await tables.open_games_under(guild_id, guild_id)) >= GAMES_A_SERVER:
        raise Refusal(f"This server has {GAMES_A_SERVER} open games, which is the most it can.")
    await _require_room_for(tables, user_ids)


async def _require_room_for(tables: Tables, user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        if len(await tables.open_games_of(user_id)) >= GAMES_A_PERSON:
            raise Refusal(
                f"{mention(user_id)} is in {GAMES_A_PERSON} open games, which is the most for one "
                "person. `/fasttrack games` lists yours."
            )
