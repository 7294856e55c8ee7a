"""The engine against the reference cases and games."""

import pytest

from engine import Record, legal_moves, read_case, replay
from engine.notation import write_side
from tests.engine.positions import CASES, FAMILY_CASES, FAMILY_GAMES, GAMES, move_of


@pytest.mark.parametrize("line", CASES)
def test_a_case_has_exactly_its_listed_moves(line):
    listed = [move_of(line, text).after for text in line.partition("=>")[2].split()]
    found = [move.after for move in legal_moves(*read_case(line))]
    assert len(found) == len(listed), line
    assert set(found) == set(listed), line


def test_so_has_each_case_of_a_rules_code():
    for line in FAMILY_CASES:
        test_a_case_has_exactly_its_listed_moves(line)


@pytest.mark.parametrize(
    "data", GAMES + FAMILY_GAMES, ids=lambda data: f"{data['rules']}-{data['sides']}"
)
def test_a_game_replays_to_its_winner(data):
    steps = list(replay(Record.load(data)))
    assert len(steps) == len(data["plays"])
    assert write_side(steps[-1].game.winner) == data["winner"]
