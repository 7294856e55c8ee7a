"""The picture of a game that has ended, and its awards."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from engine import MAGNETIC, Colour, Rules, read_case
from engine.places import numbered, places
from engine.review.luck import Luck
from render.awards import Award, Feat, TurnEnd, chosen, earned
from render.canvas import Canvas
from render.catalogue import catalogue
from tools.scenes import stopped, summed_up

RED, YELLOW, BLUE, GREEN = tuple(Colour)[:4]
RULES = Rules.seating(MAGNETIC, 4, marbles=2)
BEHIND = "R:RP,RP Y:YH4,Y9 B:BP,B12 G:GP,G9"
AHEAD = "R:RH4,RH3 Y:YH4,Y9 B:BP,B12 G:GP,G9"


def awards(*positions, luck=(), result=None):
    turns = [TurnEnd(RED, read_case(f"magnetic 4 R 2 {each}").position) for each in positions]
    luck = dict.fromkeys(RULES.colours, Luck()) | dict(luck)
    result = result or places(RULES, turns[-1].position)
    return {award.feat: award for award in earned(RULES, turns, luck, result)}


def test_sides_that_tie_share_a_place_and_the_next_is_skipped():
    order = (((RED,), (BLUE,)), ((YELLOW,),))
    assert numbered(order) == {(RED,): 1, (BLUE,): 1, (YELLOW,): 3}


def test_a_comeback_is_a_late_climb():
    award = awards(*[BEHIND] * 5, AHEAD)[Feat.COMEBACK]
    assert (award.holder, award.reason(catalogue())) == ((RED,), "from 4th to 1st")
    assert Feat.COMEBACK not in awards(*[BEHIND] * 3, *[AHEAD] * 3)


def test_the_others_resigning_is_no_comeback():
    result = tuple(((colour,),) for colour in RULES.colours)
    assert Feat.COMEBACK not in awards(*[BEHIND] * 6, result=result)


def test_the_first_marble_home_and_the_biggest_leap_have_their_figures():
    found = awards("R:RP,RP Y:YP,YP B:BP,BP G:GP,GP", "R:RP,RH1 Y:YP,YP B:BP,BP G:GP,GP", AHEAD)
    assert found[Feat.FIRST_HOME] == Award(Feat.FIRST_HOME, (RED,), 2)
    assert found[Feat.LEAP] == Award(Feat.LEAP, (RED,), 61)


@pytest.mark.parametrize(
    ("red", "blue", "holder"), [(3, 2, (RED,)), (2, 5, (BLUE,)), (3, 3, None), (1, 0, None)]
)
def test_an_award_needs_one_holder_and_a_figure_worth_telling(red, blue, holder):
    found = awards(BEHIND, luck={RED: Luck(captures=red), BLUE: Luck(captures=blue)})
    assert (found[Feat.CAPTURES].holder if Feat.CAPTURES in found else None) == holder


def test_awards_go_to_different_players_and_to_people_first():
    holders = [RED, RED, YELLOW, BLUE, GREEN]
    every = [Award(feat, (colour,), 9) for feat, colour in zip(Feat, holders, strict=False)]
    assert chosen(every, ()) == [every[0], every[2], every[3]]
    assert chosen(every, [GREEN]) == [every[0], every[2], every[4]]
    assert chosen(every[:2], ()) == every[:2]


def test_the_podium_has_every_name_and_place(monkeypatch):
    written, write = [], Canvas.text

    def text(self, at, line, *rest, **options):
        written.append(line)
        return write(self, at, line, *rest, **options)

    monkeypatch.setattr(Canvas, "text", text)
    record = stopped(Rules.seating(MAGNETIC, 3, head_start=True), 0)
    order = (((YELLOW,), (BLUE,)), ((RED,),))
    record = replace(record, first=RED, places=order, resigned=((RED,),))
    assert Image.open(BytesIO(summed_up(record))).format == "PNG"
    assert written[:10] == [
        "Aborted",
        *("1st", "0 home", "Theo"),
        *("1st", "0 home", "Grandma"),
        *("3rd", "resigned", "Maya"),
    ]
