"""Every word in a picture comes from the catalogue of the language that was asked for."""

from dataclasses import replace

import pytest
from PIL import Image

from engine import DICE, MAGNETIC, Rules, read_case
from engine.draws import Card
from engine.record import Ending
from render import (
    HandCard,
    board,
    captions,
    draw_board,
    draw_race,
    draw_replay,
    view_of_case,
    view_of_record,
)
from render.canvas import Canvas
from render.catalogue import Catalogue
from render.layout import HEIGHT, WIDTH
from render.sketch import Sketch
from tools.scenes import SCENES, record_of, summed_up

MADE_UP = "zz"


@pytest.fixture
def written(monkeypatch):
    """All that gets written. In the made-up language, every message is a question mark."""
    lines = set()
    english = Catalogue.__call__

    def translated(self, key, /, **values):
        text = english(self, key, **values)
        return "?" if self.language == MADE_UP else text

    def listening(write):
        def text(self, at, line, *rest, **options):
            lines.add(line)
            return write(self, at, line, *rest, **options)

        return text

    monkeypatch.setattr(Catalogue, "__call__", translated)
    for surface in (Canvas, Sketch):
        monkeypatch.setattr(surface, "text", listening(surface.text))
    line = captions._line
    monkeypatch.setattr(captions, "_line", lambda text, size: lines.add(text) or line(text, size))
    return lines


def words_in(lines):
    """Letters mark choices, and are the same in every language."""
    assert "?" in lines
    return {line for line in lines if sum(map(str.isalpha, line)) > 1 and not line.isupper()}


def test_no_english_is_left_on_a_board(written, monkeypatch):
    # The empty board has no words, and is slow to draw.
    monkeypatch.setattr(board, "empty_board", lambda _: Image.new("RGB", (WIDTH, HEIGHT)))
    views = [scene() for scene in SCENES.values()]
    written.clear()
    for view in views:
        players = tuple(replace(player, names=()) for player in view.players)
        given = {"task": "", "banner": "", "hand": (HandCard(Card("Jk")),)}
        draw_board(replace(view, players=players, language=MADE_UP, **given))
    assert words_in(written) == set()


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE])
def test_no_english_is_left_in_what_is_drawn_from_a_record_or_a_case(written, rule_set):
    whole = record_of(Rules.seating(rule_set, 2, marbles=1, head_start=True))
    record = replace(whole, plays=whole.plays[:3], winner=None, ended=Ending.ABORTED, places=())
    draw_race(record, language=MADE_UP)
    summed_up(whole, (), MADE_UP)
    draw_replay(record, language=MADE_UP)
    draw_board(view_of_record(replace(record, ended=None), language=MADE_UP))
    draw_board(view_of_case(read_case(f"{rule_set.name} 4 R 6 R:RP B:BP"), language=MADE_UP))
    assert words_in(written) == set()


def test_a_language_that_we_lack_is_drawn_in_english():
    view = SCENES["four-arms"]()
    assert draw_board(replace(view, language="eo")) == draw_board(view)
