import json

import pytest

from engine import CLASSIC, DICE
from tests.engine.review.test_review import played, quick


def saved(tmp_path, *records):
    (path := tmp_path / "games.jsonl").write_text("\r\n\r\n".join(map(json.dumps, records)))
    return path


def record_of(rule_set):
    return played(quick(rule_set), 40)[1].dump()


def test_json_has_a_line_for_each_record_and_figures_for_each_play(fasttrack, tmp_path):
    records = [record_of(DICE) | {"seed": None}, record_of(CLASSIC)]

    result = fasttrack("review", saved(tmp_path, *records), "--json")

    assert (result.code, result.err) == (0, "")
    typed = [each | {"plays": [f" {play.lower()}" for play in each["plays"]]} for each in records]
    assert fasttrack("review", saved(tmp_path, *typed), "--json") == result
    for record, data in zip(records, map(json.loads, result.out.splitlines()), strict=True):
        assert list(data["start"]) == record["sides"]
        for text, play in zip(record["plays"], data["plays"], strict=True):
            assert sum(play["chances"].values()) == pytest.approx(1, abs=1e-3)
            assert play["cost"] or play["best"] == text.split()[-1]
        costs = [play["cost"] for play in data["plays"]]
        assert 0 < sum(costs) == pytest.approx(sum(p["cost"] for p in data["players"].values()))
        for side, account in data["sides"].items():
            result = account.pop("result")
            assert sum(account.values()) == pytest.approx(result, abs=2e-3)
            assert result == data["plays"][-1]["chances"][side]
            luck = sum(play["luck"][side] for play in data["plays"])
            assert account["luck"] == data["players"][side]["luck"] == pytest.approx(luck, abs=1e-4)


def test_it_takes_what_simulate_writes_for_hands(fasttrack, tmp_path):
    table = "--rules classic --players 2 --marbles 1 --games 2 --jobs 1 --records --seed"
    for seed in (1, 10**40):
        (path := tmp_path / "games.jsonl").write_text(
            fasttrack("simulate", *table.split(), seed).out
        )

        reviews = map(json.loads, fasttrack("review", path, "--json").out.splitlines())

        assert [sorted(each["plays"][-1]["chances"].values()) for each in reviews] == [[0, 1]] * 2


def test_the_text_has_a_line_for_each_colour_and_says_when_nothing_was_played(fasttrack, tmp_path):
    unplayed = record_of(DICE) | {"plays": [], "contest": [], "first": None}

    lines = fasttrack("review", saved(tmp_path, record_of(DICE), unplayed)).out.splitlines()

    assert [line.split()[0] for line in lines if "luck" in line] == ["Red:", "Blue:"]
    assert lines[-2:] == ["record 2 (line 3)", "  nothing was played"]


@pytest.mark.parametrize(
    ("rule_set", "change", "cause"),
    [
        (CLASSIC, {"seed": None}, "record 2 (line 3): a game with hands of cards cannot be"),
        (DICE, {"plays": ["R 9+9 pass"]}, "record 2 (line 3): play 1"),
    ],
)
def test_a_bad_record_is_refused_before_any_is_reviewed(
    fasttrack, tmp_path, rule_set, change, cause
):
    path = saved(tmp_path, record_of(DICE), record_of(rule_set) | change)

    assert fasttrack("review", path, "--json").refused(cause)
