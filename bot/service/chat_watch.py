"""Counting the messages below each live board, in memory, so that chat costs no SQL."""

from dataclasses import dataclass

from bot.session.state import Session

CHAT_THAT_BURIES = 3


@dataclass(slots=True)
class _Watched:
    game_id: int
    message_id: int | None = None
    below: int = 0


class ChatWatch:
    def __init__(self) -> None:
        self._channels: dict[int, _Watched] = {}

    def watch(self, channel_id: int, game_id: int) -> None:
        self._channels[channel_id] = _Watched(game_id)

    def follow(self, session: Session, message_id: int | None) -> None:
        channel_id = session.place.channel_id
        watched = self._channels.get(channel_id)
        if session.open and session.live and message_id is not None:
            if watched is None or watched.message_id != message_id:
                self._channels[channel_id] = _Watched(session.id, message_id)
        elif watched is not None and watched.game_id == session.id:
            del self._channels[channel_id]

    def count(self, channel_id: int) -> int | None:
        """Note one more message. Gives the game whose board that has just buried, if any."""
        if (watched := self._channels.get(channel_id)) is None:
            return None
        watched.below += 1
        return watched.game_id if watched.below == CHAT_THAT_BURIES else None
