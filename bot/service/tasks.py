"""Ways to run work so that no game or server holds up another."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class KeyedTasks(Generic[T]):
    """Work that runs one at a time for each key, and never waits for another key's."""

    def __init__(self, work: Callable[[int], Awaitable[T]]) -> None:
        self._work = work
        self._again: set[int] = set()
        self.running: dict[int, asyncio.Task[T]] = {}

    def start(self, key: int) -> asyncio.Task[T]:
        """Work that is under way runs once more, so it cannot miss what has just been saved."""
        self._again.add(key)
        if key not in self.running:
            self.running[key] = asyncio.create_task(self._run(key))
        return self.running[key]

    async def _run(self, key: int) -> T:
        try:
            while True:
                self._again.discard(key)
                result = await self._work(key)
                if key not in self._again:
                    return result
        finally:
            del self.running[key]


class FairLock:
    """A lock that goes round the servers, so that none can fill the queue ahead of another."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._servers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, guild_id: int) -> AsyncIterator[None]:
        own = self._servers.setdefault(guild_id, asyncio.Lock())
        async with own, self._lock:
            yield
