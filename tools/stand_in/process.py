"""The real `fasttrack` command in a child process, which can be killed. It needs `fork`."""

import asyncio
import multiprocessing
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple, Self

from tools.redirect import run_fasttrack
from tools.stand_in.stand_in import StandIn
from tools.stand_in.state import PATIENCE, TOKEN


class CommandResult(NamedTuple):
    code: int | None
    output: str


class BotProcess:
    """`fasttrack run`, with its database and its log in one folder."""

    def __init__(self, stand_in: StandIn, folder: Path) -> None:
        self._stand_in = stand_in
        self._folder = folder
        self._child: BaseProcess | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        """Of every life so far."""
        return (self._folder / "run.log").read_text(encoding="utf-8")

    @property
    def alive(self) -> bool:
        return self._child is not None and self._child.is_alive()

    async def start(self) -> None:
        """Launch it, and wait until it has connected."""
        # Otherwise the bot would take its restarts for a crash loop, and wait for minutes.
        for starts in self._folder.glob("*.starts"):
            starts.unlink()
        self._child = self._fork("run.log", "run")
        try:
            await self._stand_in.until(lambda: self._stand_in.gateway.connected)
        except TimeoutError:
            raise TimeoutError(f"the bot did not connect:\n{self.log[-2000:]}") from None

    def kill(self) -> None:
        if self._child:
            self._child.kill()
            self._child.join()
            self._child = None
            self._stand_in.gateway.drop()

    async def stop(self) -> int | None:
        """Ask it to stop, as a service manager does, and give its exit code."""
        assert self._child
        self._child.terminate()
        await asyncio.to_thread(self._child.join, PATIENCE)
        return self._child.exitcode

    async def command(self, *arguments: str) -> CommandResult:
        """Run another command, such as `doctor`, with the same settings."""
        output = self._folder / "command.log"
        output.unlink(missing_ok=True)
        child = self._fork(output.name, *arguments)
        try:
            await asyncio.to_thread(child.join, 3 * PATIENCE)
            return CommandResult(child.exitcode, output.read_text(encoding="utf-8"))
        finally:
            child.kill()

    def _fork(self, log: str, *arguments: str) -> BaseProcess:
        # The fork server imports once for all children, and has no threads or loop to hand down.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "bot.app"])
        (self._folder / log).touch()
        child = context.Process(
            target=run_fasttrack, args=(self._stand_in.url, TOKEN, self._folder, log, arguments)
        )
        child.start()
        return child
