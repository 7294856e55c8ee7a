"""Trying rules out between computers, off the event loop and a moment at a time for each server."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, sleep

from bot.refusal import Refusal
from bot.service.tasks import FairLock
from engine.players.lengths import Trial, known_trial, trying
from engine.rules import Rules

TURN_SECONDS = 0.05
# Without a rest this often, each of a press's calls to SQLite waits 5 ms for Python's lock.
STRETCH_SECONDS = 0.0001
MOST_A_SERVER = 5  # trials under way
MOST_SERVERS = 20

# A thread of their own, so that no number of trials keeps a picture or a computer's move waiting.
_THREAD = ThreadPoolExecutor(1, "trial")


class TrialsBusy(Refusal):
    pass


class Trials:
    def __init__(self) -> None:
        self._turns = FairLock()
        self._under_way: list[int] = []  # each one's server

    async def of(self, guild_id: int, rules: Rules) -> Trial:
        """Raises `TrialsBusy` at once, if it would have to be played and the queue is full."""
        if (known := known_trial(rules)) is not None:
            return known
        servers = self._under_way
        if servers.count(guild_id) >= MOST_A_SERVER or len({*servers, guild_id}) > MOST_SERVERS:
            raise TrialsBusy("trials-busy")
        servers.append(guild_id)
        try:
            steps = trying(rules)
            # Somebody else's trial of the same rules may be the first to end.
            while (known := known_trial(rules)) is None:
                async with self._turns.take(guild_id):
                    await asyncio.wrap_future(_THREAD.submit(_take_turn, steps))
        finally:
            servers.remove(guild_id)
        return known


def _take_turn(steps: Iterator[None]) -> None:
    began = rested = monotonic()
    for _ in steps:
        if monotonic() - began >= TURN_SECONDS:
            return
        if monotonic() - rested >= STRETCH_SECONDS:
            sleep(0)
            rested = monotonic()
