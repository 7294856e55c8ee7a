import pytest

from engine import (
    CLASSIC,
    MAGNETIC,
    Colour,
    IllegalAction,
    Rules,
    TakeBack,
    apply,
    new_game,
    read_action,
)
from engine.review.luck import luck_of


def after(rules, lines):
    game, events = new_game(rules, Colour.RED), []
    for line in lines:
        game, happened = apply(game, read_action(game, line))
        events += happened
    return game, events


def test_luck_counts_starters_waits_and_captures_but_not_a_move_taken_back():
    plays = [
        *("R 5s pass", "B 6s BP-B9", "B 5s B9-G0"),
        *("R 7s pass", "B 10s G0-G10"),
        *("R 6s RP-R9", "R 4s R9-R5", "B 9s G10-R5"),
        *("R 8s pass", "B As BP-B9"),
    ]
    lines = [
        f"{p[0]} {verb} {what}"
        for p in plays
        for verb, what in zip(("draw", "move"), p.split()[1:], strict=True)
    ]
    game, events = after(Rules.seating(MAGNETIC, 2), [*lines, "B takeback", "B move R5-R6"])

    red, blue = luck_of(game, events).values()

    assert (red.starters, red.longest_wait, red.captures, red.captured) == (1, 3, 0, 1)
    assert (blue.starters, blue.longest_wait, blue.captures, blue.captured) == (2, 1, 1, 0)
    assert (red.expected, blue.expected) == pytest.approx((5 * 10 / 54, 5 * 10 / 54))


def test_playing_a_card_makes_the_one_before_final():
    deals = [f"{c} deal {card}" for c in "RB" for card in ("As", "6s", "Ks", "2s", "3s")]
    lines = [*deals, "R play As RP-R9", "R play Ks R9-R10", "R takeback"]
    game, _ = after(Rules.seating(CLASSIC, 2), lines)
    with pytest.raises(IllegalAction, match="no move to take back"):
        apply(game, TakeBack(Colour.RED))
