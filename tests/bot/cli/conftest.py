"""Two ways to run the command: in this process, which is quick, and as scripts do."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from bot.cli import main

ROOT = Path(__file__).parents[3]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    def refused(self, cause):
        """Whether this is the answer to bad input: one line with its cause, and exit 2."""
        lines = self.err.splitlines()
        return (self.code, self.out, len(lines)) == (2, "", 1) and cause in lines[0]


@pytest.fixture
def fasttrack(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture
def spawn(start_process):
    def start(*arguments, stderr=subprocess.PIPE):
        script = "import sys, bot.cli; sys.exit(bot.cli.main())"
        return start_process(
            [sys.executable, "-c", script, *map(str, arguments)],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
        )

    return start


@pytest.fixture
def piped(spawn):
    def run(data, *arguments):
        process = spawn(*arguments)
        out, err = process.communicate(data)
        return Result(process.returncode, out.decode().replace("\r\n", "\n"), err.decode())

    return run
