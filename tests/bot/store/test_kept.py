"""What each version stored must open, replay and play on."""

from typing import get_args

import pytest

from bot.session.commands.lobby import Start
from bot.session.commands.seats import ComeBack
from bot.session.commands.whole_table import Resume
from bot.session.state import Closed, Ended, Lobby, Playing, Stage
from bot.store.database import migrations
from engine.game import Phase
from tests.bot.store.helpers import doctors_faults, kept_table, query
from tools.kept import WAITS

STAGES, PHASES = set(get_args(Stage)), set(WAITS)
HOLDS = {
    **{f"version-{number + 1}": (STAGES, PHASES) for number in range(len(migrations()))},
    "version-1": (STAGES - {Closed}, PHASES),
    "version-1-busy": (STAGES, PHASES - {Phase.HELP}),
}


@pytest.mark.parametrize("name", HOLDS)
async def test_every_game_of_a_kept_database_plays_on(name, database):
    async with kept_table(name, database) as table:
        assert await doctors_faults(database) == []
        game_ids = await table.games.database.read.games.all()
        found = [(await table.games.load(game_id)).session for game_id in game_ids]
        for session in found:
            await table.turn_to(session.id)
            await play_on(table)
            assert not session.open or table.stage.number > getattr(session.stage, "number", 0)

    assert query(database, "SELECT owner FROM outbox WHERE task = 'post'") == []
    assert await doctors_faults(database) == []
    stages = [session.stage for session in found]
    phases = {stage.game.phase for stage in stages if isinstance(stage, Playing) and stage.awaited}
    assert (set(map(type, stages)), phases) == HOLDS[name]


async def play_on(table):
    await table.runtime.outbox.retry(table.session.id)
    await table.run()
    if isinstance(lobby := table.session.stage, Lobby):
        await table.do(Start(lobby.creator))
    if table.over:
        return
    if table.playing.paused_by is not None:
        await table.do(Resume(table.playing.people[0]))
    if table.playing.deserted:
        await table.do(ComeBack(table.playing.people[0]))
    enough = table.stage.number + 6
    await table.play_until(lambda: table.over or table.stage.number >= enough)


@pytest.mark.parametrize("name", HOLDS)
async def test_its_finished_games_are_in_their_players_lists(name, database):
    async with kept_table(name, database) as table:
        stored, expected = table.games.database.read.games, {}
        for game_id in await stored.all():
            if isinstance(stage := (await table.games.load(game_id)).session.stage, Ended):
                for user_id in {each.user_id for each in stage.sittings if each.person}:
                    expected.setdefault(user_id, set()).add(game_id)
        assert expected
        for user_id in filter(lambda each: each > 0, expected):
            listed = {*await stored.finished_by(user_id, 0, 99), *await stored.concerning(user_id)}
            assert listed >= expected[user_id]
