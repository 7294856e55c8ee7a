"""Cards, dice and the shapes of rock-paper-scissors."""

from functools import lru_cache

from PIL import Image

from engine.board import Colour
from engine.draws import JOKER, Card, Draw, Roll, Shape
from render.catalogue import Catalogue
from render.geometry import Box, Point, spokes
from render.packed_cache import packed_cache
from render.palette import GOLD, INK, MUTED, PAINT, PAPER, TABLE, Rgb, mix
from render.sketch import Sketch

_RED = PAINT[Colour.RED]
_DICE_GAP = 4
_PIP_PAIRS = (1 - 1j, 1 + 1j, 1 + 0j)  # each stands for itself and its opposite


def picture_of(
    what: Draw | Shape, height: int, words: Catalogue, *, spent: bool = False
) -> Image.Image:
    """A card of this height, or a roll or throw to match it. A spent one is grey."""
    face = MUTED if spent else PAPER
    if isinstance(what, Card):
        label = words("joker") if what.rank == JOKER else words("picture-rank", rank=what.rank)
        return _card(what, height, face, label)
    if isinstance(what, Roll):
        return _roll(what, height * 0.53, face)
    return _throw(what, height * 0.8, face, words(f"shape-{what.value}"))


@lru_cache(maxsize=2)
def card_back(height: int) -> Image.Image:
    width = height * 0.74
    sketch = Sketch(width + 4, height + 8)
    _blank(sketch, Box.around(0, width, height), height * 0.09, PAPER)
    sketch.box(Box.around(0, width - 12, height - 12), height * 0.06, TABLE)
    sketch.polygon(spokes(5, height * 0.24, height * 0.11), GOLD)
    return sketch.finish()


def _blank(sketch: Sketch, box: Box, radius: float, face: Rgb) -> None:
    sketch.box(Box(box.left - 2, box.top - 2, box.right + 2, box.bottom + 4), radius + 2, INK)
    sketch.box(box, radius, face)


# Cached by its label and not by its language, as most cards are alike in all of them.
@packed_cache(whole=16, packed=512)  # a whole one takes up to 130 KB
def _card(card: Card, height: float, face: Rgb, label: str) -> Image.Image:
    width = height * 0.74
    sketch = Sketch(width + 4, height + 8)
    _blank(sketch, Box.around(0, width, height), height * 0.09, face)
    ink = _RED if card.suit in ("h", "d") else INK
    if card.rank == JOKER:
        _jester_hat(sketch, -0.12j * height, height * 0.28)
        sketch.text(0.29j * height, label, height * 0.25, INK, width * 0.96)
    elif card.suit:
        sketch.text(-0.19j * height, label, height * 0.54, ink)
        _suit(sketch, card.suit, 0.24j * height, height * 0.17, ink)
    else:
        sketch.text(0, label, height * 0.56, ink)
    return sketch.finish()


def _suit(sketch: Sketch, suit: str, centre: Point, size: float, ink: Rgb) -> None:
    def polygon(*corners: Point) -> None:
        sketch.polygon((centre + corner * size for corner in corners), ink)

    if suit == "d":
        polygon(-1.1j, 0.85, 1.1j, -0.85)
    elif suit == "c":
        for leaf in spokes(3, 0.52):
            sketch.disc(centre + leaf * size, size * 0.48, ink)
    else:
        down, lift = (1j, 0j) if suit == "h" else (-1j, -0.15j)
        for side in (-1, 1):
            sketch.disc(centre + (0.47 * side - 0.38 * down + lift) * size, size * 0.52, ink)
        polygon(*(at + lift for at in (-0.87 - 0.04 * down, -0.3 * down, 0.87 - 0.04 * down, down)))
    if suit in ("s", "c"):
        polygon(-0.2j, 0.36 + 1.05j, -0.36 + 1.05j)


def _jester_hat(sketch: Sketch, centre: Point, size: float) -> None:
    peaks = (-0.95 - 0.4j, Colour.RED), (0.95 - 0.4j, Colour.BLUE), (-0.85j, Colour.PURPLE)
    for peak, colour in peaks:
        foot = 0.3 * peak.real + 0.65j
        sketch.polygon((centre + at * size for at in (peak, foot + 0.4, foot - 0.4)), PAINT[colour])
        sketch.disc(centre + peak * size, size * 0.17, GOLD)
    sketch.line([centre + (side * 0.65 + 0.68j) * size for side in (-1, 1)], size * 0.24, GOLD)


def _roll(roll: Roll, side: float, face: Rgb) -> Image.Image:
    dice = [_die(pips, side, face) for pips in roll.pips]
    pitch = dice[0].width + _DICE_GAP
    picture = Image.new("RGBA", (len(dice) * pitch - _DICE_GAP, dice[0].height))
    for number, die in enumerate(dice):
        picture.paste(die, (number * pitch, 0))
    return picture


@lru_cache(maxsize=64)
def _die(pips: int, side: float, face: Rgb) -> Image.Image:
    sketch = Sketch(side + 4, side + 8)
    _blank(sketch, Box.around(0, side, side), side * 0.2, face)
    pairs = [pip * sense for pip in _PIP_PAIRS[: pips // 2] for sense in (-1, 1)]
    for pip in [*pairs, 0j] if pips % 2 else pairs:
        sketch.disc(pip * side * 0.26, side * 0.105, INK)
    return sketch.finish()


@lru_cache(maxsize=16)
def _throw(shape: Shape, side: float, face: Rgb, label: str) -> Image.Image:
    sketch = Sketch(side + 4, side + 8)
    _blank(sketch, Box.around(0, side, side), side * 0.16, face)
    size, centre = side * 0.3, -0.12j * side

    def points(*places: Point) -> list[Point]:
        return [centre + place * size for place in places]

    if shape is Shape.ROCK:
        stone = points(-1 + 0.3j, -0.7 - 0.5j, 0.1 - 0.8j, 0.8 - 0.35j, 1 + 0.5j, -0.5 + 0.75j)
        sketch.polygon(stone, INK, grown=2.5)
        sketch.polygon(stone, mix(INK, PAPER, 0.5))
        sketch.polygon([*stone[1:4], centre], mix(INK, PAPER, 2 / 3))
    elif shape is Shape.PAPER:
        sheet = points(-0.7 - 0.9j, 0.3 - 0.9j, 0.7 - 0.5j, 0.7 + 0.85j, -0.7 + 0.85j)
        sketch.line([*sheet, sheet[0]], 3.5, INK)
        for row in (-0.3j, 0.05j, 0.4j):
            sketch.line(points(row - 0.35, row + 0.35), 2.5, PAINT[Colour.BLUE])
    else:
        for hand in (-1, 1):
            sketch.line(points(0.55 * hand - 0.9j, -0.3 * hand + 0.35j), size * 0.2, INK)
            sketch.ring(centre + (0.6j - 0.48 * hand) * size, size * 0.3, size * 0.17, _RED)
    sketch.text(0.33j * side, label, side * 0.23, INK, side * 0.96)
    return sketch.finish()
