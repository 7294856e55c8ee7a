"""What each version stored must open, replay and play on."""

from typing import get_args

import pytest

from bot.session.commands.lobby import Join, Start
from bot.session.commands.seats import ComeBack
from bot.session.commands.whole_table import Resume
from bot.session.state import Closed, Ended, Lobby, Playing, Stage
from bot.store.database import migrations
from engine import Colour
from engine.game import Phase
from tests.bot.store.helpers import doctors_faults, kept_table, query
from tools.kept import WAITS
from tools.offline_table import ANN, GUILD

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
        for person in lobby.awaited if lobby.rematch else ():
            await table.do(Join(person))
        if not lobby.rematch:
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


@pytest.mark.parametrize("name", [*HOLDS, "version-5-controls"])
async def test_its_leaderboard_is_what_its_results_give(name, database):
    async def standings():
        people = dict(query(database, "SELECT user_id, wins FROM standings"))
        found = await table.games.database.read.standings.of(guild_id, people)
        return {user: (people[user], s.contests, s.contests_won) for user, s in found.items()}

    async with kept_table(name, database) as table:
        ((guild_id,),) = query(database, "SELECT guild_id FROM servers")
        upgraded = await standings()
        async with table.games.database.transaction() as store:
            await store.standings.rebuild(guild_id)
        assert upgraded == await standings()
    assert any(wins for wins, _, _ in upgraded.values())


async def test_version_6_has_a_guest_a_game_aside_and_both_lobbies_that_follow_a_game(database):
    async with kept_table("version-6", database) as table:
        game_ids = await table.games.database.read.games.all()
        found = [(await table.games.load(game_id)).session for game_id in game_ids]
    playing = [each.stage for each in found if isinstance(each.stage, Playing)]
    rematch, between = (each for each in found if each.series.scores)

    assert any(seat.is_guests for stage in playing for seat in stage.seats)
    assert any(stage.aside for stage in playing)
    assert rematch.stage.rematch
    assert any(seat.person.guest for seat in rematch.stage.kept)
    assert between.stage.deals_at
    assert between.series.sitting_out


async def test_version_7_has_a_go_to_finish_and_a_daily_post(database):
    async with kept_table("version-7", database) as table:
        services = table.runtime.services
        go = await services.daily.begin(ANN.id, None, GUILD)
        puzzles = await table.games.database.read.daily.puzzles(go.day, go.rules)
        settings = await services.servers.settings(GUILD)

    assert (go.marks, [each.game().turn for each in puzzles]) == ((True, True), [Colour.RED] * 5)
    assert settings.daily_post.since == settings.posted_on == go.day
