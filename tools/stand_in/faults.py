"""Trouble that a test arranges for the requests to come."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tools.stand_in.calls import HttpAnswer, HttpCall, refusal


@dataclass
class PlannedFault:
    route: str
    times: int
    answer: HttpAnswer | None = None  # with none, the connection is dropped
    takes_effect: bool = False
    then: Callable[[], object] | None = None


class Faults:
    """Routes are written as in `calls`: "POST /channels/*/messages"."""

    def __init__(self) -> None:
        self.hanging = 0  # requests, just now
        self._planned: list[PlannedFault] = []
        self._hung: dict[int | None, asyncio.Event] = {}

    def refuse(self, route: str, status: int, *, times: int = 1) -> None:
        answer = refusal(status, 0, "Refused, as the test arranged")
        self._planned.append(PlannedFault(route, times, answer))

    def drop(
        self, route: str, *, after_effect: bool = False, then: Callable[[], object] | None = None
    ) -> None:
        """Cut the connection with no answer. `then` is called before the client can know."""
        self._planned.append(PlannedFault(route, 1, None, after_effect, then))

    def clear(self) -> None:
        self._planned.clear()
        for release in self._hung.values():
            release.set()

    @contextmanager
    def hang(self, channel_id: int) -> Iterator[None]:
        """The channel's requests wait until the block ends, and then take effect."""
        self._hung[channel_id] = asyncio.Event()
        try:
            yield
        finally:
            self._hung.pop(channel_id).set()

    def hangs(self, call: HttpCall) -> asyncio.Event | None:
        return self._hung.get(call.channel_id)

    def take(self, call: HttpCall) -> PlannedFault | None:
        for fault in self._planned:
            if fault.times > 0 and fault.route == call.route:
                fault.times -= 1
                return fault
        return None
