"""The SQL for reviews. One that is damaged counts as not made, since it can be made again."""

import zlib
from contextlib import suppress

from bot.session.game_review import GameReview, Tallies
from bot.store.formats import REVIEW, TALLIES, Unreadable, reading
from bot.store.sql import Repository


class ReviewRepository(Repository):
    async def load(self, game_id: int) -> GameReview | None:
        for tallies, blob in await self._rows(
            "SELECT tallies, review FROM reviews WHERE game_id = ?", game_id
        ):
            with suppress(Unreadable), reading("a review"):
                TALLIES.load(tallies)
                return REVIEW.load(zlib.decompress(blob))
        return None

    async def save(self, game_id: int, review: GameReview, tallies: Tallies) -> None:
        """Nothing is saved for a game that has been deleted meanwhile."""
        await self._rows(
            "REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?",
            TALLIES.dump(tallies),
            zlib.compress(REVIEW.dump(review).encode()),
            game_id,
        )

    async def latest(self, guild_id: int, user_id: int, count: int) -> dict[int, Tallies | None]:
        """A person's latest games that have a result, newest first."""
        rows = await self._rows(
            "SELECT id, tallies FROM results CROSS JOIN games ON id = results.game_id"
            " LEFT JOIN reviews ON reviews.game_id = id WHERE user_id = ? AND guild_id = ?"
            " ORDER BY results.game_id DESC LIMIT ?",
            user_id,
            guild_id,
            count,
        )
        found: dict[int, Tallies | None] = dict.fromkeys(game_id for game_id, _ in rows)
        for game_id, text in rows:
            with suppress(Unreadable):
                found[game_id] = None if text is None else TALLIES.load(text)
        return found
