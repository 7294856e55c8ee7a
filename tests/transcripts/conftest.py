import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.bot.conftest import no_logged_errors, seed
from tests.bot.ui.conftest import club, simcord_bot
from tests.transcripts.script import Script

__all__ = ["club", "no_logged_errors", "seed", "simcord_bot"]


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Pictures would be most of the cost, and a transcript has only their names and alt text."""
    for name in ("board.compose", "board.with_hand", "board.png", "race.png"):
        monkeypatch.setattr(f"render.{name}", lambda *args, **options: b"a picture")


@pytest.fixture
def script(club, snapshot, monkeypatch):
    return Script(club, snapshot.use_extension(TextFile), monkeypatch)
