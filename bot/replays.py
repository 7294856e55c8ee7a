"""Animated replays, each made by a process of its own so that no move waits for one."""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.session.base import Refusal
from engine import Record
from render import Player, draw_replay

MOST_WAITING = 3
LONGEST_SECONDS = 240  # the last in the queue must still finish within an interaction's 15 minutes


class Replays:
    """One at a time, which bounds their memory and leaves the other cores to the games."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: set[int] = set()

    @contextmanager
    def place_for(self, user_id: int) -> Iterator[None]:
        """Hold a place in the queue, or refuse at once."""
        if user_id in self._waiting:
            raise Refusal("Your replay is on its way.")
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("I am making other replays just now. Try again in a minute.")
        self._waiting.add(user_id)
        try:
            yield
        finally:
            self._waiting.discard(user_id)

    async def make(self, record: Record, players: Sequence[Player]) -> bytes:
        async with self._turn:
            return await asyncio.to_thread(_in_a_process, record, players)


def _in_a_process(record: Record, players: Sequence[Player]) -> bytes:
    return subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((record.dump(), players)),
        stdout=subprocess.PIPE,
        timeout=LONGEST_SECONDS,
        check=True,
    ).stdout


if __name__ == "__main__":
    dumped, named = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(draw_replay(Record.load(dumped), named))
