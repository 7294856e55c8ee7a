"""The bar above a moving board: who is playing, their draw, and any capture or homecoming.

It keeps one colour, as it would otherwise flash at every turn.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from PIL import Image

from engine.board import Colour
from engine.draws import Draw, Roll, Shape
from render import sprites
from render.beats import Beat
from render.canvas import Canvas, Placed
from render.catalogue import Catalogue, catalogue
from render.draws import card_back, picture_of
from render.geometry import Box
from render.header import DRAW_HEIGHT, HEADLINE
from render.layout import HEADER
from render.palette import PANEL, PAPER, TABLE
from render.text import fitted, lettering, name_of, shrunk
from render.view import View

_MARBLE = 60
_TOTAL = 84  # the room for what two dice add up to
_TEXT_LEFT = HEADER.left + 90
_LONGEST_NAME = 250  # pixels, so that two fit in a sentence


class Captions:
    def __init__(self, view: View) -> None:
        self._players, self.words = view.players, catalogue(view.language)

    def turning(self, beat: Beat, frames: int) -> Iterator[list[Placed]]:
        """One or two frames in which a card turns over or dice tumble, and one when they lie."""
        *bar, face = self._with_draw(beat, self._when(beat, self._who(beat)))
        for sprite in _on_the_way(beat.draw.what, self.words)[:frames]:
            yield [*bar, face._replace(sprite=sprite)]
        yield self.playing(beat)

    def playing(self, beat: Beat) -> list[Placed]:
        words, text = self.words, self._who(beat)
        if beat.lost:
            text = words("picture-mercy-enters" if beat.parts else "picture-lost", name=text)
        elif beat.is_swap:
            text = words("picture-swap", name=text)
        elif beat.joined:
            text = words("picture-joined", name=text, count=len(beat.parts))
        return self._with_draw(beat, self._when(beat, text))

    def capture(self, beat: Beat, victim: Colour) -> list[Placed]:
        """The captured marble takes the draw's place."""
        captor = beat.draw.colour
        names = {"captor": self._name(captor), "victim": self._name(victim)}
        text = self.words("picture-capture", own=victim == captor, **names)
        taken = Placed(
            sprites.marble(victim, _MARBLE), complex(HEADER.right - 56, HEADER.centre.imag)
        )
        return [*_bar(captor, text, HEADER.right - 110), taken]

    def homecoming(self, beat: Beat, colour: Colour) -> list[Placed]:
        return self._with_draw(
            beat, self.words("picture-homecoming", name=self._name(colour)), colour
        )

    def first_turn(self, colour: Colour) -> list[Placed]:
        return _bar(colour, self.words("picture-begins", name=self._name(colour)), HEADER.right)

    def _when(self, beat: Beat, text: str) -> str:
        return self.words("picture-later", name=text) if beat.after_gap else text

    def _who(self, beat: Beat) -> str:
        name = self._name(beat.draw.colour)
        if beat.playing == beat.draw.colour:
            return name
        return self.words("picture-helping", name=name, teammate=self._name(beat.playing))

    def _name(self, colour: Colour) -> str:
        return fitted(name_of(colour, self._players, self.words), HEADLINE, _LONGEST_NAME)[0]

    def _with_draw(self, beat: Beat, text: str, colour: Colour | None = None) -> list[Placed]:
        colour = beat.draw.colour if colour is None else colour
        if beat.joined:
            return _bar(colour, text, HEADER.right)
        face = _face(beat.draw.what, self.words)
        at = complex(HEADER.right - 14 - face.width / 2, max(HEADER.centre.imag, face.height / 2))
        right, total = HEADER.right - 14 - face.width, []
        if isinstance(roll := beat.draw.what, Roll) and roll.second:
            right -= _TOTAL
            total = [
                Placed(_line(str(roll.height), HEADLINE), complex(right + _TOTAL / 2, at.imag))
            ]
        return [*_bar(colour, text, right), *total, Placed(face, at)]


def _bar(colour: Colour, text: str, right: float) -> list[Placed]:
    line, y = _line(*shrunk(text, HEADLINE, right - 16 - _TEXT_LEFT)), HEADER.centre.imag
    return [
        Placed(_panel(), HEADER.centre),
        Placed(sprites.marble(colour, _MARBLE), complex(HEADER.left + 45, y)),
        Placed(line, complex(_TEXT_LEFT + line.width / 2, y)),
    ]


@cache
def _panel() -> Image.Image:
    canvas = Canvas(Image.new("RGB", (round(HEADER.width), round(HEADER.height)), TABLE))
    canvas.panel(Box(0, 0, HEADER.width, HEADER.height), 22, PANEL)
    return canvas.image


@lru_cache(maxsize=8)
def _line(text: str, size: int) -> Image.Image:
    mask = lettering(text, size)
    line = Image.new("RGB", mask.size, PANEL)
    line.paste(PAPER, mask=mask)
    return line


@lru_cache(maxsize=4)  # so that it is the same sprite in every frame, and so is not drawn again
def _face(draw: Draw | Shape, words: Catalogue) -> Image.Image:
    return picture_of(draw, DRAW_HEIGHT, words)


def _on_the_way(draw: Draw | Shape, words: Catalogue) -> list[Image.Image]:
    face = _face(draw, words)
    if isinstance(draw, Roll):
        return [face.rotate(degrees, expand=True) for degrees in (24, -10)]
    return [
        card_back(DRAW_HEIGHT),
        face.resize((face.width * 2 // 5, face.height), Image.Resampling.NEAREST),
    ]
