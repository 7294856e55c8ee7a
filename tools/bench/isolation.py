"""One game, server or person never holds up another. Here the clock runs, as pacing needs it."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bot.posting.reports import Repost
from bot.session.commands.lobby import CloseLobby
from bot.session.options import Options, Pace
from bot.session.reminding import REMIND_AT
from engine.presets import PRESETS
from tools.bench.crowd import Crowd, DrawingTransport, Population, SeededOptions, populate
from tools.bench.figure import Figure, ratio
from tools.bench.measures import milliseconds, until
from tools.offline_table import ANN, Call
from tools.seeded_table import seeded_table

OVER_DAYS = Options(pace=Pace.DAYS)
PLAYS = 10
GAP = 0.15  # seconds between timed posts, so that they do not queue behind each other
OTHER_SERVER = 2
REQUESTS_A_SECOND = 50
MOST_RATIO = 2
SLOW_CODES, SLOW_CODE = 4, "die/1=enter+out/2=f1+b13/3=b3/4=b4/5=b5/6=b6"

_ratio = partial(ratio, most=MOST_RATIO)


def figures(hung: int = 200, reminders: int = 2_000, timed: int = 30) -> Iterator[Figure]:
    with TemporaryDirectory() as name:

        def games(label: str, size: int) -> Population:
            return populate(Path(name) / label, size + 1, [SeededOptions(OVER_DAYS, 0)], PLAYS)

        yield asyncio.run(hung_figure(games("hung.db", hung + timed), hung))
        yield asyncio.run(trials_figure(timed))
        yield from asyncio.run(reminder_figures(games("due.db", reminders + 2 * timed), reminders))


class RealTimeCrowd(Crowd):
    """A crowd whose clock runs at the real speed."""

    @property
    def now(self) -> datetime:
        return self._set_to + timedelta(seconds=perf_counter() - self._set_at)

    @now.setter
    def now(self, moment: datetime) -> None:
        self._set_to, self._set_at = moment, perf_counter()

    async def skip_to(self, moment: datetime) -> None:
        self.games.uptime.alarm = None  # or the scheduler would seem to have overslept
        await super().skip_to(moment)


class SlowTransport(DrawingTransport):
    """Requests wait for Discord's global limit, as discord.py makes them, and some for ever."""

    def __init__(self, hung: Sequence[int] = ()) -> None:
        super().__init__()
        self.hanging: set[int] = set()
        self.answered: Counter[int] = Counter()  # by destination
        self._hung = hung
        self._turns = deque([float("-inf")] * REQUESTS_A_SECOND, REQUESTS_A_SECOND)

    async def take(self, call: Call) -> None:
        await super().take(call)
        if call.kind == "edit":  # as the reply to a press, which no limit counts
            return
        self._turns.append(max(perf_counter(), self._turns[0] + 1))
        await asyncio.sleep(self._turns[-1] - perf_counter())
        if call.destination in self._hung:
            self.hanging.add(call.destination)
            await asyncio.Event().wait()
        self.answered[call.destination] += 1


async def hung_figure(population: Population, hung: int) -> Figure:
    """The posts are left to the scheduler, as those that nobody pressed for are."""
    slow, others = population.ids[:hung], population.ids[hung:]  # each is its channel's id too
    transport = SlowTransport(slow)

    async def post(game_id: int) -> None:
        before = transport.answered[game_id]
        await crowd.games.run(game_id, Repost())
        await until(lambda: transport.answered[game_id] > before)

    async def usual_ms() -> float:
        times = []
        for game_id in others:
            await asyncio.sleep(GAP)
            times.append(await milliseconds(post(game_id)))
        return median(times)

    async with RealTimeCrowd(population, transport) as crowd:
        alone = await usual_ms()
        for game_id in slow:
            await crowd.games.run(game_id, Repost())
        await until(lambda: len(transport.hanging) == hung)
        beside = await usual_ms()
    return _ratio(f"another channel's post, {hung:,} hung", beside, alone, "ms", "with none")


async def trials_figure(timed: int) -> Figure:
    """From opening a lobby with a preset's rules to its post, beside another server's trials."""
    preset = Options(PRESETS[1].code)

    async def lobby_ms(trials: Sequence[asyncio.Task[object]] = ()) -> float:
        times: list[float] = []
        while len(times) < timed and not any(each.done() for each in trials):
            times.append(await milliseconds(table.open(preset, people=1)))
            await table.do(CloseLobby(ANN, moderator=False))
        return median(times)

    async with seeded_table(0) as table:
        alone = await lobby_ms()
        codes = (Options(f"{SLOW_CODE}/mercy={n}").rules_for(6) for n in range(2, 2 + SLOW_CODES))
        slow = [asyncio.create_task(table.games.trials.of(OTHER_SERVER, each)) for each in codes]
        beside = await lobby_ms(slow)
        for task in slow:
            task.cancel()
    return _ratio(f"a preset's lobby, beside {SLOW_CODES} slow codes", beside, alone, "ms", "alone")


async def reminder_figures(population: Population, reminders: int) -> list[Figure]:
    due, others = population.ids[:reminders], population.ids[reminders:]
    transport, limit = SlowTransport(), OVER_DAYS.clock
    assert limit is not None
    async with RealTimeCrowd(Population(population.path, others), transport) as crowd:

        async def press_ms() -> float:
            await asyncio.sleep(2 * GAP)
            return await crowd.act()

        # Each of the others begins a new turn later on, so that it is not reminded too.
        await crowd.skip_to(crowd.now + limit * REMIND_AT / 2)
        for _ in others:
            await crowd.act()
        await asyncio.sleep(1)
        alone = median([await press_ms() for _ in others[::2]])

        await crowd.skip_to(crowd.now + limit * REMIND_AT / 2)
        began, meanwhile = perf_counter(), []
        while not all(transport.answered[game_id] for game_id in due):
            meanwhile.append(await press_ms())
        await until(lambda: not crowd.runtime.outbox.tasks.running)
        seconds = perf_counter() - began
    requests = sum(transport.answered[game_id] for game_id in due)
    allowed = f"for {requests:,} requests at {REQUESTS_A_SECOND} a second"
    what = f"{reminders:,} reminders due together"
    press = _ratio("a press meanwhile", median(meanwhile), alone, "ms", "alone")
    return [
        _ratio(what, seconds, requests / REQUESTS_A_SECOND, "s", allowed),
        press.adding(f"longest {max(meanwhile):.0f} ms"),
    ]
