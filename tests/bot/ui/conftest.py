import re

import pytest
import simcord

from bot.app import create_bot
from bot.client.translator import TranslatedGroup
from tests.bot.ui.club import Club

HOLE_NAME = re.compile(r"\b[RYBGPW](H?\d+|P)\b")
MENTION = re.compile(r"<@[!&]?(\d+)>")
PHONE_LABEL = 38


@pytest.fixture
def translated_commands():
    """Ask for this to have the slash commands synced in every language."""


async def _in_english(group, tree, translator):
    return group.to_dict(tree)


@pytest.fixture
def simcord_bot(tmp_path, games_db, monkeypatch, request):
    if "translated_commands" not in request.fixturenames:  # it would be a seventh of the time
        monkeypatch.setattr(TranslatedGroup, "get_translated_payload", _in_english)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FASTTRACK_DB", str(games_db))
    monkeypatch.setenv("FASTTRACK_PAUSE", "0")
    # simcord polls a busy bot this often, which by default is most of a test's time.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.005)
    return create_bot()


@pytest.fixture
def drawing():
    """Ask for this to get real pictures."""


@pytest.fixture(autouse=True)
def no_drawing(request, monkeypatch):
    """Drawing would be most of the cost. The stand-in still differs whenever the picture could."""
    if "drawing" not in request.fixturenames:
        for module in ("play.board_picture", "lobby.lobby_page"):
            monkeypatch.setattr(f"bot.ui.{module}.draw_board", lambda view: repr(view).encode())
        monkeypatch.setattr("bot.ui.play.board_picture.draw_final", lambda *_: b"a podium")
        monkeypatch.setattr(
            "bot.ui.play.board_picture.draw_motion", lambda view, *_, **__: repr(view).encode()
        )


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
    assert [label for label in shown if len(label) > PHONE_LABEL] == []
    mentions = body.get("allowed_mentions") or {"parse": []}
    assert mentions["parse"] == []
    # An app may show any other mention as a bare number.
    mentioned = set(MENTION.findall(body.get("content") or ""))
    assert mentioned <= set(map(str, mentions.get("users", ()))), body["content"]
