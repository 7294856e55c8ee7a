"""The SQL for games' logs. A row holds a checkpoint and the entries up to the next, packed."""

import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.session.seat import Agent
from bot.session.story import Entry
from bot.session.table_events import Acted
from bot.store.formats import CHUNK, LogChunk, reading
from bot.store.sql import Repository
from engine.rules import Rules
from engine.snapshot import dump_state, load_state


class LogRepository(Repository):
    async def append(self, game_id: int, actions: Sequence[Acted], at: datetime) -> None:
        last = "SELECT number, chunk FROM log WHERE game_id = ? ORDER BY number DESC LIMIT 1"
        rows = [] if actions[0].checkpoint else await self._rows(last, game_id)
        chunks = {number: _unpacked(chunk) for number, chunk in rows}
        for acted in actions:
            if acted.checkpoint or not chunks:
                chunks[acted.number] = LogChunk(
                    dump_state(acted.checkpoint) if acted.checkpoint else None, []
                )
            chunks[max(chunks)].entries.append(
                (str(acted.action), acted.agent.value, at.timestamp())
            )
        for number, chunk in chunks.items():
            await self._rows(
                "INSERT INTO log VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET chunk = ?3",
                game_id,
                number,
                packed(chunk),
            )

    async def entries(self, game_id: int, rules: Rules, since: int, until: int) -> Iterator[Entry]:
        """The entries up to `until`, from the last checkpoint at or before `since`.

        They are unpacked as they are taken, so that can be done off the event loop.
        """
        rows = await self._rows(
            "SELECT number, chunk FROM log WHERE game_id = ?1 AND number <= ?3 AND number >="
            " coalesce((SELECT max(number) FROM log WHERE game_id = ?1 AND number <= ?2), 0)"
            " ORDER BY number",
            game_id,
            since,
            until,
        )
        entries = (entry for first, chunk in rows for entry in _entries(rules, first, chunk))
        return (entry for entry in entries if entry.number <= until)


def packed(chunk: LogChunk) -> bytes:
    return zlib.compress(CHUNK.dump(chunk).encode())


def _unpacked(blob: bytes) -> LogChunk:
    with reading("the log"):
        return CHUNK.load(zlib.decompress(blob))


def _entries(rules: Rules, first: int, blob: bytes) -> Iterator[Entry]:
    chunk = _unpacked(blob)
    with reading("the log"):
        checkpoint = load_state(rules, chunk.checkpoint) if chunk.checkpoint else None
        for number, (action, agent, at) in enumerate(chunk.entries, first):
            yield Entry(number, action, Agent(agent), datetime.fromtimestamp(at, UTC), checkpoint)
            checkpoint = None
