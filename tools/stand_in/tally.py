"""Every request and how it ended, for a test to judge the client by."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tools.stand_in.calls import HttpAnswer, HttpCall
from tools.stand_in.state import RunningClock

DROPPED = 0  # in place of a status
# discord.py alone makes five tries, so this leaves room for a caller to try once more.
MOST_REFUSALS_A_MINUTE = 10

_MALFORMED = (50035, 40005)
_NOT_MODELLED = 501


class Exchange(NamedTuple):
    at: float
    request: str
    route: str
    status: int
    code: int
    why: str

    @property
    def refused(self) -> bool:
        return not 200 <= self.status < 300


class RequestTally:
    def __init__(self, clock: RunningClock) -> None:
        self.entries: list[Exchange] = []
        self.deprecated = 0  # follow-ups that only filled in a deferred reply
        self._clock = clock

    def add(self, call: HttpCall, answer: HttpAnswer | None) -> None:
        status = answer.status if answer else DROPPED
        error = answer.body if answer and status >= 400 else {}
        code, why = error.get("code", 0), error.get("message", "")
        self.entries.append(
            Exchange(self._clock.seconds(), str(call), call.route, status, code, why)
        )

    def count(self, route: str) -> int:
        return sum(entry.route == route for entry in self.entries)

    def refusals(self) -> Counter[int]:
        """By Discord's error code, or by status where there is no code."""
        return Counter(entry.code or entry.status for entry in self.entries if entry.refused)

    def problems(self) -> list[str]:
        """Requests that were malformed, that the stand-in cannot answer, or that were looped on."""
        bad = [e for e in self.entries if e.code in _MALFORMED or e.status == _NOT_MODELLED]
        return [f"{entry.request}: {entry.why}" for entry in bad] + [
            f"{request}: a retry loop" for request in self._loops()
        ]

    def _loops(self) -> list[str]:
        runs: dict[str, list[float]] = defaultdict(list)
        looped = set()
        for entry in self.entries:
            recent = [at for at in runs[entry.request] if entry.at - at < 60]
            runs[entry.request] = [*recent, entry.at] if entry.refused else []
            if len(runs[entry.request]) > MOST_REFUSALS_A_MINUTE:
                looped.add(entry.request)
        return sorted(looped)
