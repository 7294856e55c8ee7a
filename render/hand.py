"""A hand of cards, laid out below the board."""

from collections.abc import Sequence

from PIL import Image

from render.canvas import Canvas
from render.catalogue import Catalogue
from render.draws import picture_of
from render.geometry import Box
from render.layout import HEIGHT, MARGIN, WIDTH
from render.palette import GOLD, PANEL, TABLE
from render.view import HandCard

TRAY_HEIGHT = 260

_CARD_HEIGHT = 204
_DIM_HEIGHT = 150  # smaller as well as grey, so that it does not rest on colour alone
_PITCH = 186


def with_hand(board: Image.Image, hand: Sequence[HandCard], words: Catalogue) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT + TRAY_HEIGHT), TABLE)
    picture.paste(board)
    canvas = Canvas(picture)
    tray = Box(MARGIN, HEIGHT, WIDTH - MARGIN, HEIGHT + TRAY_HEIGHT - MARGIN)
    canvas.panel(tray, 22, PANEL)
    for index, held in enumerate(hand):
        at = tray.centre + (index - (len(hand) - 1) / 2) * _PITCH
        height = _CARD_HEIGHT if held.playable else _DIM_HEIGHT
        card = picture_of(held.card, height, words, spent=not held.playable)
        if held.picked:
            canvas.panel(Box.around(at, card.width + 22, card.height + 20), 26, GOLD)
        canvas.put(card, at)
    return picture
