"""Telling the second half of a double press from a new one."""

from collections import deque
from collections.abc import Hashable

REMEMBERED = 1000


class DoublePresses:
    """Catches a second press that opens or shares something. A game refuses stale ones itself."""

    def __init__(self) -> None:
        self._under_way: set[Hashable] = set()
        self._done: deque[Hashable] = deque(maxlen=REMEMBERED)

    def begin(self, press: Hashable) -> bool:
        """False if the same press is being answered, or has done what it may do only once."""
        if press in self._under_way or press in self._done:
            return False
        self._under_way.add(press)
        return True

    def end(self, press: Hashable, *, for_good: bool) -> None:
        self._under_way.discard(press)
        if for_good:
            self._done.append(press)
