"""Trouble that a test arranges for the requests to come."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tools.stand_in.calls import HttpAnswer, HttpCall, refusal


@dataclass
class PlannedFault:
    route: str
    channel_id: int | None
    times: int
    answer: HttpAnswer | None = None  # with none, the connection is dropped
    takes_effect: bool = False
    then: Callable[[], object] | None = None

    def strikes(self, call: HttpCall) -> bool:
        here = self.channel_id in (None, call.channel_id)
        return self.times > 0 and here and self.route == call.route


class Faults:
    """Routes are written as in `calls`: "POST /channels/*/messages"."""

    def __init__(self) -> None:
        self.hanging = 0  # requests, just now
        self._planned: list[PlannedFault] = []
        self._hung: dict[int | None, asyncio.Event] = {}

    def refuse(
        self,
        route: str,
        status: int,
        code: int = 0,
        *,
        channel_id: int | None = None,
        times: int = 1,
    ) -> None:
        answer = refusal(status, code, "Refused, as the test arranged")
        self._planned.append(PlannedFault(route, channel_id, times, answer))

    def drop(
        self,
        route: str,
        *,
        after_effect: bool = False,
        channel_id: int | None = None,
        times: int = 1,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Cut the connection with no answer. `then` is called before the client can know."""
        self._planned.append(PlannedFault(route, channel_id, times, None, after_effect, then))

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
        fault = next((each for each in self._planned if each.strikes(call)), None)
        if fault:
            fault.times -= 1
        return fault
