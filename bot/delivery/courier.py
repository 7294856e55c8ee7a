"""What the outbox needs for each kind of task: the code that delivers one row of it."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import NamedTuple, Protocol

from bot.people.profile import Profile
from bot.session.posting import NONCE_LENGTH
from bot.session.table_events import Notice
from bot.session.table_view import PlayingView, View
from bot.store.outbox_repository import Row
from bot.ui.page import Page

FIRST_RETRY = timedelta(seconds=5)


class Pages(Protocol):
    """The pages that nobody asks for. Each mentions everybody whom the notices are for."""

    async def main(self, view: View, notices: Sequence[Notice]) -> Page: ...

    async def ping(self, view: View, notices: Sequence[Notice]) -> Page: ...

    async def direct(self, view: View, notices: Sequence[Notice]) -> Page: ...

    def digest(
        self,
        reader: Profile,
        waiting: Sequence[PlayingView],
        standings: Sequence[tuple[View, Notice]],
    ) -> Page: ...


class Courier(NamedTuple):
    """`deliver` works out what to say from how things now stand, and says it.

    When it returns the row is finished, unless it has been put off or owed again meanwhile. It is
    finished too if its owner (`Refusal`), its message or its channel has gone. After `Undelivered`
    it is tried again, `tries` times in all. A crash can have it delivered twice: see `nonce_of`.
    """

    deliver: Callable[[Row], Awaitable[None]]
    tries: int = 1


def wait_after(row: Row) -> timedelta:
    """How long to leave a row that has just failed. It doubles each time in a row."""
    return FIRST_RETRY * (1 << row.tries)


def nonce_of(row: Row) -> str:
    """The same for every try, so that Discord posts the row's message only once."""
    identity = f"{row.id} {row.owner} {row.destination} {row.task} {row.subject}"
    return hashlib.sha256(identity.encode()).hexdigest()[:NONCE_LENGTH]
