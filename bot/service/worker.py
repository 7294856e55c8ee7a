"""Long work, such as a replay or a review, in a process of its own so that no move waits for it.

A process pool would not do: it imports the main module again, and so starts a second bot in any
program that calls `create_bot().run()` at its top level.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.refusal import Refusal
from bot.service.tasks import FairLock

T = TypeVar("T")

MOST_A_SERVER = 3
MOST_WAITING = 6
LONGEST_SECONDS = 140  # the last in the queue must still finish within an interaction's 15 minutes


class Worker:
    """One job at a time, which bounds their memory and leaves the other cores to the games."""

    def __init__(self) -> None:
        self._turns = FairLock()
        self._waiting: dict[int, int] = {}  # each person's server

    @contextmanager
    def place_for(self, guild_id: int, user_id: int) -> Iterator[None]:
        """Hold a place in the queue, or refuse at once."""
        if user_id in self._waiting:
            raise Refusal("work-on-its-way")
        servers = list(self._waiting.values())
        if len(servers) >= MOST_WAITING or servers.count(guild_id) >= MOST_A_SERVER:
            raise Refusal("worker-busy")
        self._waiting[user_id] = guild_id
        try:
            yield
        finally:
            del self._waiting[user_id]

    async def run(self, guild_id: int, job: Callable[[], T]) -> T:
        """The job and its result are pickled, so give a `partial` of a module's function."""
        async with self._turns.take(guild_id):
            with _process() as process:
                answer, _ = await asyncio.to_thread(
                    process.communicate, pickle.dumps(job), LONGEST_SECONDS
                )
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        result: T = pickle.loads(answer)
        return result


@contextmanager
def _process() -> Iterator[subprocess.Popen[bytes]]:
    # Without -P, a file in the working folder could be imported in place of ours.
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        yield process
    finally:
        process.kill()  # or a bot that is told to stop would wait for the job
        process.wait()


if __name__ == "__main__":
    pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
