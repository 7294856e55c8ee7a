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
        def pack(*arguments: Any, **options: Any) -> tuple[str, tuple[int, int], bytes]:
            picture = draw(*arguments, **options)
            return picture.mode, picture.size, zlib.compress(picture.tobytes(), level=1)

        @lru_cache(maxsize=whole)
        def unpack(*arguments: Any, **options: Any) -> Image.Image:
            mode, size, data = pack(*arguments, **options)
            return Image.frombytes(mode, size, zlib.decompress(data))

        return unpack

    return decorate
