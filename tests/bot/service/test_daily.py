"""One go a day, and a server's post. `tests/bot/ui/review` plays the pages."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.delivery.transport import ChannelGone
from bot.operations.repair import repair
from bot.people.daily import DailyPost
from bot.people.person import Person
from bot.service.deletions import KEPT_AFTER_REMOVAL
from bot.service.worker import Worker
from bot.session.clock import Fault
from bot.store import backups
from tests.bot.store.helpers import query
from tests.bot.table import ANN, BOB, CAT, DAY, HOUR, NOON, Table, options, refused
from tests.bot.ui.wording import says
from tests.engine.review.test_daily import five
from tools.offline_table import GUILD

TODAY, CHANNEL, OTHER_SERVER, DIRECT = NOON.date(), 77, GUILD + 1, 0


@pytest.fixture(autouse=True)
def asked_for(monkeypatch):
    """The rules, day and secret of each five that is made. All are the same five, to save time."""
    given = []

    async def run(_, guild_id, job):
        given.append(job.args)
        await asyncio.sleep(0)
        return five()

    monkeypatch.setattr(Worker, "run", run)
    return given


async def play(table, person=ANN, marks="11111", guild_id=GUILD, zone=None):
    daily = table.runtime.services.daily
    go = await daily.begin(person.id, zone, guild_id)
    for mark in marks:
        go = await daily.answer(person, zone, guild_id, go, 0, right=mark == "1")
    return go


async def puzzles(table, go):
    return await table.runtime.services.daily.puzzles(go, lambda: asyncio.sleep(0))


async def change_settings(table, guild_id=GUILD, **changes):
    await table.runtime.services.servers.change_settings(guild_id, lambda s: replace(s, **changes))
    await table.run()


async def ask_for_post(table, zone=None, channel_id=CHANNEL):
    await change_settings(table, daily_post=DailyPost(channel_id, zone, table.now.date()))


def posts(table):
    return [call for call in table.discord.calls if call.kind == "send"]


async def next_day(table, days=1):
    """As a bot that is started once a day, which is quicker than a heartbeat all along."""
    for _ in range(days):
        await table.restart(DAY)


async def test_a_days_five_are_made_once_from_a_secret_that_is_kept(table, asked_for):
    go = await play(table, marks="")

    found = await asyncio.gather(*(puzzles(table, go) for _ in range(3)))
    await table.restart()
    assert [*found, await puzzles(table, go)] == [five()] * 4
    await puzzles(table, replace(go, day=TODAY + 9 * DAY))

    (_, day, secret), (_, _, later_secret) = asked_for
    assert (day, len(secret), later_secret) == (TODAY, 64, secret)
    assert query(table.path, "SELECT count(*) FROM daily_puzzles") == [(1,)]


async def test_five_that_are_damaged_are_made_again(table, asked_for):
    await puzzles(table, go := await play(table, marks=""))
    query(table.path, "UPDATE daily_puzzles SET puzzles = 'rubbish'")

    assert (await puzzles(table, go), len(asked_for)) == (five(), 2)


@pytest.mark.parametrize(
    ("default", "guild_id", "rules"),
    [
        ("dice/7=f7", GUILD, "dice"),
        ("die", GUILD, "die"),
        ("classic/mercy=2", GUILD, "magnetic"),
        ("dice", DIRECT, "magnetic"),
    ],
)
async def test_they_follow_the_servers_rule_set(table, asked_for, default, guild_id, rules):
    await change_settings(table, defaults=options(rules=default, marbles=2))

    await puzzles(table, await play(table, marks="", guild_id=guild_id))

    ((made_for, _, _),) = asked_for
    assert (made_for.rule_set.code, made_for.marbles) == (rules, 4)


async def test_one_go_is_carried_through_a_restart_and_to_another_server(table):
    await change_settings(table, OTHER_SERVER, defaults=options(rules="dice"))
    await play(table, marks="10")
    await table.restart()

    go = await play(table, marks="011", guild_id=OTHER_SERVER)

    assert (go.rules, go.marks) == ("magnetic", (True, False, False, True, True))
    assert await play(table, marks="", guild_id=DIRECT) == go


async def test_of_two_answers_at_once_the_first_stands(table):
    daily, go = table.runtime.services.daily, await play(table, marks="")

    both = [daily.answer(ANN, None, GUILD, go, pick, right=bool(pick)) for pick in (0, 1)]

    assert [(each.picks, each.score) for each in await asyncio.gather(*both)] == [((0,), 0)] * 2


async def test_the_day_is_the_persons_own_and_no_zone_reopens_one(table):
    await table.restart(timedelta(hours=11))  # 23:00 in UTC
    daily, unfinished = table.runtime.services.daily, await play(table, marks="1")
    ahead = await play(table, zone="Asia/Tokyo")

    back = [await play(table, marks="", zone=zone) for zone in (None, "Pacific/Honolulu")]

    assert (unfinished.day, ahead.day, back) == (TODAY, TODAY + DAY, [ahead] * 2)
    with refused("daily-over"):
        await daily.answer(ANN, None, GUILD, unfinished, 0, right=True)
    await next_day(table)
    assert await play(table, marks="") == ahead


async def test_a_go_that_midnight_cuts_short_can_be_finished_for_a_day(table):
    go = await play(table, marks="1")

    await next_day(table)
    assert await table.runtime.services.daily.resume(ANN.id, None, TODAY) == go
    await next_day(table)
    with refused("daily-over"):
        await table.runtime.services.daily.resume(ANN.id, None, TODAY)


async def test_a_clock_that_was_far_ahead_shuts_nobody_out(table):
    await table.restart(400 * DAY)
    await ask_for_post(table)
    await play(table)

    await table.restart(-400 * DAY)

    assert (await play(table, marks="")).day == TODAY
    assert len(posts(table)) == 2


async def test_the_post_names_yesterdays_best_of_those_who_played_there(table):
    await next_day(table)
    assert posts(table) == []
    await play(table, BOB)
    await next_day(table)
    await ask_for_post(table)
    await play(table, ANN, "11110")
    await play(table, Person(BOB.id, "@everyone *b*"), "01111")
    await play(table, CAT, "11111", OTHER_SERVER)
    await play(table, CAT, "")  # she only looks at her result here
    await play(table, Person(99, "unfinished"), "1111")

    await next_day(table)

    first, second = (call.page for call in posts(table))
    assert says(first.text, "daily-post-best", people=BOB.name, score=5)
    names = f"@\u200beveryone \\*b\\* and {ANN.name}"
    assert says(second.text, "daily-post-best", people=names, score=4)
    assert says(second.text, "daily-post-streak", days=2)
    assert (list(second.pings), [each.id.verb for each in second.buttons]) == ([], ["daily"])


async def test_the_post_comes_each_morning_and_never_twice(table):
    await ask_for_post(table, "Asia/Tokyo")
    await change_settings(table, daily_post=None)
    await ask_for_post(table, "Asia/Tokyo", CHANNEL + 1)
    await table.restart()
    await table.wait(DAY)

    assert [(call.destination, call.at.hour) for call in posts(table)] == [
        (CHANNEL, NOON.hour),
        (CHANNEL + 1, 0),  # nine in Tokyo
    ]
    await change_settings(table, daily_post=None)
    await next_day(table, 2)
    assert (len(posts(table)), query(table.path, "SELECT * FROM outbox")) == (2, [])


async def test_neither_a_restore_nor_a_repair_repeats_a_post(games_db, tmp_path):
    table = Table(games_db)
    # Those two use the real date. At noon its post has gone, whatever the real hour is.
    table.now = datetime.combine(datetime.now(UTC).date() - DAY, NOON.timetz())
    async with table:
        await ask_for_post(table)
        await backups.copy(games_db, tmp_path / "backup.db")
        await next_day(table)
    await backups.put_back(tmp_path / "backup.db", games_db)
    query(games_db, "UPDATE outbox SET task = 'rubbish'")
    await repair(games_db, iter)

    await table.restart(timedelta(seconds=1))
    after_restart = len(posts(table))
    await next_day(table, 2)
    await table.games.database.close()

    assert len(posts(table)) > after_restart == 2


async def test_the_post_rests_after_a_week_with_no_player_and_wakes_for_one(table):
    await ask_for_post(table)
    await play(table, guild_id=OTHER_SERVER)
    await next_day(table, 9)
    assert len(posts(table)) == 7

    await play(table, marks="1")
    await next_day(table, 9)

    assert len(posts(table)) == 14


async def test_a_post_that_fails_is_lost_and_a_channel_that_goes_ends_them(table):
    table.fail(Fault.PASSING)
    await ask_for_post(table)
    table.fail(None)
    await table.wait(HOUR)
    await next_day(table)
    assert len(posts(table)) == 1

    table.discord.error = ChannelGone()
    await next_day(table)

    assert (await table.runtime.services.servers.settings(GUILD)).daily_post is None
    assert query(table.path, "SELECT * FROM outbox") == []


async def test_a_persons_goes_are_deleted_and_no_backup_brings_them_back(games_db, tmp_path):
    async with Table(games_db) as table:
        for person in (ANN, BOB):
            await play(table, person)
        await backups.copy(games_db, tmp_path / "backup.db")
        await table.runtime.services.deletions.forget(ANN)
        assert query(games_db, "SELECT user_id FROM daily_goes") == [(BOB.id,)]
    await backups.put_back(tmp_path / "backup.db", games_db)

    async with Table(games_db):
        for name in ("daily_goes", "daily_players"):
            assert query(games_db, f"SELECT user_id FROM {name}") == [(BOB.id,)]


async def test_a_removed_server_takes_the_goes_of_those_who_played_nowhere_else(table):
    await ask_for_post(table)
    for person in (ANN, BOB, CAT):
        await play(table, person)
        await table.set_hours(person, "22-8")
    await next_day(table)
    await play(table, BOB, guild_id=OTHER_SERVER)
    await play(table, CAT, guild_id=DIRECT)
    await table.runtime.services.servers.left(GUILD)
    query(
        table.path,
        "UPDATE servers SET removed_at = removed_at - ?",
        KEPT_AFTER_REMOVAL.total_seconds(),
    )

    await table.runtime.services.deletions.forget_servers_long_gone()

    for name in ("daily_goes", "profiles"):
        kept = query(table.path, f"SELECT DISTINCT user_id FROM {name} ORDER BY 1")
        assert kept == [(BOB.id,), (CAT.id,)]
    assert query(table.path, "SELECT guild_id FROM daily_players") == [(OTHER_SERVER,)]
    assert query(table.path, "SELECT * FROM outbox") == []


async def test_nothing_of_a_player_outlives_the_last_of_their_servers(table):
    await play(table, ANN)
    await play(table, BOB, marks="")
    await next_day(table)
    await play(table, ANN, guild_id=OTHER_SERVER)

    for guild_id in (GUILD, OTHER_SERVER):
        async with table.games.database.transaction() as store:
            await store.servers.delete([guild_id])

    assert query(table.path, "SELECT * FROM daily_goes") == []


async def test_deleting_ones_data_gives_no_second_go(table):
    for person, marks in ((ANN, "0"), (BOB, "")):
        await play(table, person, marks)
        await table.runtime.services.deletions.forget(person)

    with refused("daily-spent"):
        await play(table)
    assert (await play(table, BOB)).finished  # who had only looked
    assert query(table.path, "SELECT day FROM daily_spent") == [(TODAY.toordinal(),)]

    await next_day(table)
    await puzzles(table, replace(go := await play(table), day=TODAY + 9 * DAY))
    assert (go.day, query(table.path, "SELECT * FROM daily_spent")) == (TODAY + DAY, [])
