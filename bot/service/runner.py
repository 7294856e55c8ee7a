"""What a game does by itself: its timers, its computers' choices, and counting its results.

The slow parts are done off the event loop with no lock held, and each ends in a command.
"""

import asyncio
import logging
from datetime import timedelta

from bot.posting.reports import Repost
from bot.service.games import Damaged, Games, LoadedGame, as_damage, new_seed
from bot.service.tasks import KeyedTasks
from bot.service.trials import TrialsBusy
from bot.session.commands.base import Command, Tick
from bot.session.commands.lobby import Tried
from bot.session.commands.play import ComputerActs
from bot.session.commands.showing import Restored
from bot.session.results import CountResults
from bot.session.state import Ended, Lobby, Playing
from bot.session.timers import computer_due
from bot.store.database import UnusableDatabase
from bot.store.formats import reading
from bot.store.time_repository import GameOrLeague, Work

AFTER_AN_ERROR = timedelta(minutes=5)

log = logging.getLogger(__name__)


async def run_due(games: Games, deliveries: KeyedTasks[None], game_id: int) -> LoadedGame | None:
    """Do all that is due for a game now, and see its board delivered. None after an error."""
    try:
        delivered = False
        while True:
            loaded = await games.load(game_id)
            if loaded.seen is not None:
                restored = Repost(because=Restored(loaded.seen, new_seed()))
                await games.run(game_id, restored, also=lambda s: s.games.mark_caught_up(game_id))
            elif loaded.due:
                await games.run(game_id, await _next_command(games, loaded))
                delivered = False
            elif delivered:
                return loaded
            else:  # at live pace a computer waits for its board to be seen
                await asyncio.shield(deliveries.start(loaded.session.place.channel_id))
                delivered = True
    except Exception as error:
        await after_error(games, Work.GAME, game_id, error)
    finally:
        games.delivered(game_id)
    return None


async def _next_command(games: Games, loaded: LoadedGame) -> Command:
    session = loaded.current
    stage, thinks_at = session.stage, computer_due(session, loaded.world)
    if isinstance(stage, Playing) and thinks_at is not None and thinks_at <= loaded.world.now:
        return await asyncio.to_thread(ComputerActs.thinking, stage, session.seed)
    if isinstance(stage, Ended) and not stage.counted:
        return await counting(games, session.id, stage)
    if isinstance(stage, Lobby) and stage.all_in:
        try:
            tried = await games.trials.of(session.place.guild_id, stage.rules)
        except TrialsBusy:  # the game itself is stopped, should it prove endless
            return Tried(stage.rules, finishes=True)
        return Tried(stage.rules, tried.finishes)
    return Tick()


async def counting(games: Games, game_id: int, ended: Ended) -> CountResults:
    entries = await games.database.read.log.entries(game_id, ended.game.rules, 0, ended.number)
    with as_damage(game_id), reading("the log"):
        return await asyncio.to_thread(CountResults.replaying, ended, entries)


async def after_error(games: Games, work: GameOrLeague, key: int, error: Exception) -> None:
    """Try a game or a league again later, unless waiting will not mend it."""
    if isinstance(error, UnusableDatabase):
        raise error  # nothing else is at fault, and the scheduler waits for the database
    until = None if isinstance(error, Damaged) else games.now() + AFTER_AN_ERROR
    if until is not None:
        log.error("The %s %d could not be run; it will be tried again", work, key, exc_info=error)
    async with games.uptime.transaction() as store:
        await store.times.set_due(work, [key], until)
