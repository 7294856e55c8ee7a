"""Games on the offline table that go the same way in every run."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.session import stages
from bot.session.turns import chance_of
from engine.players.computer import Level, choose
from tools.offline_table import OfflineTable, press_for


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """The salt is left out, as a message's id would differ from one table to the next."""
    begin = stages.begin
    with (
        patch("bot.service.games.new_seed", lambda: f"{seed:064x}"),
        patch.object(stages, "begin", lambda lobby, _, ctx: begin(lobby, 0, ctx)),
    ):
        yield


@asynccontextmanager
async def seeded_table(seed: int, pause: timedelta = timedelta()) -> AsyncIterator[OfflineTable]:
    with seeded(seed), TemporaryDirectory() as folder:
        async with OfflineTable(Path(folder) / "games.db", pause) as table:
            yield table


async def press_as_normal(table: OfflineTable) -> None:
    """The first person who is waited for chooses as `normal` would, or else draws."""
    colour, action = next(iter(table.playing.awaited)), None
    if table.game.choices(colour):
        chance = chance_of(table.session.seed, table.stage)
        action = choose(Level.NORMAL, table.game, colour, chance)
    await table.do(press_for(table.playing, action))
