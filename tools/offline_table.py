"""The whole bot below Discord: a clock to turn by hand, and its messages kept in a list."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple, Self

import discord

from bot.delivery.transport import Sent
from bot.people.person import Person
from bot.people.profile import Profile
from bot.posting.reports import Report
from bot.posting.standing_message import StandingMessage
from bot.runtime import Runtime
from bot.service.games import ChangedGame, Games
from bot.service.sight import ShutOut
from bot.service.uptime import BEAT
from bot.session.commands.base import Command
from bot.session.commands.lobby import AddComputer, Join, SetOptions, Start
from bot.session.commands.play import FlipOrRoll, MakeThrow, PlayMove
from bot.session.draw_view import spell
from bot.session.options import Options
from bot.session.state import Begun, Place, Playing, Session
from bot.session.table_view import SessionView, view_for
from bot.store.database import Database
from bot.store.time_repository import Work
from bot.ui.page import Page
from bot.ui.words import words_in
from engine.actions import Action, Help, MakeMove, PlayCard, Throw
from engine.game import Game

PEOPLE = ANN, BOB, CAT, DAN, EVE = [
    Person(10**17 + number, name)
    for number, name in enumerate(("Ann", "Bob", "Cat", "Dan", "Eve"), 1)
]
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
GUILD = 1


class Call(NamedTuple):
    kind: Literal["send", "edit", "delete", "direct", "add", "thread", "member"]
    at: datetime
    destination: int
    message_id: int
    page: Page = Page("")


class Departures(NamedTuple):
    """Everybody sees every channel, until they leave the server or are shut out."""

    user_id: int
    discord: "RecordingTransport"

    async def check(self, place: Place) -> None:
        await self.discord.take(Call("member", self.discord.now(), place.guild_id, self.user_id))
        if self.user_id in self.discord.departed:
            raise ShutOut("left-server")
        if self.user_id in self.discord.shut_out:
            raise ShutOut("shut-out")


class RecordingTransport:
    def __init__(self, now: Callable[[], datetime]) -> None:
        self.calls: list[Call] = []
        self.nonces: list[str] = []
        self.standing: dict[int, Call] = {}  # each message that has not been deleted, as it now is
        self.error: Exception | None = None  # raised by every send and edit, while it is set
        self.departed: set[int] = set()  # who has left the server
        self.shut_out: set[int] = set()  # who can see no channel
        self.now = now
        self._ids = count(1)

    async def take(self, call: Call) -> None:
        """Every request comes here."""
        if call.kind in ("send", "edit"):
            if self.error is not None:
                raise self.error
            self.standing[call.message_id] = call
        elif call.kind == "delete":
            self.standing.pop(call.message_id, None)
        self.calls.append(call)

    async def send(self, channel_id: int, page: Page, nonce: str) -> Sent:
        self.nonces.append(nonce)
        await self.take(call := Call("send", self.now(), channel_id, next(self._ids), page))
        return Sent.of(call.message_id, page)

    async def edit(self, channel_id: int, message_id: int, page: Page) -> None:
        await self.take(Call("edit", self.now(), channel_id, message_id, page))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.take(Call("delete", self.now(), channel_id, message_id))

    async def send_direct(self, user_id: int, page: Page, nonce: str) -> None:
        await self.take(Call("direct", self.now(), user_id, 0, page))

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self.take(Call("add", self.now(), thread_id, user_id))

    async def start_thread(self, channel_id: int, message_id: int, names: Sequence[str]) -> None:
        await self.take(Call("thread", self.now(), channel_id, message_id, Page(names[0])))

    async def is_private_thread(self, place: Place) -> bool:
        return False

    def sight_of(self, user_id: int) -> Departures:
        return Departures(user_id, self)


class OfflineTable:
    """It follows one game at a time: the latest that it opened, or any that it is turned to."""

    session: Session
    message: StandingMessage
    club: Sequence[Person] = PEOPLE  # who sit down, the host first

    def __init__(
        self,
        path: Path,
        pause: timedelta = timedelta(),
        transport: RecordingTransport | None = None,
    ) -> None:
        self.path, self.now, self.random = path, NOON, Random(1)
        self.discord = transport or RecordingTransport(lambda: self.now)
        self._pause, self._channels = pause, count(1)
        self._wire()

    def _wire(self) -> None:
        self.games = Games(Database(self.path), lambda: self.now, self._pause)
        self.client = discord.Client(intents=discord.Intents.none())  # for its events alone
        self.words = words_in("en")
        self.runtime = Runtime(self.games, self.discord, self.words, self.client)

    async def __aenter__(self) -> Self:
        await self.runtime.open()
        await self.games.uptime.set_connected(True)
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.games.database.close()

    async def restart(self, down_for: timedelta = timedelta()) -> None:
        """Stop with no warning, and lose all that was in memory."""
        await self.__aexit__()
        self.now += down_for
        self._wire()
        await self.__aenter__()
        await self.run()

    # How things stand

    @property
    def stage(self) -> Begun:
        assert isinstance(self.session.stage, Begun)
        return self.session.stage

    @property
    def playing(self) -> Playing:
        assert isinstance(self.session.stage, Playing)
        return self.session.stage

    @property
    def game(self) -> Game:
        return self.stage.game

    @property
    def over(self) -> bool:
        return not self.session.open

    @property
    def awaited(self) -> Person:
        return next(iter(self.playing.awaited.values()))

    @property
    def other(self) -> Person:
        return BOB if self.awaited == ANN else ANN

    @property
    def page(self) -> Page:
        """The lobby or the board, as the channel has it."""
        assert self.message.id is not None
        return self.discord.standing[self.message.id].page

    @property
    def pings(self) -> list[tuple[datetime, int]]:
        """Each ping so far: when, and to whom."""
        sent = (call for call in self.discord.calls if call.kind == "send")
        return [(call.at, user) for call in sent for user in dict.fromkeys(call.page.pings)]

    def view(self, reader: Person | None = None) -> SessionView:
        return view_for(self.session, reader.id if reader else None, self.message.id)

    # What people do

    async def open(self, options: Options, people: int = 2, computers: int = 0) -> None:
        host, *others = self.club[:people]
        opened = await self.games.open_lobby(Place(GUILD, next(self._channels)), host, options)
        self.session = opened.session
        # The host acts last, so they have seen who came and need no ping about it.
        for command in (*map(Join, others), *[AddComputer(host)] * computers, SetOptions(host, {})):
            await self.games.run(self.session.id, command)
        await self.run()

    async def start(self, options: Options, people: int = 2, computers: int = 0) -> None:
        await self.open(options, people, computers)
        await self.do(Start(self.club[0]))

    async def do(self, command: Command | Report) -> ChangedGame:
        outcome = await self.games.run(self.session.id, command)
        await self.run()
        return outcome

    async def play_again(self, person: Person, *, keep_playing: bool = False) -> None:
        """Press Rematch or Keep playing, and follow the table that it opens."""
        changed = await self.games.play_again(self.session.id, person, keep_playing=keep_playing)
        self.session = changed.session
        await self.run()

    async def change_profile(self, person: Person, change: Callable[[Profile], Profile]) -> None:
        await self.runtime.services.profiles.change(person.id, change)
        await self.run()

    async def step(self) -> None:
        """Whoever is waited for does any one thing."""
        await self.do(any_press(self.playing, self.random))

    async def play_until(self, reached: Callable[[], object]) -> None:
        while not reached():
            await self.step()

    # What the scheduler does

    async def due(self, work: Work) -> dict[int, datetime]:
        """When each game, league or destination is next due."""
        soonest = await self.games.database.read.times.soonest(200)
        return {each.key: each.at for each in reversed(soonest) if each.work is work}

    async def run(self) -> None:
        """Do all that is due, until nothing is. This game goes first, as after a press."""
        if hasattr(self, "session"):
            assert await self.runtime.catch_up(self.session.id) is not None
        for passes in count():
            assert passes < 1000, "something is for ever due"
            soonest = await self.games.database.read.times.soonest(200)
            if not (due := [each for each in soonest if each.at <= self.now]):
                break
            await asyncio.gather(*(self.runtime.tasks[work].start(key) for work, key, _ in due))
        if hasattr(self, "session"):
            await self.turn_to(self.session.id)

    async def turn_to(self, game_id: int) -> None:
        loaded = await self.games.load(game_id)
        self.session, self.message = loaded.current, loaded.message

    async def wait(self, span: timedelta) -> None:
        """Let time pass with the bot up."""
        end = self.now + span
        while self.now < end:
            soonest = await self.games.database.read.times.soonest(1)
            await self.skip_to(min([end, *(each.at for each in soonest)]))
            await self.run()

    async def skip_to(self, moment: datetime) -> None:
        """With a heartbeat all along, or the game clocks would leave it out."""
        while self.now < moment:
            self.now = min(moment, self.now + BEAT)
            self.games.uptime.beat()
        await self.games.uptime.store_beat()


def any_press(table: Playing, random: Random) -> Command:
    colour = next(iter(table.awaited))
    return press_for(table, random.choice(table.game.choices(colour) or (None,)))


def press_for(table: Playing, action: Action | None) -> Command:
    """The command with which the first person waited for takes this action, or else draws."""
    awaited, contest = next(iter(table.awaited.values())), table.game.contest
    person = next(each for each in table.people if each.id == awaited.id)  # a guest's owner
    match action:
        case MakeMove() | PlayCard():
            return PlayMove(person, table.number, spell(action))
        case Throw() if contest is not None:
            return MakeThrow(person, contest.round, (action.colour,), action.shape)
    return FlipOrRoll(person, table.number, action.teammate if isinstance(action, Help) else None)
