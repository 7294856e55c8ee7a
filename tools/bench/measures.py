"""What several parts measure with."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias, TypeVar

import psutil

from tools.bench.figure import Figure, at_most

T = TypeVar("T")
Measure: TypeAlias = Callable[[], Coroutine[Any, Any, T]]


async def milliseconds(work: Awaitable[object]) -> float:
    began = perf_counter()
    await work
    return 1000 * (perf_counter() - began)


async def longest_stall_ms(work: Coroutine[Any, Any, object], tick: float = 0.002) -> float:
    """The longest that the event loop keeps another task waiting during this work."""
    task, longest = asyncio.create_task(work), 0.0
    while not task.done():
        longest = max(longest, await milliseconds(asyncio.sleep(tick)) - 1000 * tick)
    await task
    return longest


class Timed(NamedTuple):
    seconds: float
    processor_seconds: float  # with those of any process that it started
    stall_ms: float


async def timed(work: Coroutine[Any, Any, object]) -> Timed:
    began, worked = perf_counter(), sum(os.times()[:4])
    stall = await longest_stall_ms(work)
    return Timed(perf_counter() - began, sum(os.times()[:4]) - worked, stall)


def slowest(what: str, runs: Sequence[Timed], most_seconds: float) -> Figure:
    seconds, processor_seconds, stall = map(max, zip(*runs, strict=True))
    baseline = f"{processor_seconds:.1f} s of the processor's time"
    figure = at_most(what, seconds, most_seconds, "{:.1f} s", baseline)
    return figure.adding(f"the bot waited {stall:.0f} ms at most")


async def until(reached: Callable[[], object], seconds: float = 600) -> None:
    async with asyncio.timeout(seconds):
        while not reached():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


def resident_megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def in_a_new_process(measure: Measure[T]) -> T:
    """So that memory which earlier parts took is not counted."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_run_with_the_bots_imports, measure).result()


def _run_with_the_bots_imports(measure: Measure[T]) -> T:
    import_module("bot.operations.serving")  # all that `fasttrack run` holds in memory
    return asyncio.run(measure())
