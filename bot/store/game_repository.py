"""The SQL for sessions, and for finding them by channel, by person and by what is due."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.people.profile import Profile
from bot.posting.standing_message import StandingMessage
from bot.session.commands.showing import SeenSinceBackup
from bot.session.options import ServerSettings
from bot.session.state import Place, Session
from bot.store.erasing import without_person
from bot.store.formats import PROFILE, SERVER, SESSION, STANDING_MESSAGE, SetAside, reading
from bot.store.outbox_repository import NEW_NONCE, OF_A_GAME
from bot.store.server_repository import ADD_SERVER
from bot.store.sql import Repository, as_list, json_field

_IS_LOBBY = f"{json_field('session', 'stage.type')} = 'Lobby'"
_FINISHED = "FROM players WHERE user_id = ? AND told = FALSE AND ended_at IS NOT NULL"


class SavedGame(NamedTuple):
    session: Session
    message: StandingMessage
    profiles: dict[int, Profile]
    server: ServerSettings
    outage: bool
    due_at: datetime | None
    seen: SeenSinceBackup | None  # set from a restore until the game has been told of it


class GamePlace(NamedTuple):
    place: Place
    aside: bool  # it has no board there


class GameRepository(Repository):
    async def load(self, game_id: int, outsiders: Iterable[int] = ()) -> SavedGame | None:
        """A session, with the profiles of everybody whom it names and of these others."""
        rows = await self._rows(
            "SELECT session, message, set_aside, settings, outage, due_at, seed_shown, ("
            "  SELECT json_group_array(json_array(user_id, profile)) FROM profiles"
            "  WHERE user_id IN (SELECT user_id FROM players WHERE game_id = ?1"
            "   UNION SELECT value FROM json_each(?2)))"
            " FROM games LEFT JOIN servers USING (guild_id)"
            " LEFT JOIN standing_messages ON standing_messages.game_id = id"
            " LEFT JOIN restored ON restored.game_id = id WHERE id = ?1",
            game_id,
            as_list(outsiders),
        )
        if not rows:
            return None
        ((text, message, set_aside, settings, outage, due_at, seen, profiles),) = rows
        if set_aside:
            raise SetAside
        session = SESSION.load_cached(text)
        with reading("a seed"):
            bytes.fromhex(session.seed)
        return SavedGame(
            session,
            STANDING_MESSAGE.load_or(message, StandingMessage()),
            {
                user_id: PROFILE.load_or(profile, Profile())
                for user_id, profile in json.loads(profiles)
            },
            SERVER.load_or(settings, ServerSettings()),
            bool(outage),
            None if due_at is None else datetime.fromtimestamp(due_at, UTC),
            None if seen is None else SeenSinceBackup(seen),
        )

    async def add(self, session: Session) -> Session:
        """The session with its id. `save` must follow in the same transaction."""
        place = session.place
        await self._rows(ADD_SERVER, place.guild_id)
        game_id = await self._value(
            "INSERT INTO games (guild_id, channel_id, parent_id, open, session)"
            " VALUES (?, ?, ?, TRUE, '') RETURNING id",
            place.guild_id,
            place.channel_id,
            place.parent_id,
        )
        return replace(session, id=game_id)

    async def save(self, session: Session, due_at: datetime | None) -> None:
        await self._rows(
            "UPDATE games SET session = ?, open = ?, live = ?, aside = ?, due_at = ?,"
            " ended_at = coalesce(ended_at, ?) WHERE id = ?",
            SESSION.dump_cached(session),
            session.open,
            session.live,
            session.aside,
            due_at and due_at.timestamp(),
            None if session.open else session.clock.read_at.timestamp(),
            session.id,
        )

    async def index_people(self, session: Session, named: Collection[int]) -> None:
        """Note who plays and who has a notice. Whoever was ever named stays, for `forget`."""
        playing, told = session.players, {notice.user_id for notice in session.notices}
        await self._rows(
            "INSERT INTO players (game_id, user_id, playing, told)"
            " SELECT ?1, value, value IN (SELECT value FROM json_each(?3)),"
            "  value IN (SELECT value FROM json_each(?4))"
            " FROM (SELECT value FROM json_each(?2)"
            "  UNION SELECT user_id FROM players WHERE game_id = ?1) WHERE TRUE"
            " ON CONFLICT DO UPDATE SET playing = excluded.playing, told = excluded.told",
            session.id,
            as_list({*named, *playing, *told}),
            as_list(playing),
            as_list(told),
        )

    async def note_finished(self, game_id: int, sitters: Iterable[int], at: datetime) -> None:
        await self._rows(
            "UPDATE players SET ended_at = ?"
            " WHERE game_id = ? AND user_id IN (SELECT value FROM json_each(?))",
            at.timestamp(),
            game_id,
            as_list(sitters),
        )

    async def forget(self, game_id: int, user_id: int, alias: int) -> None:
        """Take a person's names out of a game, and put a meaningless id wherever theirs was."""
        text = await self._value("SELECT session FROM games WHERE id = ?", game_id)
        text = without_person(text or "", user_id, alias)
        await self._rows("UPDATE games SET session = ? WHERE id = ?", text, game_id)
        await self._rows("DELETE FROM players WHERE game_id = ? AND user_id = ?", game_id, user_id)
        await self._rows("DELETE FROM outbox WHERE ? IN (destination, subject)", user_id)

    async def open_in(self, channel_id: int) -> int | None:
        sql = "SELECT id FROM games WHERE channel_id = ? AND open AND NOT aside"
        return await self._id(sql, channel_id)

    async def latest_in(self, channel_id: int) -> int | None:
        """The latest that has begun: a lobby has no log."""
        begun = "NOT aside AND EXISTS (SELECT 1 FROM log WHERE game_id = id)"
        sql = f"SELECT id FROM games WHERE channel_id = ? AND {begun} ORDER BY id DESC LIMIT 1"
        return await self._id(sql, channel_id)

    async def open_under(self, guild_id: int, place_id: int | None = None) -> list[int]:
        """The open games of a whole server, or of one channel and its threads."""
        under = "guild_id = ? AND open AND ? IN (guild_id, channel_id, parent_id)"
        sql = f"SELECT id FROM games WHERE {under}"
        return sorted(await self._column(sql, guild_id, place_id or guild_id))

    async def lobbies_in(self, guild_id: int) -> list[int]:
        """The latest first."""
        sql = f"SELECT id FROM games WHERE guild_id = ? AND open AND {_IS_LOBBY}"
        return sorted(await self._column(sql, guild_id), reverse=True)

    async def live_channels(self) -> dict[int, int]:
        """Each channel with an open live game, and that game."""
        return dict(await self._rows("SELECT channel_id, id FROM games WHERE open AND live"))

    async def played_by(self, user_id: int) -> list[int]:
        # The first half repeats a partial index's condition, or SQLite would not use it.
        return await self._of_person(user_id, "(playing OR told) AND playing")

    async def concerning(self, user_id: int) -> list[int]:
        """The games that they play in, or that have a notice for them."""
        return await self._of_person(user_id, "playing OR told")

    async def finished_by(self, user_id: int, skip: int, count: int) -> list[int]:
        """The games in which they had a seat and that have no more to tell them, latest first."""
        sql = f"SELECT game_id {_FINISHED} ORDER BY ended_at DESC, game_id DESC LIMIT ? OFFSET ?"
        return await self._column(sql, user_id, count, skip)

    async def count_finished_by(self, user_id: int) -> int:
        return int(await self._value(f"SELECT count(*) {_FINISHED}", user_id))

    async def place_for(self, game_id: int, user_id: int, guild_id: int) -> GamePlace | None:
        """Where a game is, if it has ever named this person or is a lobby in that server."""
        rows = await self._rows(
            "SELECT aside, guild_id, channel_id, parent_id FROM games WHERE id = ?1 AND ("
            " EXISTS (SELECT 1 FROM players WHERE game_id = ?1 AND user_id = ?2)"
            f" OR (guild_id = ?3 AND {_IS_LOBBY}))",
            game_id,
            user_id,
            guild_id,
        )
        return GamePlace(Place(*rows[0][1:]), bool(rows[0][0])) if rows else None

    async def naming(self, user_id: int) -> list[int]:
        return await self._of_person(user_id, "TRUE")

    async def all(self, *, finished: bool = False) -> list[int]:
        sql = "SELECT id FROM games WHERE NOT (open AND ?) AND NOT set_aside ORDER BY id"
        return await self._column(sql, finished)

    async def set_aside(self, game_id: int) -> None:
        """Close a game that is damaged, which frees its channel and its players. Its rows stay."""
        await self._rows(
            "UPDATE games SET set_aside = TRUE, open = FALSE, due_at = NULL WHERE id = ?", game_id
        )
        await self._rows(
            "UPDATE players SET playing = FALSE, told = FALSE, ended_at = NULL WHERE game_id = ?",
            game_id,
        )
        await self._rows(f"DELETE FROM outbox WHERE owner = ? AND {OF_A_GAME}", game_id)

    async def mark_caught_up(self, game_id: int) -> None:
        await self._rows("DELETE FROM restored WHERE game_id = ?", game_id)
        # Discord may know the nonces that were in the backup, from messages that came after it.
        await self._rows(f"UPDATE outbox SET {NEW_NONCE} WHERE owner = ? AND {OF_A_GAME}", game_id)

    async def _of_person(self, user_id: int, condition: str) -> list[int]:
        sql = f"SELECT game_id FROM players WHERE user_id = ? AND ({condition})"
        return sorted(await self._column(sql, user_id))
