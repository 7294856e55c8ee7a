"""What many open games cost: time, stalls of the event loop, memory and start-up.

Actions go through the real host, store, scheduler, runner, posts and renderer, and each commit
is flushed to the disk. Deliveries are counted rather than sent.
"""

import asyncio
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from engine.rulesets import RULE_SETS
from tests.bench.crowd import Crowd, multiply, play_originals

SIZES = FEW, SOME, MANY = 1_000, 10_000, 100_000
EARLY, LATE = 10, 400  # plays
LONG_GAMES = ("magnetic", "dice")  # a game played from hands is nearly always over by then
WARM_UP, TIMED = 30, 120  # actions
SUSTAINED_SECONDS = 10
AT_ONCE = 8
PACED_RATE = 50
STARTS = 3
LONG_RUN = 5_000  # actions; `python -m tests.bench.load 50000` takes the ten minutes for more
LONG_RUN_DRAWS_EVERY = 10  # posts, which about halves its time

MOST_RATIO = 1.3
LEAST_RATE = 100
LONGEST_STALL = 0.05
MOST_MB = 150
MOST_GROWTH = 1.05


def figures(actions=LONG_RUN):
    with TemporaryDirectory() as folder:
        crowds = asyncio.run(build(Path(folder)))
        yield from time_figures(crowds)
        yield from speed_figures(crowds[MANY])
        yield from size_figures((Path(folder) / "none.db", ()), crowds[MANY])
        yield from long_run_figures(crowds[MANY], actions)


async def build(folder):
    """Each crowd's file and games. The late games are the early ones, played on."""
    crowds = {}

    async def add(name, size, *how):
        path = folder / f"{name}.db"
        originals = await play_originals(path, *how)
        crowds[name] = path, multiply(path, list(originals), size)
        return list(originals.values())

    seeds = await add("late", FEW, LONG_GAMES, LATE)
    await add("early", FEW, LONG_GAMES, EARLY, seeds)
    for size in SIZES:
        await add(size, size, RULE_SETS, EARLY)
    return crowds


def ratio_figure(what, figure, baseline, unit, against):
    return (
        what,
        f"{figure:.1f} {unit} ({figure / baseline:.2f} of baseline)",
        f"{baseline:.1f} {unit} {against}",
        f"at most {MOST_RATIO}",
        figure / baseline <= MOST_RATIO,
    )


def time_figures(crowds):
    ms = asyncio.run(mean_action_ms(crowds))
    for size in (SOME, MANY):
        yield ratio_figure(f"an action at {size:,} games", ms[size], ms[FEW], "ms", f"at {FEW:,}")
    yield ratio_figure(
        f"an action at play {LATE}", ms["late"], ms["early"], "ms", f"at play {EARLY}"
    )


async def mean_action_ms(crowds):
    """The crowds take turns, so that whatever else the machine does falls on all alike."""
    async with AsyncExitStack() as stack:
        opened = {name: await stack.enter_async_context(Crowd(*c)) for name, c in crowds.items()}
        times = {name: [] for name in crowds}
        for _ in range(WARM_UP + TIMED):
            for name, crowd in opened.items():
                began = perf_counter()
                await crowd.act()
                times[name].append(perf_counter() - began)
    return {name: 1000 * mean(seconds[WARM_UP:]) for name, seconds in times.items()}


def speed_figures(many):
    rate, idle_stall, stall = in_a_new_process(speeds, many)
    yield (
        f"actions a second with pictures, {MANY:,} games",
        f"{rate:.0f}",
        "25, all that Discord lets a bot post",
        f"at least {LEAST_RATE}",
        rate >= LEAST_RATE,
    )
    yield (
        f"longest stall at {PACED_RATE} actions a second",
        f"{stall * 1000:.0f} ms",
        f"{idle_stall * 1000:.0f} ms with no actions",
        f"at most {LONGEST_STALL * 1000:.0f} ms",
        stall <= LONGEST_STALL,
    )


async def speeds(path, ids):
    async with Crowd(path, ids) as crowd:
        await flat_out(crowd, WARM_UP)
        began, actions = perf_counter(), PACED_RATE * SUSTAINED_SECONDS
        await flat_out(crowd, actions)
        rate = actions / (perf_counter() - began)
        return rate, await longest_stall(asyncio.sleep(3)), await longest_stall(paced(crowd))


async def flat_out(crowd, actions):
    async def one_after_another():
        for _ in range(actions // AT_ONCE):
            await crowd.act()

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


async def paced(crowd):
    began = perf_counter()
    async with asyncio.TaskGroup() as presses:
        for number in range(PACED_RATE * SUSTAINED_SECONDS):
            await asyncio.sleep(began + number / PACED_RATE - perf_counter())
            presses.create_task(crowd.act())


async def longest_stall(work, tick=0.002):
    task, longest = asyncio.create_task(work), 0
    while not task.done():
        began = perf_counter()
        await asyncio.sleep(tick)
        longest = max(longest, perf_counter() - began - tick)
    await task
    return longest


def size_figures(none, many):
    starts = [(start(none), start(many)) for _ in range(STARTS)]
    (empty_ms, empty_mb), (ms, mb) = (
        map(median, zip(*runs, strict=True)) for runs in zip(*starts, strict=True)
    )
    yield ratio_figure(f"start-up at {MANY:,} games", ms, empty_ms, "ms", "with none")
    yield ratio_figure(f"memory once started, {MANY:,} games", mb, empty_mb, "MB", "with none")


def long_run_figures(many, actions):
    warm, *_, last = sizes = in_a_new_process(long_run, (*many, actions))
    yield (
        f"most memory in {actions:,} actions",
        f"{max(sizes):.0f} MB",
        "none",
        f"under {MOST_MB} MB",
        max(sizes) < MOST_MB,
    )
    yield (
        f"memory after {actions:,} actions",
        f"{last:.0f} MB ({last / warm:.2f} of baseline)",
        f"{warm:.0f} MB after {actions // len(sizes):,}",
        f"at most {MOST_GROWTH}",
        last / warm <= MOST_GROWTH,
    )


def start(crowd):
    began = perf_counter()
    megabytes = in_a_new_process(started, crowd)
    return 1000 * (perf_counter() - began), megabytes


async def started(path, ids):
    async with Crowd(path, ids):
        return resident_megabytes()


async def long_run(path, ids, actions, parts=5):
    sizes = []
    async with Crowd(path, ids, LONG_RUN_DRAWS_EVERY) as crowd:
        for _ in range(parts):
            await flat_out(crowd, actions // parts)
            sizes.append(resident_megabytes())
    return sizes


def resident_megabytes():
    return psutil.Process().memory_info().rss / 1e6


def in_a_new_process(measure, crowd):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(as_the_bot, measure, crowd).result()


def as_the_bot(measure, crowd):
    import_module("bot.operations.serving")  # all that `fasttrack run` holds in memory
    return asyncio.run(measure(*crowd))


if __name__ == "__main__":
    for *words, met in figures(*map(int, sys.argv[1:])):
        print(*words, "met" if met else "MISSED", sep=" | ", flush=True)
