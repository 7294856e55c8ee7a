"""What the outbox needs for each kind of task, and what couriers share."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import timedelta
from typing import NamedTuple, Protocol

from bot.delivery.failures import MessageGone, Undelivered
from bot.delivery.transport import Sent, Transport
from bot.people.profile import Profile
from bot.service.games import Games
from bot.session.clock import Fault
from bot.store.outbox_repository import OutboxRow
from bot.ui.page import Page


class Owner(Protocol):
    """A game or a league, which cannot go on without what it owes, and so hears what stops it."""

    @property
    def rest(self) -> timedelta:
        """Between tries, once it is stuck."""

    @property
    def most_tries(self) -> float: ...

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None: ...

    async def give_up(self, row: OutboxRow) -> None: ...


class Courier(NamedTuple):
    """`deliver` works out what to say from how things now stand, and says it.

    When it returns the row is finished, unless it has been put off or owed again meanwhile. If it
    raises `Undelivered`, the outbox tries again. A crash can have it delivered twice, so a new
    message is sent with the row's nonce.
    """

    deliver: Callable[[OutboxRow], Awaitable[None]]
    owner: Owner | None = None  # with none, the row is dropped once it is stuck


async def send_once(
    games: Games, transport: Transport, row: OutboxRow, page: Page, nonce: str | None = None
) -> Sent:
    """After a crash or a lost answer, Discord gives back the earlier try, which is then edited.

    No mention is ever edited in: it would notify nobody, and a later try would take it for a ping.
    """
    try:
        sent = await transport.send(row.destination, page, nonce or row.nonce)
        same = (sent.text, sent.button_ids) == (page.text, [str(each.id) for each in page.buttons])
        if not (same or sent.missed(page)):
            await transport.edit(row.destination, sent.id, page)
    except MessageGone:  # the earlier try has been deleted
        async with games.uptime.transaction() as store:
            await store.outbox.renew(row, games.now())
        raise Undelivered(Fault.PASSING) from None  # back off, in case it recurs
    return sent


async def waits_for_morning(games: Games, row: OutboxRow, people: Iterable[Profile]) -> bool:
    """Put the row off, if it would notify any of these people in their quiet hours."""
    now = games.now()
    if (awake := max((each.awake_from(now) for each in people), default=now)) > now:
        async with games.uptime.transaction() as store:
            await store.outbox.put_off(row, awake, row.tries + 1)
    return awake > now
