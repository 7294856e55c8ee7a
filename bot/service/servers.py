"""What concerns a whole server: its settings, its outages and the bot's removal."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime

from bot.posting.owed import Owed, Task
from bot.service.games import Damaged, Games
from bot.service.leagues import Leagues
from bot.session.commands.showing import GiveUp
from bot.session.options import ServerSettings
from bot.store.formats import Unreadable
from bot.store.repositories import Repositories
from bot.store.time_repository import Work


class Servers:
    def __init__(self, games: Games, leagues: Leagues) -> None:
        self._games = games
        self._leagues = leagues
        self._transaction = games.uptime.transaction
        self._outages: set[int] = set()
        self._outage_lock = asyncio.Lock()  # so that the last word from Discord is the one kept

    async def load(self) -> None:
        self._outages = set(await self._games.database.read.servers.with_outage())

    async def settings(self, guild_id: int) -> ServerSettings:
        return await self._games.database.read.servers.settings(guild_id)

    async def change_settings(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._transaction() as store:
            settings = change(before := await store.servers.settings(guild_id))
            await store.servers.save_settings(guild_id, settings)
            if settings.daily_post != before.daily_post:
                await schedule_daily_post(store, guild_id, self._games.now())
            if settings.language != before.language:
                await _owe_in_new_language(store, guild_id, self._games.now())
        return settings

    async def set_outage(self, guild_id: int, outage: bool) -> None:
        """When an outage begins or ends, the server's games fall due, to stop or start clocks."""
        async with self._outage_lock:
            if outage == (guild_id in self._outages):
                return
            async with self._transaction() as store:
                await store.servers.set_outage(guild_id, outage)
                game_ids = await store.games.open_under(guild_id)
                await store.times.set_due(Work.GAME, game_ids, self._games.now())
                if not outage:  # or a post that failed because of it could wait for a day
                    for game_id in game_ids:
                        await store.outbox.retry(game_id, self._games.now())
            self._outages ^= {guild_id}

    async def close_games_under(self, guild_id: int, place_id: int) -> None:
        """A server, channel or thread has gone, and its games and leagues with it."""
        await self._leagues.close_under(guild_id, place_id)
        for game_id in await self._games.database.read.games.open_under(guild_id, place_id):
            try:
                await self._games.run(game_id, GiveUp())
            except Damaged:
                await self._games.set_aside(game_id)

    async def left(self, guild_id: int) -> None:
        await self.close_games_under(guild_id, guild_id)
        async with self._transaction() as store:
            await store.servers.set_removed([guild_id], self._games.now())

    async def joined(self, guild_id: int) -> None:
        async with self._transaction() as store:
            await store.servers.set_removed([guild_id], None)
        await self.set_outage(guild_id, False)

    async def found_in(self, guild_ids: Collection[int]) -> None:
        """On connecting, find the servers that removed the bot, or added it, while it was down.

        No game is closed for this, since a start with the wrong token would look the same.
        """
        async with self._transaction() as store:
            missing = set(await store.servers.present()) - set(guild_ids)
            await store.servers.set_removed(missing, self._games.now())
            await store.servers.set_removed(guild_ids, None)


async def schedule_daily_post(store: Repositories, guild_id: int, now: datetime) -> None:
    """Its courier posts at once if today has had none, and then keeps the row moving on."""
    await store.outbox.drop_all(guild_id, [Task.DAILY_POST])
    if post := (await store.servers.settings(guild_id)).daily_post:
        await store.outbox.add(guild_id, [Owed(post.channel_id, Task.DAILY_POST)], now)


async def _owe_in_new_language(store: Repositories, guild_id: int, now: datetime) -> None:
    """Bring up to date each lobby, board and league that has no language of its own."""
    for game_id in await store.games.open_under(guild_id):
        with suppress(Unreadable):  # which is reported when somebody tries to play
            game = await store.games.load(game_id)
            if game and game.message.id and not game.session.stage.options.language:
                post = Owed(game.session.place.channel_id, Task.POST)
                await store.outbox.add(game_id, [post], now)
    for league_id in await store.leagues.open_under(guild_id):
        with suppress(Unreadable):
            league = await store.leagues.load(league_id)
            if league and league.message.id and not league.season.plan.options.language:
                await store.outbox.add(league_id, [Owed(league.channel_id, Task.STANDINGS)], now)
