"""The SQL for standing messages. Each is read along with its game or its league."""

from typing import Literal

from bot.posting.standing_message import StandingMessage
from bot.store.formats import STANDING_MESSAGE
from bot.store.sql import Repository


class MessageRepository(Repository):
    async def save(
        self, owner: Literal["game", "league"], owner_id: int, message: StandingMessage
    ) -> None:
        sql = f"REPLACE INTO standing_messages ({owner}_id, message) VALUES (?, ?)"
        await self._rows(sql, owner_id, STANDING_MESSAGE.dump(message))

    async def in_channel(self, channel_id: int) -> list[tuple[int | None, int, StandingMessage]]:
        """The messages of a channel's open game and latest league, each with its owner's id."""
        rows = await self._rows(
            "SELECT game_id, league_id, message FROM standing_messages"
            " WHERE game_id = (SELECT id FROM games WHERE channel_id = ?1 AND open AND NOT aside)"
            " OR league_id = (SELECT max(id) FROM leagues WHERE channel_id = ?1)",
            channel_id,
        )
        blank = StandingMessage()
        return [
            (game, league, STANDING_MESSAGE.load_or(text, blank)) for game, league, text in rows
        ]
