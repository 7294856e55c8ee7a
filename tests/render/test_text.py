import pytest
from PIL import Image, ImageChops, ImageDraw

from engine import Colour
from render import Player
from render.catalogue import catalogue
from render.text import _font, fitted, lettering, name_of, width


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Maya", "maya_1"), "Maya"),
        (("Nguyễn Жук",), "Nguyễn Жук"),
        (("Zoe\u0308",), "Zoë"),
        (("𝓐𝓷𝓷𝓪",), "Anna"),
        (("two\n lines",), "two lines"),
        (("**{0}** %s",), "**{0}** %s"),
        (("🎲 Maya", "maya_1"), "maya_1"),
        (("山田", "yamada"), "yamada"),
        (("Z\u0301\u0302\u0303\u0308a", "zalgo"), "zalgo"),
        (("\u202eMaya", "maya_1"), "maya_1"),
        (("\u200b", "  ", "\u2800", "\0", "\ud800"), "Blue"),
        ((), "Blue"),
    ],
)
def test_the_first_name_that_can_be_drawn_is_shown(names, shown):
    players = [Player(Colour.RED, ("Other",)), Player(Colour.BLUE, names)]
    assert name_of(Colour.BLUE, players, catalogue()) == shown


def test_a_short_line_is_left_alone():
    assert fitted("Maya", 34, 160) == ("Maya", 34)


def test_a_line_shrinks_a_little_before_it_is_cut():
    text, size = fitted("Grandmother", 34, width("Grandmother", 34) - 5)
    assert text == "Grandmother"
    assert size < 34


@pytest.mark.parametrize("name", ["W" * 32, "i" * 5000, "Wolfeschlegelsteinhausen"])
def test_a_long_line_is_cut_to_fit(name):
    text, size = fitted(name, 34, 160)
    assert text.endswith("…")
    assert 120 < width(text, size) <= 160


@pytest.mark.parametrize("line", ["AVATAR to flip", "Wyjfi & Ty…", "Nguyễn Жук"])
def test_a_line_set_letter_by_letter_is_the_line_that_the_font_would_set(line):
    whole = Image.new("L", (900, 200))
    ImageDraw.Draw(whole).text((50, 50), line, 255, _font(52))
    ours, theirs = (mask.crop(mask.getbbox()) for mask in (lettering(line, 52), whole))
    assert ours.size == theirs.size
    assert ImageChops.difference(ours, theirs).getextrema()[1] < 64
