"""A GIF that plays once, written frame by frame. Pillow's own writer holds all in memory."""

from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

SHORTEST_MS = 20  # Discord counts anything shorter as this

_CLEAR = 255  # the palette is shorter than this, so no colour has the index
_KEEP = 1  # the disposal method that leaves a frame to show through the next
_CLEAR_IF_ZERO = [_CLEAR] + [0] * 255


class Gif:
    """It begins and ends with one picture, as an app that does not play it shows the first frame.

    It holds only the bytes so far and what is on the screen, and writes only what changes.
    Pictures come to it in the palette's colours.
    """

    def __init__(self, resting: Image.Image) -> None:
        self._resting = resting
        self._screen = self._resting.copy()
        self._screen.putpalette(bytes(self._screen.getpalette() or ()).ljust(3 * 256, b"\0"))
        self._file = BytesIO()
        header, _ = GifImagePlugin.getheader(self._screen, info={"duration": SHORTEST_MS})
        self._file.writelines(header)
        self._write(self._resting, (0, 0), SHORTEST_MS)

    @property
    def size(self) -> int:
        return self._file.tell()

    def finish(self, milliseconds: int) -> bytes:
        self.add(self._resting, milliseconds)
        return self._file.getvalue() + b";"

    def hold(self, milliseconds: int) -> None:
        self.add(self._screen.crop((0, 0, 1, 1)), milliseconds)

    def add(self, patch: Image.Image, milliseconds: int, corner: tuple[int, int] = (0, 0)) -> None:
        left, top = corner
        before = self._screen.crop((left, top, left + patch.width, top + patch.height))
        self._screen.paste(patch, corner)
        change = ImageChops.difference(patch, before)
        box = change.getbbox() or (0, 0, 1, 1)
        written = ImageChops.lighter(patch.crop(box), change.crop(box).point(_CLEAR_IF_ZERO))
        self._write(written, (left + box[0], top + box[1]), milliseconds, transparency=_CLEAR)

    def _write(
        self, patch: Image.Image, at: tuple[int, int], duration: int, **options: int
    ) -> None:
        data = GifImagePlugin.getdata(patch, at, duration=duration, disposal=_KEEP, **options)
        self._file.writelines(data)
