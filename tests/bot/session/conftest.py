from datetime import timedelta

import pytest

from tests.bot.table import Table


@pytest.fixture
async def table(games_db):
    async with Table(games_db) as table:
        yield table


@pytest.fixture
async def paced_table(games_db):
    async with Table(games_db, pause=timedelta(seconds=2)) as table:
        yield table
