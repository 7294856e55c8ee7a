"""What is kept beyond a game: servers' settings and figures, and deleting data."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractContextManager, asynccontextmanager

from bot.host import Host
from bot.session import privacy
from bot.session.base import Person
from bot.session.server import ServerSettings
from bot.session.standings import Standing, standings
from bot.session.state import Session

Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]


class Archive:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._transaction = host.database.transaction

    async def settings(self, guild_id: int) -> ServerSettings:
        async with self._transaction() as tables:
            return await tables.servers.settings(guild_id)

    @asynccontextmanager
    async def changing_settings(self, guild_id: int) -> AsyncIterator[ServerSettings]:
        async with self._transaction() as tables:
            settings = await tables.servers.settings(guild_id)
            yield settings
            await tables.servers.save_settings(guild_id, settings)

    async def open_games(self, guild_id: int, page: slice) -> tuple[list[Session], int]:
        """Some of a server's open games, and how many it has."""
        async with self._transaction() as tables:
            game_ids = sorted(await tables.open_games_under(guild_id, guild_id))
        return [await self._host.look(game_id) for game_id in game_ids[page]], len(game_ids)

    async def standings(self, guild_id: int) -> dict[int, Standing]:
        async with self._transaction() as tables:
            results = await tables.servers.results(guild_id)
        return await asyncio.to_thread(standings, results)

    async def rebuild_results(self, progress: Progress) -> int:
        """Count every finished game again, from its session and its log. Gives how many."""
        async with self._transaction() as tables:
            game_ids = await tables.finished_games()
        with progress(len(game_ids)) as report:
            for done, game_id in enumerate(game_ids, 1):
                async with self._transaction() as tables:
                    if (session := await tables.session(game_id)) is not None:
                        await self._host.count_result(tables, session)
                report(done)
        return len(game_ids)

    async def forget(self, person: Person) -> None:
        """Delete a person's data. If it is cut short, asking again does the rest."""
        alias = -1 - secrets.randbelow(2**62)
        async with self._transaction() as tables:
            game_ids = await tables.games_naming(person.id)
        for game_id in game_ids:
            # A finished game is only rewritten, or its old board would be posted again.
            if not (await self._host.look(game_id)).ended:
                async with self._host.changing(game_id) as session:
                    privacy.leave(session, person)
            async with self._transaction() as tables:
                if (saved := await tables.session(game_id)) is not None:
                    await tables.rewrite(
                        privacy.anonymous(saved, person.id, alias), person.id, alias
                    )
        async with self._transaction() as tables:
            await tables.delete_profile(person.id)

    async def left_server(self, guild_id: int) -> None:
        await self._host.close_games_under(guild_id, guild_id)
        async with self._transaction() as tables:
            await tables.servers.set_removed([guild_id], self._host.now())

    async def joined_server(self, guild_id: int) -> None:
        async with self._transaction() as tables:
            await tables.servers.set_removed([guild_id], None)

    async def found_in(self, guild_ids: Collection[int]) -> None:
        """On connecting, find the servers that removed the bot, or added it, while it was down.

        No game is closed for this, since a start with the wrong token would look the same.
        """
        async with self._transaction() as tables:
            missing = set(await tables.servers.present()) - set(guild_ids)
            await tables.servers.set_removed(missing, self._host.now())
            await tables.servers.set_removed(guild_ids, None)
