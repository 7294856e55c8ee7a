"""`render`."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.engine.positions import GAMES

CASE = "magnetic 4 R 5 R:Y0* B:BP"
GAME = min(GAMES, key=lambda game: len(game["plays"]))


@pytest.fixture(autouse=True)
def _folder_with_records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opening = GAME | {"plays": GAME["plays"][:3], "winner": None}
    bad = GAME | {"plays": ["G 6 pass"]}
    Path("my games").write_text("\n".join(map(json.dumps, (opening, GAME, bad))))


@pytest.mark.parametrize(
    ("source", "out", "kind", "animated"),
    [
        (CASE, "board.PNG", "PNG", False),
        ("my games", "board.png", "PNG", False),
        ("my games", "game.gif", "GIF", True),
    ],
)
def test_the_name_of_the_output_says_what_to_draw(fasttrack, source, out, kind, animated):
    assert fasttrack("render", source, "-o", out) == (0, "", "")
    with Image.open(out) as picture:
        assert (picture.format, picture.is_animated) == (kind, animated)


def test_any_record_of_a_file_can_be_picked(fasttrack):
    fasttrack("render", "my games", "-o", "first.png")
    fasttrack("render", "my games", "-o", "second.png", "--record", 2)
    assert Path("first.png").read_bytes() != Path("second.png").read_bytes()


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (CASE, "-o out.jpg", "must end in .png"),
        (CASE, "-o out.gif", "a case is one position"),
        (CASE, "-o nowhere/out.png", "cannot write"),
        (CASE + "9", "-o out.png", "not a hole"),
        ("no such games.json", "-o out.gif", "cannot read no such games.json"),
        ("my games", "-o out.gif --record 3", "play 1"),
        ("my games", "-o out.gif --record 4", "has no record 4"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(fasttrack, source, options, cause):
    assert fasttrack("render", source, *options.split()).refused(cause)
    assert [path.name for path in Path().iterdir()] == ["my games"]
