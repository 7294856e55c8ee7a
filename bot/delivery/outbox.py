"""Delivering what is owed, each row by the courier of its task. No lock is held meanwhile.

Each destination has one task at most, so its messages go in order and it delays no other.
"""

import logging
from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum

from bot.delivery.courier import Courier, wait_after
from bot.delivery.failures import ChannelGone, MessageGone, Undelivered
from bot.refusal import Refusal
from bot.service.games import Games
from bot.service.runner import AFTER_AN_ERROR
from bot.service.tasks import KeyedTasks
from bot.store.database import UnusableDatabase
from bot.store.outbox_repository import Row

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._couriers: dict[str, Courier] = {}
        self.tasks = KeyedTasks(self._flush)

    def register(self, couriers: Mapping[StrEnum, Courier]) -> None:
        assert self._couriers.keys().isdisjoint(couriers), "two tasks have one name"
        self._couriers.update(couriers.items())

    async def retry(self, game_id: int) -> None:
        """Somebody is here, so whatever stopped the last post may have been mended."""
        async with self._games.uptime.transaction() as store:
            await store.outbox.retry(game_id, self._games.now())

    async def _flush(self, destination: int) -> None:
        games = self._games
        while row := await games.database.read.outbox.first_due(destination, games.now()):
            if (wait := await self._try(row)) is None:
                games.database.read.outbox.finish_later(row)
            else:
                async with games.uptime.transaction() as store:
                    await store.outbox.put_off(row, games.now() + wait, row.tries + 1)

    async def _try(self, row: Row) -> timedelta | None:
        """How long to wait before the next try, if there is to be one."""
        try:
            courier = self._couriers[row.task]
            await courier.deliver(row)
        except (MessageGone, ChannelGone, Refusal):  # a damaged owner has been reported
            pass
        except Undelivered:
            return wait_after(row) if row.tries + 1 < courier.tries else None
        except UnusableDatabase:
            raise
        except Exception:
            log.exception("The %s for %d could not be delivered", row.task, row.owner)
            return AFTER_AN_ERROR
        return None
