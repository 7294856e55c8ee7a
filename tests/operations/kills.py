"""Kill the bot outright in the middle of real games, again and again, and check each restart.

    python -m tests.operations.kills 500

A child process plays several games at once and delivers its posts to a file. Each choice follows
from the seed and the action number, so a game's log must match that of a twin which is never
killed: a lost move, a move made twice and a changed draw would each show.
"""

import asyncio
import copy
import json
import os
import pickle
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.operations.doctor import check_database
from bot.posts.board import board_post, story_start
from bot.runner import Runner
from bot.session import lobby
from bot.session.base import Refusal
from bot.session.options import Options
from tests.bot.table import ANN, BOB, Table

GAMES = {
    1: Options(rules="magnetic", pace="days", marbles=2),
    2: Options(rules="dice", pace="live", marbles=2),
    3: Options(rules="classic", pace="days", marbles=2),
}  # by id, which is also the channel's
LONGEST_LIFE = 0.08  # seconds, which is time for several actions


class Journal:
    """What the world outside the process has seen. Each line is written whole or not at all."""

    def __init__(self, folder):
        self._path = folder / "journal"
        self._path.touch()
        # A kill can still cut a write at the edge of a page.
        self.lines = [json.loads(line) for line in self._path.read_text().split("\n")[:-1]]
        os.truncate(self._path, self._path.read_bytes().rfind(b"\n") + 1)

    def write(self, *line):
        with self._path.open("a") as file:
            file.write(json.dumps(line) + "\n")
        self.lines.append(line)

    def of(self, kind, game_id):
        return [line[2:] for line in self.lines if (line[0], line[1]) == (kind, game_id)]

    def standing(self, channel_id):
        """The buttons of each message that the channel now holds."""
        shown = dict(self.of("shown", channel_id))
        sent = {message_id: buttons for _, message_id, buttons in self.of("sent", channel_id)}
        deleted = {message_id for (message_id,) in self.of("deleted", channel_id)}
        return {each: buttons for each, buttons in (sent | shown).items() if each not in deleted}


def buttons_of(post):
    return [str(button.order) for row in post.rows for button in row]


class FileCourier:
    """It honours nonces as Discord does, and its answer takes a moment to come back."""

    def __init__(self, journal):
        self._journal = journal

    async def send(self, channel_id, post, nonce):
        sent = {used: message_id for used, message_id, _ in self._journal.of("sent", channel_id)}
        if nonce not in sent:
            sent[nonce] = len(sent) + 1
            await self._deliver("sent", channel_id, nonce, sent[nonce], buttons_of(post))
        return sent[nonce]

    async def edit(self, channel_id, message_id, post):
        await self._deliver("shown", channel_id, message_id, buttons_of(post))

    async def delete(self, channel_id, message_id):
        await self._deliver("deleted", channel_id, message_id)

    async def _deliver(self, *line):
        self._journal.write(*line)
        await asyncio.sleep(0.001)


class WatchedTable(Table):
    def __init__(self, folder):
        super().__init__(folder / "games.db")
        self.journal = Journal(folder)
        self.runner = Runner(self.host, FileCourier(self.journal))

    async def do(self, *press):
        self.journal.write("pressed", self.session.id, pickle.dumps(press).hex())
        await super().do(*press)

    @asynccontextmanager
    async def changing(self):
        async with self.host.changing(self.session.id) as session:
            yield session
        for entry in session.new_entries:
            self.journal.write("acknowledged", session.id, entry.number, entry.action)
        await self.run()

    async def restart(self):
        """Only what the database says is due gets run, as by the scheduler."""
        async with self.host.database.transaction() as tables:
            due = [game for game, at in await tables.soonest(len(GAMES)) if at <= self.now]
        await asyncio.gather(*map(self.runner.start, due))

    async def play(self, game_id, until=sys.maxsize):
        own = copy.copy(self)
        own.session = await self.host.look(game_id)
        for (press,) in self.journal.of("pressed", game_id)[-1:]:
            with suppress(Refusal):  # whoever saw no answer presses again
                await own.do(*pickle.loads(bytes.fromhex(press)))
        while own.session.ended is None and own.session.number < until:
            own.random = Random(f"{own.session.seed} {own.session.number}")
            await own.step()

    async def log(self, game_id):
        async with self.host.database.transaction() as tables:
            entries = await tables.log(game_id, 0, sys.maxsize)
        return [(entry.action, entry.agent) for entry in entries]


async def deal(folder, seed):
    folder.mkdir()
    async with WatchedTable(folder) as table:
        for game_id, options in GAMES.items():
            await table.host.open_lobby(1, game_id, None, ANN, options.model_copy())
            await table.runner.start(game_id)
            async with table.host.changing(game_id) as session:
                session.seed = f"{seed:032x}{game_id:032x}"
                lobby.join(session, BOB)
                lobby.add_computer(session, ANN)
                lobby.start(session, ANN)


async def live(folder):
    async with WatchedTable(folder) as table:
        await table.restart()
        await asyncio.gather(*map(table.play, GAMES))


def run_and_kill(folder, seconds):
    """Whether the kill came before the games were over."""
    if (child := os.fork()) == 0:
        try:
            asyncio.run(live(folder))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    time.sleep(seconds)
    os.kill(child, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL)
    return code != 0


async def check(wreck, twins, tally):
    """Restart on a copy, so that the next child is killed while recovering, too."""
    with TemporaryDirectory() as copied:
        folder = shutil.copytree(wreck, Path(copied) / "wreck")
        async with WatchedTable(folder) as table, WatchedTable(twins) as twin:
            owed = [(await table.host.look(game_id)).board.owed for game_id in GAMES]
            tally["boards owed at a kill"] += sum(owed)
            await table.restart()
            await twin.restart()
            for game_id in GAMES:
                await check_game(table, twin, game_id)
        findings = await check_database(folder / "games.db", lambda total: nullcontext(int))
        assert all(finding.ok for finding in findings), findings


async def check_game(table, twin, game_id):
    session, log = await table.host.look(game_id), await table.log(game_id)
    for number, action in table.journal.of("acknowledged", game_id):
        assert number <= len(log), "an acknowledged move was lost"
        assert log[number - 1][0] == action, "an acknowledged move has changed"
    await twin.play(game_id, until=len(log))
    assert log == (await twin.log(game_id))[: len(log)], "the game differs from its twin"
    post = board_post(session, await table.host.story(session, story_start(session)))
    standing = table.journal.standing(game_id)
    del standing[int(session.salt)]  # the announcement stays
    wanted = {session.board.message_id: buttons_of(post)}
    assert standing == wanted, f"the channel shows {standing}, not {wanted}"


def torture(kills):
    tally, random = Counter(), Random()
    while tally["kills"] < kills:
        with TemporaryDirectory() as root:
            wreck, twins = Path(root) / "wreck", Path(root) / "twins"
            for folder in (wreck, twins):
                asyncio.run(deal(folder, tally["games finished"]))
            killed = True
            while killed and tally["kills"] < kills:
                killed = run_and_kill(wreck, random.uniform(0, LONGEST_LIFE))
                tally["kills"] += killed
                asyncio.run(check(wreck, twins, tally))
            tally["games finished"] += 0 if killed else len(GAMES)
            tally["actions acknowledged"] += sum(
                line[0] == "acknowledged" for line in Journal(wreck).lines
            )
    return tally


if __name__ == "__main__":
    print(", ".join(f"{what}: {count}" for what, count in torture(int(sys.argv[1])).items()))
