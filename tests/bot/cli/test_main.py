"""What all commands share."""

import os
import re
import subprocess
import sys

import pytest

from tests.bot.cli.conftest import ROOT
from tests.engine.positions import DATA

CASE = "dice 4 R 6 R:RP B:BP"


def test_with_no_command_it_lists_them_with_the_bot_first(fasttrack):
    code, out, _ = fasttrack()
    plain = re.sub("\x1b\\[[0-9;]*m", "", out)
    listed = re.findall(r"^\W+(run|demo|moves|best|simulate|verify|render)  ", plain, re.MULTILINE)
    assert (code, listed) == (0, ["run", "demo", "moves", "best", "simulate", "verify", "render"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["moves", "--fast"], "--fast"),
        (["verify"], "FILE"),
        (["simulate", "--games", "many"], "--games"),
        (["simulate", "--games"], "--games"),
        (["render", CASE], "--out"),
    ],
)
def test_a_usage_error_is_one_line(fasttrack, arguments, cause):
    assert fasttrack(*arguments).refused(cause)


def test_offline_commands_load_no_discord_and_only_render_loads_pillow(tmp_path):
    script = f"""
import sys
from bot.cli import main
assert main(["moves", {CASE!r}]) == main(["best", {CASE!r}]) == 0
assert main(["simulate", "--games", "1"]) == main(["verify", {str(DATA / "games.jsonl")!r}]) == 0
assert "PIL" not in sys.modules
assert main(["render", {CASE!r}, "-o", {str(tmp_path / "board.png")!r}]) == 0
assert "discord" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_is_quiet(spawn):
    process = spawn("simulate", "--games", 1000, "--records")
    process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_shows_on_a_terminal_and_stays_out_of_the_results(spawn, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    process = spawn("simulate", "--games", 1, "--records", stderr=terminal)
    out, _ = process.communicate()
    os.close(terminal)
    shown = os.read(screen, 4096)
    os.close(screen)
    assert b"Playing" in shown
    assert out.startswith(b'{"format": 1')
