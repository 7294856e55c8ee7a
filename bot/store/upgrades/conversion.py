"""The parts of upgrades that SQL cannot do. A stop in the middle of one loses no work."""

import json
import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from time import monotonic
from typing import Any

import aiosqlite

from bot.posting.owed import Task
from bot.session.state import Ended, Session
from bot.store.formats import SESSION, LogChunk, Unreadable, reading
from bot.store.league_repository import LeagueRepository
from bot.store.log_repository import packed
from bot.store.standing_repository import StandingRepository

BATCH = 200
REPORT_EVERY_SECONDS = 5
_RULES_KEYS = ("rules", "arms", "marbles", "centre", "head_start", "sides")

log = logging.getLogger(__name__)


async def under_way(connection: aiosqlite.Connection) -> bool:
    sql = "SELECT 1 FROM sqlite_schema WHERE name = 'unconverted'"
    return bool(await connection.execute_fetchall(sql))


async def convert(connection: aiosqlite.Connection) -> None:
    """Bring version 1's games over, a batch to a transaction."""
    if not await under_way(connection):
        return
    run = connection.execute_fetchall
    ((left, total),) = await run("SELECT count(*), (SELECT count(*) FROM games) FROM unconverted")
    report_at = 0.0
    while left:
        if monotonic() >= report_at:
            log.info("Upgrading the games: %s of %s are done", f"{total - left:,}", f"{total:,}")
            report_at = monotonic() + REPORT_EVERY_SECONDS
        await run("BEGIN IMMEDIATE")
        ids = [
            id_ for (id_,) in await run("SELECT * FROM unconverted ORDER BY 1 LIMIT ?", (BATCH,))
        ]
        await _convert_logs(connection, (ids[0], ids[-1]))
        await _convert_sessions(connection, (ids[0], ids[-1]))
        await run("DELETE FROM unconverted WHERE game_id <= ?", (ids[-1],))
        await connection.commit()
        left -= len(ids)
    for (guild_id,) in await run(
        "SELECT DISTINCT guild_id FROM games JOIN results ON game_id = id"
    ):
        await run("BEGIN IMMEDIATE")
        await StandingRepository(connection).rebuild(guild_id)
        await connection.commit()
    await run("DROP TABLE IF EXISTS log_1")
    if total:
        log.info("All %s games are upgraded. Compacting the file", f"{total:,}")
        try:  # this also wipes what version 1 had deleted, but left readable
            await run("VACUUM")
        except sqlite3.OperationalError as error:
            log.warning("The file could not be compacted, and works as it is: %s", error)
    await run("DROP TABLE unconverted")
    await run("PRAGMA wal_checkpoint(TRUNCATE)")


async def find_titles(connection: aiosqlite.Connection) -> None:
    """Version 3 kept no list of its leagues' champions. A damaged league has none."""
    run, leagues = connection.execute_fetchall, LeagueRepository(connection)
    if await run("SELECT 1 FROM untitled LIMIT 1"):
        await run("BEGIN IMMEDIATE")
        for (league_id,) in await run("DELETE FROM untitled RETURNING league_id"):
            with suppress(Unreadable):
                if league := await leagues.load(league_id):
                    await leagues.save_titles(league)
        await connection.commit()


async def _convert_logs(connection: aiosqlite.Connection, span: tuple[int, int]) -> None:
    # A checkpoint only saves time, so a damaged one is left out.
    rows = await connection.execute_fetchall(
        "SELECT game_id, number, iif(json_valid(checkpoint), checkpoint, NULL),"
        " CAST(action AS TEXT), CAST(agent AS TEXT), CAST(at AS REAL)"
        " FROM log_1 WHERE game_id BETWEEN ? AND ?"
        " AND typeof(game_id) = 'integer' AND typeof(number) = 'integer' ORDER BY game_id, number",
        span,
    )
    chunks = [
        (game_id, number, packed(chunk))
        for game_id, entries in groupby(rows, key=lambda row: row[0])
        for number, chunk in _chunks(entries).items()
    ]
    await connection.executemany("INSERT INTO log VALUES (?, ?, ?)", chunks)
    await connection.execute_fetchall("DELETE FROM log_1 WHERE game_id BETWEEN ? AND ?", span)


def _chunks(rows: Iterable[sqlite3.Row]) -> dict[int, LogChunk]:
    chunks: dict[int, LogChunk] = {}
    for _, number, checkpoint, action, agent, at in rows:
        if checkpoint and isinstance(old := json.loads(checkpoint), dict):
            state = {key: value for key, value in old.items() if key not in _RULES_KEYS}
            latest = chunks[number] = LogChunk(state, [])
        elif not chunks:
            latest = chunks[number] = LogChunk(None, [])
        latest.entries.append((action, agent, at))
    return chunks


async def _convert_sessions(connection: aiosqlite.Connection, span: tuple[int, int]) -> None:
    rows = await connection.execute_fetchall(
        "SELECT id, json_set(session, '$.id', id, '$.profiles', json(("
        "  SELECT json_group_object(CAST(user_id AS TEXT), json(profile)) FROM players"
        "  JOIN profiles USING (user_id) WHERE game_id = id AND json_valid(profile))))"
        " FROM games WHERE id BETWEEN ? AND ? AND json_valid(session)",
        span,
    )
    games: list[tuple[Any, ...]] = []
    names: list[tuple[str, int, int]] = []
    told: list[tuple[int, int]] = []
    owed: list[tuple[Any, ...]] = []
    for game_id, text in rows:
        try:
            session = SESSION.load(text)
            with reading("what is owed"):
                owed += _owed(session, json.loads(text)["board"])
        except Unreadable:
            log.error("Game %d cannot be read, so it is left as it was", game_id)
            continue
        games.append((SESSION.dump(session), session.live, game_id))
        if isinstance(session.stage, Ended):
            names += ((p.name, game_id, p.id) for p in session.stage.first_players.values())
        told += ((game_id, notice.user_id) for notice in session.notices)
    await connection.executemany("UPDATE games SET session = ?, live = ? WHERE id = ?", games)
    await connection.executemany(
        "UPDATE results SET name = ? WHERE game_id = ? AND user_id = ?", names
    )
    await connection.executemany(
        "UPDATE players SET told = TRUE WHERE game_id = ? AND user_id = ?", told
    )
    await connection.executemany(
        "INSERT INTO outbox (owner, destination, task, subject, due_at, tries)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        owed,
    )


def _owed(session: Session, board: dict[str, Any]) -> list[tuple[Any, ...]]:
    to = session.id, session.place.channel_id
    trouble = board["trouble"] or {"retry_at": session.clock.read_at.isoformat(), "tries": 0}
    due = datetime.fromisoformat(trouble["retry_at"]).timestamp()
    behind = board["shown"] < board["version"]
    posts = [(*to, Task.POST, 0, due, int(trouble["tries"]))] if behind else []
    return posts + [(*to, Task.DELETE, each, due, 0) for each in set(map(int, board["to_tidy"]))]
