"""The Discord client: what it needs, and the events that it hears."""

import logging
from collections.abc import Collection

import discord
from discord import app_commands

from bot.archive import Archive
from bot.chat.admin import FastTrackAdmin
from bot.chat.buttons import ButtonPress, MenuPress
from bot.chat.commands import FastTrack
from bot.chat.services import Services
from bot.chat.sync import sync_if_changed
from bot.settings import Settings

__all__ = ["create_bot"]

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)

log = logging.getLogger(__name__)


class FastTrackBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            shard_count=1,  # `fasttrack run` asks Discord how many it wants
            # Messages come without their text: only to see that a board is deleted or buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self._shards_up: set[int] = set()
        self.services = Services(self, settings)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.add_command(FastTrack())
        self.tree.add_command(FastTrackAdmin())

    async def setup_hook(self) -> None:
        await self.services.start()
        self.add_dynamic_items(ButtonPress, MenuPress)
        await sync_if_changed(self.tree, self.services.host.database)
        log.info("Add the bot to a server with %s", invite_link(self.application_id or 0))

    async def close(self) -> None:
        await self.services.stop()
        await super().close()

    async def on_ready(self) -> None:
        await Archive(self.services.host).found_in([guild.id for guild in self.guilds])

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        # While any server cannot be heard, no clock runs.
        await self.services.set_connected(len(self._shards_up) == self.shard_count)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        await self.services.set_connected(False)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user and await self.services.host.count_chat(message.channel.id):
            self.services.scheduler.poke()

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.services.host.close_games_under(event.guild_id, event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.host.close_games_under(channel.guild.id, channel.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await Archive(self.services.host).left_server(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await Archive(self.services.host).joined_server(guild.id)

    async def _deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        if await self.services.host.replace_deleted_board(channel_id, message_ids):
            self.services.scheduler.poke()


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def create_bot(settings: Settings | None = None) -> discord.Client:
    """The configured client, not yet connected. Settings come from the environment."""
    return FastTrackBot(settings or Settings())
