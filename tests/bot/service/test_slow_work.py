"""Nobody holds up anybody else: trials and the worker are shared by server, and bounded."""

import asyncio
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest

from bot.service import trials
from bot.service.worker import MOST_A_SERVER, Worker
from bot.session.options import Options
from engine.players import lengths
from tests.bot.table import refused

ENDLESS = "die/1=enter+out/2=f1+b13/3=b3/4=b4/5=b5/6=b6/mercy="
QUICK = Options("die/mercy=3", house={"marbles": 1, "head_start": True}).rules_for(2)


@pytest.fixture
async def crowded(monkeypatch):
    """One server has as many trials under way as it may, and none of them will end."""
    monkeypatch.setattr(lengths, "DRAWS_EACH", 10**9)
    monkeypatch.setattr(lengths, "MOST_GAMES", 1)
    monkeypatch.setattr(trials, "TURN_SECONDS", 0.002)
    shared = trials.Trials()
    slow = [
        asyncio.create_task(shared.of(1, Options(f"{ENDLESS}{mercy}").rules_for(4)))
        for mercy in range(2, 2 + trials.MOST_A_SERVER)
    ]
    await asyncio.sleep(0)
    yield shared
    assert not any(task.done() for task in slow)
    for task in slow:
        task.cancel()
    await asyncio.wait(slow)
    lengths._tried.clear()


async def test_another_servers_trial_does_not_wait_for_them(crowded):
    assert (await crowded.of(2, QUICK)).finishes


async def test_past_its_bound_a_server_is_refused_but_still_has_what_is_known(crowded):
    with refused("trials-busy"):
        await crowded.of(1, QUICK)
    made = await crowded.of(2, QUICK)
    assert await crowded.of(1, QUICK) is made
    assert (await crowded.of(1, Options().rules_for(4))).finishes


def test_one_server_cannot_fill_the_workers_queue():
    worker = Worker()
    with ExitStack() as places:
        for user_id in range(MOST_A_SERVER):
            places.enter_context(worker.place_for(1, user_id))
        with refused("worker-busy"):
            places.enter_context(worker.place_for(1, 99))
        places.enter_context(worker.place_for(2, 99))


async def test_the_worker_runs_no_stray_file_of_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    assert await Worker().run(1, partial(sum, [1, 2])) == 3


def test_the_worker_does_not_run_a_programs_top_level_again(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import asyncio\nfrom bot.service.worker import Worker\n"
        "print('began', flush=True)\nprint(asyncio.run(Worker().run(1, int)))"
    )
    assert subprocess.check_output([sys.executable, program], timeout=60).split() == [
        b"began",
        b"0",
    ]
