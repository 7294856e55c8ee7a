"""A league's messages and threads, when Discord or the bot fails."""

import pytest

from bot.delivery.transport import ChannelGone, MessageGone, Undelivered
from bot.league.season import Aborted, Cancelled
from bot.posting.standing_message import REPOST_WAITS
from bot.session.clock import Fault
from bot.session.commands.showing import GiveUp
from tests.bot.league.seasons import FIRST, FOURS, PAIRS, made, news, said, sit_at
from tests.bot.table import HOUR, MINUTE
from tools.offline_league import CHANNEL, ORGANISER, entrant
from tools.offline_table import GUILD


async def test_a_kill_at_any_step_makes_no_table_twice(table):
    class Killed(BaseException):
        pass

    discord, threads = table.discord, set()

    async def start_and_die(channel_id, message_id, names):
        if message_id not in threads:
            threads.add(message_id)
            raise Killed

    discord.start_thread = start_and_die
    with pytest.raises(Killed):
        await table.start_league(PAIRS, 6)
    await table.restart()
    season = table.league.season
    assert {each.games[0].thread_id for each in season.rounds[0].tables} == threads
    assert len(threads) == len(said(table, "**Round 1 · Table")) == 3
    assert await table.games.database.read.games.all() == [1, 2, 3]


@pytest.mark.parametrize("fault", [Fault.NO_PERMISSION, Fault.PASSING])
async def test_threads_that_are_refused_wait_and_the_organiser_is_told_once(table, fault):
    start, tries = table.discord.start_thread, []

    async def refuse(*args):
        tries.append(table.now)
        raise Undelivered(fault)

    table.discord.start_thread = refuse
    await table.start_league(PAIRS, 4)
    await table.wait(10 * MINUTE)
    assert len(tries) == (2 if fault is Fault.NO_PERMISSION else 14)
    assert [call.page.pings for call in news(table, "league-news-stuck")] == [[ORGANISER.id]]
    assert "⚠️" in table.discord.standing[table.league.message.id].page.text
    table.discord.start_thread = start
    await table.wait(HOUR)
    assert len(table.under_way) == 2
    assert "⚠️" not in table.discord.standing[table.league.message.id].page.text


async def test_refreshing_replaces_standings_that_can_no_longer_be_edited(table):
    async def gone(*args):
        raise MessageGone

    await table.sign_up(PAIRS, 4)
    old = table.league.message.id
    table.discord.edit = gone
    await table.runtime.services.leagues.refresh_all()
    await table.run()
    assert list(table.discord.standing) == [table.league.message.id] != [old]


async def test_a_league_whose_channel_has_gone_is_cancelled(table):
    await table.sign_up(PAIRS, 4)
    table.discord.error = ChannelGone()
    await table.runtime.services.leagues.refresh(table.league.id)
    await table.run()
    assert table.league.season.stage == Cancelled()


async def test_a_deleted_message_or_thread_loses_nothing(table):
    start = table.discord.start_thread

    async def gone_once(*args):
        table.discord.start_thread = start
        raise MessageGone

    table.discord.start_thread = gone_once
    await table.start_league(FOURS, 4)
    assert len(said(table, "**Round 1 · Table 1")) == 2
    began, posts = table.now, []
    while table.league.message.id is not None:  # in the end it waits for something new to show
        await table.runtime.services.leagues.message_deleted(
            table.league.id, table.league.message.id
        )
        await table.run()
        await table.wait(15 * MINUTE)
        posts.append(table.league.message.posted_at - began)
        began = table.now
    assert posts[:-1] == REPOST_WAITS
    await sit_at(table)
    await table.do(GiveUp())
    assert isinstance(table.league.season.table(FIRST).stage, Aborted)
    assert "aborted" in table.discord.standing[table.league.message.id].page.text
    await table.runtime.services.servers.close_games_under(GUILD, CHANNEL)
    assert (await table.runtime.services.leagues.load(1)).season.stage == Cancelled()


async def test_nobody_is_added_to_a_tables_thread_in_their_quiet_hours(table):
    await table.runtime.services.profiles.change(
        entrant(0).id, lambda p: p.with_hours("UTC", "11-15")
    )
    await table.start_league(FOURS, 4)
    await table.wait(4 * HOUR)
    added = {call.message_id: call.at.hour for call in made(table, "add")}
    assert added == {entrant(number).id: 12 if number else 15 for number in range(4)}
