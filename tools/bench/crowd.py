"""A database of many open games, and the bot below Discord at work on it."""

import asyncio
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from random import Random
from time import time_ns
from typing import NamedTuple, Self

from bot.client.drawing import Drawing
from bot.people.person import Person
from bot.session.commands.base import Command
from bot.session.options import Options
from tools.bench.measures import milliseconds, until
from tools.offline_table import NOON, Call, OfflineTable, RecordingTransport, any_press
from tools.seeded_table import seeded

# The start of each person's id and name, by which a copy of a game finds and changes them.
ID_PREFIX = 777_000_000_000
SEATS = 4


class SeededOptions(NamedTuple):
    options: Options
    seed: int


class Population(NamedTuple):
    path: Path
    ids: Sequence[int] = ()  # of the copies
    originals: Sequence[SeededOptions] = ()


class QuickTable(OfflineTable):
    """Once a game is under way it posts nothing, which makes setting up quick."""

    async def begin(self, setup: SeededOptions, prefix: int = ID_PREFIX) -> None:
        self.random = Random(setup.seed)
        self.club = [Person(prefix * 10 + seat, f"P{prefix}") for seat in range(SEATS)]
        with seeded(setup.seed):
            await self.start(setup.options, SEATS)

    async def step(self) -> None:
        press = any_press(self.playing, self.random)
        self.session = (await self.games.run(self.session.id, press)).session
        if self.over or not self.playing.awaited:
            await self.run()

    def reached(self, plays: int) -> bool:
        return self.over or sum(self.game.draws_taken) >= plays


async def play_originals(
    path: Path, setups: Iterable[SeededOptions], plays: int
) -> dict[int, SeededOptions]:
    """Four-person games, played this far, by id. One that ends sooner takes the next seed."""
    originals = {}
    async with QuickTable(path) as table:
        for options, first_seed in setups:
            for seed in count(first_seed):
                await table.begin(SeededOptions(options, seed))
                await table.play_until(lambda: table.reached(plays))
                if not table.over:
                    break
            originals[table.session.id] = SeededOptions(options, seed)
        for game_id in originals:  # only now, as one game's tips make its people's others due
            await table.turn_to(game_id)
            await table.run()
    return originals


def populate(path: Path, size: int, setups: Iterable[SeededOptions], plays: int) -> Population:
    """Play a game of each set-up this far, and copy those, logs and all, to make this many."""
    originals = asyncio.run(play_originals(path, setups, plays))
    # Each copy has a channel and people of its own, so that no cache is flattered.
    moved = "json_set(session, '$.id', new, '$.place.channel_id', new)"
    changed = {
        "user_id": "user_id + new * 10",
        "session": f"replace({moved}, {ID_PREFIX}, {ID_PREFIX} + new)",
    }
    with closing(sqlite3.connect(path)) as db, db:
        tables = ("log", "players", "standing_messages")
        ids = copy_games(db, list(originals), size - len(originals), tables, changed)
        db.execute("INSERT INTO profiles SELECT user_id + new * 10, profile FROM copies, profiles")
    return Population(path, ids, list(originals.values()))


def copy_games(
    db: sqlite3.Connection,
    originals: Sequence[int],
    copies: int,
    tables: Sequence[str],
    changed: Mapping[str, str],
) -> range:
    """With their rows in these tables. `changed` has SQL for columns, in which `new` is the id."""
    db.execute("PRAGMA journal_mode = OFF")
    ((last,),) = db.execute("SELECT max(id) FROM games")
    ids = range(last + 1, last + 1 + copies)
    db.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old INTEGER)")
    db.executemany(
        "INSERT INTO copies VALUES (?, ?)", ((new, originals[new % len(originals)]) for new in ids)
    )
    changed = {**dict.fromkeys(("id", "game_id", "channel_id"), "new"), **changed}
    for table, key in {"games": "id", **dict.fromkeys(tables, "game_id")}.items():
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(changed.get(column, column) for column in columns)
        db.execute(
            f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {key} = old"
        )
    return ids


class DrawingTransport(RecordingTransport):
    """It builds each message as the real one does, pictures included, and keeps none."""

    def __init__(self, draw_every: int = 1, *, motion: bool = True) -> None:
        super().__init__(lambda: NOON)
        self.pressed: set[int] = set()  # the channels in which a press is being answered
        self._pictures = Drawing()
        self._motion = motion
        self._drawing = cycle([True] + [False] * (draw_every - 1))
        self._ids = count(time_ns())  # so that no id is one that an earlier crowd gave

    async def take(self, call: Call) -> None:
        self.nonces.clear()
        if call.page.text and next(self._drawing):
            page, pressed = call.page.still_unless(self._motion), call.destination in self.pressed
            (await self._pictures.prepare(page, pressed=pressed)).to_send()


class Crowd(OfflineTable):
    """The real scheduler runs. The clock stands still, so the only work is that of the actions."""

    discord: DrawingTransport

    def __init__(self, population: Population, transport: DrawingTransport | None = None) -> None:
        super().__init__(population.path, transport=transport or DrawingTransport())
        self._ids = population.ids
        self._turns = count()

    async def __aenter__(self) -> Self:
        await self.client.__aenter__()
        await self.runtime.start()
        await self.runtime.set_connected(True)
        await until(lambda: self.runtime.scheduler.rounds)
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.runtime.finish(1)
        await self.runtime.stop()
        await self.client.close()

    async def choose(self) -> tuple[int, Command]:
        """A press in the next game."""
        for _ in self._ids:
            # A prime stride visits games all over the file, and each kind in turn.
            await self.turn_to(self._ids[next(self._turns) * 7919 % len(self._ids)])
            if not self.over:
                return self.session.id, any_press(self.playing, self.random)
        raise LookupError("every game is over")

    async def press(self, game_id: int, command: Command) -> None:
        """What a request does, until its board is delivered. Like one, it needs its own task."""
        self.runtime.admit()
        channel_id = (await self.games.run(game_id, command)).session.place.channel_id
        self.discord.pressed.add(channel_id)
        assert await self.runtime.catch_up(game_id) is not None
        self.discord.pressed.discard(channel_id)

    async def act(self) -> float:
        """Press in the next game, and give the milliseconds that the press took."""
        return await milliseconds(asyncio.create_task(self.press(*await self.choose())))
