"""Reminding those whom a game waits for, and those for whom it has long had no choice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.people.person import Person
from bot.people.profile import Reminders
from bot.session.clock import Clock
from bot.session.commands.base import BotCommand, Timer
from bot.session.context import Context, World
from bot.session.state import OVERDUE_AFTER, Playing, WaitingForOthers
from bot.session.table_events import NoChoiceLately, Reminded

DAY = timedelta(days=1)
REMIND_AT = 0.75  # of the turn clock
EXTRAS_AT = (0.25, 0.5)  # for those who want to be reminded often
REMINDERS_WITHOUT_CLOCK = (DAY, 3 * DAY, OVERDUE_AFTER)
EXTRAS_WITHOUT_CLOCK = (2 * DAY, 4 * DAY, 5 * DAY, 6 * DAY)
LONG_WAIT = 3 * DAY


def reminder_timers(table: Playing, clock: Clock, world: World) -> Iterator[Timer]:
    if table.turn_clock_runs:
        wait, limit = table.wait, table.turn_clock
        began = clock.read_at - wait.used
        marks = [limit * REMIND_AT] if limit else REMINDERS_WITHOUT_CLOCK
        extras = [limit * part for part in EXTRAS_AT] if limit else EXTRAS_WITHOUT_CLOCK
        if wait.reminders < len(marks):
            yield Timer(began + marks[wait.reminders], Remind())
        if wait.extra_reminders < len(extras) and _often(table, world):
            yield Timer(began + extras[wait.extra_reminders], RemindOften())
    for person, at in long_waiting(table, clock).items():
        profile = world.profile(person.id)
        wanted = profile.reminders in (Reminders.ONCE, Reminders.OFTEN)
        if wanted and not table.waiting_for_others[person.id].told:
            yield Timer(profile.awake_from(max(at, world.now)), TellStanding(person))


def follow_waiting(table: Playing, ctx: Context) -> Playing:
    """Note since when each person has had no choice."""
    busy, people = table.awaited_people, () if table.live else table.people
    waiting = {
        person.id: table.waiting_for_others.get(person.id, WaitingForOthers(ctx.time))
        for person in people
        if person.id not in busy
    }
    if waiting == table.waiting_for_others:
        return table
    return replace(table, waiting_for_others=waiting)


def long_waiting(table: Playing, clock: Clock) -> dict[Person, datetime]:
    """When each person who waits for the others is to be told how the game stands."""
    return {
        person: clock.when(table.waiting_for_others[person.id].since + LONG_WAIT)
        for seat in table.seats
        if table.awaited and not seat.absent
        if (person := seat.person) and person.id in table.waiting_for_others
    }


def _often(table: Playing, world: World) -> tuple[Person, ...]:
    awaited = table.awaited_people.values()
    return tuple(p for p in awaited if world.profile(p.id).reminders is Reminders.OFTEN)


class Remind(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        wait, awaited = table.wait, table.awaited_people.values()
        since = ctx.now - wait.used
        if people := tuple(p for p in awaited if ctx.profile(p.id).needs_reminding(since)):
            ctx.emit(Reminded(people, wait.key))
        return table.with_wait(replace(wait, reminders=wait.reminders + 1))


class RemindOften(BotCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        wait = table.wait
        ctx.emit(Reminded(_often(table, ctx.world), wait.key))
        return table.with_wait(replace(wait, extra_reminders=wait.extra_reminders + 1))


@dataclass(frozen=True)
class TellStanding(BotCommand):
    person: Person

    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.emit(NoChoiceLately(self.person))
        told = replace(table.waiting_for_others[self.person.id], told=True)
        return replace(table, waiting_for_others={**table.waiting_for_others, self.person.id: told})
