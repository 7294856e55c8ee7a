"""The SQL for leagues, and for finding them by channel, by person and by what is due."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.league.scoring import champions
from bot.league.state import League
from bot.session.state import Place
from bot.store.formats import LEAGUE, Unreadable
from bot.store.sql import SOUND_TIME, Repository, as_list, without_person


class LeagueRepository(Repository):
    async def load(self, league_id: int) -> League | None:
        text = await self._value("SELECT league FROM leagues WHERE id = ?", league_id)
        return None if text is None else LEAGUE.load_cached(text)

    async def add(self, league: League) -> League:
        """The league with its id. `save` must follow in the same transaction."""
        await self._rows(
            "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL",
            league.guild_id,
        )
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
            LEAGUE.dump_cached(league),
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
            league.season.plan.name,
            as_list(champions(league.season)),
        )

    async def save_earlier_titles(self) -> None:
        """For the leagues that finished before titles were kept. One that is damaged has none."""
        for league_id in await self._column("DELETE FROM untitled RETURNING league_id"):
            with suppress(Unreadable):
                if league := await self.load(league_id):
                    await self.save_titles(league)

    async def titles_of(self, guild_id: int, user_id: int) -> list[tuple[str, Place]]:
        """The name and the channel of each league that they have won, the latest first."""
        rows = await self._rows(
            "SELECT name, channel_id FROM titles JOIN leagues ON id = league_id"
            " WHERE user_id = ? AND titles.guild_id = ? ORDER BY league_id DESC",
            user_id,
            guild_id,
        )
        return [(str(name), Place(guild_id, channel_id)) for name, channel_id in rows]

    async def forget(self, user_id: int, alias: int) -> None:
        """Take a person's names out of every league, and put a meaningless id for theirs."""
        for league_id in await self.naming(user_id):
            sql = "SELECT CAST(league AS BLOB) FROM leagues WHERE id = ?"
            text = without_person(await self._value(sql, league_id) or b"", user_id, alias)
            sql = "UPDATE leagues SET league = CAST(? AS TEXT) WHERE id = ?"
            await self._rows(sql, text, league_id)
        await self._rows("DELETE FROM league_people WHERE user_id = ?", user_id)
        await self._rows("DELETE FROM titles WHERE user_id = ?", user_id)

    async def set_aside(self, league_id: int) -> None:
        """Close one that is damaged, which frees its channel. Its row stays."""
        await self._rows("UPDATE leagues SET open = FALSE, due_at = NULL WHERE id = ?", league_id)

    async def latest_in(self, channel_id: int) -> int | None:
        latest: int | None = await self._value(
            "SELECT max(id) FROM leagues WHERE channel_id = ?", channel_id
        )
        return latest

    async def open_under(self, guild_id: int, place_id: int) -> list[int]:
        """Those in a whole server, or the one in a channel of it."""
        sql = "SELECT id FROM leagues WHERE guild_id = ? AND open AND ? IN (guild_id, channel_id)"
        return await self._column(sql, guild_id, place_id)

    async def all_open(self) -> list[int]:
        return await self._column("SELECT id FROM leagues WHERE open")

    async def naming(self, user_id: int) -> list[int]:
        """The latest first."""
        sql = "SELECT league_id FROM league_people WHERE user_id = ? ORDER BY league_id DESC"
        return await self._column(sql, user_id)

    async def open_naming(self, user_id: int, guild_id: int | None) -> list[int]:
        """In one server, or in all. The latest first."""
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

    async def soonest(self, count: int) -> list[tuple[int, datetime]]:
        sql = f"SELECT id, due_at FROM leagues WHERE {SOUND_TIME} ORDER BY due_at LIMIT ?"
        return [
            (each, datetime.fromtimestamp(at, UTC)) for each, at in await self._rows(sql, count)
        ]

    async def set_due(self, league_id: int, at: datetime | None) -> None:
        sql = "UPDATE leagues SET due_at = ? WHERE id = ?"
        await self._rows(sql, at and at.timestamp(), league_id)

    async def set_due_above(self, game_id: int, at: datetime) -> None:
        """For the league, if any, in whose channel this game's thread is."""
        await self._rows(
            "UPDATE leagues SET due_at = ?"
            " WHERE open AND channel_id = (SELECT parent_id FROM games WHERE id = ?)",
            at.timestamp(),
            game_id,
        )
