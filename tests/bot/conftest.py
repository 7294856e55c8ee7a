import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.service import games
from bot.session import stages
from bot.store.database import Database
from engine.players import lengths


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot catches and logs what goes wrong, so a test would otherwise pass over it."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def seed(monkeypatch, request):
    """Games are the same at every run. Call it with a number for other games."""

    def fix(number):
        monkeypatch.setattr(games, "new_seed", lambda: f"{number:064x}")

    # The salt is a message's id, which would change the game with every extra message.
    if "real_salt" not in request.keywords:
        begin = stages.begin
        monkeypatch.setattr(stages, "begin", lambda lobby, _, ctx: begin(lobby, "", ctx))
    fix(0)
    return fix


@pytest.fixture
def short_trials(monkeypatch):
    """Changed rules are tried in one game, and given up on sooner."""
    for name, value in {"MOST_GAMES": 1, "DRAWS_EACH": 300, "BLAME_DRAWS": 300}.items():
        monkeypatch.setattr(lengths, name, value)
    yield
    lengths._tried.clear()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    async def make(database):
        await database.open()
        await database.close()

    path = tmp_path_factory.mktemp("empty") / "games.db"
    with ThreadPoolExecutor(1) as thread:  # which leaves the tests' own event loop alone
        thread.submit(asyncio.run, make(Database(path))).result()
    return path


@pytest.fixture
def games_db(tmp_path, empty_database):
    """A copy, as running every migration again would be a tenth of the tests' time."""
    return shutil.copy(empty_database, tmp_path / "games.db")
