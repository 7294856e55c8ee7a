"""Animated replays, each made by a process of its own so that no move waits for one."""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.refusal import Refusal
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
            raise Refusal("replay-on-its-way")
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("replays-busy")
        self._waiting.add(user_id)
        try:
            yield
        finally:
            self._waiting.discard(user_id)

    async def make(self, record: Record, players: Sequence[Player], language: str) -> bytes:
        async with self._turn:
            with _drawing_process() as process:
                job = pickle.dumps((record, players, language))
                gif, _ = await asyncio.to_thread(process.communicate, job, LONGEST_SECONDS)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return gif


@contextmanager
def _drawing_process() -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        yield process
    finally:
        process.kill()  # or a bot that is told to stop would wait for the replay
        process.wait()


if __name__ == "__main__":
    _record, _players, _language = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(draw_replay(_record, _players, language=_language))
