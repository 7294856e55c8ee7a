"""Starting, staying healthy and stopping."""

import asyncio
import sqlite3
import subprocess
import threading
import time
from functools import partial
from types import SimpleNamespace

import discord
import pytest

from bot.operations import restarts, upkeep
from bot.operations.health import sign_of_life
from bot.service.worker import Worker
from bot.store.files import beside
from tests.bot.table import Table
from tests.bot.ui.club import answer
from tests.bot.ui.wording import says

DAY_SECONDS = 86_400


@pytest.fixture
def clock(monkeypatch):
    """The time as `restarts` sees it, which only its own waiting moves."""
    clock = SimpleNamespace(now=0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(restarts, "time", SimpleNamespace(time=lambda: clock.now))
    monkeypatch.setattr(restarts, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


async def test_a_day_of_instant_crashes_stays_far_below_discords_limit(clock, database):
    beside(database, ".starts").write_bytes(b"\0\xff left by a power cut")
    starts = []
    while clock.now < DAY_SECONDS and len(starts) < 1000:
        await restarts.wait_after_many_starts(database)
        starts.append(clock.now)
    assert starts[:7] == [0, 0, 0, 0, 0, 15, 45]
    assert len(starts) < 300


@pytest.mark.parametrize(("remaining", "waited"), [(900, 0), (20, 3600)])
async def test_the_last_of_the_days_connections_are_not_used(clock, remaining, waited):
    limits = discord.SessionStartLimits(
        total=1000, remaining=remaining, reset_after=3_600_000, max_concurrency=1
    )
    await restarts.wait_for_connections(limits)
    assert clock.now == waited


@pytest.mark.parametrize("fault", [None, "connection", "scheduler"])
async def test_life_is_shown_only_with_a_connection_and_a_scheduler(
    club, database, monkeypatch, fault
):
    bot = club.env.bot
    monkeypatch.setattr(upkeep, "SIGN_EVERY_SECONDS", 0.05)
    if fault == "connection":
        await bot.get_shard(0).disconnect()
    if fault == "scheduler":
        bot.runtime._scheduling.cancel()
    await club.env.settle()

    showing = asyncio.create_task(upkeep.show_life(bot.runtime, database))
    for _ in range(3 if fault else 200):
        if not sign_of_life(database).exists():
            await asyncio.sleep(0.04)
    showing.cancel()

    assert sign_of_life(database).exists() == (fault is None)


async def test_no_clock_runs_while_any_shard_is_down(club):
    bot = club.env.bot
    bot.shard_count = 2
    connected = []
    for event, shard in [("disconnect", 1), ("connect", 1), ("disconnect", 0), ("resumed", 0)]:
        await getattr(bot, f"on_shard_{event}")(shard)
        connected.append(bot.runtime.games.uptime.connected)
    assert connected == [False, True, False, True]


async def test_a_stop_finishes_the_press_under_way_and_refuses_the_next(club, monkeypatch):
    await club.start()
    runtime, gate, board = club.env.bot.runtime, asyncio.Event(), club.board
    before, edit = board.content, club.env.bot.transport.edit

    async def slow_edit(*args):
        await club.env.external_wait(gate.wait(), reason="a slow post")
        await edit(*args)

    monkeypatch.setattr(club.env.bot.transport, "edit", slow_edit)
    await club.press(club.bob, "Flip")
    finishing = asyncio.create_task(runtime.finish(60))
    refused = await club.ann.click(board, label="More")
    assert not finishing.done()
    gate.set()
    await finishing

    assert says(answer(refused), "restarting")
    assert club.board.content != before


async def test_a_replay_being_made_does_not_hold_up_a_stop(monkeypatch):
    started, processes = threading.Event(), []

    class Watched(subprocess.Popen):
        def communicate(self, *args):
            processes.append(self)
            started.set()
            return super().communicate(*args)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    making = asyncio.create_task(Worker().run(1, partial(time.sleep, 60)))
    await asyncio.to_thread(started.wait)
    making.cancel()
    await asyncio.wait([making])
    assert processes[0].returncode not in (None, 0)


async def test_a_stop_that_comes_with_a_poke_is_not_lost(table):
    async with table.client:
        scheduler = table.runtime.scheduler
        running = asyncio.create_task(scheduler.run())
        while table.games.uptime.alarm is None:  # noqa: ASYNC110
            await asyncio.sleep(0.001)

        scheduler.look_again()
        running.cancel()

        assert (await asyncio.wait([running], timeout=2))[0]


async def test_a_start_that_fails_closes_the_database(database, monkeypatch):
    async def malformed():
        raise sqlite3.DatabaseError("database disk image is malformed")

    runtime = Table(database).runtime
    monkeypatch.setattr(runtime.services.servers, "load", malformed)

    with pytest.raises(sqlite3.DatabaseError):
        await runtime.start()

    left_open = runtime.games.database._writer is not None
    await runtime.games.database.close()
    assert not left_open
