"""Work shared among the processor's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from multiprocessing import Pool
from typing import TypeVar

T = TypeVar("T")

MAX_JOBS = 256
_BATCH = 10  # numbers handed to a process at a time


@contextmanager
def results_of(work: Callable[[int], T], numbers: range, jobs: int | None) -> Iterator[Iterator[T]]:
    """The result for each number, in order, from `jobs` processes or else one to a core."""
    batches = ceil(len(numbers) / _BATCH)
    processes = min(jobs or os.cpu_count() or 1, batches)
    if processes == 1:
        yield map(work, numbers)
        return
    # Ctrl+C is left to this process, which stops the others without a word from each.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(work, numbers, _BATCH)
