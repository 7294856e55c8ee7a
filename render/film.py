"""Filming sprites on a board. Each frame redraws only the patch in which they have changed."""

from collections.abc import Iterable
from typing import TypeAlias

from PIL import Image

from render.canvas import Canvas, Placed
from render.geometry import on_pixel
from render.gif import Gif

_Edges: TypeAlias = tuple[int, int, int, int]
_Shown: TypeAlias = dict[tuple[int, complex], tuple[Placed, _Edges]]


class Film:
    def __init__(self, resting: Image.Image, board: Image.Image, shrink: int = 1) -> None:
        self.gif = Gif(resting.reduce(shrink) if shrink > 1 else resting)
        self._board, self._shrink = board, shrink
        self._shown: _Shown = {}

    def show(self, sprites: Iterable[Placed], milliseconds: int) -> None:
        """Add a frame of the board with these on it, the last on top."""
        shown: _Shown = {}
        for each in sprites:
            key = id(each.sprite), each.at
            shown[key] = self._shown.get(key) or (each, each.box)
        left, top, right, bottom = changed = self._changed(shown)
        self._shown = shown
        canvas = Canvas(self._board.crop(changed))
        for (sprite, at), box in shown.values():
            if box[0] < right and box[1] < bottom and box[2] > left and box[3] > top:
                canvas.put(sprite, on_pixel(at) - complex(left, top))
        patch = canvas.image.reduce(self._shrink) if self._shrink > 1 else canvas.image
        self.gif.add(patch, milliseconds, (left // self._shrink, top // self._shrink))

    def _changed(self, shown: _Shown) -> _Edges:
        """A box round all that differs. Its edges are even, so that it can be halved."""
        across, down = self._board.size
        if not self._shown:
            return 0, 0, across, down
        both = self._shown | shown
        boxes = [both[key][1] for key in shown.keys() ^ self._shown.keys()] or [(0, 0, 2, 2)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = max(min(lefts), 0), max(min(tops), 0)
        right, bottom = min(max(rights), across), min(max(bottoms), down)
        return left - left % 2, top - top % 2, right + right % 2, bottom + bottom % 2
