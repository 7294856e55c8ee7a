"""A league's messages and threads, when Discord or the bot fails."""

from dataclasses import replace

import pytest

from bot.delivery.transport import ChannelGone, MessageGone, Undelivered
from bot.league.season import Aborted, Cancelled
from bot.people.profile import Switch
from bot.posting.standing_message import REPOST_WAITS
from bot.session.clock import Fault
from bot.session.commands.showing import GiveUp
from bot.ui.words import link
from tests.bot.league.seasons import FIRST, FOURS, PAIRS, concede, made, news, said, sit_at
from tests.bot.table import HOUR, MINUTE
from tests.bot.ui.wording import says
from tools.offline_league import CHANNEL, ORGANISER, entrant
from tools.offline_table import GUILD, NOON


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


async def test_a_tables_messages_name_the_league_and_round_and_lead_to_the_standings(table):
    for each in map(entrant, range(4)):
        await table.change_profile(each, lambda p: p.switched(Switch.DMS, on=True))
    await table.start_league(replace(FOURS, name="Cup 🎉", rounds=1, final=True), 4)
    standings = f"[Standings]({link(table.league.place, table.league.message.id)})"
    winner = await concede(table)
    thread = table.session.place.channel_id
    posts = [call for call in made(table, "send") if call.destination == thread]
    direct = [
        call for call in made(table, "direct") if link(table.session.place) + "/" in call.page.text
    ]

    assert min(len(posts), len(direct)) >= 2
    assert all(f"-# Cup 🎉 · Round 1 · {standings}" in c.page.text for c in (*posts, *direct))
    for last in (posts[-1].page.text, direct[-1].page.text):
        assert f"Points: {winner.name} **6**, " in last
        assert says(last, "league-comes-next", what="final")
    await concede(table)
    assert says(table.page.text, "league-after-final", unplayed=False)
    assert says(table.page.text, "league-foot", final=True)


@pytest.mark.parametrize(("fault", "told"), [(Fault.NO_PERMISSION, 1), (Fault.LOCKED, 2)])
async def test_the_organiser_is_told_as_soon_as_a_table_cannot_be_posted_at(table, fault, told):
    take = table.discord.take

    async def refuse_in_threads(call):
        if call.kind == "send" and call.destination != CHANNEL:
            raise Undelivered(fault)
        await take(call)

    table.discord.take = refuse_in_threads
    await table.start_league(PAIRS, 4)
    assert says(table.discord.standing[table.league.message.id].page.text, "league-thread-stuck")
    await table.restart()
    await table.wait(25 * HOUR)
    assert [(c.at, c.page.pings) for c in news(table, "league-news-stuck")] == [
        (NOON, [ORGANISER.id])
    ] * told
    table.discord.take = take
    await table.wait(24 * HOUR)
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
