"""A cache for pictures that are slow to draw and large to keep."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeAlias

from PIL import Image

P = ParamSpec("P")
Drawing: TypeAlias = Callable[P, Image.Image]


def packed_cache(*, whole: int, packed: int) -> Callable[[Drawing[P]], Drawing[P]]:
    """Keep the latest few pictures whole, and more of them compressed.

    Flat colours compress to about a twentieth, and unpacking is far quicker than drawing again.
    """

    def decorate(draw: Drawing[P]) -> Drawing[P]:
        @lru_cache(maxsize=packed)
        def pack(*arguments: Any, **options: Any) -> tuple[Image.Image, tuple[int, int], bytes]:
            picture = draw(*arguments, **options)
            kind = picture.crop((0, 0, 1, 1))  # which has its mode, and any palette
            return kind, picture.size, zlib.compress(picture.tobytes(), level=1)

        @lru_cache(maxsize=whole)
        def unpack(*arguments: Any, **options: Any) -> Image.Image:
            kind, size, data = pack(*arguments, **options)
            picture = kind.crop((0, 0, *size))
            picture.frombytes(zlib.decompress(data))
            return picture

        return unpack

    return decorate
