"""Rule 1: places, on the board and in a record."""

import pytest

from engine import BadInput, IllegalAction, Record, read_case, replay
from engine.notation import write_side
from engine.places import places
from tests.engine.test_record import RECORD

THREE = RECORD | {"sides": ["R", "Y", "B"], "contest": [], "plays": [*RECORD["plays"]]}
THREE["plays"].insert(2, "Y 2d pass")


@pytest.mark.parametrize(
    ("sides", "order"),
    [
        ("R:RP,RP Y:YP,YP B:BP,BP", [["R", "Y", "B"]]),
        ("R:R7,R6 Y:YP,YH1 B:BP,B9", [["Y"], ["R"], ["B"]]),
        ("R:C,RP Y:Y0,YP B:Y13,BP", [["Y"], ["R", "B"]]),
        ("R:RH1+B:BP Y:YH2+G:GP", [["YG"], ["RB"]]),
    ],
)
def test_more_marbles_home_come_first_and_then_fewer_steps(sides, order):
    rules, position, *_ = read_case(f"magnetic 4 R 2 {sides}")
    assert [list(map(write_side, equal)) for equal in places(rules, position)] == order


def test_a_finished_record_has_places_and_an_unfinished_one_has_none():
    record = Record.load(THREE)
    events = [event for played in replay(record) for event in played.events]
    assert Record.of(record.rules, events).dump()["places"] == [["R"], ["Y", "B"]]
    assert "places" not in Record.of(record.rules, events[:3]).dump()


def test_a_side_that_resigned_may_be_placed_below_its_marbles():
    data = THREE | {"places": [["R"], ["B"], ["Y"]], "resigned": ["Y"]}
    assert list(replay(Record.load(data)))[-1].game.winner
    assert Record.load(data).dump() == data


@pytest.mark.parametrize(
    ("order", "error", "cause"),
    [
        ([["R"], ["B"], ["Y"]], IllegalAction, "which is R, Y=B"),
        ([["R"], ["Y"]], IllegalAction, "every side once"),
        (["R", "Y", "B"], BadInput, "a list of lists"),
    ],
)
def test_wrong_places_are_refused(order, error, cause):
    with pytest.raises(error, match=cause):
        list(replay(Record.load(THREE | {"places": order})))
