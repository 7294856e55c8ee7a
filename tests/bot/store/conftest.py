import pytest

from tests.bot.cli.conftest import fasttrack
from tests.bot.session.conftest import table
from tests.bot.ui.conftest import club, simcord_bot

__all__ = ["club", "fasttrack", "simcord_bot", "table"]


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """Where every fixture and command keeps its games. No test sees a real token or `.env`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("FASTTRACK_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"
