"""Kill `fasttrack run` in the middle of games, again and again, and check every restart.

    python -m tools.kills 500

Six games go on at once against the stand-in, with its limits on. The seed fixes the people's
choices and the plan of the kills. It cannot fix the draws, which the bot salts with a message's id.
"""

import asyncio
import sys
from collections import Counter
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.session.state import Begun
from bot.store.inspection import inspecting
from tools.stand_in import BotProcess, StandIn, calls
from tools.stand_in.table import ChannelTable
from tools.stand_in.witness import Witness

KINDS = list(product(("magnetic", "dice", "classic"), ("live", "days")))
SPEED = 10  # of the rate limits
LONGEST_LIFE = 0.6  # seconds of play, which is time for several actions
LONGEST_WAIT = 2  # seconds, for the request after which the bot is to be killed
# With a route, the request takes effect and the bot dies before it hears so.
MOMENTS = {
    "at random": None,
    "after a send": calls.SEND,
    "after an edit": calls.EDIT,
    "after a delete": calls.DELETE,
    "after a deferral": calls.CALLBACK,
}
WEIGHTS = (4, 4, 1, 1, 1)


class KillTest:
    def __init__(self, stand_in: StandIn, bot: BotProcess, folder: Path, seed: int) -> None:
        self.counts: Counter[str] = Counter()
        self._stand_in = stand_in
        self._bot = bot
        self._records = folder / "records.jsonl"
        self._database = folder / "games.db"
        self._random = Random(seed)
        self._games: dict[tuple[str, str], Witness] = {}
        self._witnesses: list[Witness] = []  # of every game so far

    async def run(self, kills: int, *, finish: bool) -> None:
        await self._bot.start()
        while self.counts["kills"] < kills:
            await asyncio.gather(*map(self._renew, KINDS))
            self.counts.update(["kills", f"kills {await self._play_and_kill()}"])
            await self._bot.start()
            await asyncio.gather(*map(self._recover, self._games.values()))
        await asyncio.gather(*(self._finish(kind, play=finish) for kind in list(self._games)))
        await self._examine()

    async def _renew(self, kind: tuple[str, str]) -> None:
        """Have a game of this kind under way, each in a server of its own."""
        if kind in self._games and self._games[kind].table.over:
            await self._finish(kind)
        if kind not in self._games:
            server = self._stand_in.add_server()
            people = [server.add_person(name) for name in ("Ann", "Bob")]
            table = ChannelTable(
                self._stand_in, server.add_channel(), people, self._random.getrandbits(32)
            )
            self._games[kind] = Witness(table)
            self._witnesses.append(self._games[kind])
            self.counts["games"] += 1
            # Two marbles allow split moves, and a computer moves with nobody pressing.
            computers, marbles = (1, 1) if self.counts["games"] % 4 < 2 else (0, 2)
            await table.open(*kind, computers=computers, marbles=marbles)

    async def _play_and_kill(self) -> str:
        (moment,) = self._random.choices(list(MOMENTS), WEIGHTS)
        players = [asyncio.create_task(game.table.play()) for game in self._games.values()]
        await asyncio.sleep(self._random.uniform(0, LONGEST_LIFE))
        if route := MOMENTS[moment]:
            self._stand_in.http.drop_next[route] = self._bot.kill
            try:
                await self._stand_in.until(lambda: not self._bot.alive, LONGEST_WAIT)
            except TimeoutError:
                moment = "at random"
            self._stand_in.http.drop_next.clear()
        self._bot.kill()
        for player in players:
            player.cancel()
        for player in players:
            with suppress(asyncio.CancelledError):
                await player
        for game in self._games.values():
            game.remember()
        return moment

    async def _recover(self, game: Witness) -> None:
        if self._random.random() < 0.5:
            await game.table.step()  # somebody presses before the bot has caught up
        await game.check()

    async def _finish(self, kind: tuple[str, str], *, play: bool = True) -> None:
        game = self._games.pop(kind)
        await (game.table.play() if play else game.table.step())
        game.remember()
        await game.check()
        record = await game.table.record() or b"{}"
        with self._records.open("ab") as file:
            file.write(record)
        self.counts["actions acknowledged"] += len(game.acknowledged)

    async def _examine(self) -> None:
        assert await self._bot.stop() == 0, "the bot did not stop cleanly"
        for arguments in (["doctor"], ["verify", self._records.name]):
            code, output = await self._bot.command(*arguments)
            assert code == 0, f"{arguments[0]} failed: {output}"
        errors = [line for line in self._bot.log.splitlines() if " ERROR " in line]
        assert not (problems := self._stand_in.tally.problems() + errors), problems
        async with inspecting(self._database) as inspection:
            store = inspection.store
            for witness in self._witnesses:
                game_id = await store.games.latest_in(witness.table.channel.id)
                saved = await store.games.load(game_id or 0)
                log = []
                if saved and isinstance(stage := saved.session.stage, Begun):
                    rules = stage.game.rules
                    log = list(await store.log.entries(saved.session.id, rules, 0, sys.maxsize))
                witness.check_log(log)


async def run_kill_test(kills: int, seed: int, *, finish: bool) -> None:
    with TemporaryDirectory() as folder:
        async with (
            StandIn(speed=SPEED, answer_seconds=20) as stand_in,
            BotProcess(stand_in, Path(folder)) as bot,
        ):
            test = KillTest(stand_in, bot, Path(folder), seed)
            try:
                await asyncio.wait_for(test.run(kills, finish=finish), 120 + 4 * kills)
            except Exception:
                print(f"The bot's log ends:\n{bot.log[-1500:]}")
                raise
            finally:
                print(*(f"{what}: {n}" for what, n in sorted(test.counts.items())), sep="\n")
    print(f"requests: {len(stand_in.tally.entries)}")
    print(f"refused, by code (0 is dropped): {dict(stand_in.tally.refusals())}")


def main(
    kills: Annotated[int, typer.Argument(min=1)],
    seed: int = 0,
    finish: Annotated[bool, typer.Option(help="Play the last games to their ends.")] = True,
) -> None:
    """Kill the bot so many times in the middle of games. Exit 1 at the first fault."""
    asyncio.run(run_kill_test(kills, seed, finish=finish))
    print("There was no fault.")


if __name__ == "__main__":
    typer.run(main)
