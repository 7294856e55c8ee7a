"""A league below Discord, in place of the single table."""

import pytest

from engine import Level
from tools.offline_league import OfflineLeague


@pytest.fixture
async def table(tmp_path, monkeypatch):
    # The hard computer takes a resigned seat, and its thinking would be most of the cost.
    monkeypatch.setattr("bot.session.commands.seats.STAND_IN_LEVEL", Level.EASY)
    async with OfflineLeague(tmp_path / "games.db") as table:
        yield table
