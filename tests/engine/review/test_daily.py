from datetime import date
from functools import cache
from unittest.mock import patch

import pytest

from engine import DICE, MAGNETIC, Level, Rules, read_action, read_case, read_rule_set
from engine.errors import BadInput
from engine.players.computer import best_move
from engine.players.hard.search import after, deep_look, ranked
from engine.players.reasons import Merit
from engine.review import daily
from engine.review.daily import five_for

DAY = date(2027, 1, 1)
SMALL_BATCH = 300  # which is quicker, and gives less variety


@cache
def five(rule_set=MAGNETIC):
    with patch.object(daily, "_BATCH", SMALL_BATCH):
        return five_for(Rules.seating(rule_set, 2), DAY)


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE], ids=lambda each: each.name)
def test_each_of_five_has_one_best_move_with_a_reason_and_the_last_three_fool_normal(rule_set):
    fooled = []
    for each in five(rule_set):
        game, answers = each.game(), list(each.puzzle.answers)
        best = read_action(game, answers.pop(each.puzzle.best).action)
        (first, top), (_, second), *_ = ranked(game)
        deeper = deep_look(after(game, best))[0]

        assert 2 <= len(game.moves) == len(answers) + 1 <= 4
        assert (first, top - second >= 0.03) == (best, True)
        for wrong in answers:
            assert deeper - deep_look(after(game, read_action(game, wrong.action)))[0] >= 0.03
            assert wrong.flaw.merit is not Merit.UNCLEAR
        fooled.append(best_move(Level.NORMAL, read_case(each.case), None) != best.move)
    assert fooled == [False, False, True, True, True]


def test_the_day_and_the_secret_decide_the_five(monkeypatch):
    monkeypatch.setattr(daily, "_BATCH", SMALL_BATCH)
    monkeypatch.setattr(daily, "PUZZLES_A_DAY", 1)
    rules = Rules.seating(MAGNETIC, 2)

    made = [
        five_for(rules, day, secret)
        for day, secret in ((DAY, b""), (DAY, b""), (DAY, b"secret"), (date(2027, 1, 2), b""))
    ]

    assert (made[0] == made[1], len(set(made))) == (True, 3)


def test_a_table_with_no_choices_is_refused_in_time():
    rules = Rules.seating(read_rule_set("die/ride=off/exit=none"), 2, marbles=1)

    with pytest.raises(BadInput, match="no five puzzles"):
        five_for(rules, DAY, seconds=0.1)


def test_the_deeper_look_is_right_where_the_true_chance_is_known():
    """Each needs a 1 to 4 to win, and a 6 rolls again. So the roller has 4/5 + 1/5 of the rest."""
    game = read_case("die 4 R 5 R:R7 B:B7").game()

    _, roller = deep_look(after(game, *game.choices(game.turn)))

    assert roller == pytest.approx(5 / 6, abs=0.01)
