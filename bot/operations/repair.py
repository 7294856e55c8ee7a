"""Setting aside what is damaged, and working out the figures again from the games' logs."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from bot.operations.doctor import Progress, faulty_games
from bot.service.games import Damaged, Games
from bot.service.profiles import restore_digests
from bot.service.runner import counting
from bot.service.servers import schedule_daily_post
from bot.session.state import Ended
from bot.store import backups
from bot.store.database import Database
from bot.store.inspection import inspecting


async def repair(path: Path, progress: Progress) -> Path:
    """Gives the backup that keeps whatever is set aside."""
    database = Database(path)
    await database.open()
    try:
        await backups.keep(path, "before-repair")
        async with inspecting(path) as inspection:
            faulty = await faulty_games(inspection, await inspection.store.games.all(), progress)
        async with database.transaction() as store:
            for game_id in faulty:
                await store.games.set_aside(game_id)
            await store.damage.repair()
            await restore_digests(store, datetime.now(UTC))
            for guild_id in await store.servers.all():  # in case its row was dropped as damaged
                await schedule_daily_post(store, guild_id, datetime.now(UTC))
    finally:
        await database.close()
    await recount_all(path, progress)
    return backups.automatic(path, "before-repair")


async def recount_all(path: Path, progress: Progress) -> int:
    """Gives how many games there are. Nothing else about them changes."""
    games = Games(Database(path), partial(datetime.now, UTC), pause=timedelta())
    await games.open()
    try:
        game_ids = await games.database.read.games.all(finished=True)
        for game_id in progress(game_ids):
            with suppress(Damaged):  # it keeps the results that it has
                await _recount(games, game_id)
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
