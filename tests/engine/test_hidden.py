"""Records of classic, which show only the cards that were played."""

import re
from dataclasses import replace
from itertools import count

import pytest

from engine import CLASSIC, Chance, Colour, IllegalAction, Level, Record, Rules, replay
from engine.players.selfplay import self_play

RULES = Rules.seating(CLASSIC, 2)
ENTERED = ["R 6h RP-R9", "R 4s R9-R5", "B 2s pass"]
DISCARDS = [f"{colour} {rank}s pass" for rank in "2357" for colour in "RB"]


def last_game(plays):
    return list(replay(Record(RULES, Colour.RED, tuple(plays))))[-1].game


@pytest.fixture(scope="module")
def long_game():
    """A game in which Red's deck is reshuffled twice."""
    levels = dict.fromkeys(Colour, Level.EASY)
    games = (list(self_play(RULES, levels, Chance(b"long", str(salt)))) for salt in count())
    steps = next(steps for steps in games if steps[-1][1].draws_taken[Colour.RED] > 105)
    return Record.of(RULES, (event for _, _, events in steps for event in events))


@pytest.mark.parametrize(
    "plays",
    [
        pytest.param([*ENTERED, "R 9s R5-G10"], id="backward"),
        pytest.param([*DISCARDS, "R 8s RP-R9"], id="earned entry"),
        pytest.param(["R Jk RP-R9", "R Jk R9-R10"], id="both jokers"),
    ],
)
def test_a_play_is_judged_by_its_own_card(plays):
    assert sum(last_game(plays).draws_taken) == len(plays)


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        (["R 6h pass"], "legal: RP-R9"),
        ([*ENTERED, "R 2s R5-R3"], "legal: R5-R7"),
        ([*ENTERED, "R 9s pass"], "legal: R5-G10"),
        ([*DISCARDS[:-2], "R 8s RP-R9"], "legal: pass"),
        ([*DISCARDS, "R 8s pass"], "legal: RP-R9"),
        (["R 6h RP-R9", "R 6h R9-Y1"], "6h cannot be in Red's hand"),
        (["R Jk RP-R9", "R Jk R9-R10", "R Jk R10-R11"], "Jk cannot be in Red's hand"),
        (["R K pass"] * 4 + ["R Kh RP-R9"], "Kh cannot be in Red's hand"),
        (["B 2s pass"], "waits for Red"),
        (["R>B 6h BP-B9"], "not a helper"),
    ],
)
def test_a_bad_play_is_named(plays, cause):
    with pytest.raises(IllegalAction, match=f"play {len(plays)}, .*{cause}"):
        last_game(plays)


@pytest.mark.parametrize("every", [None, 1, 2])
def test_a_game_replays_through_its_reshuffles_with_or_without_suits(long_game, every):
    plays = list(long_game.plays)
    if every:
        plays[::every] = [re.sub("[shdc] ", " ", play) for play in plays[::every]]
    *_, last = replay(replace(long_game, plays=tuple(plays)))
    assert last.game.winner == long_game.winner
