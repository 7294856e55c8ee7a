"""Write what this version stores, for later versions to open.

    python -m tools.kept

That is a small database with a game in every phase and a league, the buttons that stood in its
channels, and the names inside its values. Run it before a release. Never write over the database
of a version that has been released: use `--shape-only`.
"""

import asyncio
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

import typer

from bot.delivery.transport import Undelivered
from bot.league.season import Plan
from bot.people.daily import DailyPost
from bot.session.clock import Fault
from bot.session.commands.lobby import CloseLobby, Leave, SetGuests, Start
from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin, Pause
from bot.session.options import Options, Pace, Teams
from bot.session.rights import may_take_back
from bot.session.solo import STEPS_ASIDE_AFTER
from bot.session.state import Playing
from bot.store import backups
from bot.store.database import migrations
from bot.ui.interaction import Member
from bot.ui.page import Page, button_id
from bot.ui.press import press
from bot.ui.router import load_screens
from engine.game import Phase
from tools.offline_interaction import OfflineInteraction
from tools.offline_league import OfflineLeague
from tools.offline_table import ANN, BOB, CAT, GUILD, OfflineTable
from tools.stored_shape import current_shape

FOLDER = Path(__file__).parents[1] / "tests" / "data" / "databases"
SHAPE = FOLDER / "shape.json"
QUICK = Options(house={"marbles": 1, "head_start": True})  # so that the test's games are short
OVER_DAYS = replace(QUICK, pace=Pace.DAYS)
LONGER = replace(OVER_DAYS, house={"marbles": 2, "head_start": True})  # everybody has choices
MOST_DEALS = 100

# The phases in which a game can wait for a person, and the options, people and computers for it.
WAITS = {
    Phase.THROW: (replace(QUICK, rules="dice"), 2, 0),
    Phase.DRAW: (QUICK, 2, 0),
    Phase.MOVE: (replace(OVER_DAYS, rules="dice"), 2, 0),
    Phase.PLAY: (replace(QUICK, rules="classic"), 2, 1),
    Phase.HELP: (replace(QUICK, teams=Teams.TWO_PAIRS), 4, 0),
}


class KeptMessage(TypedDict):
    channel: int
    id: int | None  # None for a private page
    buttons: list[str]


async def fill(table: OfflineLeague) -> None:
    await step_aside(table)  # first, as time passes for it
    await with_guests(table)
    await between_games(table)
    for phase, setting in WAITS.items():
        await reach(table, in_phase(phase), *setting)
    await reach(table, lambda playing: may_take_back(playing) is not None, QUICK)
    await reach(table, lambda playing: playing.number > 40, OVER_DAYS)
    await table.do(Pause(BOB))
    await table.start(QUICK)
    await table.play_until(lambda: table.over)
    await table.runtime.services.reviews.of(table.session.id, ANN.id, partial(asyncio.sleep, 0))
    await daily_puzzles(table)
    await league_under_way(table)
    await table.start(QUICK)
    await table.do(AbortAlone(ANN, moderator=True))
    await table.open(QUICK)
    await table.do(CloseLobby(ANN, moderator=False))
    await table.open(QUICK)
    await table.change_profile(BOB, lambda profile: profile.with_hours("Europe/London", "22-8"))
    await table.runtime.services.servers.change_settings(
        GUILD, lambda old: replace(old, defaults=QUICK)
    )
    await table.start(QUICK)
    table.discord.error = Undelivered(Fault.NO_PERMISSION)
    await table.step()  # parked, with a board owed
    table.discord.error = None
    await table.open(QUICK)
    await table.games.run(table.session.id, Start(ANN))  # with its announcement owed


async def step_aside(table: OfflineTable) -> None:
    await reach(table, lambda playing: True, LONGER, people=1, computers=1)
    await table.wait(STEPS_ASIDE_AFTER)
    lobby = await table.games.open_lobby(table.session.place, BOB, QUICK)
    await table.games.run(lobby.session.id, CloseLobby(BOB, moderator=False))


async def league_under_way(table: OfflineLeague) -> None:
    """One of its round's two tables has a result."""
    await table.start_league(Plan("Cup", LONGER, rounds=1, table_size=2), people=4)
    await table.finish_game(table.under_way[0])


