"""A restore puts games back, and must not let the later ones be mistaken for them."""

import pytest

from bot.refusal import Refusal
from bot.session.commands.whole_table import AbortAlone, Pause
from bot.store import backups
from bot.store.time_repository import Work
from tests.bot.table import Table
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, EVE, any_press

UNTOUCHED, MOVED_ON, FINISHED, LOBBY, NEWER = range(1, 6)


@pytest.mark.parametrize("lost", [False, True], ids=["kept", "lost"])
async def test_what_a_restore_does_to_each_game(database, tmp_path, seed, lost):
    async with Table(database) as table:
        for _ in range(3):
            await table.begin(pace="days")
        await table.lobby(pace="days")
        await backups.copy(database, tmp_path / "backup.db")
        for game_id in (FINISHED, LOBBY):
            await table.turn_to(game_id)
            await table.do(AbortAlone(EVE, moderator=True))
        shown_seed = table.session.seed
        await table.turn_to(MOVED_ON)
        await table.step()
        later_press = any_press(table.playing, table.random)
        await table.begin()
    if lost:
        database.write_bytes(b"rubbish" * 1000)
    seed(7)

    await backups.put_back(tmp_path / "backup.db", database)

    async with Table(database) as table:
        due = {game_id for game_id, at in (await table.due(Work.GAME)).items() if at <= table.now}
        assert due == {MOVED_ON, FINISHED, LOBBY} | ({UNTOUCHED} if lost else set())
        for game_id in (MOVED_ON, FINISHED):  # their next draws have been seen
            await table.turn_to(game_id)
            await table.run()
            assert not table.stage.rated
            sent = {call.destination: call for call in table.discord.calls if call.kind == "send"}
            board = sent[table.session.place.channel_id]
            assert (board.message_id, set(board.page.pings)) == (table.message.id, {ANN.id, BOB.id})
            assert says(board.page.text, "notice-went-back", unrated=True)
        with pytest.raises(Refusal, match="board-is-ahead"):
            await table.games.run(MOVED_ON, later_press)
        await table.turn_to(LOBBY)
        await table.run()
        assert table.session.seed != shown_seed
        table._channels = iter([99])
        await table.lobby()
        assert table.session.id > NEWER
        with pytest.raises(Refusal, match="game-lost"):
            await table.games.view(NEWER)


async def test_a_second_restore_keeps_what_the_first_replaced(database, tmp_path):
    async with Table(database) as table:
        await backups.copy(database, tmp_path / "backup.db")
        await table.begin(pace="days")

    first, second = [await backups.put_back(tmp_path / "backup.db", database) for _ in range(2)]

    async with Table(first) as table:
        assert await table.games.database.read.games.all() == [1]
    assert second.exists()


async def test_a_game_of_hands_that_were_since_played_counts_for_no_rating(database, tmp_path):
    async with Table(database) as table:
        await table.begin(pace="days", rules="classic")
        await backups.copy(database, tmp_path / "backup.db")
        await table.step()
        assert table.stage.rated

    await backups.put_back(tmp_path / "backup.db", database)

    async with Table(database) as table:
        await table.turn_to(1)
        await table.run()
        assert not table.stage.rated


async def test_a_game_in_which_nothing_was_drawn_since_stays_rated(database, tmp_path):
    async with Table(database) as table:
        await table.begin(pace="days")
        await backups.copy(database, tmp_path / "backup.db")
        await table.do(Pause(ANN))

    await backups.put_back(tmp_path / "backup.db", database)

    async with Table(database) as table:
        await table.turn_to(1)
        await table.run()
        assert table.stage.rated
        assert says(table.page.text, "notice-went-back", unrated=False)


async def test_a_restore_that_is_undone_at_once_costs_no_game_anything(database, tmp_path):
    async with Table(database) as table:
        await table.begin(pace="days")
        await backups.copy(database, tmp_path / "backup.db")
        await table.step()
        await table.begin(pace="days")
    replaced = await backups.put_back(tmp_path / "backup.db", database)

    await backups.put_back(replaced, database)

    async with Table(database) as table:
        for game_id in (1, 2):
            await table.turn_to(game_id)
            await table.run()
            assert table.stage.rated
        assert [call for call in table.discord.calls if call.kind == "send"] == []
