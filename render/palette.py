"""Every colour of the pictures, and the one fixed palette that they are saved in."""

from functools import cache
from io import BytesIO
from typing import TypeAlias

from PIL import Image

from engine.board import Colour

Rgb: TypeAlias = tuple[int, int, int]


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    """`one` with a share of `other`, in the steps of 4 that Pillow matches colours by."""
    red, green, blue = (
        4 * round((a + (b - a) * share) / 4) for a, b in zip(one, other, strict=True)
    )
    return red, green, blue


INK: Rgb = (32, 24, 24)
PAPER: Rgb = (252, 252, 248)
TABLE: Rgb = (24, 48, 52)
PANEL: Rgb = (44, 72, 76)
MUTED: Rgb = (168, 188, 188)
WOOD: Rgb = (228, 196, 148)
LANE: Rgb = (248, 228, 188)
HOLE: Rgb = (148, 100, 60)
GOLD: Rgb = (252, 176, 48)

# The hues of the emoji that messages use, spread from dark to light to differ in grey too.
PAINT: dict[Colour, Rgb] = {
    Colour.RED: (216, 40, 44),
    Colour.YELLOW: (252, 212, 44),
    Colour.BLUE: (44, 128, 240),
    Colour.GREEN: (48, 188, 120),
    Colour.PURPLE: (116, 48, 172),
    Colour.WHITE: (240, 240, 240),
}


def legible_on(fill: Rgb) -> Rgb:
    red, green, blue = fill
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 130 else PAPER


def stain(colour: Colour) -> Rgb:
    """A colour made pale, for its own marbles to stand out on."""
    return mix(PAINT[colour], PAPER, 2 / 3)


def indexed(picture: Image.Image) -> Image.Image:
    return picture.quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    indexed(picture).save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def _palette() -> Image.Image:
    """The flat colours, and for smooth edges a ramp between each two that often meet.

    The ramps are short because every colour more makes each file larger.
    """
    ramps = [
        (INK, PAPER, 6), (INK, WOOD, 3), (INK, GOLD, 3), (HOLE, LANE, 3), (HOLE, TABLE, 2),
        (GOLD, WOOD, 2), (TABLE, PAPER, 4), (TABLE, WOOD, 3), (PANEL, MUTED, 2),
    ]  # fmt: skip
    for paint in PAINT.values():
        ramps += [(paint, INK, 5), (paint, PAPER, 3), (paint, WOOD, 2)]
        ramps += [(mix(paint, INK, 0.1), mix(paint, PAPER, 0.1), 1)]  # a marble's shading
    colours = dict.fromkeys(
        mix(one, other, step / steps) for one, other, steps in ramps for step in range(steps + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette
