"""Checking a database, down to the replay of every game."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.session.state import Begun
from bot.session.story import Entry
from bot.session.table_view import view_for
from bot.session.turns import chance_of
from bot.store.database import UnusableDatabase
from bot.store.formats import Unreadable, reading
from bot.store.inspection import Inspection, inspecting
from engine.actions import Cut, Deal, TakeDraw
from engine.errors import EngineError
from engine.flow import apply
from engine.game import new_game
from engine.notation import read_action

SPARE_BYTES = 50_000_000  # beyond room for the next backup

Progress = Callable[[list[int]], Iterable[int]]  # goes through games' ids, and shows how far it is


class Finding(NamedTuple):
    text: str  # for a fault, it says what to do
    ok: bool = True


async def check_database(path: Path, progress: Progress) -> list[Finding]:
    room = _check_room(path)
    if not os.access(path, os.F_OK):
        return [room, Finding(f"there is no database yet; the first run makes {path}")]
    try:
        async with inspecting(path) as inspection:
            sound = Finding(f"the database {path} is sound")
            if not await inspection.up_to_date():
                return [room, sound, Finding("the next run upgrades it; check its games after")]
            return [room, sound, *await _check_games(inspection, progress)]
    except UnusableDatabase as error:
        return [room, Finding(str(error), ok=False)]


def _check_room(path: Path) -> Finding:
    # `Path.exists` would raise inside a folder that may not be read.
    folder = next(each for each in path.absolute().parents if os.access(each, os.F_OK))
    exists = os.access(path, os.F_OK)
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        return Finding(f"cannot write in {folder}: check FASTTRACK_DB", ok=False)
    if exists and not os.access(path, os.W_OK):
        return Finding(f"cannot write to {path}: check its owner", ok=False)
    free = shutil.disk_usage(folder).free
    room = f"{free // 1_000_000:,} MB are free in {folder}"
    if free < SPARE_BYTES + (path.stat().st_size if exists else 0):
        return Finding(f"only {room}: free some space", ok=False)
    return Finding(room)


async def _check_games(inspection: Inspection, progress: Progress) -> list[Finding]:
    faults = [f"{count:,} {what}" for what, count in await inspection.store.damage.find()]
    game_ids = await inspection.store.games.all()
    faulty = await faulty_games(inspection, game_ids, progress)
    faults += (f"game {game_id} {fault}" for game_id, fault in faulty.items())
    if not faults:
        return [Finding(f"every game replays to its saved position ({len(game_ids):,})")]
    advice = (
        "stop the bot, and either restore a backup or run `fasttrack doctor --repair`, which backs"
        " up first, closes those games and resets those values"
    )
    return [Finding(text, ok=False) for text in (*faults, advice)]


async def faulty_games(
    inspection: Inspection, game_ids: list[int], progress: Progress
) -> dict[int, str]:
    faulty = {}
    for game_id in progress(game_ids):
        if fault := await _fault_in_game(inspection, game_id):
            faulty[game_id] = fault
    return faulty


async def _fault_in_game(inspection: Inspection, game_id: int) -> str | None:
    """What is wrong, in words that give away no seed, hand or throw."""
    try:
        async with inspection.one_moment():
            saved = await inspection.store.games.load(game_id)
            if saved is None:
                return None  # deleted since the games were listed
            with reading("a session"):
                view_for(saved.session)
            if not isinstance(table := saved.session.stage, Begun):
                return None
            entries = list(
                await inspection.store.log.entries(game_id, table.game.rules, 0, sys.maxsize)
            )
    except Unreadable:
        return "cannot be read"
    if [entry.number for entry in entries] != list(range(1, table.number + 1)):
        return f"has {len(entries)} actions in its log, not {table.number}"
    return _fault_in_replay(table, saved.session.seed, entries)


def _fault_in_replay(table: Begun, seed: str, entries: Sequence[Entry]) -> str | None:
    game, chance = new_game(table.game.rules), chance_of(seed, table)
    for entry in entries:
        if entry.checkpoint not in (None, game):
            return f"has a wrong checkpoint at action {entry.number}"
        try:
            action = read_action(game, entry.action)
            after, _ = apply(game, action)
        except EngineError:
            return f"breaks the rules at action {entry.number}"
        if isinstance(action, Cut | Deal | TakeDraw) and action != chance.next_draw(game):
            return f"has a draw that its seed does not give, at action {entry.number}"
        game = after
    return None if game == table.game else "does not replay to its saved position"
