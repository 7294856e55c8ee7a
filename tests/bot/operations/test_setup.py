"""`fasttrack setup`."""

import io
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.setup import TRIES
from bot.settings import Settings
from tools.stand_in import APPLICATION, TOKEN

pytestmark = pytest.mark.usefixtures("database")


def test_setup_saves_the_token_privately_and_keeps_other_settings(
    fasttrack, database, tmp_path, monkeypatch
):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=old\nFASTTRACK_PAUSE=5")
    monkeypatch.setattr("sys.stdin", io.StringIO(f" {TOKEN} \n"))

    code, out, err = fasttrack("setup")

    assert (code, Settings().token, Settings().fasttrack_pause) == (0, TOKEN, 5)
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
    assert f"client_id={APPLICATION}" in out
    assert "permissions=309237763072" in out
    assert str(database) in out
    assert "Public Bot" in err
    assert TOKEN not in out + err


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "Nothing was pasted"),
        ("\x16", "Nothing was pasted"),
        (TOKEN * 2, "just once"),
        (str(APPLICATION), "Application ID"),
        ("ab12" * 16, "Public Key"),
        ("a-client-secret", "not a bot token"),
        ("not.a.token", "not a bot token"),
    ],
)
def test_a_bad_paste_is_named_and_setup_asks_again(fasttrack, monkeypatch, pasted, cause):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{pasted}\n{TOKEN}\n"))
    code, _, err = fasttrack("setup")
    assert (code, Settings().token) == (0, TOKEN)
    assert cause in err.splitlines()[-1]
    assert not pasted or pasted not in err


@pytest.mark.parametrize("typed", ["", "a-client-secret", "no\n" * TRIES + TOKEN])
def test_setup_gives_up_and_leaves_the_old_token(fasttrack, monkeypatch, typed):
    Path(".env").write_text("DISCORD_TOKEN=old")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    code, _, err = fasttrack("setup")
    assert (code, Settings().token) == (2, "old")
    assert "no bot token was given" in err.splitlines()[-1]


def test_setup_offers_an_icon_and_never_overwrites_one(fasttrack, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{TOKEN}\n{TOKEN}\n"))
    icon = tmp_path / "fasttrack-icon.png"

    assert str(icon) in fasttrack("setup").err
    with Image.open(icon) as picture:
        assert (picture.format, picture.size) == ("PNG", (1024, 1024))

    icon.write_bytes(b"their own")
    assert (fasttrack("setup").code, icon.read_bytes()) == (0, b"their own")
