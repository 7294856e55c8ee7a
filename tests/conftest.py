import gc
import os
import subprocess
from contextlib import ExitStack

import pytest


def pytest_configure():
    """Keep each worker on one core, where a call to SQLite's thread costs much less."""
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])


def pytest_collection_modifyitems(items):
    """Those that mostly wait go first, while the linters have a use for the processor."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/tools", "tests/stand_in")))


def pytest_collection_finish():
    """Most garbage collections would only walk the same modules and tests again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def start_process():
    """Like `Popen`, but whatever it starts is killed when the test ends."""

    def start(command, **options):
        process = processes.enter_context(subprocess.Popen(command, **options))
        processes.callback(process.kill)
        return process

    with ExitStack() as processes:
        yield start


@pytest.fixture
def flushing():
    """Ask for this to have each commit wait for the disk, as it does in a running bot."""


@pytest.fixture(autouse=True)
def no_flushing(request, monkeypatch):
    """It matters only in a power cut, and would be a quarter of the tests' time."""
    if "flushing" not in request.fixturenames:
        monkeypatch.setattr("bot.store.database.FLUSHING", "PRAGMA synchronous = OFF")
