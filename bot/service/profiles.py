"""Changing a person's settings, and keeping their next digest in the outbox."""

from collections.abc import Callable
from datetime import datetime

from bot.people.profile import Profile
from bot.posting.owed import Owed, Task
from bot.service.games import Games
from bot.store.repositories import Repositories


class Profiles:
    def __init__(self, games: Games) -> None:
        self._games = games

    async def change(self, user_id: int, change: Callable[[Profile], Profile]) -> Profile:
        async with self._games.uptime.transaction() as store:
            before, now = await store.profiles.load(user_id), self._games.now()
            if (after := change(before)) != before:
                await self._games.save_profile(store, user_id, after)
                if after.next_digest(now) != before.next_digest(now):
                    await _schedule_digest(store, user_id, after, now)
        return after


async def restore_digests(store: Repositories, now: datetime) -> None:
    """Give back any whose row was dropped as damaged."""
    for user_id in await store.profiles.lacking_digest():
        await _schedule_digest(store, user_id, await store.profiles.load(user_id), now)


async def _schedule_digest(
    store: Repositories, user_id: int, profile: Profile, now: datetime
) -> None:
    await store.outbox.drop_all(user_id, [Task.DIGEST])
    if (due := profile.next_digest(now)) is not None:
        await store.outbox.add(user_id, [Owed(user_id, Task.DIGEST)], due)
