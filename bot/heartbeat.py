"""How long the bot has been down, asleep or disconnected, in all. No player is charged for it."""

from datetime import datetime, timedelta

from bot.session.base import Stored
from bot.store.tables import Tables

BEAT = timedelta(minutes=15)
BLINK = timedelta(minutes=1)  # Discord drops and resumes connections often; that is no outage

_FACT = "heartbeat"


class _Pulse(Stored):
    at: datetime
    downtime: timedelta = timedelta()


class Heartbeat:
    def __init__(self) -> None:
        self._unbroken = False  # whether the bot has been connected ever since the stored beat
        self.connected = False

    async def downtime(self, tables: Tables, now: datetime) -> timedelta:
        """The total so far, with any gap that the next beat will find."""
        return (await self._pulse(tables, now)).downtime

    async def beat(self, tables: Tables, now: datetime) -> None:
        pulse = await self._pulse(tables, now)
        await tables.save_fact(_FACT, pulse.model_dump_json())
        self._unbroken = self.connected

    async def _pulse(self, tables: Tables, now: datetime) -> _Pulse:
        saved = await tables.fact(_FACT)
        last = _Pulse.model_validate_json(saved) if saved else _Pulse(at=now)
        gap = now - last.at
        # A beat that is late, with no word of a disconnection, means that the machine slept.
        missed = gap > (BEAT + BLINK if self._unbroken else BLINK)
        return _Pulse(at=now, downtime=last.downtime + gap * missed)
