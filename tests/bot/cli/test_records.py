"""`verify`."""

import json

import pytest

from bot.cli import records
from tests.engine.positions import GAMES

GAME = min(GAMES, key=lambda game: len(game["plays"]))
LINE = json.dumps(GAME)
PLAYS = len(GAME["plays"])
MOVES_ALONE = "; checked the moves alone, as there is no seed\n"


@pytest.fixture
def verify(fasttrack, tmp_path):
    def run(text, encoding="utf-8"):
        path = tmp_path / "games.json"
        path.write_bytes(text.encode(encoding))
        return fasttrack("verify", path)

    return run


@pytest.mark.parametrize("text", [LINE, json.dumps(GAME, indent=2)], ids=["line", "indented"])
def test_one_record_is_read_however_it_is_laid_out(verify, text):
    assert verify(text) == (0, f"ok: 1 record, {PLAYS} plays{MOVES_ALONE}", "")


def test_records_are_read_one_to_a_line_however_the_file_was_saved(verify):
    result = verify(f"\r\n{LINE}\r\n\r\n {LINE} \r\n", "utf-8-sig")
    assert result == (0, f"ok: 2 records, {2 * PLAYS} plays{MOVES_ALONE}", "")


def test_a_dash_reads_standard_input(piped):
    assert piped(LINE.encode(), "verify", "-").out.startswith("ok: 1 record")


def test_the_first_bad_play_is_named_with_its_record(verify):
    bad = json.dumps(GAME | {"plays": [GAME["plays"][0], "G 5+5 G9-G11", "nonsense"]})
    code, out, _ = verify(f"{LINE}\n\n{bad}\n{bad}\n")
    assert (code, out) == (
        1,
        "record 2 (line 3): play 2, 'G 5+5 G9-G11': "
        "'G9-G11' is not a legal move (legal: G9-G10 G9-G8)\n",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(" \n", "holds no record", id="empty"),
        pytest.param(f"{LINE}\n{LINE[:-1]}", "line 2", id="cut short"),
        pytest.param("R 6h RP-R9", "not valid JSON", id="not JSON"),
        pytest.param("7", "a record is a JSON object", id="a number"),
        pytest.param(f"\n[{LINE},\n{LINE}]", "line 2 begins a JSON array", id="an array"),
        pytest.param(f"```json\n{LINE}\n```", "line 1 has a Markdown code fence", id="fenced"),
        pytest.param(f"```{LINE}```", "line 1 has a Markdown code fence", id="fenced in a line"),
        pytest.param(f"Ours:\n~~~\n{LINE}\n~~~", "line 2 has a Markdown", id="fenced in a chat"),
        pytest.param(f"{LINE}\n{{}}", 'record 2 (line 2): "format" is missing', id="no keys"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("9" * 5000, "huge number", id="huge"),
    ],
)
def test_a_file_that_is_not_records_is_refused(verify, text, cause):
    assert verify(text).refused(cause)


def test_a_file_past_the_limit_is_refused(verify, monkeypatch):
    monkeypatch.setattr(records, "MAX_FILE", len(LINE))
    assert verify(LINE).code == 0
    assert verify(LINE + " ").refused("split it")


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(fasttrack, tmp_path, name):
    assert fasttrack("verify", tmp_path / name).refused(f"cannot read {tmp_path / name}")
