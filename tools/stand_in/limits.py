"""Rate limits. Discord publishes only the global one, so the other figures are guesses."""

import hashlib
import math
from dataclasses import dataclass
from typing import NamedTuple

from tools.stand_in import calls
from tools.stand_in.calls import HttpAnswer, HttpCall
from tools.stand_in.state import RunningClock


class Rate(NamedTuple):
    requests: int
    seconds: float


GLOBAL = "global"
RATES = {
    GLOBAL: Rate(50, 1),
    calls.SEND: Rate(5, 5),
    calls.EDIT: Rate(5, 5),
    calls.DELETE: Rate(5, 1),
    calls.NEW_THREAD: Rate(50, 300),
    calls.ADD_TO_THREAD: Rate(10, 10),
}
OTHER_ROUTES = Rate(50, 1)
# A longer window keeps its length at any speed: a far-off reset is what trips a client.
LONGEST_SPED_UP = 60


@dataclass
class _Window:
    size: int
    ends: float
    used: int = 0

    def take(self) -> bool:
        self.used += 1
        return self.used <= self.size


class Limits:
    def __init__(self, clock: RunningClock, speed: float) -> None:
        self._clock = clock
        self._speed = speed
        self._windows: dict[tuple[str, int | None], _Window] = {}

    def admit(self, call: HttpCall) -> HttpAnswer | None:
        """Count a request, and give the 429 if it is one too many."""
        if call.is_reply:
            return None
        if not (window := self._window(GLOBAL, None)).take():
            headers = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
            return _too_many(self._left(window), headers, is_global=True)
        if not (window := self._window(call.route, call.channel_id)).take():
            headers = self.headers(call) | {"X-RateLimit-Scope": "user"}
            return _too_many(self._left(window), headers, is_global=False)
        return None

    def headers(self, call: HttpCall) -> dict[str, str]:
        if call.is_reply:
            return {}
        window = self._window(call.route, call.channel_id)
        return {
            "X-RateLimit-Bucket": hashlib.sha256(call.route.encode()).hexdigest()[:32],
            "X-RateLimit-Limit": str(window.size),
            "X-RateLimit-Remaining": str(max(window.size - window.used, 0)),
            "X-RateLimit-Reset": f"{window.ends:.3f}",
            "X-RateLimit-Reset-After": str(self._left(window)),
        }

    def _window(self, route: str, channel_id: int | None) -> _Window:
        now, window = self._clock.seconds(), self._windows.get((route, channel_id))
        if window is None or window.ends <= now:
            size, seconds = RATES.get(route, OTHER_ROUTES)
            if seconds <= LONGEST_SPED_UP:
                seconds /= self._speed
            window = self._windows[route, channel_id] = _Window(size, now + seconds)
        return window

    def _left(self, window: _Window) -> float:
        """Rounded up, so that whoever waits this long is not refused again."""
        return max(math.ceil((window.ends - self._clock.seconds()) * 1000), 1) / 1000


def _too_many(seconds: float, headers: dict[str, str], *, is_global: bool) -> HttpAnswer:
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    return HttpAnswer(429, body, headers | {"Retry-After": str(math.ceil(seconds))})
