import pytest

from bot.cli import daily
from tests.engine.review.test_daily import DAY, SMALL_BATCH, five


def test_it_prints_five_cases_with_the_moves_that_hard_makes(fasttrack, monkeypatch):
    monkeypatch.setattr("engine.review.daily._BATCH", SMALL_BATCH)

    result = fasttrack("daily", "--date", DAY, "--players", 2, "--rules", "Classic")

    cases, moves = zip(*(line.split(" => ") for line in result.out.splitlines()), strict=True)
    assert (result.code, cases) == (0, tuple(each.case for each in five()))
    assert "these are of magnetic" in result.err
    assert fasttrack("best", "--level", "hard", *cases).out.split() == list(moves)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--date 2027-02-30", "--date"),
        ("--players 7", "2 to 6 players"),
        ("--rules die/ride=off/exit=none --marbles 1", "no five puzzles"),
    ],
)
def test_it_refuses_what_it_cannot_make(fasttrack, monkeypatch, options, cause):
    monkeypatch.setattr(daily, "LONGEST_SECONDS", 0.1)

    assert fasttrack("daily", *options.split()).refused(cause)
