import json

import pytest

from tests.engine.positions import GAMES


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"plays": ["R 6 pass"] * 20_001}, "at most 20,000"),
        ({"contest": ["R rock"] * 20_001}, "at most 20,000"),
        ({"sides": ["R" * 201]}, "at most 200 characters"),
        ({"plays": [[["R 6 pass"]]]}, "list of texts"),
    ],
)
def test_a_record_past_a_limit_is_refused(fasttrack, tmp_path, change, cause):
    (tmp_path / "game.json").write_text(json.dumps(GAMES[0] | change))
    assert fasttrack("verify", tmp_path / "game.json").refused(cause)
