"""How much SQL the bot's work takes, and what it does while every other game waits."""

import pytest

from bot.session import story
from tests.bot.store.helpers import query


async def traced(club):
    """Every statement from now on, of either connection."""
    statements, database = [], club.env.bot.runtime.games.database
    for connection in (database._writer, database._reader):
        await connection.set_trace_callback(statements.append)
    return statements


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_a_press_and_its_post_take_two_write_transactions(club, pace):
    await club.start(pace=pace)
    statements, commits, players = await traced(club), [], set()
    for _ in range(8):
        before = club.board.content
        players.add(club.awaited[0].id)
        statements.clear()
        await club.step()
        commits.append(statements.count("COMMIT"))
        assert club.board.content != before
    assert (commits, len(players)) == ([2] * 8, 2)


async def test_chat_with_no_open_game_runs_no_sql(club):
    await club.start()
    busy, club.channel = club.channel, club.guild.create_text_channel("other")
    await club.start()
    await club.env.bot.runtime.servers.close_games_under(club.guild.id, club.channel.id)
    channels = club.channel, club.guild.create_text_channel("general")
    statements = await traced(club)

    for channel in channels * 4:
        await club.eve.send(channel, "hello")
    assert statements == []

    for _ in range(4):
        await club.eve.send(busy, "hello")
    assert "COMMIT" in statements


async def test_a_game_that_ends_is_not_replayed_under_the_write_lock(table, database, monkeypatch):
    locked, apply = [], story.apply

    def watched(*args):
        locked.append(table.games.database._lock.locked())
        return apply(*args)

    monkeypatch.setattr(story, "apply", watched)
    await table.begin(marbles=1, head_start=True)
    await table.play_until(lambda: table.over)

    assert query(database, "SELECT count(*) FROM results") == [(2,)]
    assert set(locked) == {False}
