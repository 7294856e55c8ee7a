"""A backlog goes at the pace that Discord allows, and live games go before it."""

import asyncio
from collections import Counter
from datetime import timedelta

from bot.posting.owed import Owed, Task
from bot.service.scheduler import BURST
from bot.store.time_repository import Work
from tests.bot.table import HOUR


async def one_round(table):
    wake_at = await table.runtime.scheduler._start_due()
    started = list(table.runtime.tasks[Work.GAME].running)
    await asyncio.gather(*table.runtime.tasks[Work.GAME].running.values())
    return started, wake_at


async def test_reminders_that_fall_due_together_go_at_twenty_a_second(table, monkeypatch):
    monkeypatch.setattr("bot.service.limits.GAMES_A_PERSON", 100)
    for _ in range(40):
        await table.begin(pace="days")
    await table.wait(18 * HOUR - timedelta(seconds=61))
    await table.begin()  # a live game, which falls due after all the reminders
    async with table.games.uptime.transaction() as store:
        await store.times.set_due(Work.GAME, [41], table.now + timedelta(seconds=62))
    table.now += timedelta(seconds=62)
    table.games.uptime.beat()
    began, pinged = table.now, len(table.pings)

    first, wake_at = await one_round(table)
    while len(table.pings) < pinged + 41:
        table.now = wake_at
        _, wake_at = await one_round(table)

    assert first[0] == 41
    seconds = Counter(int((at - began).total_seconds()) for at, _ in table.pings[pinged:])
    assert seconds == {0: BURST + 20, 1: 41 - BURST - 20}


async def test_a_hung_channel_that_is_owed_much_hides_no_other(table):
    await table.begin(pace="days")
    tasks, gate, hung, other = table.runtime.outbox.tasks, asyncio.Event(), 101, 102
    table.discord.delete = lambda *_: gate.wait()
    async with table.games.uptime.transaction() as store:
        await store.outbox.add(1, [Owed(hung, Task.DELETE, n) for n in range(2 * BURST)], table.now)
        table.now += timedelta(seconds=1)
        await store.outbox.add(1, [Owed(other, Task.DELETE, 1)], table.now)

    for _ in range(2):
        await table.runtime.scheduler._start_due()
    started = set(tasks.running)
    gate.set()
    await asyncio.gather(*tasks.running.values())

    assert started == {hung, other}
