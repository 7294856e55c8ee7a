from datetime import timedelta

import pytest

from tests.bot.table import Table


@pytest.fixture
async def table(tmp_path):
    async with Table(tmp_path / "games.db") as table:
        yield table


@pytest.fixture
async def paced_table(tmp_path):
    async with Table(tmp_path / "games.db", pause=timedelta(seconds=2)) as table:
        yield table
