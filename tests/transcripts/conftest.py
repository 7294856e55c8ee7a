import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from bot.client.drawing import Drawing
from tests.bot.conftest import empty_database, games_db, no_logged_errors, seed
from tests.bot.ui.conftest import club, simcord_bot
from tests.transcripts.script import Script

__all__ = ["club", "empty_database", "games_db", "no_logged_errors", "seed", "simcord_bot"]


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Pictures would be most of the cost, and a transcript has only their names and alt text."""

    def draw(_, file):
        if not file.name.endswith(".png"):
            return file.name, file.make()
        return file.name.replace(".png", ".gif") if file.moving else file.name, b"a picture"

    monkeypatch.setattr(Drawing, "_draw", draw)


@pytest.fixture
def script(club, snapshot, monkeypatch):
    return Script(club, snapshot.use_extension(TextFile), monkeypatch)
