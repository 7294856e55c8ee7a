"""docs/notation.md says what is true."""

import doctest
import json
import re
from pathlib import Path

import engine

PAGE = Path(__file__).parents[2] / "docs" / "notation.md"
TEXT = PAGE.read_text(encoding="utf-8")


def test_the_example_runs():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_record_is_a_legal_game():
    data = json.loads(re.search(r"```json(.*?)```", TEXT, re.DOTALL)[1])
    assert len(list(engine.replay(engine.Record.load(data)))) == len(data["plays"])


def test_every_public_name_is_listed():
    assert [name for name in engine.__all__ if f"`{name}`" not in TEXT] == []
