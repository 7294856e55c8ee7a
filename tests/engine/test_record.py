"""Rule 8: records."""

import re

import pytest

from engine import BadInput, IllegalAction, Record, replay
from engine.record import Ending
from tests.engine.positions import GAMES

PLAYS = ["R 6h RP-R9", "R 4s R9-R5", "B 3d pass", "R 3s R5-RH1"]
RECORD = {
    "format": 1,
    "rules": "magnetic",
    "arms": 4,
    "marbles": 1,
    "centre": True,
    "head_start": False,
    "sides": ["R", "B"],
    "contest": ["R Kh", "B Ks", "R 9c", "B 2d"],
    "first": "R",
    "plays": PLAYS,
    "winner": "R",
    "ended": "won",
}


def last_game(data):
    return list(replay(Record.load(data)))[-1].game


def test_a_record_is_written_as_it_is_read():
    assert Record.load(RECORD).dump() == RECORD


def test_other_keys_are_ignored():
    assert Record.load(RECORD | {"players": ["Ann", "Bo"]}) == Record.load(RECORD)


def test_letter_case_and_spaces_do_not_matter():
    plays = [f" {play.lower().replace('-', ' - ')} " for play in PLAYS]
    typed = {"rules": "Magnetic ", "sides": ["r", "b"], "first": "r", "winner": "r", "ended": "WON"}
    assert last_game(RECORD | typed | {"plays": plays}) == last_game(RECORD)


@pytest.mark.parametrize("ended", [None, Ending.CLAIMED, Ending.ABORTED, Ending.EXPIRED])
def test_a_game_that_was_not_won_has_no_winner(ended):
    data = RECORD | {"plays": PLAYS[:2], "winner": None, "ended": ended and ended.value}
    assert last_game(data).winner is None


@pytest.mark.parametrize("every", [1, 2])
def test_suits_may_be_left_off_some_cards_or_all(every):
    plays = list(GAMES[0]["plays"])
    plays[::every] = [re.sub("[shdc] ", " ", play) for play in plays[::every]]
    assert last_game(GAMES[0] | {"plays": plays}).position == last_game(GAMES[0]).position


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "formats 1 and 2 only"),
        ({"format": 2}, '"format" must be 1'),
        ({"rules": "magnetic/mercy=4"}, '"format" must be 2'),
        ({"rules": "ludo"}, "not a rule set"),
        ({"arms": "4"}, '"arms" must be a whole number'),
        ({"marbles": True}, '"marbles" must be a whole number'),
        ({"centre": 1}, '"centre" must be true or false'),
        ({"sides": "RB"}, '"sides" must be a list'),
        ({"sides": ["R", ""]}, "two sides"),
        ({"plays": [6]}, '"plays" must be a list of texts'),
        ({"first": "Z"}, "not a colour"),
        ({"winner": 1}, '"winner" must be text'),
        ({"ended": "drawn"}, '"ended" must be'),
    ],
)
def test_a_malformed_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInput, match=cause):
        Record.load(RECORD | change)


@pytest.mark.parametrize("key", sorted(RECORD.keys() - {"contest", "ended"}))
def test_a_missing_key_is_named(key):
    with pytest.raises(BadInput, match=f'"{key}" is missing'):
        Record.load({name: value for name, value in RECORD.items() if name != key})


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        (["B 6h BP-B9"], "play 1, .*waits for Red"),
        (["R 6h pass"], "play 1, .*legal: RP-R9"),
        (["R 6h RP-R9", "B 3d pass"], "play 2, .*waits for Red"),
        (["R 6h RP-R9", "R 6h R9-Y1"], "play 2, .*not left in Red's deck"),
        (["R K pass"] * 5, "play 5, .*not left in Red's deck"),
        (["R>B 6h BP-B9"], "play 1, .*not a helper"),
        (["R 3+3 RP-R9"], "play 1, .*not a card"),
        (["R 6h"], "play 1, .*a play is"),
        ([*PLAYS, "B 2s pass"], "play 5, .*over"),
    ],
)
def test_the_first_bad_play_is_named(plays, cause):
    with pytest.raises(IllegalAction, match=cause):
        last_game(RECORD | {"plays": plays})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"winner": "B"}, "winner is B, but its plays are won by R"),
        ({"winner": None}, "winner is nobody"),
        ({"plays": PLAYS[:3]}, "won by nobody"),
        ({"ended": "aborted"}, '"ended" is aborted'),
        ({"first": "B"}, "not the winner of the contest"),
        ({"contest": ["R Kh", "R 2s"]}, "contest entry 2"),
        ({"contest": [], "first": "Y"}, "Yellow is not playing"),
    ],
)
def test_a_record_must_agree_with_its_plays(change, cause):
    with pytest.raises(IllegalAction, match=cause):
        last_game(RECORD | change)
