"""When and where the bot introduces itself. It goes by a message's mentions, never its text."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import TypeAlias

import discord

from bot.client.errors import CALL_ERRORS
from bot.client.prepared import Prepared
from bot.runtime import Runtime
from bot.session.options import ServerSettings
from bot.ui.languages import first_of
from bot.ui.welcome import welcome_page
from bot.ui.words import Words

BETWEEN_WELCOMES = timedelta(hours=1)  # in one channel

Chat: TypeAlias = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel

log = logging.getLogger(__name__)


class Welcomes:
    def __init__(self, runtime: Runtime, hosts_words: Words) -> None:
        self._runtime = runtime
        self._hosts_words = hosts_words
        self._quiet_until: dict[int, datetime] = {}  # by channel

    async def greet(self, guild: discord.Guild) -> None:
        await self._post_in_first(guild, filter(None, [guild.system_channel, *guild.text_channels]))

    async def answer(self, message: discord.Message) -> None:
        channel = message.channel
        if isinstance(channel, Chat) and _mentions(message, channel.guild.me):
            await self._post_in_first(channel.guild, [channel])

    async def _post_in_first(self, guild: discord.Guild, channels: Iterable[Chat]) -> None:
        settings = await self._runtime.services.servers.settings(guild.id)
        channel = next((c for c in channels if _allowed(settings, c) and can_post(c)), None)
        if channel is None or not self._take_hour(channel.id):
            return
        page = welcome_page(first_of(self._hosts_words, settings.language))
        try:
            await channel.send(**Prepared(page, []).to_send())
        except CALL_ERRORS as error:
            log.info("A welcome was not posted: %s", error)

    def _take_hour(self, channel_id: int) -> bool:
        """It is taken before posting, so neither a burst nor a refusal leads to a second try."""
        now = self._runtime.games.now()
        if self._quiet_until.get(channel_id, now) > now:
            return False
        self._quiet_until = {each: end for each, end in self._quiet_until.items() if end > now}
        self._quiet_until[channel_id] = now + BETWEEN_WELCOMES
        return True


def _mentions(message: discord.Message, me: discord.Member) -> bool:
    # The bot's own role has its name, so people pick that by mistake.
    by_role = any(role.managed and role in me.roles for role in message.role_mentions)
    if not (me in message.mentions or by_role) or message.author.bot or message.webhook_id:
        return False
    if message.type is discord.MessageType.reply:
        # A reply mentions whom it answers. One to a message that has gone may be to an old board.
        answered = message.reference and message.reference.resolved
        return isinstance(answered, discord.Message) and answered.author != me
    return message.type is discord.MessageType.default


def _allowed(settings: ServerSettings, channel: Chat) -> bool:
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return settings.allows(channel.id, parent_id)


def can_post(channel: Chat) -> bool:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return False
    rights = channel.permissions_for(channel.guild.me)  # none, in a channel that it cannot view
    if isinstance(channel, discord.Thread):
        return rights.send_messages_in_threads and (rights.manage_threads or not channel.locked)
    return rights.send_messages and (rights.connect or isinstance(channel, discord.TextChannel))
