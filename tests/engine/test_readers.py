"""Damaged notation and records are read or refused in one line, and never crash a reader."""

from random import Random

import pytest

from engine import EngineError, Record, legal_moves, read_action, read_case, replay
from tests.engine.positions import CASES, GAMES

TRIES = 1500
SCRAPS = [
    *"RYBGPWCHJK0179-+,:>~*/ \n\t\0²٣ßİ\ud800",
    *("", "pass", "=>", "RP", "Jk", "10h", "rock", "classic", "play", "move", "9" * 5000),
]
VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "RR", "classic", [], [""], [[]], ["R", "R"], {}]


def damaged(text, random):
    for _ in range(random.randint(1, 3)):
        place = random.randint(0, len(text))
        text = text[:place] + random.choice(SCRAPS) + text[place + random.randint(0, 3) :]
    return text


def damaged_record(random):
    data = random.choice(GAMES)
    data = data | {"plays": data["plays"][:6], "winner": None, "ended": None}
    key = random.choice([*data, "plays", "plays", "sides"])
    match data.pop(key), random.randrange(4):
        case _, 0:
            return data | random.choice([{}, *({key: value} for value in VALUES)])
        case [*texts], _ if texts:
            place = random.randrange(len(texts))
            texts[place] = damaged(texts[place], random)
            return data | {key: texts}
        case str(text), _:
            return data | {key: damaged(text, random)}
    return data | {key: random.choice(VALUES)}


def read_a_case(random):
    legal_moves(*read_case(damaged(random.choice(CASES).partition("=>")[0], random)))


def read_a_record(random):
    list(replay(Record.load(damaged_record(random))))


GAME = next(replay(Record.load(GAMES[0]))).game
ACTIONS = ["R cut Kh", "R throw rock", "R help B", "R draw 3+4", "R>B play 7h R1-R8", "R takeback"]


def read_an_action(random):
    read_action(GAME, damaged(random.choice(ACTIONS), random))


@pytest.mark.parametrize("read", [read_a_case, read_a_record, read_an_action])
def test_damage_is_refused_in_one_short_line(read):
    random, refusals = Random(0), []
    for _ in range(TRIES):
        try:
            read(random)
        except EngineError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < TRIES
    assert [text for text in refusals if len(text) > 400 or not text.isprintable()] == []
