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
        self.alarm: datetime | None = None  # when the scheduler means to wake

    async def downtime(self, tables: Tables, now: datetime) -> timedelta:
        """The total so far. A gap is stored as soon as it is seen, as the clock may jump again."""
        last = await self._last(tables, now)
        if now < last.at or self._missed(last, now):
            return await self._store(tables, last, now)
        return last.downtime

    async def beat(self, tables: Tables, now: datetime) -> None:
        await self._store(tables, await self._last(tables, now), now)
        self._unbroken = self.connected

    def overslept(self, now: datetime) -> bool:
        """A suspend or a jump of the clock, however short, has passed a time that was due."""
        return self.alarm is not None and now > self.alarm + BLINK

    async def _store(self, tables: Tables, last: _Pulse, now: datetime) -> timedelta:
        pulse = _Pulse(at=now, downtime=last.downtime + (now - last.at) * self._missed(last, now))
        await tables.save_fact(_FACT, pulse.model_dump_json())
        return pulse.downtime

    def _missed(self, last: _Pulse, now: datetime) -> bool:
        if self.alarm is not None and last.at <= self.alarm and self.overslept(now):
            return True
        # A beat that is late, with no word of a disconnection, means that the machine slept.
        return now - last.at > (BEAT + BLINK if self._unbroken else BLINK)

    @staticmethod
    async def _last(tables: Tables, now: datetime) -> _Pulse:
        saved = await tables.fact(_FACT)
        return _Pulse.model_validate_json(saved) if saved else _Pulse(at=now)