async def daily_puzzles(table: OfflineTable) -> None:
    """A go that is half done, in a server that has the daily post."""
    services, post = table.runtime.services, DailyPost(1, None, table.now.date())
    go = await services.daily.begin(ANN.id, None, GUILD)
    for each in (await services.daily.puzzles(go, partial(asyncio.sleep, 0)))[:2]:
        go = await services.daily.answer(ANN, None, GUILD, go, each.puzzle.best, right=True)
    await services.servers.change_settings(GUILD, partial(replace, daily_post=post))


async def with_guests(table: OfflineTable) -> None:
    """A game with a guest, and a rematch that keeps a seat for one."""
    for _ in range(2):
        await table.open(replace(LONGER, pace=Pace.BY_HAND))
        await table.do(SetGuests(BOB, ("Gran",)))
        await table.do(Start(ANN))
    await table.do(Resign(BOB))
    await table.do(ClaimWin(ANN))
    await table.play_again(ANN)


async def between_games(table: OfflineTable) -> None:
    """The lobby of a table that keeps playing, with one of them sitting out."""
    await reach(table, lambda playing: all(s.last_acted for s in playing.seats), LONGER, people=3)
    for person in (BOB, CAT):
        await table.do(Resign(person))
    await table.do(ClaimWin(ANN))
    await table.play_again(ANN, keep_playing=True)
    await table.do(Leave(CAT))


def in_phase(phase: Phase) -> Callable[[Playing], bool]:
    return lambda playing: playing.game.phase is phase


async def reach(
    table: OfflineTable,
    reached: Callable[[Playing], bool],
    options: Options,
    people: int = 2,
    computers: int = 0,
) -> None:
    """Seeds are secret and random, so this deals until a game goes the way that is wanted."""
    for _ in range(MOST_DEALS):
        await table.start(options, people, computers)
        await table.play_until(lambda: table.over or reached(table.playing))
        if not table.over:
            return
        with closing(sqlite3.connect(table.path)) as db, db:  # to keep the file small
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("DELETE FROM games WHERE id = ?", (table.session.id,))
        async with table.games.database.transaction() as store:
            await store.standings.rebuild(GUILD)
    raise AssertionError(f"no game with {options} got there")


async def messages_of(table: OfflineTable) -> list[KeptMessage]:
    """The buttons that stand for open games, and the hand of anybody who is to play a card."""
    pages: list[tuple[int, int | None, Page]] = [
        (call.destination, call.message_id, call.page) for call in table.discord.standing.values()
    ]
    open_games = await table.games.database.read.games.open_under(GUILD)
    for game_id in open_games:
        await table.turn_to(game_id)
        if isinstance(table.session.stage, Playing) and table.game.phase is Phase.PLAY:
            channel_id = table.session.place.channel_id
            pressing = OfflineInteraction(table, Member(table.awaited, set()), channel_id, "en")
            await press(pressing.request, button_id(game_id, "hand"))
            pages += [(channel_id, None, p) for p in pressing.answers if isinstance(p, Page)]
    return [
        KeptMessage(channel=channel_id, id=message_id, buttons=[str(b.id) for b in page.buttons])
        for channel_id, message_id, page in pages
        if any(button.id.game_id in open_games for button in page.buttons)
    ]


async def write(target: Path) -> None:
    load_screens()
    with TemporaryDirectory() as folder:
        async with OfflineLeague(Path(folder) / "games.db") as table:
            await fill(table)
            lines = ",\n".join(map(json.dumps, await messages_of(table)))
        await backups.copy(table.path, target)
    target.with_suffix(".messages.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def main(shape_only: bool = False) -> None:
    """Write this version's database, buttons and stored names to tests/data/databases."""
    SHAPE.write_text(json.dumps(current_shape(), indent=1) + "\n", encoding="utf-8")
    print(SHAPE)
    if not shape_only:
        target = FOLDER / f"version-{len(migrations())}.sqlite"
        asyncio.run(write(target))
        print(target)


if __name__ == "__main__":
    typer.run(main)
