import subprocess
import sys

import pytest

from tests.cli.conftest import ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_few_kills_lose_nothing():
    command = [sys.executable, "-m", "tests.operations.kills", "6"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "kills: 6" in done.stdout
