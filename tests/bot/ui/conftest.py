import re

import pytest
import simcord

from bot.app import create_bot
from tests.bot.ui.club import Club

HOLE_NAME = re.compile(r"\b[RYBGPW](H?\d+|P)\b")


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FASTTRACK_DB", str(tmp_path / "games.db"))
    monkeypatch.setenv("FASTTRACK_PAUSE", "0")
    # simcord polls a busy bot this often, which by default is most of a test's time.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.005)
    return create_bot()


@pytest.fixture
async def club(simcord_env):
    simcord_env.settle_timeout = 20
    club = Club(simcord_env)
    yield club
    for bot in club.bots:
        await bot.close()
    for request in simcord_env.http_requests:
        check_message(request.json)


def check_message(body):
    """What simcord does not enforce, of every message that any test sent."""
    if not isinstance(body, dict):
        return
    for attachment in body.get("attachments") or ():
        assert 0 < len(attachment["description"]) <= 1024
    assert len(str(body.get("nonce", ""))) <= 25
    rows = body.get("components") or ()
    shown = [each.get("label", "") for row in rows for each in row["components"]]
    for text in (body.get("content") or "", *shown):
        assert not HOLE_NAME.search(text), text
    if mentions := body.get("allowed_mentions"):
        assert mentions["parse"] == []
