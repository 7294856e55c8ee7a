"""How often people are reminded, the daily digest, and the line after three days with no choice."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.delivery.transport import DirectMessagesRefused, Undelivered
from bot.operations.repair import repair
from bot.people.profile import Profile, Reminders
from bot.service.limits import GAMES_A_PERSON
from bot.session.clock import Fault
from bot.session.commands.whole_table import Pause
from bot.session.state import Place
from bot.store.formats import PROFILE
from bot.store.time_repository import Work
from bot.ui.channel_pages import digest_page
from bot.ui.words import words_in
from tests.bot.store.helpers import query
from tests.bot.table import DAY, HOUR
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, NOON

ANNS_TURN = "magnetic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,BH4,Y5"


class Crash(BaseException):
    pass


async def choose(table, person, choice, zone="UTC", quiet=""):
    await table.change_profile(person, lambda each: each.with_reminders(choice, zone, quiet))


async def anns_turn(table, hours):
    await table.begin(pace="days", clock_hours=hours)
    await table.set_position(ANNS_TURN)


def hours_of_pings(table, person):
    return [(at - NOON) / HOUR for at, user in table.pings if user == person.id and at > NOON]


def digests(table):
    return [call for call in table.discord.calls if call.kind == "direct"]


@pytest.mark.parametrize(
    ("choice", "clock", "hours"),
    [
        (Reminders.OFTEN, 24, [6, 12, 18]),
        (Reminders.OFTEN, 0, [24, 48]),
        (Reminders.DIGEST, 24, [18]),  # its hour, 21 hours on, has not come yet
        (Reminders.DIGEST, 48, []),
    ],
)
async def test_reminders_come_as_often_as_chosen(table, choice, clock, hours):
    await choose(table, ANN, choice)
    await anns_turn(table, clock)
    await table.wait((clock or 50) * HOUR - HOUR)
    assert hours_of_pings(table, ANN) == hours


async def test_one_digest_a_day_has_every_game_that_waits_and_none_comes_on_holiday(table):
    await choose(table, ANN, Reminders.DIGEST, "Europe/Berlin")
    await choose(table, BOB, Reminders.DIGEST)  # who has nothing to hear
    await anns_turn(table, 168)
    await anns_turn(table, 72)
    await table.wait(DAY)
    await table.restart()
    await table.go_away(ANN, 1)
    await table.wait(2 * DAY - 4 * HOUR)

    first, second = digests(table)
    assert (first.destination, second.destination) == (ANN.id, ANN.id)
    assert (first.at - NOON, second.at - first.at) == (20 * HOUR, 2 * DAY)
    heading, sooner, later = first.page.text.splitlines()
    assert (heading[0], sooner[:8], later[:8]) == ("2", "- Game 2", "- Game 1")
    longest = replace(table.view(), id=10**9, place=Place(1, 2**63))
    page = digest_page(words_in("en"), [longest] * GAMES_A_PERSON, [])
    assert page.text.count("- Game") == GAMES_A_PERSON


@pytest.mark.parametrize("error", [Crash(), Undelivered(Fault.PASSING)])
async def test_a_digest_in_doubt_is_not_repeated_and_a_reminder_follows(table, monkeypatch, error):
    await choose(table, ANN, Reminders.DIGEST)
    await anns_turn(table, 48)
    send = table.discord.send_direct

    async def unanswered(*args):
        await send(*args)
        raise error

    monkeypatch.setattr(table.discord, "send_direct", unanswered)
    with suppress(Crash):
        await table.wait(21 * HOUR)
    await table.restart()
    await table.wait(16 * HOUR)

    assert (len(digests(table)), hours_of_pings(table, ANN)) == (1, [36])


async def test_a_refused_digest_turns_back_into_reminders(table, monkeypatch):
    async def refused(*args):
        raise DirectMessagesRefused(Fault.NO_PERMISSION)

    monkeypatch.setattr(table.discord, "send_direct", refused)
    await choose(table, ANN, Reminders.DIGEST)
    await anns_turn(table, 48)
    await table.wait(DAY)

    read = table.games.database.read
    assert (await read.profiles.load(ANN.id)).reminders is Reminders.ONCE
    assert await table.due(Work.DELIVERY) == {}
    assert (await read.profiles.load(ANN.id)).messages_refused  # which their next press tells them


async def test_a_repair_gives_back_a_digest_that_was_damaged(table):
    await choose(table, ANN, Reminders.DIGEST)
    query(table.path, "UPDATE outbox SET task = 'rubbish' WHERE task = 'digest'")
    assert await table.due(Work.DELIVERY) == {}

    await repair(table.path, iter)

    assert list(await table.due(Work.DELIVERY)) == [ANN.id]


async def test_a_clock_that_was_a_year_ahead_holds_up_no_digest_and_no_time_out(table):
    table.now += 365 * DAY
    await choose(table, ANN, Reminders.DIGEST)
    await anns_turn(table, 48)
    await table.wait(DAY)
    await table.go_away(BOB, 2)
    number = table.stage.number

    await table.restart(down_for=-365 * DAY)
    await table.wait(DAY - HOUR)
    assert (len(digests(table)), table.stage.number) == (2, number)
    await table.wait(2 * HOUR)

    assert table.stage.number > number
    assert (await table.games.database.read.profiles.load(BOB.id)).away.until < NOON + 4 * DAY


async def test_deleting_ones_data_leaves_no_digest_owed(table):
    await choose(table, ANN, Reminders.DIGEST)
    assert await table.due(Work.DELIVERY) == {ANN.id: NOON + 21 * HOUR}
    await table.runtime.services.deletions.forget(ANN)
    assert await table.due(Work.DELIVERY) == {}


def test_a_digest_keeps_to_the_morning_and_out_of_quiet_hours():
    berlin = Profile().with_reminders(Reminders.DIGEST, "Europe/Berlin", "")
    winter = datetime(2026, 3, 28, 8, tzinfo=UTC)
    assert berlin.next_digest(winter) - winter == 23 * HOUR  # the clocks go forward
    assert [berlin.digest_is_due(winter + late * HOUR) for late in (-1, 0, 2, 15)] == [0, 1, 1, 0]
    assert berlin.with_hours(None, "6-14").next_digest(winter) == winter + 5 * HOUR
    moved = berlin.having_had_digest(winter).with_hours("Europe/London", None)
    assert moved.next_digest(winter) - winter == DAY


@pytest.mark.parametrize(("stored", "choice"), [('"reminders",', "once"), ("", "never")])
def test_the_old_switch_keeps_its_meaning(stored, choice):
    profile = PROFILE.load(f'{{"version": 2, "switches": [{stored} "dms"]}}')
    assert (profile.reminders, profile.switches) == (choice, {"dms"})


async def test_three_days_with_no_choice_bring_one_line_and_leave_the_board_alone(table):
    await choose(table, ANN, Reminders.NEVER)
    await table.set_hours(BOB, "11-14")
    await anns_turn(table, 168)
    board = table.message.id
    await table.wait(4 * DAY + 3 * HOUR)

    (line,) = (c for c in table.discord.calls if BOB.id in c.page.pings and c.at > NOON)
    assert line.at - NOON == timedelta(days=3, hours=2)
    assert line.page.text == (
        f"<@{BOB.id}>: No choice for you lately in Fast Track game 1, but nobody is ahead of you."
        " It is waiting for Ann."
    )
    assert table.message.id == board
    await table.play_until(lambda: table.awaited == BOB)
    assert line.message_id not in table.discord.standing


@pytest.mark.parametrize("why", ["never", "paused", "digest"])
async def test_that_line_is_no_ping_for_everybody(table, why):
    await choose(table, BOB, Reminders.ONCE if why == "paused" else Reminders(why))
    await anns_turn(table, 168)
    if why == "paused":
        await table.do(Pause(BOB))
    await table.wait(5 * DAY)

    assert hours_of_pings(table, BOB) == []
    told = [says(call.page.text, "notice-no-choice-lately") for call in digests(table)]
    assert told == [True] * (why == "digest")
