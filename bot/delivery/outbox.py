"""Delivering what is owed, each row by the courier of its task. No lock is held meanwhile.

Each destination has one task at most, so its messages go in order and it delays no other.
"""

import logging
from collections.abc import Iterable
from datetime import timedelta

from bot.delivery.courier import Courier
from bot.delivery.transport import ChannelGone, MessageGone, Undelivered
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.runner import AFTER_AN_ERROR
from bot.service.tasks import KeyedTasks
from bot.session.clock import Fault
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import OutboxRow

FIRST_RETRY = timedelta(seconds=5)  # doubled each time in a row
QUICK_TRIES = 10  # which take about three quarters of an hour

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, games: Games, couriers: Iterable[Courier]) -> None:
        self._games = games
        self._couriers = {task: courier for courier in couriers for task in courier.tasks}
        self.tasks = KeyedTasks(self._flush)

    async def retry(self, game_id: int) -> None:
        """Somebody is here, so whatever stopped the last post may have been mended."""
        async with self._games.uptime.transaction() as store:
            await store.outbox.retry(game_id, self._games.now())

    async def _flush(self, destination: int) -> None:
        games, database = self._games, self._games.database
        while rows := await database.read.outbox.due(destination, games.now()):
            commits = database.commits
            for row in rows:
                await self._deliver(row)
                if database.commits != commits:  # so the rest may no longer be what is owed
                    break
            else:
                return

    async def _deliver(self, row: OutboxRow) -> None:
        try:
            wait = await self._try(row, self._couriers[row.task])
        except (MessageGone, Refusal):  # a damaged owner has been reported
            wait = None
        except UnusableDatabase:
            raise
        except Exception:
            log.exception("The %s for %d could not be delivered", row.task, row.owner)
            wait = AFTER_AN_ERROR
        if wait is None:
            self._games.database.read.outbox.finish_later(row)
        else:
            async with self._games.uptime.transaction() as store:
                await store.outbox.put_off(row, self._games.now() + wait, row.tries + 1)

    async def _try(self, row: OutboxRow, courier: Courier) -> timedelta | None:
        """The one retry policy. It gives the wait before the next try, if there is to be one.

        A fault that may pass is tried quickly at first. After that, or if somebody has to mend it,
        the row is stuck: it is tried slowly if its owner needs it, or else dropped.
        """
        needed = row.task in courier.needed
        try:
            await courier.deliver(row)
        except ChannelGone:
            if needed:
                await courier.give_up(row)
        except Undelivered as failure:
            fault = failure.fault
            log.info("The %s for %d was not delivered: %s", row.task, row.owner, fault)
            stuck = fault not in (Fault.PASSING, Fault.ERROR) or row.tries + 1 >= QUICK_TRIES
            quick_wait = None if stuck else FIRST_RETRY * (1 << row.tries)
            if not needed:
                return quick_wait
            if row.tries < courier.most_tries:
                await courier.failed(row, fault, stuck=stuck)
                return quick_wait or courier.rest
            await courier.give_up(row)
        return None
