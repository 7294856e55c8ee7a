"""Delivery's `Transport`, made of discord.py's calls."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import discord

from bot.client.drawing import Drawing
from bot.client.errors import CALL_ERRORS, reading_errors
from bot.client.prepared import Prepared
from bot.client.sight import DiscordSight, is_private_thread
from bot.delivery.transport import Sent, Undelivered
from bot.session.clock import Fault
from bot.session.state import Place
from bot.ui.page import Page

T = TypeVar("T")

_HAS_A_THREAD = 160004
_WEEK_IN_MINUTES = 10080


def thread_type_in(channel: discord.TextChannel) -> discord.ChannelType:
    """The type of a thread that everybody can see."""
    kinds = discord.ChannelType
    return kinds.news_thread if channel.is_news() else kinds.public_thread


async def make_thread(start: Callable[..., Awaitable[T]], names: Sequence[str]) -> T:
    """Try each name in turn, since a server's word filter can refuse one."""
    start = partial(start, auto_archive_duration=_WEEK_IN_MINUTES)
    for name in names[:-1]:
        try:
            return await start(name=name)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST or error.code == _HAS_A_THREAD:
                raise
    return await start(name=names[-1])


class DiscordTransport:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._presses: dict[int, discord.Interaction] = {}
        self.drawing = Drawing()

    @contextmanager
    def answering(self, interaction: discord.Interaction) -> Iterator[None]:
        """Meanwhile, edit the pressed message as the press's reply, which no rate limit counts."""
        message_id = interaction.message.id if interaction.message else interaction.id
        self._presses[message_id] = interaction
        try:
            yield
        finally:
            self._presses.pop(message_id, None)

    async def send(self, channel_id: int, page: Page, nonce: str) -> Sent:
        thread = self._client.get_channel(channel_id)
        if isinstance(thread, discord.Thread) and thread.locked:
            # With Manage Threads the bot could post there, but nobody could play.
            raise Undelivered(Fault.LOCKED)
        prepared = await self._prepared(channel_id, page)
        with reading_errors():
            message = await self._channel(channel_id).send(**prepared.to_send(), nonce=nonce)
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        buttons = [button.custom_id or "" for row in rows for button in row.children]
        descriptions = [each.description or "" for each in message.attachments]
        return Sent(message.id, message.content, buttons, descriptions)

    async def edit(self, channel_id: int, message_id: int, page: Page) -> None:
        prepared = await self._prepared(channel_id, page)
        if press := self._presses.get(message_id):
            with suppress(*CALL_ERRORS):
                await press.edit_original_response(**prepared.to_edit())
                return
        message = self._channel(channel_id).get_partial_message(message_id)
        with reading_errors(editing=True):
            await message.edit(**prepared.to_edit())

    async def delete(self, channel_id: int, message_id: int) -> None:
        with reading_errors():
            await self._channel(channel_id).get_partial_message(message_id).delete()

    async def send_direct(self, user_id: int, page: Page, nonce: str) -> None:
        with reading_errors():
            channel = await self._client.create_dm(discord.Object(user_id))
        await self.send(channel.id, page, nonce)

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        with reading_errors():  # `Thread.add_user` would need the thread to be in the cache
            await self._client.http.add_user_to_thread(thread_id, user_id)

    async def start_thread(self, channel_id: int, message_id: int, names: Sequence[str]) -> None:
        start = partial(self._client.http.start_thread_with_message, channel_id, message_id)
        with reading_errors():
            try:
                await make_thread(start, names)
            except discord.HTTPException as error:
                if error.code != _HAS_A_THREAD:
                    raise

    async def is_private_thread(self, place: Place) -> bool:
        with reading_errors():
            return await is_private_thread(self._client, place)

    def sight_of(self, user_id: int, known: discord.abc.User | None = None) -> DiscordSight:
        return DiscordSight(self._client, user_id, known)

    async def _prepared(self, channel_id: int, page: Page) -> Prepared:
        pressed = any(press.channel_id == channel_id for press in self._presses.values())
        return await self.drawing.prepare(page, pressed=pressed)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        # Archived threads leave the cache, so `get_channel` would lose them.
        return self._client.get_partial_messageable(channel_id)
