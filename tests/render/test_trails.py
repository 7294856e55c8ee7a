"""What a picture of a record shows of the moves that led to it."""

from dataclasses import replace

from engine import MAGNETIC, Colour, Record, Rules
from engine.codes import read_rule_set
from render import view_of_record
from render.trails import journeys

RED, BLUE = Colour.RED, Colour.BLUE
DUEL = Rules.seating(MAGNETIC, 2, marbles=2)
CAPTURE = ("R 6h RP-R9", "R 10h R9-Y5", "B 6h BP-B9", "B 4h B9-B5", "R 10s Y5-B1", "B 4s B5-B1")
HOME = ("R 6h RP-R9", "R 4h R9-R5", "B 2h pass", "R 3h R5-RH1")


def after(*plays):
    return view_of_record(Record(DUEL, RED, plays))


def test_a_marbles_moves_are_one_journey():
    found = journeys(after(*CAPTURE[:5]).trails)
    assert [list(map(str, each)) for each in found] == [
        ["BP-B9", "B9-B5"],
        ["RP-R9", "R9-Y5", "Y5-B1"],
    ]


def test_a_captured_marble_leaves_no_trail():
    view = after(*CAPTURE, "R 2h pass", "B 2h B1-B3")
    assert [journey[0].colour for journey in journeys(view.trails)] == [BLUE]


def test_the_first_marble_home_takes_the_lead():
    assert after(*HOME[:3]).leader is None
    assert after(*HOME).leader == (RED,)


def test_a_penned_colour_is_shown_how_near_mercy_is():
    rules = replace(DUEL, rule_set=read_rule_set("magnetic/mercy=4"))
    plays = ("R 2h pass", "B 6h BP-B9", "B 2h B9-B11", "R 3h pass")
    assert view_of_record(Record(rules, RED, plays)).to_mercy == ((RED, 2),)
    assert after(*plays).to_mercy == ()
