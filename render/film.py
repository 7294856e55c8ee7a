"""Filming sprites on a board. Each frame redraws only the patch in which they have changed.

It works in the palette's colours, so a sprite's edge is hard. That does not show at Discord's size.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from PIL import Image

from render.acting import Shot
from render.canvas import Placed
from render.gif import Gif
from render.palette import indexed

_MOST_CUTOUTS = 100  # so that a long game takes no more memory than a short one

_Edges: TypeAlias = tuple[int, int, int, int]


class _Cutout(NamedTuple):
    sprite: Image.Image  # held, so that no other takes its id
    colours: Image.Image
    mask: Image.Image | None


_Shown: TypeAlias = dict[tuple[int, complex], tuple[_Cutout, _Edges]]


class Film:
    def __init__(self, resting: Image.Image, board: Image.Image, shrink: int = 1) -> None:
        self.gif = Gif(indexed(resting.reduce(shrink) if shrink > 1 else resting))
        self._board, self._shrink = board, shrink
        self._shown: _Shown = {}
        self._cutouts: dict[int, _Cutout] = {}

    def play(self, shots: Iterable[Shot]) -> None:
        for shot in shots:
            for sprites, milliseconds in zip(shot.frames(), shot.times, strict=True):
                self.show(sprites, milliseconds)

    def show(self, sprites: Iterable[Placed], milliseconds: int) -> None:
        """Add a frame of the board with these on it, the last on top."""
        shown: _Shown = {}
        for each in sprites:
            key = id(each.sprite), each.at
            shown[key] = self._shown.get(key) or (self._cutout(each.sprite), each.box)
        left, top, right, bottom = changed = self._changed(shown)
        self._shown, patch = shown, self._board.crop(changed)
        for cutout, box in shown.values():
            if box[0] < right and box[1] < bottom and box[2] > left and box[3] > top:
                patch.paste(cutout.colours, (box[0] - left, box[1] - top), cutout.mask)
        if self._shrink > 1:
            patch = indexed(patch.convert("RGB").reduce(self._shrink))
        self.gif.add(patch, milliseconds, (left // self._shrink, top // self._shrink))

    def _cutout(self, sprite: Image.Image) -> _Cutout:
        if id(sprite) not in self._cutouts:
            if len(self._cutouts) == _MOST_CUTOUTS:
                self._cutouts.clear()
            alpha = sprite.getchannel("A") if sprite.mode == "RGBA" else None
            mask = alpha and alpha.convert("1", dither=Image.Dither.NONE)
            self._cutouts[id(sprite)] = _Cutout(sprite, indexed(sprite.convert("RGB")), mask)
        return self._cutouts[id(sprite)]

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
