"""The SQL and processor time of a move, and the most memory, of the real `fasttrack run`.

The bot has a process of its own, so nothing of the stand-in's is counted.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice, product
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import psutil

from bot.app import PERMISSIONS
from tools.bench.figure import Figure, at_most, ratio
from tools.bench.meter import Meter, run_metered
from tools.stand_in import TOKEN, SimulatedChannel, SimulatedPerson, StandIn
from tools.stand_in.table import ChannelTable

KINDS = list(product(("magnetic", "dice", "classic"), range(2, 7)))  # the rules and the seats
LANGUAGES = ("en", "de", "es", "fr", "nl", "pt-BR")
SPEED = 1000  # of the rate limits, so that nothing waits for them
WARM_UP = 10  # moves
QUIET_SECONDS = 0.1  # with no SQL, after which the bot is taken to be done with a move

MOST_PRESSED, MOST_TYPED = 12, 18
MOST_OF_A_PICTURE = 0.8
MOST_MB = 200


class MeteredBot:
    def __init__(self, stand_in: StandIn, meter: Meter, process: psutil.Process) -> None:
        self.stand_in = stand_in
        self.meter = meter
        self.process = process
        self.most_mb = 0.0

    async def watch_memory(self) -> None:
        while True:
            self.most_mb = max(self.most_mb, self.process.memory_info().rss / 1e6)
            await asyncio.sleep(0.02)

    async def settle(self) -> int:
        """Wait until the bot is quiet, and give its SQL statements since it last was."""
        seen = None
        while seen != self.meter.statements:
            seen = self.meter.statements
            await asyncio.sleep(QUIET_SECONDS)
        statements, self.meter.statements = self.meter.statements, 0
        return int(statements)

    def processor_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def add_club(self, people: int) -> tuple[SimulatedChannel, list[SimulatedPerson]]:
        server = self.stand_in.add_server(permissions=PERMISSIONS)
        rights = {"manage_guild": True, "create_public_threads": True}
        members = [server.add_person(f"Player{n}", **rights) for n in range(people)]
        return server.add_channel(), members


@asynccontextmanager
async def metered_bot() -> AsyncIterator[MeteredBot]:
    context = get_context("spawn")
    meter = context.RawValue(Meter)
    with TemporaryDirectory() as folder:
        async with StandIn(speed=SPEED, answer_seconds=20) as stand_in:
            arguments = (meter, stand_in.url, TOKEN, Path(folder))
            child = context.Process(target=run_metered, args=arguments)
            child.start()
            bot = MeteredBot(stand_in, meter, psutil.Process(child.pid))
            watching = asyncio.create_task(bot.watch_memory())
            try:
                await stand_in.until(lambda: stand_in.gateway.connected)
                yield bot
            finally:
                watching.cancel()
                child.kill()
                child.join()


def figures(moves: int = 40, games: int = 75, league: int = 128) -> list[Figure]:
    return [*asyncio.run(move_figures(moves)), asyncio.run(memory_figure(games, league))]


async def move_figures(moves: int) -> list[Figure]:
    async def move(*, typed: bool = False) -> int:
        await table.step(typed=typed)
        return await bot.settle()

    async with metered_bot() as bot:
        table = ChannelTable(bot.stand_in, *bot.add_club(4))
        # The rest of a move is weighed against a still picture.
        settings = await table.people[0].run(
            table.channel, "fasttrack-admin settings", motion=False
        )
        await settings.page()
        await table.open("magnetic", "live", marbles=4)
        for _ in range(WARM_UP):
            await move()

        began, bot.meter.drawing_seconds = bot.processor_seconds(), 0
        pressed = mean([await move() for _ in range(moves)])
        picture_ms = 1000 * bot.meter.drawing_seconds / moves
        rest_ms = 1000 * (bot.processor_seconds() - began) / moves - picture_ms
        typed = mean([await move(typed=True) for _ in range(moves)])
        channel, (talker,) = bot.add_club(1)
        await bot.settle()
        for _ in range(moves):
            talker.say(channel, "hello")
        chat = await bot.settle()
    sql, rest = "SQL statements for", "processor time of an action apart from its picture"
    return [
        at_most(f"{sql} a pressed move, mean of {moves}", pressed, MOST_PRESSED, "{:.1f}"),
        at_most(f"{sql} a typed move, mean of {moves}", typed, MOST_TYPED, "{:.1f}"),
        at_most(f"{sql} {moves} messages in a channel with no open game", chat, 0, "{}"),
        ratio(rest, rest_ms, picture_ms, "ms", "for a still picture", MOST_OF_A_PICTURE),
    ]


async def memory_figure(games: int, league: int) -> Figure:
    async with metered_bot() as bot:
        tables = islice(zip(cycle(KINDS), cycle(LANGUAGES)), games)
        for (rules, seats), language in tables:
            await play_short_game(bot, rules, seats, language)
        before = f"{bot.most_mb:.0f} MB before the league"
        await start_league(bot, league)
    what = f"most memory after {games} short games and a league of {league}"
    return at_most(what, bot.most_mb, MOST_MB, "{:.0f} MB", before)


async def play_short_game(bot: MeteredBot, rules: str, seats: int, language: str) -> None:
    channel, people = bot.add_club(2)
    await (await people[0].run(channel, "fasttrack-admin settings", language=language)).page()
    table = ChannelTable(bot.stand_in, channel, people)
    await table.open(rules, "live", computers=seats - len(people))
    await table.play()


async def start_league(bot: MeteredBot, entrants: int) -> None:
    """Until every table of its first round has its board."""
    channel, people = bot.add_club(entrants)
    await people[0].run(channel, "fasttrack league new", name="Cup", table_size=4)
    for person in people:
        sign_up = await channel.shows("Join")
        await (await person.press(sign_up, sign_up.verbs["league_join"])).page()
    await people[0].press(sign_up, sign_up.verbs["league_start"])

    def boards() -> int:
        return sum(any(each.files for each in thread.messages) for thread in channel.threads)

    await bot.stand_in.until(lambda: boards() == ceil(entrants / 4), seconds=120)
