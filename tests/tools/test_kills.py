import re
import subprocess
import sys

import pytest

from tests.bot.cli.conftest import ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_few_kills_lose_nothing():
    command = [sys.executable, "-m", "tools.kills", "3", "--no-finish"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "kills: 3" in done.stdout
    assert re.search("actions acknowledged: [1-9]", done.stdout)
