import pytest

from tests.bot.ui.conftest import club, simcord_bot
from tests.bot.conftest import no_logged_errors, seed
from tests.bot.session.conftest import table
from tests.cli.conftest import fasttrack
from tools.stand_in import StandIn

__all__ = ["club", "fasttrack", "no_logged_errors", "seed", "simcord_bot", "table"]

SHARDS = 2


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """Where every fixture and command keeps its games. No test sees a real token or `.env`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("FASTTRACK_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


@pytest.fixture
def loopback():
    with StandIn(shards=SHARDS).in_thread() as server:
        yield server
