"""How much SQL the bot's work takes, and what it does while every other game waits."""

import re

import pytest

from bot.session import story
from bot.ui.account.games_screen import GAMES_A_PAGE
from tests.bot.store.helpers import query
from tests.bot.ui.club import answer, labels


async def traced(club):
    """Every statement from now on, of either connection."""
    statements, database = [], club.env.bot.runtime.games.database
    for connection in (database._writer, database._reader):
        await connection.set_trace_callback(statements.append)
    return statements


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_a_press_writes_again_only_for_a_new_message_and_reads_nothing_back(club, pace):
    await club.start(pace=pace)
    await club.step()
    statements, players = await traced(club), set()
    for _ in range(8):
        before = club.board
        text = before.content
        players.add(club.awaited[0].id)
        statements.clear()
        await club.step()
        writes = 1 if club.board.id == before.id else 2
        assert statements.count("COMMIT") == writes
        assert sum("SELECT session" in each for each in statements) == writes
        assert not any("number <=" in each for each in statements)  # a stretch of the log
        assert club.board.content != text
    assert len(players) == 2


async def test_chat_with_no_open_game_runs_no_sql(club):
    await club.start()
    busy, club.channel = club.channel, club.guild.create_text_channel("other")
    await club.start()
    await club.env.bot.runtime.services.servers.close_games_under(club.guild.id, club.channel.id)
    await club.env.settle()
    channels = club.channel, club.guild.create_text_channel("general")
    statements = await traced(club)

    for channel in channels * 4:
        await club.eve.send(channel, "hello")
    assert statements == []

    for _ in range(4):
        await club.eve.send(busy, "hello")
    assert "COMMIT" in statements


async def test_a_game_that_ends_is_not_replayed_under_the_write_lock(table, database, monkeypatch):
    locked, read_action = [], story.read_action

    def watched(*args):
        locked.append(table.games.database._lock.locked())
        return read_action(*args)

    monkeypatch.setattr(story, "read_action", watched)
    await table.begin(marbles=1, head_start=True)
    await table.play_until(lambda: table.over)

    assert query(database, "SELECT count(*) FROM results") == [(2,)]
    assert set(locked) == {False}


async def test_a_page_of_games_reads_no_other_games_and_every_game_is_on_a_page(club, database):
    await club.start()
    await club.press(club.mod, "More", "Abort without a vote", "Yes, abort")
    copies = "WITH RECURSIVE n(id) AS (SELECT 2 UNION SELECT id + 1 FROM n WHERE id < 25)"
    query(
        database,
        f"{copies} INSERT INTO games (id, guild_id, channel_id, open, ended_at, session) SELECT"
        " n.id, guild_id, channel_id, open, n.id, json_set(session, '$.id', n.id) FROM games, n",
    )
    query(
        database,
        f"{copies} INSERT INTO players (game_id, user_id, playing, told, ended_at)"
        " SELECT id, user_id, FALSE, FALSE, id FROM players, n",
    )
    statements = await traced(club)

    page = answer(await club.run(club.ann, "games"))

    assert sum("SELECT session" in each for each in statements) == GAMES_A_PAGE
    listed = re.findall(r"game (\d+) with", page.content)
    while more := [label for label in labels(page) if "more" in label]:
        page = await club.press(club.ann, *more, on=page)
        listed += re.findall(r"game (\d+) with", page.content)
    assert sorted(map(int, listed)) == list(range(1, 26))


async def test_stats_score_no_finished_league_and_fit_a_message(club, database):
    for number in range(10):
        club.channel = club.guild.create_text_channel(f"league-{number}")
        await club.run(club.ann, "league new", name="*" * 50)
    query(database, "UPDATE leagues SET open = FALSE WHERE id > 4")
    query(
        database,
        "INSERT INTO titles SELECT id, ?, guild_id, ? FROM leagues",
        club.ann.id,
        "_" * 50,
    )
    statements = await traced(club)

    page = answer(await club.run(club.ann, "stats"))

    assert sum("SELECT league, message FROM" in each for each in statements) == 4
    assert len(page.content) <= 2000
    assert ("10 league titles" in page.content, "Leaderboard" in page.content) == (True, True)
