"""Preparing a backup to take the place of a database that has moved on since."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import aiosqlite

from bot.people.dates import date_in
from bot.session.commands.showing import SeenSinceBackup
from bot.store.files import connect_existing
from bot.store.formats import SERVER, Unreadable
from bot.store.sql import json_field


def _value(row: str, path: str) -> str:
    return json_field(f"{row}.session", path)


def _rated(row: str) -> str:
    return f"coalesce({_value(row, 'stage.rated')}, {_value(row, 'rated')}, 0)"  # any version's


def _draws(row: str) -> str:
    paths = "stage.game.state.draws_taken", "snapshot.draws_taken"
    return f"coalesce({', '.join(_value(row, path) for path in paths)})"


# A seed is shown when its game ends. A game that has lost its rating had an earlier restore.
_SEEN = f"""CASE
    WHEN (later.open AND {_value("later", "seed")} = {_value("games", "seed")}) IS NOT TRUE
        THEN {SeenSinceBackup.SEED}
    WHEN {_draws("later")} IS NOT {_draws("games")} OR {_rated("later")} < {_rated("games")}
        THEN {SeenSinceBackup.DRAWS}
    ELSE {SeenSinceBackup.NOTHING} END"""

_KEEP_THE_MOST_SEEN = (
    "ON CONFLICT DO UPDATE SET seed_shown = excluded.seed_shown"
    f" WHERE seed_shown != {SeenSinceBackup.SEED}"
    f" AND excluded.seed_shown != {SeenSinceBackup.NOTHING}"
)

# Buttons carry these tables' ids.
_NUMBERED = ("games", "leagues")


async def mark_restored(backup: Path, replaced: Path, *, undoing: bool) -> None:
    """Note each game that has gone back, and see that no id is ever used twice.

    With `undoing`, the backup is the very database that the last restore set aside.
    """
    async with connect_existing(backup) as connection:
        run = connection.execute_fetchall
        await run(
            "CREATE TABLE IF NOT EXISTS restored"
            " (game_id INTEGER PRIMARY KEY, seed_shown INTEGER NOT NULL)"
        )
        ((beat,),) = await run(
            f"SELECT max(strftime('%s', {json_field('value', 'at')}))"
            " FROM facts WHERE name = 'heartbeat'"
        )
        last_ids = await _last_ids(connection, "main")
        try:
            later_ids = await _compare(connection, replaced, last_ids["games"], undoing=undoing)
        except sqlite3.Error:
            # Nothing is known of what came after the backup. Skip an id for each second since.
            await run(
                f"REPLACE INTO restored SELECT id, {SeenSinceBackup.SEED} FROM games WHERE open"
            )
            gap = max(int(time.time()) - int(beat or 0), 1000)
            later_ids = {table: last_id + gap for table, last_id in last_ids.items()}
        await run(
            "UPDATE main.games SET due_at = 1 WHERE id IN (SELECT game_id FROM main.restored)"
        )
        await _skip_todays_posts(connection)
        for table, later_id in later_ids.items():
            await run("DELETE FROM main.sqlite_sequence WHERE name = ?", (table,))
            await run("INSERT INTO main.sqlite_sequence VALUES (?, ?)", (table, later_id))


async def _skip_todays_posts(connection: aiosqlite.Connection) -> None:
    """They may have gone out since the backup."""
    run = connection.execute_fetchall
    for guild_id, text in await run("SELECT guild_id, settings FROM main.servers"):
        with suppress(Unreadable):
            if post := (settings := SERVER.load(text)).daily_post:
                posted = replace(settings, posted_on=date_in(post.zone, datetime.now(UTC)))
                sql = "UPDATE main.servers SET settings = ? WHERE guild_id = ?"
                await run(sql, (SERVER.dump(posted), guild_id))


async def _last_ids(connection: aiosqlite.Connection, database: str) -> dict[str, int]:
    rows = await connection.execute_fetchall(f"SELECT name, seq FROM {database}.sqlite_sequence")
    return {table: next((seq for name, seq in rows if name == table), 0) for table in _NUMBERED}


async def _compare(
    connection: aiosqlite.Connection, replaced: Path, last_id: int, *, undoing: bool
) -> dict[str, int]:
    """The replaced database's last ids. Raises unless it is a later state of this one."""
    run = connection.execute_fetchall
    await run("ATTACH ? AS replaced", (f"{replaced.as_uri()}?mode=rw",))
    later_ids = await _last_ids(connection, "replaced")
    if later_ids["games"] < max(last_id, 1):
        raise sqlite3.DatabaseError
    # It may itself have been restored, with games that have yet to be told.
    pending = await run("SELECT 1 FROM replaced.sqlite_schema WHERE name = 'restored'")
    # Nobody has played those since, nor any that it lacks, so undoing that takes them nowhere.
    in_use = "later.id IS NOT NULL AND later.id NOT IN (SELECT game_id FROM replaced.restored)"
    await run(
        f"INSERT INTO main.restored SELECT games.id, {_SEEN}"
        " FROM main.games LEFT JOIN replaced.games AS later USING (id)"
        " WHERE games.open AND later.session IS NOT games.session"
        f" AND {in_use if undoing else 'TRUE'} {_KEEP_THE_MOST_SEEN}"
    )
    if pending and not undoing:
        await run(
            "INSERT INTO main.restored SELECT game_id, seed_shown FROM replaced.restored"
            f" WHERE game_id IN (SELECT id FROM main.games WHERE open) {_KEEP_THE_MOST_SEEN}"
        )
    return later_ids
