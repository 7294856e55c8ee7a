"""What sessions and leagues used to hold of their messages goes on in rows of its own."""

import json
from datetime import timedelta
from itertools import count

import pytest

from bot.league.season import AwaitingThread, TableNumber, UnderWay
from bot.session.commands.whole_table import RefuseToAbort
from tests.bot.store.helpers import doctors_faults, kept_table, query

# The release wrote it. Game 1 is a league's table, 2 has pings that stand above its board, and
# 3 waits to post a board that has been deleted three times. The league's other thread was refused.
MESSAGES = "version-3-messages"


@pytest.mark.parametrize("name", ["version-1-busy", "version-2", "version-4", MESSAGES])
async def test_every_board_and_every_ping_is_still_known(name, database):
    upgraded = kept_table(name, database)
    sessions = {
        key: json.loads(text) for key, text in query(database, "SELECT id, session FROM games")
    }

    async with upgraded as table:
        for game_id, old in sessions.items():
            board = (
                old["board"]["message_id"] if "board" in old else (old["message"] or {}).get("id")
            )
            new = await table.games.load(game_id)
            assert new.message.id == board
            if "notices" in old:
                pings = [notice["message_id"] for notice in old["notices"]]
                assert [new.message.pings.get(each.number) for each in new.session.notices] == pings
                assert [each.sent for each in new.session.notices] == list(map(bool, pings))


async def test_messages_from_before_an_upgrade_are_tidied_reposted_and_threaded(database):
    async with kept_table(MESSAGES, database) as table:
        table.discord._ids, leagues = count(100), table.runtime.services.leagues
        league, second = await leagues.load(1), TableNumber(1, 2)
        assert (league.message.id, league.season.table(second).stage) == (1, AwaitingThread(3))

        await table.turn_to(2)
        await table.do(RefuseToAbort(table.other))
        assert 11 in [call.message_id for call in table.discord.calls if call.kind == "delete"]

        await table.turn_to(3)
        await table.wait(timedelta(seconds=29))
        assert table.message.id is None
        await table.wait(timedelta(seconds=1))
        assert table.page.buttons

        await table.wait(timedelta(hours=1))
        assert (await leagues.load(1)).season.table(second).stage == UnderWay()
    assert await doctors_faults(database) == []


async def test_an_upgrade_gives_out_no_id_that_a_deleted_game_had(database):
    upgraded = kept_table("version-3", database)
    query(database, "UPDATE sqlite_sequence SET seq = 5000 WHERE name = 'games'")
    async with upgraded as table:
        table._channels = count(10**6)
        await table.lobby()
        assert table.session.id == 5001
