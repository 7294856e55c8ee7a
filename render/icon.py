"""An icon for the bot: four marbles on the Fast Track, round a star."""

from PIL import Image

from engine.board import Colour
from render import sprites
from render.canvas import Canvas
from render.geometry import spokes
from render.palette import GOLD, TABLE, png
from render.sketch import Sketch

SIDE = 1024  # the size that Discord's portal asks for
_RING, _MARBLE = 320, 320  # everything stays inside the circle to which Discord crops it


def draw_icon() -> bytes:
    track = Sketch(SIDE, SIDE)
    track.ring(0, _RING, 64, GOLD)
    track.polygon(spokes(5, 135, 58), GOLD, grown=8)
    canvas, middle = Canvas(Image.new("RGB", (SIDE, SIDE), TABLE)), complex(SIDE, SIDE) / 2
    canvas.put(track.finish(), middle)
    for colour, at in zip(Colour, spokes(4, _RING), strict=False):
        canvas.put(sprites.marble(colour, _MARBLE), middle + at * (1 - 1j) / 2**0.5)
    return png(canvas.image)
