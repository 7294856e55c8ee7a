"""The SQL for games' results, and for the standings that are kept up from them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bot.people.standings import Result, Standing, after_game
from bot.store.formats import STANDING
from bot.store.sql import Repository, as_list


class StandingRepository(Repository):
    async def of(self, guild_id: int, user_ids: Iterable[int]) -> dict[int, Standing]:
        return await self._standings(
            "user_id IN (SELECT value FROM json_each(?))", guild_id, as_list(user_ids)
        )

    async def leaders(self, guild_id: int, count: int) -> dict[int, Standing]:
        return await self._standings(
            "wins IS NOT NULL ORDER BY wins DESC, rating DESC, user_id LIMIT ?", guild_id, count
        )

    async def place_of(self, guild_id: int, wins: int) -> int:
        """Those with equal wins share a place."""
        sql = "SELECT 1 + count(*) FROM standings WHERE guild_id = ? AND wins > ?"
        return int(await self._value(sql, guild_id, wins))

    async def count(self, guild_id: int, game_id: int, results: Sequence[Result]) -> None:
        await self.save_results(game_id, results)
        before = await self.of(guild_id, (result.user_id for result in results))
        await self._save(guild_id, after_game(before, results))

    async def save_results(self, game_id: int, results: Sequence[Result]) -> None:
        await self._rows("DELETE FROM results WHERE game_id = ?", game_id)
        await self._connection.executemany(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", results
        )

    async def rebuild(self, guild_id: int) -> None:
        """Work out a server's standings afresh from its results."""
        rows = await self._rows(
            "SELECT results.* FROM games JOIN results ON game_id = id WHERE guild_id = ?"
            " ORDER BY ended_at, id",
            guild_id,
        )
        table: dict[int, Standing] = {}
        for _, game in groupby((Result(*row) for row in rows), key=lambda result: result.game_id):
            table |= after_game(table, list(game))
        await self._rows("DELETE FROM standings WHERE guild_id = ?", guild_id)
        await self._save(guild_id, table)

    async def forget(self, user_id: int, alias: int) -> None:
        """The figures stay, under a meaningless id, so that other people's do not change."""

        def renamed(counts: Mapping[int, int]) -> dict[int, int]:
            return {alias if user == user_id else user: count for user, count in counts.items()}

        await self._rows(
            "UPDATE results SET user_id = ?, name = '' WHERE user_id = ?", alias, user_id
        )
        for guild_id in await self._column(
            "SELECT guild_id FROM standings WHERE user_id = ?", user_id
        ):
            own = (await self.of(guild_id, [user_id])).get(user_id, Standing())
            rivals = await self.of(guild_id, own.met)
            changed = {
                u: replace(s, met=renamed(s.met), beat=renamed(s.beat)) for u, s in rivals.items()
            }
            await self._save(guild_id, {**changed, alias: replace(own, name="")})
        await self._rows("DELETE FROM standings WHERE user_id = ?", user_id)

    async def _standings(self, condition: str, guild_id: int, value: object) -> dict[int, Standing]:
        sql = "SELECT user_id, standing FROM standings WHERE guild_id = ?"
        rows = await self._rows(f"{sql} AND {condition}", guild_id, value)
        return {user_id: STANDING.load_or(text, Standing()) for user_id, text in rows}

    async def _save(self, guild_id: int, table: Mapping[int, Standing]) -> None:
        await self._connection.executemany(
            "REPLACE INTO standings VALUES (?, ?, ?, ?, ?)",
            [
                (
                    guild_id,
                    user,
                    each.rating if each.rated_games and user > 0 else None,
                    STANDING.dump(each),
                    each.contests_won if each.contests and user > 0 else None,
                )
                for user, each in table.items()
            ],
        )
