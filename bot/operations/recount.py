"""Working out every finished game's results again, from its session and its log."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from bot.operations.doctor import Progress
from bot.service.games import DamagedGame, Games
from bot.service.runner import counting
from bot.session.state import Ended
from bot.store.database import Database


async def recount_all(path: Path, progress: Progress) -> int:
    """Gives how many games there are. Nothing else about them changes."""
    games = Games(Database(path), partial(datetime.now, UTC), pause=timedelta())
    await games.open()
    try:
        game_ids = await games.database.read.games.all(finished=True)
        with progress(len(game_ids)) as report:
            for done, game_id in enumerate(game_ids, 1):
                with suppress(DamagedGame):  # it keeps the results that it has
                    await _recount(games, game_id)
                report(done)
        for guild_id in await games.database.read.servers.all():
            async with games.database.transaction() as store:
                await store.standings.rebuild(guild_id)
    finally:
        await games.database.close()
    return len(game_ids)


async def _recount(games: Games, game_id: int) -> None:
    ended = (await games.load(game_id)).session.stage
    if isinstance(ended, Ended) and ended.counted:  # otherwise the bot has yet to count it
        results = (await counting(games, game_id, ended)).results(game_id, ended)
        async with games.database.transaction() as store:
            await store.standings.save_results(game_id, list(results))
