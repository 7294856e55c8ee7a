"""Nobody loses time that they could not have used."""

from datetime import timedelta

import pytest

from bot.posting.reports import Repost
from bot.service.uptime import BEAT
from bot.session.clock import Fault
from bot.session.commands.base import Tick
from bot.session.commands.seats import OfferSeat, SetAutopilot
from bot.session.commands.whole_table import VoteToAbort
from bot.session.seat import Autopilot
from bot.store.database import UnusableDatabase
from tests.bot.table import DAY, HOUR, MINUTE, colour_of, mend
from tools.offline_table import ANN, EVE, GUILD

# Each of these sets a timer going, and gives its length and a way to see that it has run out.


async def turn(table):
    await table.begin(pace="days")
    number = table.stage.number
    return DAY, lambda: table.stage.number > number


async def offer(table):
    await table.begin(pace="days", clock_hours=0)
    await table.do(OfferSeat(ANN, colour_of(table, ANN), EVE))
    return 3 * DAY, lambda: not table.playing.offers


async def vote(table):
    await table.begin(pace="days", clock_hours=0)
    await table.do(VoteToAbort(ANN))
    return 3 * DAY, lambda: not table.playing.vote


async def lobby(table):
    await table.lobby(pace="days")
    return 7 * DAY, lambda: table.over


async def desertion(table):
    await table.begin(pace="days")
    for person in table.stage.people:
        await table.do(SetAutopilot(person, Autopilot.EVERYTHING))
    return 30 * DAY, lambda: table.over


async def idle_solo(table):
    await table.begin(1, 1, pace="days")
    return 30 * DAY, lambda: table.over


async def next_game(table):
    await table.begin(pace="days", marbles=2)
    await table.move(*table.stage.people)
    await table.win(ANN)
    await table.play_again(ANN, keep_playing=True)
    return DAY, lambda: table.session.number > 0


async def parking(table):
    await table.begin(pace="days")
    table.fail(Fault.NO_PERMISSION)
    await table.do(Repost())
    return 30 * DAY, lambda: table.over


async def downtime(table):
    await table.restart(down_for=31 * DAY)


async def failed_writes(table):
    """For less than the gap between heartbeats, which would be taken for downtime anyway."""
    writer = table.games.database._writer
    await writer.execute("PRAGMA query_only = ON")
    with pytest.raises(UnusableDatabase):
        await table.do(Tick())
    table.now += 10 * MINUTE
    await writer.execute("PRAGMA query_only = OFF")
    await table.games.try_saving()


async def outage(table):
    await table.runtime.services.servers.set_outage(GUILD, True)
    await table.wait(4 * DAY)
    await table.runtime.services.servers.set_outage(GUILD, False)


async def failed_posts(table):
    table.fail(Fault.NO_ACCESS)
    await table.do(Repost())
    await table.wait(4 * DAY)
    await mend(table)


@pytest.mark.parametrize(
    ("timer", "stop"),
    [
        (timer, stop)
        for timer in (turn, offer, vote, lobby, desertion, idle_solo, next_game, parking)
        for stop in (downtime, failed_writes, outage, failed_posts)
        if (timer, stop) != (parking, failed_posts)  # that is what parking counts
    ],
)
async def test_a_timer_stands_still_while_the_game_cannot_be_served(table, caplog, timer, stop):
    lasts, run_out = await timer(table)
    await table.wait(HOUR)
    await table.games.uptime.set_connected(False)  # stores a heartbeat, as a clean stop does
    await table.games.uptime.set_connected(True)

    await stop(table)
    alerts = [record.alert for record in caplog.records if record.levelname == "ERROR"]
    assert alerts == ["disk"] * (stop is failed_writes)
    caplog.clear()

    await table.wait(lasts - HOUR - MINUTE)
    assert not run_out()
    await table.wait(MINUTE)
    assert run_out()


async def test_an_outage_outlasts_a_restart(table):
    await table.begin(pace="days")
    await table.runtime.services.servers.set_outage(GUILD, True)
    await table.restart()
    await table.wait(2 * DAY)

    await table.runtime.services.servers.set_outage(GUILD, False)
    await table.run()

    assert f"<t:{int((table.now + DAY).timestamp())}:R>" in table.page.text


async def test_a_post_that_an_outage_parked_is_tried_as_soon_as_that_ends(table):
    await table.begin(pace="days")
    await table.runtime.services.servers.set_outage(GUILD, True)
    table.fail(Fault.PASSING)
    await table.do(Repost())
    await table.wait(HOUR)
    assert table.session.clock.stop.parked

    table.fail(None)
    await table.runtime.services.servers.set_outage(GUILD, False)
    await table.run()

    assert table.session.clock.stop is None


async def test_one_failed_post_after_a_long_outage_does_not_close_a_game(table):
    await table.begin(pace="days")
    await table.games.run(table.session.id, Repost())
    await table.runtime.services.servers.set_outage(GUILD, True)
    await table.games.run(table.session.id, Tick())
    for _ in range(31 * DAY // BEAT):
        table.now += BEAT
        table.games.uptime.beat()

    table.fail(Fault.PASSING)
    await table.runtime.services.servers.set_outage(GUILD, False)
    await table.run()

    assert not table.over


async def test_an_outage_in_which_posts_get_through_does_not_edit_without_end(table):
    await table.begin(pace="days")
    await table.runtime.services.servers.set_outage(GUILD, True)
    await table.run()
    edit, edits = table.discord.edit, []

    async def slow_edit(*args):
        edits.append(args)
        table.now += timedelta(seconds=len(edits) < 20)  # so that a loop would end
        await edit(*args)

    table.discord.edit = slow_edit
    await table.wait(MINUTE)
    await table.do(Tick())

    assert edits == []
