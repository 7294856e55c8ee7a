"""An animated GIF, written frame by frame. Pillow's own writer holds every frame until the end."""

from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from render.palette import indexed

_CLEAR = 255  # the palette is shorter than this, so no colour has the index
_KEEP = 1  # the disposal method that leaves a frame to show through the next
_IF_ZERO = [255] + [0] * 255


class Gif:
    """Holds only the bytes so far and the latest frame, and writes only what changes."""

    def __init__(self) -> None:
        self._file = BytesIO()
        self._latest: Image.Image | None = None

    @property
    def size(self) -> int:
        return self._file.tell()

    def add(self, picture: Image.Image, milliseconds: int) -> None:
        coloured = indexed(picture)
        frame = Image.frombytes("L", coloured.size, coloured.tobytes())
        if self._latest is None:
            self._begin(coloured)
            patch, corner = frame, (0, 0)
        else:
            change = ImageChops.difference(frame, self._latest)
            box = change.getbbox() or (0, 0, 1, 1)
            patch, corner = frame.crop(box), box[:2]
            patch.paste(_CLEAR, mask=change.crop(box).point(_IF_ZERO, "1"))
        self._latest = frame
        self._file.writelines(
            GifImagePlugin.getdata(
                patch, corner, duration=milliseconds, transparency=_CLEAR, disposal=_KEEP
            )
        )

    def finish(self) -> bytes:
        return self._file.getvalue() + b";"

    def _begin(self, coloured: Image.Image) -> None:
        coloured.putpalette(bytes(coloured.getpalette() or ()).ljust(3 * 256, b"\0"))
        header, _ = GifImagePlugin.getheader(coloured, info={"loop": 0})
        self._file.writelines(header)
