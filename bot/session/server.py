"""What a server's managers have chosen for it."""

from pydantic import Field

from bot.session.base import Refusal, Stored
from bot.session.options import Options

MOST_CHANNELS = 25


class ServerSettings(Stored):
    defaults: Options = Field(default_factory=Options)
    channels: list[int] = Field(default_factory=list)  # none means any
    always_threads: bool = False

    def require_allowed(self, channel_id: int, parent_id: int | None) -> None:
        """A thread or a forum post goes by its parent."""
        if self.channels and not {channel_id, parent_id} & set(self.channels):
            raise Refusal(f"In this server, games are played in {self.channel_list}.")

    @property
    def channel_list(self) -> str:
        return ", ".join(f"<#{channel_id}>" for channel_id in self.channels) or "any channel"

    def allow(self, channel_id: int) -> None:
        self.channels = list(dict.fromkeys([*self.channels, channel_id]))
        if len(self.channels) > MOST_CHANNELS:
            raise Refusal(f"The list holds {MOST_CHANNELS} channels. Remove one, or allow all.")

    def disallow(self, channel_id: int) -> None:
        if channel_id not in self.channels:
            raise Refusal("That channel is not on the list. Name those that may host games.")
        self.channels = [each for each in self.channels if each != channel_id]
