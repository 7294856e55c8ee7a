"""What each version stored must open, replay and play on."""

import shutil

import pytest

from bot.operations.doctor import fault_in_game
from bot.session import lobby
from bot.session import table as at_table
from bot.session.state import Stage
from bot.store.database import migrations
from bot.store.inspection import inspecting
from tests.bot.table import ANN, Table
from tests.operations.kept import FOLDER, WAITS


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_every_game_of_a_kept_database_plays_on(version, database):
    shutil.copy(FOLDER / f"version-{version}.sqlite", database)

    async with Table(database) as table, inspecting(database) as inspection:
        found = [await table.host.look(game_id) for game_id in await inspection.game_ids()]
        for session in found:
            table.session = session
            await play_on(table)
            assert not table.session.board.owed
            assert session.ended or table.session.number > session.number
            assert await fault_in_game(inspection, session.id) is None

    assert {session.stage for session in found} == set(Stage)
    assert {session.game.phase for session in found if session.awaited} == set(WAITS)


async def play_on(table):
    async with table.changing() as session:
        session.board.retry(session.now)
        if session.stage is Stage.LOBBY:
            lobby.start(session, ANN)
        if session.paused_by is not None:
            at_table.resume(session, ANN)
    enough = table.session.number + 6
    await table.play_until(lambda session: session.ended or session.number >= enough)
