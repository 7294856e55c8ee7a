"""A database of many open games, and the bot below Discord at work on it."""

import asyncio
import copy
import sqlite3
from contextlib import closing, suppress
from itertools import count, product
from random import Random

import discord

from bot.chat.messages import Prepared
from bot.chat.scheduler import Scheduler
from bot.runner import Runner
from bot.session import lobby
from bot.session.base import Person
from bot.session.options import Options
from tests.bot.table import Table

STEM = 777_000_000_000  # of each person's id and name, where a copy can find and change it
PEOPLE = [Person(id=STEM * 10 + number, name=f"P{STEM}") for number in range(4)]


class Rehearsal(Table):
    """Once a game is under way it posts nothing, which makes setting up quick."""

    async def deal(self, options, seed):
        self.random = Random(seed)
        self.session = await self.host.open_lobby(1, next(self._channels), None, PEOPLE[0], options)
        async with self.host.changing(self.session.id, *(p.id for p in PEOPLE)) as session:
            session.seed = f"{seed:064x}"
            for person in PEOPLE[1:]:
                lobby.join(session, person)
            lobby.start(session, PEOPLE[0])
            lobby.begin(session, seed)  # a message's id would differ from one crowd to the next
        await self.run()

    async def run(self):
        self.session = await self.host.look(self.session.id)
        if not self.session.awaited:
            await super().run()


async def play_originals(path, rule_sets, plays, seeds=None):
    """One four-person game of each at each pace, played this far. Gives each game's id and seed."""
    originals = {}
    async with Rehearsal(path) as table:
        for index, (rules, pace) in enumerate(product(rule_sets, ("live", "days"))):
            for seed in [seeds[index]] if seeds else count():
                await table.deal(Options(rules=rules, pace=pace), seed)
                await table.play_until(lambda s: s.ended or sum(s.game.draws_taken) >= plays)
                if table.session.ended is None:
                    break
            await Table.run(table)
            originals[table.session.id] = seed
    return originals


def multiply(path, originals, games):
    """Copy the originals, logs and all, up to this many open games. Gives the copies' ids."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = OFF")
        ((last,),) = db.execute("SELECT max(id) FROM games")
        ids = range(last + 1, last + 1 + games - len(originals))
        db.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old INTEGER)")
        db.executemany(
            "INSERT INTO copies VALUES (?, ?)",
            ((new, originals[new % len(originals)]) for new in ids),
        )
        # Each copy has a channel and people of its own, so that no cache is flattered.
        changed = {
            **dict.fromkeys(("id", "game_id", "channel_id"), "new"),
            "user_id": "user_id + new * 10",
            "session": f"replace(json_set(session, '$.channel_id', new), {STEM}, {STEM} + new)",
        }
        db.execute("INSERT INTO profiles SELECT user_id + new * 10, profile FROM copies, profiles")
        for table, key in (("games", "id"), ("log", "game_id"), ("players", "game_id")):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            db.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {key} = old"
            )
    return ids


class DrawingCourier:
    """It builds each message as the real one does, pictures included, and only counts it."""

    def __init__(self, draw_every):
        self._draw_every = draw_every
        self._posts = count(10**9)

    async def send(self, channel_id, post, nonce=None):
        number = next(self._posts)
        if number % self._draw_every == 0:
            (await Prepared.of(post)).to_send()
        return number

    async def edit(self, channel_id, message_id, post):
        await self.send(channel_id, post)

    async def delete(self, channel_id, message_id):
        pass


class Crowd(Table):
    """The clock stands still, so the only work is that of the actions."""

    def __init__(self, path, ids, draw_every=1):
        super().__init__(path)
        self.runner = Runner(self.host, DrawingCourier(draw_every))
        self._client = discord.Client(intents=discord.Intents.none())  # for its events alone
        self.scheduler = Scheduler(self._client, self.host, self.runner)
        self._ids = ids
        self._turns = count()

    async def __aenter__(self):
        await self._client.__aenter__()
        await super().__aenter__()
        self._scheduling = asyncio.create_task(self.scheduler.run())
        while not self.scheduler.rounds:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return self

    async def __aexit__(self, *error):
        self._scheduling.cancel()
        with suppress(asyncio.CancelledError):
            await self._scheduling
        await super().__aexit__(*error)
        await self._client.close()

    async def run(self):
        assert await self.scheduler.attend(self.session.id) is not None

    async def act(self):
        """One press in the next game, until its board is delivered."""
        own = copy.copy(self)
        # A prime stride visits games all over the file, and each kind in turn.
        own.session = await self.host.look(self._ids[next(self._turns) * 7919 % len(self._ids)])
        await own.step()
