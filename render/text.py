"""Lettering in the bundled font, and making people's names fit it."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from engine.board import Colour
from render.catalogue import Catalogue
from render.view import Player

_FONT = str(files("render") / "fonts/Nunito-ExtraBold.ttf")  # by path, so that all sizes share it
_CAP_HEIGHT = 0.705
SMALL = 30  # the least size that reads on a phone, where it is 10.5 pixels
LONGEST = 80  # characters: more than any line has room for
_NOT_A_CHARACTER = "\uffff"

# A FreeType face must not be used by two threads at once.
_faces = Lock()


@lru_cache(maxsize=8)  # 170 KB each, and needed only for a letter that is not yet cached
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text is alike on every machine.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def width(text: str, size: int) -> int:
    return sum(_advance(character, size) for character in text)


@lru_cache(maxsize=32)
def lettering(text: str, size: int) -> Image.Image:
    """A mask of one line, with the middle of its capitals at the middle of the image."""
    # Every game has other names, but they share letters, and the basic layout kerns none.
    mask = _blank(width(text, size), size)
    draw, left = ImageDraw.Draw(mask), 0
    for character in text:
        draw.bitmap((left, 0), _glyph(character, size), 255)
        left += _advance(character, size)
    return mask


@lru_cache(maxsize=8192)
def _advance(character: str, size: int) -> int:
    with _faces:
        return round(_font(size).getlength(character))


@lru_cache(maxsize=512)
def _glyph(character: str, size: int) -> Image.Image:
    mask = _blank(_advance(character, size), size)
    baseline = mask.height // 2 + round(size * _CAP_HEIGHT / 2)
    with _faces:
        ImageDraw.Draw(mask).text((size // 8, baseline), character, 255, _font(size), anchor="ls")
    return mask


def _blank(across: int, size: int) -> Image.Image:
    """Room for lettering, and for what sticks out of it."""
    return Image.new("L", (across + 2 * (size // 8), 2 * round(size * 0.72)))


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, room: float, least: float = 0.85) -> tuple[str, int]:
    """A name and a size that fit the room: first a little smaller, then cut short."""
    text = " ".join(text.split())[:LONGEST]
    smallest = round(size * least)
    for smaller in range(size, smallest - 1, -2):
        if width(text, smaller) <= room:
            return text, smaller
    while text and width(text + "…", smallest) > room:
        text = text[:-1].rstrip()
    return text + "…", smallest


def shrunk(text: str, size: int, room: float) -> tuple[str, int]:
    """Fit our own words, which mean nothing once cut, and so get much smaller first."""
    return fitted(text, size, room, least=0.5)


def name_of(colour: Colour, players: Iterable[Player], words: Catalogue) -> str:
    """The first of a player's names that the font can draw, or else the colour."""
    names = (name for each in players if each.colour == colour for name in each.names)
    return first_drawable(names) or words(f"colour-{colour.name.lower()}")


def first_drawable(names: Iterable[str]) -> str | None:
    return next((name for name in map(_tidy, names) if name and all(map(drawable, name))), None)


def _tidy(name: str) -> str:
    """Join accents to their letters, and make ornamental alphabets plain."""
    return " ".join(unicodedata.normalize("NFKC", name).split())[:LONGEST]


@lru_cache(maxsize=4096)
def drawable(character: str) -> bool:
    if character == " ":
        return True
    # Loose accents stack out of the line, and control characters show nothing.
    if unicodedata.category(character)[0] in "MC":
        return False
    glyph = _glyph(character, 16)
    return glyph.getbbox() is not None and glyph != _glyph(_NOT_A_CHARACTER, 16)
