"""Who may see a game: the one check for presses elsewhere, lists and direct messages."""

from typing import Protocol

from bot.refusal import Refusal
from bot.session.state import Place


class Hidden(Refusal):
    """Nothing of the game is to be shown to this person."""


class ShutOut(Hidden):
    """They have left the server, or have no right to see the channel."""


class ChannelLost(Hidden):
    """The bot cannot see the channel, so it cannot tell who else may."""


class Unreachable(Hidden):
    """Discord did not answer, but may if it is asked again."""


class Sight(Protocol):
    """What one person may see. Make one for each request or message, as rights change."""

    async def check(self, place: Place) -> None:
        """Raises `Hidden` unless they may see this channel."""


async def may_see(sight: Sight, place: Place) -> bool:
    try:
        await sight.check(place)
    except Hidden:
        return False
    return True
