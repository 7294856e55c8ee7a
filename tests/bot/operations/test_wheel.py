"""The wheel, unpacked outside the checkout: what it holds, and `fasttrack run` from it."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from bot.operations.lock import sole_use_of
from bot.store.files import beside
from tests.bot.cli.conftest import ROOT
from tests.bot.operations.conftest import SHARDS
from tools.stand_in import APPLICATION, TOKEN

# What an installer's script does, with discord.py turned to the loopback server.
LAUNCHER = """
import sys
from importlib.metadata import Distribution
from pathlib import Path
import discord, yarl
site, url, *arguments = sys.argv[1:]
sys.path.insert(0, site)
discord.http.Route.BASE = url
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
async def no_wait(*args, **keywords): pass
discord.Client.before_identify_hook = no_wait  # its documented hook, which spaces shards by 5 s
(script,) = Distribution.at(next(Path(site).glob("*.dist-info"))).entry_points
main = script.load()
assert script.name == "fasttrack" and sys.modules[main.__module__].__file__.startswith(site)
sys.exit(main(arguments))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def installed(site, loopback, start_process):
    def start(*arguments, token=TOKEN):
        return start_process(
            [sys.executable, "-c", LAUNCHER, site, loopback.url, *arguments],
            env=os.environ | {"DISCORD_TOKEN": token},
            stderr=subprocess.PIPE,
            text=True,
        )

    return start


def ending(process):
    _, log = process.communicate(timeout=60)
    return process.returncode, log


def test_the_wheel_holds_every_file_of_the_packages(site):
    def listed(root):
        found = (each for name in ("bot", "engine", "render") for each in (root / name).rglob("*"))
        return {f.relative_to(root) for f in found if f.is_file() and f.suffix != ".pyc"}

    assert listed(site) == listed(ROOT)
    assert {".ttf", ".sql", ".ftl", ".json"} <= {file.suffix for file in listed(site)}


def test_it_renders(installed):
    assert ending(installed("render", "dice 4 R 6 R:RP B:BP", "-o", "board.png")) == (0, "")
    assert Path("board.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_it_runs_alone_on_every_shard_and_stops_cleanly(installed, loopback, database):
    first = installed("run")
    shards = [loopback.gateway.identified.get(timeout=60) for _ in range(SHARDS)]
    code, refusal = ending(installed("run"))
    first.send_signal(signal.SIGTERM)
    stopped, log = ending(first)

    assert shards == [[shard, SHARDS] for shard in range(SHARDS)]
    assert (code, refusal.count("\n"), "already running" in refusal) == (2, 1, True)
    assert (stopped, "ERROR" in log, "Traceback" in log, TOKEN in log) == (0, False, False, False)
    assert f"client_id={APPLICATION}" in log
    assert database.stat().st_mode & 0o077 == 0
    assert not beside(database, "-wal").exists()
    assert len(list(beside(database, ".backups").glob("*.db"))) == 1
    with sole_use_of(database):
        pass


def test_a_wrong_token_is_one_line_and_not_worth_a_restart(installed):
    code, log = ending(installed("run", token="wrong"))
    assert (code, log.count("\n"), "refused the token" in log) == (2, 1, True)


def test_an_outage_is_worth_a_restart_and_an_error_that_quotes_the_token_hides_it(
    installed, loopback
):
    loopback.http.down = True
    code, log = ending(installed("run"))
    assert (code, log.count("\n"), TOKEN in log) == (1, 1, False)
    assert "No room for Bot [the token]" in log


def test_without_its_extra_the_demo_says_what_to_install(fasttrack, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert fasttrack("demo").refused('pip install ".[demo]"')
