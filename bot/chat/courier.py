"""Delivering posts to Discord, and reading its refusals."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.chat.messages import Prepared
from bot.posts.post import Post
from bot.runner import Undelivered
from bot.session.board import Fault

# RateLimited is not an HTTPException, and discord.py lets time-outs and resets through.
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_ARCHIVED = 50083
_MALFORMED = 50035
_DMS_REFUSED = (50007, 50278)
_SEND_FAULTS = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    50001: Fault.NO_ACCESS,
    50013: Fault.NO_PERMISSION,
    _ARCHIVED: Fault.LOCKED,
    160005: Fault.LOCKED,
}
# A new message reopens an archived thread, and escapes the limit on edits to old ones (30046).
_EDIT_FAULTS = _SEND_FAULTS | {_ARCHIVED: Fault.MESSAGE_GONE, 30046: Fault.MESSAGE_GONE}


class DiscordCourier:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._presses: dict[int, discord.Interaction] = {}

    @contextmanager
    def answering(self, interaction: discord.Interaction) -> Iterator[None]:
        """Meanwhile, edit the pressed message as the press's reply, which no rate limit counts."""
        if interaction.message is None:
            yield
            return
        self._presses[interaction.message.id] = interaction
        try:
            yield
        finally:
            self._presses.pop(interaction.message.id, None)

    async def send(self, channel_id: int, post: Post, nonce: str) -> int:
        prepared = await Prepared.of(post)
        with _faults(_SEND_FAULTS):
            return (await self._channel(channel_id).send(**prepared.to_send(), nonce=nonce)).id

    async def edit(self, channel_id: int, message_id: int, post: Post) -> None:
        prepared = await Prepared.of(post)
        if press := self._presses.get(message_id):
            with suppress(*CALL_ERRORS):
                await press.edit_original_response(**prepared.to_edit())
                return
        with _faults(_EDIT_FAULTS):
            await (
                self._channel(channel_id).get_partial_message(message_id).edit(**prepared.to_edit())
            )

    async def delete(self, channel_id: int, message_id: int) -> None:
        # An old board that stays does no harm: its buttons are refused.
        with suppress(*CALL_ERRORS):
            await self._channel(channel_id).get_partial_message(message_id).delete()

    async def whisper(self, user_id: int, text: str) -> bool:
        try:
            channel = await self._client.create_dm(discord.Object(user_id))
            await channel.send(text)
        except CALL_ERRORS as error:
            return getattr(error, "code", None) not in _DMS_REFUSED
        return True

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        # Archived threads leave the cache, so `get_channel` would lose them.
        return self._client.get_partial_messageable(channel_id)


@contextmanager
def _faults(by_code: dict[int, Fault]) -> Iterator[None]:
    try:
        yield
    except CALL_ERRORS as error:
        code = getattr(error, "code", 0)
        if code == _MALFORMED:
            raise  # the bot's own fault
        # Refused requests count towards a ban, so an unknown refusal parks the game too.
        forbidden = isinstance(error, discord.Forbidden)
        otherwise = Fault.NO_PERMISSION if forbidden else Fault.PASSING
        raise Undelivered(by_code.get(code, otherwise)) from error
