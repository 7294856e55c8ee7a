"""docs/notation.md and docs/rules.md say what is true."""

import doctest
import json
import re
from pathlib import Path

import engine
from engine.presets import PRESETS
from tests.engine.positions import moves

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


def test_the_rules_credit_each_preset():
    rules = PAGE.with_name("rules.md").read_text(encoding="utf-8")
    assert [each for each in PRESETS if f"| {each.source} | `{each.code}` |" not in rules] == []


def test_the_examples_of_the_rules_list_every_legal_move():
    rules = PAGE.with_name("rules.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"^    (.+) => (.+?) +#", rules, re.MULTILINE))
    assert examples
    assert {case: set(listed.split()) for case, listed in examples.items()} == {
        case: moves(case) for case in examples
    }
