"""What many open games cost: time, stalls of the event loop, memory, start-up and disk.

Actions go through the real session, store, scheduler, outbox, pages and renderer, and each commit
is flushed to the disk. Messages are built, and not sent.
"""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from bot.operations.serving import shorten_collections
from bot.session.options import Options, Pace
from engine.rulesets import RULE_SETS
from tools.bench.crowd import (
    ID_PREFIX,
    Crowd,
    DrawingTransport,
    Population,
    QuickTable,
    SeededOptions,
    populate,
)
from tools.bench.figure import Figure, at_least, at_most, ratio
from tools.bench.measures import in_a_new_process, longest_stall_ms, resident_megabytes

EARLY = 10  # plays
LONG_GAMES = ("magnetic", "dice")  # a game played from hands is nearly always over by play 400
AT_ONCE = 8
PACED_RATE = 50
STARTS = 3
POSTS_FOR_A_PICTURE = 10  # in the long run, which about halves its time

MOST_RATIO = 1.3
LONGEST_STALL_MS = 50
LEAST_OF_STILL = 0.9  # of the actions that are finished with motion off
MOST_GROWTH = 1.05
MOST_KB = 30

_ratio = partial(ratio, most=MOST_RATIO)


def figures(
    few: int = 1_000,
    some: int = 10_000,
    many: int = 100_000,
    late: int = 400,  # plays
    timed: int = 120,  # actions
    seconds: int = 10,  # at the paced rate
    actions: int = 5_000,  # of the long run
    grown: int = 16,  # games that are really played until late
) -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)

        late_crowd = populate(folder / "late.db", few, setups_of(LONG_GAMES), late)
        lasting = late_crowd.originals
        crowds = {"late": late_crowd, "early": populate(folder / "early.db", few, lasting, EARLY)}
        for label, size in {"few": few, "some": some, "many": many}.items():
            crowds[label] = populate(folder / f"{label}.db", size, setups_of(RULE_SETS), EARLY)

        ms = asyncio.run(mean_action_ms(crowds, timed))
        for label, size in {"some": some, "many": many}.items():
            yield _ratio(f"an action at {size:,} games", ms[label], ms["few"], "ms", f"at {few:,}")
        yield _ratio(f"an action at play {late}", ms["late"], ms["early"], "ms", f"at play {EARLY}")
        yield from rush_figures(crowds["many"], timed // 2, seconds)
        yield from size_figures(Population(folder / "none.db"), crowds["many"], many)
        yield in_a_new_process(partial(growth_figure, crowds["many"], actions))
        yield disk_figure(folder / "grown.db", list(islice(cycle(lasting), grown)), late)


class Rush(NamedTuple):
    finished: float  # actions a second
    stall_ms: float
    idle_stall_ms: float


def setups_of(rule_sets: Iterable[str]) -> list[SeededOptions]:
    return [SeededOptions(Options(rules, pace), 0) for rules, pace in product(rule_sets, Pace)]


async def mean_action_ms(crowds: Mapping[str, Population], timed: int) -> dict[str, float]:
    """The crowds take turns, so that whatever else the machine does falls on all alike."""
    async with AsyncExitStack() as stack:
        opened = {name: await stack.enter_async_context(Crowd(c)) for name, c in crowds.items()}
        times: dict[str, list[float]] = {name: [] for name in crowds}
        for _ in range(timed + timed // 4):  # the first are a warm-up
            for name, crowd in opened.items():
                times[name].append(await crowd.act())
    return {name: mean(each[-timed:]) for name, each in times.items()}


def rush_figures(many: Population, warm_up: int, seconds: int) -> Iterator[Figure]:
    still, moving = (
        in_a_new_process(partial(rush, many, warm_up, seconds, motion=each))
        for each in (False, True)
    )
    what = f"actions finished when {PACED_RATE} a second are offered"
    baseline = f"{still.finished:.1f} a second with motion off"
    figure = at_least(what, moving.finished / still.finished, LEAST_OF_STILL, "{:.2f}", baseline)
    yield figure.adding(f"{moving.finished:.1f} a second")
    baseline = (
        f"{still.stall_ms:.0f} ms with motion off, {moving.idle_stall_ms:.0f} ms with no actions"
    )
    yield at_most(
        "longest stall meanwhile", moving.stall_ms, LONGEST_STALL_MS, "{:.0f} ms", baseline
    )


async def rush(many: Population, warm_up: int, seconds: int, *, motion: bool) -> Rush:
    async with Crowd(many, DrawingTransport(motion=motion)) as crowd:
        shorten_collections()
        await act_at_full_speed(crowd, warm_up)
        idle = await longest_stall_ms(asyncio.sleep(seconds / 3))
        began = perf_counter()
        stall = await longest_stall_ms(act_at_a_steady_rate(crowd, seconds))
        return Rush(PACED_RATE * seconds / (perf_counter() - began), stall, idle)


async def act_at_full_speed(crowd: Crowd, actions: int) -> None:
    async def one_after_another() -> None:
        for _ in range(actions // AT_ONCE):
            await crowd.act()

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


async def act_at_a_steady_rate(crowd: Crowd, seconds: int) -> None:
    began = perf_counter()
    async with asyncio.TaskGroup() as presses:
        for number in range(PACED_RATE * seconds):
            await asyncio.sleep(began + number / PACED_RATE - perf_counter())
            presses.create_task(crowd.act())


def size_figures(none: Population, many: Population, size: int) -> Iterator[Figure]:
    starts = [(*start_up_ms_and_mb(none), *start_up_ms_and_mb(many)) for _ in range(STARTS)]
    empty_ms, empty_mb, ms, mb = (median(each) for each in zip(*starts, strict=True))
    yield _ratio(f"start-up at {size:,} games", ms, empty_ms, "ms", "with none")
    yield _ratio(f"memory once started, {size:,} games", mb, empty_mb, "MB", "with none")


def start_up_ms_and_mb(population: Population) -> tuple[float, float]:
    began = perf_counter()
    megabytes = in_a_new_process(partial(megabytes_once_started, population))
    return 1000 * (perf_counter() - began), megabytes


async def megabytes_once_started(population: Population) -> float:
    async with Crowd(population):
        return resident_megabytes()


async def growth_figure(population: Population, actions: int) -> Figure:
    warm_up = actions // 5
    async with Crowd(population, DrawingTransport(POSTS_FOR_A_PICTURE)) as crowd:
        await act_at_full_speed(crowd, warm_up)
        warm = resident_megabytes()
        await act_at_full_speed(crowd, actions - warm_up)
        last = resident_megabytes()
    what = f"memory after {actions:,} actions"
    return ratio(what, last, warm, "MB", f"after {warm_up:,}", MOST_GROWTH)


def disk_figure(path: Path, setups: Sequence[SeededOptions], plays: int) -> Figure:
    asyncio.run(play_side_by_side(path, [], plays))
    empty = path.stat().st_size
    asyncio.run(play_side_by_side(path, setups, plays))
    kilobytes = (path.stat().st_size - empty) / len(setups) / 1000
    what = f"disk for a game at play {plays}, mean of {len(setups)}"
    return at_most(what, kilobytes, MOST_KB, "{:.1f} KB")


async def play_side_by_side(path: Path, setups: Sequence[SeededOptions], plays: int) -> None:
    """Not copied, as rows that grow among others leave gaps in the file that copies would not."""
    async with QuickTable(path) as table:
        playing = []
        for number, setup in enumerate(setups):
            await table.begin(setup, ID_PREFIX + number)
            playing.append((table.session, table.random))
        while playing:
            table.session, table.random = playing.pop(0)
            await table.step()
            assert not table.over
            if table.reached(plays):
                await table.run()
            else:
                playing.append((table.session, table.random))
