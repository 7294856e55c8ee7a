from datetime import date

import pytest

from bot.people.daily import Go, progress, streak
from bot.people.dates import DAY

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak({TODAY - each * DAY for each in days_ago}, TODAY) == length


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([5, 5, 5, 0, 0], None),
        ([4, 4, 3, 3, 3, 3], (3, 11, 9, "up")),
        ([4, 3, 3, 3, 3, 3, 0], (3, 10, 9, "steady")),
        ([2] * 7 + [3] * 7 + [0] * 9, (7, 14, 21, "down")),
    ],
)
def test_progress_compares_the_latest_finished_goes_with_those_before(scores, expected):
    goes = [Go(TODAY, "", (0,) * 5, tuple(n < score for n in range(5))) for score in scores]

    found = progress([Go(TODAY, "", (0,), (True,)), *goes])

    assert (found and (*found, found.way)) == expected
