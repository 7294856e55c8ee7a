import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from bot.client.prepared import Prepared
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

    async def prepared(page):
        files = page.attachments
        return Prepared(
            page, [b"a picture" if f.name.endswith(".png") else f.make() for f in files]
        )

    monkeypatch.setattr(Prepared, "of", prepared)


@pytest.fixture
def script(club, snapshot, monkeypatch):
    return Script(club, snapshot.use_extension(TextFile), monkeypatch)
