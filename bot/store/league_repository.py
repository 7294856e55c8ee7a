"""The SQL for leagues, and for finding them by channel, by person and by what is due."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.league.scoring import champions
from bot.league.state import League
from bot.posting.league import LeagueView, view_of
from bot.posting.standing_message import StandingMessage
from bot.session.clock import Fault
from bot.session.state import Place
from bot.store.erasing import without_person
from bot.store.formats import LEAGUE, STANDING_MESSAGE
from bot.store.server_repository import ADD_SERVER
from bot.store.sql import Repository, as_list, json_field


class LeagueRepository(Repository):
    async def load(self, league_id: int) -> LeagueView | None:
        sql = "SELECT league, message FROM leagues LEFT JOIN standing_messages ON league_id = id"
        for league, message in await self._rows(f"{sql} WHERE id = ?", league_id):
            standing = STANDING_MESSAGE.load_or(message, StandingMessage())
            return view_of(LEAGUE.load_cached(league), standing)
        return None

    async def add(self, league: League) -> League:
        """The league with its id. `save` must follow in the same transaction."""
        await self._rows(ADD_SERVER, league.guild_id)
        league_id = await self._value(
            "INSERT INTO leagues (guild_id, channel_id, open, league)"
            " VALUES (?, ?, TRUE, '') RETURNING id",
            league.guild_id,
            league.channel_id,
        )
        return replace(league, id=league_id)

    async def save(self, league: League, due_at: datetime | None, named: Iterable[int]) -> None:
        await self._rows(
            "UPDATE leagues SET league = ?, open = ?, due_at = ? WHERE id = ?",
            LEAGUE.dump(league),
            league.season.open,
            due_at and due_at.timestamp(),
            league.id,
        )
        await self._rows(
            "INSERT OR IGNORE INTO league_people SELECT ?, value FROM json_each(?) WHERE value > 0",
            league.id,
            as_list(named),
        )
        if not league.season.open:  # points can be corrected after the end
            await self.save_titles(league)

    async def save_titles(self, league: League) -> None:
        await self._rows("DELETE FROM titles WHERE league_id = ?", league.id)
        await self._rows(
            "INSERT INTO titles SELECT ?, value, ?, ? FROM json_each(?) WHERE value > 0",
            league.id,
            league.guild_id,
            league.season.plan.title,
            as_list(champions(league.season)),
        )

    async def titles_of(self, guild_id: int, user_id: int) -> list[tuple[str, Place]]:
        """The name and the channel of each league that they have won, the latest first."""
        rows = await self._rows(
            "SELECT name, channel_id FROM titles JOIN leagues ON id = league_id"
            " WHERE user_id = ? AND titles.guild_id = ? ORDER BY league_id DESC",
            user_id,
            guild_id,
        )
        return [(name, Place(guild_id, channel_id)) for name, channel_id in rows]

    async def forget(self, user_id: int, alias: int) -> None:
        """Take a person's names out of every league, and put a meaningless id for theirs."""
        for league_id in await self.naming(user_id):
            text = await self._value("SELECT league FROM leagues WHERE id = ?", league_id)
            text = without_person(text or "", user_id, alias)
            await self._rows("UPDATE leagues SET league = ? WHERE id = ?", text, league_id)
        await self._rows("DELETE FROM league_people WHERE user_id = ?", user_id)
        await self._rows("DELETE FROM titles WHERE user_id = ?", user_id)

    async def set_aside(self, league_id: int) -> None:
        """Close one that is damaged, which frees its channel. Its row stays."""
        await self._rows("UPDATE leagues SET open = FALSE, due_at = NULL WHERE id = ?", league_id)

    async def latest_in(self, channel_id: int) -> int | None:
        return await self._id("SELECT max(id) FROM leagues WHERE channel_id = ?", channel_id)

    async def latest_following(self, channel_id: int, league_id: int) -> int:
        """The last of the seasons that have followed on from this one, or else itself."""
        sql = (
            f"SELECT id, {json_field('league', 'follows')}"
            " FROM leagues WHERE channel_id = ? AND id > ? ORDER BY id"
        )
        seasons = [league_id]
        for later, follows in await self._rows(sql, channel_id, league_id):
            if follows in seasons:
                seasons.append(later)
        return seasons[-1]

    async def open_under(self, guild_id: int, place_id: int | None = None) -> list[int]:
        """The open leagues of a whole server, or of one channel."""
        sql = "SELECT id FROM leagues WHERE guild_id = ? AND open AND ? IN (guild_id, channel_id)"
        return await self._column(sql, guild_id, place_id or guild_id)

    async def all_open(self) -> list[int]:
        return await self._column("SELECT id FROM leagues WHERE open")

    async def naming(self, user_id: int) -> list[int]:
        """The latest first."""
        sql = "SELECT league_id FROM league_people WHERE user_id = ? ORDER BY league_id DESC"
        return await self._column(sql, user_id)

    async def open_naming(self, user_id: int, guild_id: int | None) -> list[int]:
        """The open leagues that name a person, in one server or in all, latest first."""
        return await self._column(
            "SELECT id FROM league_people JOIN leagues ON id = league_id"
            " WHERE user_id = ? AND open AND coalesce(guild_id = ?, TRUE) ORDER BY id DESC",
            user_id,
            guild_id,
        )

    async def closed_among(self, game_ids: Iterable[int]) -> list[int]:
        return await self._column(
            "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM games WHERE open)",
            as_list(game_ids),
        )

    async def parked_among(self, game_ids: Iterable[int]) -> dict[int, Fault]:
        """Those that cannot be shown until somebody mends something, and why."""
        rows = await self._rows(
            "SELECT id, json_extract(session, '$.clock.stop.fault') FROM games"
            " WHERE id IN (SELECT value FROM json_each(?)) AND open"
            f" AND {json_field('session', 'clock.stop.parked')}",
            as_list(game_ids),
        )
        return {game_id: Fault(fault) for game_id, fault in rows}

    async def set_due_above(self, game_id: int, at: datetime) -> None:
        """Wake the league, if any, in whose channel this game's thread is."""
        await self._rows(
            "UPDATE leagues SET due_at = ?"
            " WHERE open AND channel_id = (SELECT parent_id FROM games WHERE id = ?)",
            at.timestamp(),
            game_id,
        )
