"""What several parts measure with."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from time import perf_counter
from typing import Any, TypeAlias, TypeVar

import psutil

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
