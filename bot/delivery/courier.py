"""What the outbox needs of a courier, and what couriers share."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from bot.delivery.transport import MessageGone, Sent, Transport, Undelivered
from bot.people.profile import Profile
from bot.posting.owed import Task
from bot.service.services import Services
from bot.session.clock import Fault
from bot.store.outbox_repository import OutboxRow
from bot.ui.page import Page
from bot.ui.words import Words


class Courier:
    """Delivers the rows of one kind of owner: games, leagues, people or servers."""

    tasks: Collection[Task]
    # The owner cannot go on without these, and so hears what stops them. Any other row is dropped
    # once it is stuck.
    needed: Collection[Task] = ()
    rest: timedelta  # between tries of a needed row that is stuck
    most_tries: float

    def __init__(self, services: Services, transport: Transport, hosts_words: Words) -> None:
        self._services, self._games = services, services.games
        self._transport = transport
        self._hosts_words = hosts_words

    async def deliver(self, row: OutboxRow) -> None:
        """Work out what to say from how things now stand, and say it.

        When this returns the row is finished, unless it has been put off or owed again meanwhile.
        If it raises `Undelivered`, the outbox tries again. A crash can have it delivered twice, so
        a new message is sent with the row's nonce.
        """
        raise NotImplementedError

    async def failed(self, row: OutboxRow, fault: Fault, *, stuck: bool) -> None:
        """Tell the owner that a needed row has failed."""

    async def give_up(self, row: OutboxRow) -> None:
        """Tell the owner that a needed row will never be delivered."""

    async def _send_once(self, row: OutboxRow, page: Page) -> Sent:
        """After a crash or a lost answer, Discord gives back the earlier try, which is then edited.

        No mention is ever edited in: it would notify nobody, and a later try would take it for a
        ping.
        """
        try:
            sent = await self._transport.send(row.destination, page, row.nonce)
            if sent != Sent.of(sent.id, page) and not sent.missed(page):
                await self._transport.edit(row.destination, sent.id, page)
        except MessageGone:  # the earlier try has been deleted
            async with self._games.uptime.transaction() as store:
                await store.outbox.renew(row, self._games.now())
            raise Undelivered(Fault.PASSING) from None  # back off, in case it recurs
        return sent

    async def _waits_for_morning(self, row: OutboxRow, people: Iterable[Profile]) -> bool:
        """Put the row off, if it would notify any of these people in their quiet hours."""
        now = self._games.now()
        if (awake := max((each.awake_from(now) for each in people), default=now)) > now:
            async with self._games.uptime.transaction() as store:
                await store.outbox.put_off(row, awake, row.tries + 1)
        return awake > now
