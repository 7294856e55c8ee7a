import pytest

from tests.bot.store.conftest import club, database, fasttrack, simcord_bot, table
from tools.stand_in import StandIn

__all__ = ["club", "database", "fasttrack", "simcord_bot", "table"]

SHARDS = 2


@pytest.fixture
def loopback():
    with StandIn(shards=SHARDS).in_thread() as server:
        yield server
