"""The host and the runner with no Discord: a clock to turn by hand, and posts kept in a list."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

from bot.heartbeat import BEAT
from bot.host import Host
from bot.posts.post import Post
from bot.runner import Runner, Undelivered
from bot.session import lobby, play
from bot.session.base import Person
from bot.session.hand import Held
from bot.session.options import Options
from bot.session.state import Agent, Entry
from bot.session.tips import give_tips
from bot.store.database import Database
from engine import Deal, Help, MakeMove, PlayCard, TakeDraw, apply, new_game, read_case
from engine.game import Phase
from engine.hand import reshuffled
from engine.notation import read_card

PEOPLE = ANN, BOB, CAT, DAN, EVE = [
    Person(id=number, name=name)
    for number, name in enumerate(("Ann", "Bob", "Cat", "Dan", "Eve"), 1)
]
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


class Call(NamedTuple):
    kind: str
    at: datetime
    message_id: int
    post: Post | None = None


class CountingCourier:
    def __init__(self, now):
        self.calls = []
        self.nonces = []
        self.fault = None
        self._now = now
        self._ids = count(1)

    async def send(self, channel_id, post, nonce):
        self.nonces.append(nonce)
        return self._call("send", next(self._ids), post)

    async def edit(self, channel_id, message_id, post):
        self._call("edit", message_id, post)

    async def delete(self, channel_id, message_id):
        self._call("delete", message_id)

    async def whisper(self, user_id, text):
        self._call("whisper", user_id)
        return True

    def _call(self, kind, message_id, post=None):
        if self.fault is not None and post is not None:
            raise Undelivered(self.fault)
        self.calls.append(Call(kind, self._now(), message_id, post))
        return message_id


class Table:
    def __init__(self, path, pause=timedelta()):
        self.now = NOON
        self.host = Host(Database(path), lambda: self.now, pause)
        self.courier = CountingCourier(lambda: self.now)
        self.runner = Runner(self.host, self.courier)
        self.session = None
        self.random = Random(1)
        self._channels = count(1)

    async def __aenter__(self):
        await self.host.database.open()
        await self.host.set_connected(True)
        return self

    async def __aexit__(self, *error):
        await self.host.database.close()

    @property
    def post(self):
        return next(call.post for call in reversed(self.courier.calls) if call.post)

    @property
    def pings(self):
        """Each ping so far, as (when, to whom)."""
        sent = [call for call in self.courier.calls if call.kind == "send"]
        return [(call.at, user) for call in sent for user in dict.fromkeys(call.post.pings)]

    @property
    def awaited(self):
        return next(iter(self.session.awaited.values()))

    @property
    def other(self):
        return BOB if self.awaited == ANN else ANN

    async def open(self, people=2, computers=0, **options):
        channel_id = next(self._channels)
        self.session = await self.host.open_lobby(1, channel_id, None, ANN, Options(**options))
        async with self.changing() as session:
            for person in PEOPLE[1:people]:
                lobby.join(session, person)
            for _ in range(computers):
                lobby.add_computer(session, ANN)

    async def start(self, *args, **options):
        await self.open(*args, **options)
        await self.do(lobby.start, ANN)

    @asynccontextmanager
    async def changing(self):
        async with self.host.changing(self.session.id, *(p.id for p in PEOPLE)) as session:
            yield session
        await self.run()

    async def do(self, change, *args, **keywords):
        async with self.changing() as session:
            return change(session, *args, **keywords)

    @asynccontextmanager
    async def profile(self, person):
        async with self.host.changing_profile(person.id) as profile:
            yield profile
        if self.session is not None:
            await self.run()

    async def run(self):
        self.session = await self.runner.start(self.session.id)
        assert self.session is not None

    async def wait(self, span):
        """Let time pass as the scheduler would, with the bot up."""
        end = self.now + span
        while True:
            async with self.host.database.transaction() as tables:
                soonest = await tables.soonest(1)
                due = soonest[0][1] if soonest else end + BEAT
                while self.now < min(due, end):
                    self.now = min(due, end, self.now + BEAT)
                    await self.host.heartbeat.beat(tables, self.now)
            if due > end:
                return
            await self.run()

    async def step(self):
        """Whoever is waited for does any one thing."""
        session, person = self.session, self.awaited
        colour = next(iter(session.awaited))
        game = session.game
        match self.random.choice(game.choices(colour) or [None]):
            case None:
                await self.do(play.draw, person, session.number)
            case Help(teammate=teammate):
                await self.do(play.draw, person, session.number, teammate)
            case MakeMove(move=move):
                await self.do(play.move, person, session.number, str(move))
            case PlayCard(playing=playing, card=card, move=move):
                await self.do(play.move, person, session.number, f"{Held(card, playing)}/{move}")
            case throw:
                await self.do(play.throw, person, game.contest.round, [colour], throw.shape)

    async def play_until(self, reached):
        while not reached(self.session):
            await self.step()

    async def set_position(self, case, hand=""):
        await set_position(self.host, self.session.id, case, hand)
        await self.run()


def game_of(text):
    """The game of a case, just before its draw and just after."""
    case = read_case(text)
    before = replace(new_game(case.rules, case.colour), position=case.position)
    draw = TakeDraw(case.colour, case.draw)
    return before, draw, apply(before, draw)[0]


async def set_position(host, game_id, case, hand=""):
    """Jump a game to a case. The log goes on from a checkpoint, so its record will not replay.

    With a `hand`, the case's card is dealt last, to those four.
    """
    async with host.changing(game_id) as session:
        if hand:
            before, action = dealing(session.game, read_case(case), hand)
            game = apply(before, action)[0]
        else:
            before, action, game = game_of(case)
        session.snapshot, session.number = game, session.number + 1
        session.new_entries.append(
            Entry(session.number, str(action), Agent.BOT, session.now, before)
        )
        give_tips(session, before, action)


def dealing(game, case, hand):
    hands, decks = list(game.hands), list(game.decks)
    hands[case.colour] = tuple(map(read_card, hand.split()))
    decks[case.colour] = reshuffled(hands[case.colour])
    changes = {"turn": case.colour, "playing": case.colour, "phase": Phase.DEAL, "extra": False}
    before = game.but(position=case.position, hands=tuple(hands), decks=tuple(decks), **changes)
    return before, Deal(case.colour, case.draw)
