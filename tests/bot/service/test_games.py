"""Saving, racing and replaying."""

import asyncio
import json
import sqlite3
from contextlib import closing
from traceback import format_exception

import pytest

from bot.refusal import Refusal
from bot.service.games import ChangedGame
from bot.session.commands.base import Tick
from bot.session.commands.play import ComputerActs, FlipOrRoll, PlayMove, TakeMoveBack
from bot.session.commands.whole_table import Pause, Resume
from bot.session.options import Options
from bot.session.rights import may_take_back
from bot.session.solo import ChannelBusy
from bot.session.state import Place
from bot.session.story import tell
from bot.session.turns import computer_to_act
from bot.store.database import Database, UnusableDatabase
from bot.store.formats import SESSION, Unreadable
from bot.store.time_repository import Work
from engine import apply, new_game, read_action
from tests.bot.table import DAY, MINUTE, refused
from tools.offline_table import ANN, BOB


@pytest.mark.parametrize("rules", ["magnetic", "dice"])
async def test_the_log_replays_to_the_snapshot_from_the_start_and_from_any_checkpoint(table, rules):
    await table.begin(3, 1, rules=rules, teams="2v2", marbles=2, pace="by-hand")
    while not table.over:
        if (colour := may_take_back(table.playing)) is not None and table.random.random() < 0.3:
            await table.do(TakeMoveBack(table.stage.seat(colour).person, table.stage.number))
        await table.step()
    log, number = table.games.database.read.log, table.stage.number
    entries = list(await log.entries(table.session.id, table.game.rules, 0, number))

    game = new_game(table.game.rules)
    for entry in entries:
        assert entry.checkpoint in (None, game)
        game, _ = apply(game, read_action(game, entry.action))

    assert game == table.game
    assert any(entry.checkpoint for entry in entries)
    assert any("takeback" in entry.action for entry in entries)
    assert len((await table.games.story(table.view(), number)).turns) <= 17


async def test_of_two_presses_at_once_exactly_one_counts(table):
    await table.begin()
    draw = FlipOrRoll(table.awaited, table.stage.number)

    results = await asyncio.gather(table.do(draw), table.do(draw), return_exceptions=True)

    assert [type(result) for result in results] == [ChangedGame, Refusal]
    assert len((await table.games.story(table.view())).turns) == 1


async def test_of_two_lobbies_at_once_in_a_channel_exactly_one_opens(table):
    results = await asyncio.gather(
        *(table.games.open_lobby(Place(1, 7), person, Options()) for person in (ANN, BOB)),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [ChangedGame, ChannelBusy]


async def test_a_slow_post_is_followed_by_the_newest_board(table):
    await table.begin(1, 1)
    entered, gate, edit = asyncio.Event(), asyncio.Event(), table.discord.edit

    async def slow_edit(*args):
        entered.set()
        await gate.wait()
        await edit(*args)

    table.discord.edit = slow_edit
    for command in (Pause(ANN), Resume(ANN)):
        await table.games.run(table.session.id, command)
        running = table.runtime.tasks[Work.GAME].start(table.session.id)
        await entered.wait()
    gate.set()
    await running

    assert await table.due(Work.DELIVERY) == {}
    assert ["paused" in call.page.text for call in table.discord.calls[-2:]] == [True, False]


async def test_a_press_beats_the_computer_that_is_thinking_after_a_time_out(table):
    await table.begin(pace="days")
    player, (colour,) = table.awaited, table.playing.awaited
    await table.wait(DAY - MINUTE)
    table.now += MINUTE
    seen = (await table.games.run(table.session.id, Tick())).session.stage
    assert computer_to_act(seen) == colour
    thought = ComputerActs.thinking(seen, table.session.seed)

    await table.do(PlayMove(player, seen.number, str(seen.game.moves[0])))
    number = table.stage.number
    await table.do(thought)

    assert table.stage.number == number
    assert table.stage.seat(colour).timeouts == 0


async def test_a_refusal_saves_nothing(table):
    class DrawAndRefuse(FlipOrRoll):
        def change(self, playing, ctx):
            super().change(playing, ctx)
            raise Refusal("too-late")

    await table.begin()
    before = table.game

    with refused("too-late"):
        await table.do(DrawAndRefuse(table.awaited, table.stage.number))

    await table.restart()
    assert table.game == before


async def test_the_seed_is_not_in_a_sessions_repr_or_errors(table, seed):
    seed(0xFEEDFACE)
    await table.begin()
    stored = json.loads(SESSION.dump(table.session))
    assert "feedface" in stored["seed"]
    del stored["place"]
    with pytest.raises(Unreadable) as error:
        SESSION.load(json.dumps(stored))
    assert "feedface" not in repr(table.session) + "".join(format_exception(error.value))


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()

    with pytest.raises(UnusableDatabase, match="a newer version"):
        await Database(path).open()

    assert path.read_bytes() == before


@pytest.mark.parametrize("rules", ["magnetic", "dice", "classic"])
async def test_a_story_from_memory_is_the_one_that_the_log_tells(table, rules):
    await table.begin(3, 1, rules=rules, teams="2v2", marbles=2, pace="by-hand")
    while table.stage.number < 130 and not table.over:
        if (colour := may_take_back(table.playing)) is not None and table.random.random() < 0.3:
            await table.do(TakeMoveBack(table.stage.seat(colour).person, table.stage.number))
        view, since = table.view(), max(table.stage.number - table.random.randrange(60), 0)
        entries = await table.games.database.read.log.entries(1, view.rules, since, view.number)
        assert await table.games.story(view, since) == tell(view.rules, entries)
        await table.step()


async def test_what_was_just_saved_is_not_handed_on_past_another_write(table):
    await table.begin(pace="days")
    await table.games.run(1, Tick())

    await table.runtime.services.profiles.change(
        ANN.id, lambda each: each.with_hours("UTC", "22-8")
    )

    assert (await table.games.load(1)).world.profile(ANN.id).quiet


async def test_a_delivery_in_the_midst_of_a_commit_shows_what_was_committed(table, monkeypatch):
    """The reader sees a commit a moment before the writer's thread reports it."""
    await table.begin()
    await table.games.run(1, Tick())
    writer = table.games.database._writer
    commit, take, edited = writer.commit, table.discord.take, asyncio.Event()

    async def take_and_tell(call):
        await take(call)
        edited.set()

    async def commit_and_deliver():
        monkeypatch.undo()
        await commit()
        table.discord.take = take_and_tell
        table.runtime.outbox.tasks.start(table.session.place.channel_id)
        await edited.wait()

    monkeypatch.setattr(writer, "commit", commit_and_deliver)
    await table.do(Pause(ANN))

    assert "resume" in [button.id.verb for button in table.page.buttons]
