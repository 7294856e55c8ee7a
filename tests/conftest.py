import gc
import os
import subprocess
from contextlib import ExitStack
from functools import partial

import aiosqlite
import pytest

OF_PLAY_AND_SCREENS = ("tests/bot/ui", "tests/bot/session", "tests/bot/league", "tests/transcripts")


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


class _AtOnce:
    """In place of the queue to a connection's thread. The caller still waits a turn of the loop."""

    def put_nowait(self, call):
        future, function = call
        try:
            settle = partial(aiosqlite.core.set_result, future, function())
        except Exception as error:
            settle = partial(aiosqlite.core.set_exception, future, error)
        if future:
            future.get_loop().call_soon(settle)


@pytest.fixture(autouse=True)
def no_database_threads(request, monkeypatch):
    """Tests of play and screens call SQLite directly, as waiting for its thread is slow.

    Those of the store, the services, delivery and operations keep the threads.
    """
    if request.node.nodeid.startswith(OF_PLAY_AND_SCREENS):
        monkeypatch.setattr(aiosqlite.core, "SimpleQueue", _AtOnce)
        monkeypatch.setattr(aiosqlite.core, "_connection_worker_thread", lambda queue: None)
