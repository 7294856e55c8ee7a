"""Changing a person's settings, and deleting their data."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from bot.people.person import Person
from bot.people.profile import Profile
from bot.people.reminders import PersonTask
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.leagues import Leagues
from bot.session.commands.seats import Withdraw
from bot.store.repositories import Repositories


class Profiles:
    def __init__(self, games: Games) -> None:
        self._games = games
        self.wipe_owed = True  # a stop may have come between a deletion and its wipe

    async def change(self, user_id: int, change: Callable[[Profile], Profile]) -> Profile:
        async with self._games.uptime.transaction() as store:
            before = await store.profiles.load(user_id)
            if (after := change(before)) != before:
                await self._games.save_profile(store, user_id, after)
                await _schedule_digest(store, user_id, before, after, self._games.now())
        return after

    async def forget(self, person: Person) -> None:
        """Delete a person's data. If it is cut short, asking again does the rest."""
        games, alias = self._games, -1 - secrets.randbelow(2**62)
        await Leagues(games).withdraw_everywhere(person)  # first, so that no new table seats them
        for game_id in await games.database.read.games.naming(person.id):
            with suppress(Refusal):  # a game that is damaged loses their names all the same
                if (await games.load(game_id)).session.open:
                    await games.run(game_id, Withdraw(person))
            async with games.uptime.transaction() as store:
                await store.games.forget(game_id, person.id, alias)
        async with games.uptime.transaction() as store:
            await store.leagues.forget(person.id, alias)
            await store.standings.forget(person.id, alias)
            await store.profiles.delete(person.id)
        self.wipe_owed = True
        await self.wipe()

    async def wipe(self) -> None:
        """A backup that is being made holds this up, so it is tried again at each heartbeat."""
        if self.wipe_owed:
            self.wipe_owed = not await self._games.database.wipe_log()


async def _schedule_digest(
    store: Repositories, user_id: int, before: Profile, after: Profile, now: datetime
) -> None:
    if (due := after.next_digest(now)) != before.next_digest(now):
        await store.outbox.drop_all(user_id, PersonTask)
        if due is not None:
            await store.outbox.add(user_id, [(user_id, PersonTask.DIGEST, 0)], due)
