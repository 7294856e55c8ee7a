"""Deleting a person's or a server's data, from the database and from any that it replaced."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from bot.people.marks import mark_of, new_key
from bot.people.person import Person
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.leagues import Leagues
from bot.session.commands.seats import Withdraw
from bot.store import backups
from bot.store.database import Database, UnusableDatabase, has_outside_cause
from bot.store.deletion_list import add_to_list, any_deletion, list_beside, named_by, read_list

KEPT_AFTER_REMOVAL = timedelta(days=30)

log = logging.getLogger(__name__)


class Deletions:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._transaction = games.uptime.transaction
        self._list = list_beside(games.database.path)
        self._finishing = asyncio.Lock()
        self._unfinished = True  # a stop may have come between a deletion and the rest of it

    async def forget(self, person: Person) -> None:
        """Delete a person's data. If it is cut short, asking again does the rest."""
        profile = await self._games.database.read.profiles.load(person.id)
        self._games.keep_requests(person.id, profile)
        await self._erase(person.id)
        async with self._transaction() as store:
            await store.deletions.note([person.id])
        self._unfinished = True
        await self.finish()

    async def forget_servers_long_gone(self) -> None:
        before = self._games.now() - KEPT_AFTER_REMOVAL
        if await self._games.database.read.servers.removed_before(before):
            async with self._transaction() as store:
                # Asked again, as a transaction first allows for any jump of the clock.
                guild_ids = await store.servers.removed_before(before)
                await store.servers.delete(guild_ids)
                await store.deletions.note(guild_ids)
            self._unfinished = True

    async def catch_up(self) -> None:
        """Delete whatever is on the list and has come back, as it does with a backup."""
        await self.take_in(await self._listed())
        if not await self._games.database.read.deletions.lines():
            async with self._games.database.transaction() as store:
                await store.deletions.begin()
        await self.finish()

    async def take_in(self, lines: set[str]) -> None:
        read = self._games.database.read
        if not (new := lines - await read.deletions.lines()):
            return
        for user_id in await asyncio.to_thread(named_by, new, await read.deletions.people()):
            await self._erase(user_id)
        guild_ids = await asyncio.to_thread(named_by, new, await read.servers.all())
        async with self._transaction() as store:
            await store.servers.delete(guild_ids)
            await store.deletions.add(new)
        await self._games.database.wipe_log()

    async def finish(self) -> None:
        """Carry deletions to the other files. What fails is tried again at each heartbeat."""
        async with self._finishing:
            if not self._unfinished:
                return
            self._unfinished = done = False
            try:
                wiped = await self._games.database.wipe_log()  # a backup being made holds it up
                await self._write_list()
                done = wiped
            except OSError as error:
                log.error(
                    "A deletion has yet to reach every file: %s", error, extra={"alert": "backup"}
                )
            finally:
                if not done:
                    self._unfinished = True

    async def _write_list(self) -> None:
        """The list is written last, so a line that it lacks shows that the rest may not be done."""
        lines = await self._games.database.read.deletions.lines()
        if any_deletion(lines - await self._listed()):
            for replaced in backups.replaced_by(self._games.database.path):
                await self._delete_from(replaced, lines)
        await asyncio.to_thread(add_to_list, self._list, lines)

    async def _listed(self) -> set[str]:
        listed: set[str] | None = await asyncio.to_thread(read_list, self._list)
        return listed or set()

    async def _delete_from(self, replaced: Path, lines: set[str]) -> None:
        try:
            await delete_listed(Database(replaced, backs_up=False), lines, self._games.now)
        except (UnusableDatabase, sqlite3.Error) as error:
            if has_outside_cause(error.__cause__):
                raise OSError(error) from error
            moved = backups.retire(replaced, self._games.database.path)
            log.warning("Data cannot be deleted from %s, so it is now %s", replaced, moved)

    async def _erase(self, user_id: int) -> None:
        games, alias = self._games, -1 - secrets.randbelow(2**62)
        person, mark = Person(user_id), mark_of(user_id, new_key())
        await Leagues(games).withdraw_everywhere(person, mark)  # first, so no new table seats them
        for game_id in await games.database.read.games.naming(user_id):
            with suppress(Refusal):  # a game that is damaged loses their names all the same
                if (await games.load(game_id)).session.open:
                    await games.run(game_id, Withdraw(person, mark))
            async with self._transaction() as store:
                await store.games.forget(game_id, user_id, alias)
        async with self._transaction() as store:
            await store.leagues.forget(user_id, alias)
            await store.standings.forget(user_id, alias)
            await store.daily.forget(user_id, mark, games.now().date())
            await store.profiles.delete(user_id)


async def delete_listed(database: Database, lines: set[str], now: Callable[[], datetime]) -> None:
    """Delete whatever these lines name from a database that no bot is using."""
    games = Games(database, now, pause=timedelta())
    try:
        await games.open()
        await Deletions(games).take_in(lines)
    finally:
        await database.close()
