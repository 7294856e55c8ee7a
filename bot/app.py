"""The Discord client: what it needs, and the events that it hears."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import discord
from discord import app_commands

from bot.client.league_commands import LeagueSlashCommands
from bot.client.presses import Press, submit
from bot.client.slash_commands import FastTrack, FastTrackAdmin
from bot.client.sync import sync_if_changed
from bot.client.translator import Translator
from bot.client.transport import DiscordTransport
from bot.client.welcomes import Welcomes
from bot.posting.reports import Buried
from bot.refusal import Refusal
from bot.runtime import Runtime
from bot.service.games import Games
from bot.service.leagues import ThreadTest
from bot.session.clock import Fault
from bot.settings import Settings
from bot.store.database import Database
from bot.ui.router import load_screens
from bot.ui.words import languages, nearest, words_in

__all__ = ["create_bot"]

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,  # to start a league's threads from messages
    send_messages_in_threads=True,
    create_public_threads=True,
)

log = logging.getLogger(__name__)


class FastTrackBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            shard_count=1,  # `fasttrack run` asks Discord how many it wants
            # Messages come without their text: only to see mentions, and boards deleted or buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._shards_up: set[int] = set()
        pause = timedelta(seconds=settings.fasttrack_pause)
        # Looked up at each call, so that a simulated Discord's clock is followed too.
        games = Games(Database(settings.fasttrack_db), lambda: discord.utils.utcnow(), pause)
        self.words = words_in(settings.fasttrack_language)
        if nearest(settings.fasttrack_language) is None:
            lacking = "FASTTRACK_LANGUAGE: %s is not one of %s, so English is used"
            log.warning(lacking, settings.fasttrack_language, ", ".join(languages()))
        self.ignored_presses: dict[object, datetime] = {}
        self.transport = DiscordTransport(self)
        self.runtime = Runtime(games, self.transport, self.words, self)
        self.welcomes = Welcomes(self.runtime, self.words)
        self._servers = self.runtime.services.servers
        load_screens()
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            # A user install has no bot in the server, and so could not post the next board.
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        commands = FastTrack()
        commands.add_command(LeagueSlashCommands())
        self.tree.add_command(commands)
        self.tree.add_command(FastTrackAdmin())

    async def setup_hook(self) -> None:
        await self.runtime.start()
        self.add_dynamic_items(Press)
        await self.tree.set_translator(Translator(self.words))
        await sync_if_changed(self.tree, self.runtime.games.database)
        log.info("Add the bot to a server with %s", invite_link(self.application_id or 0))

    async def close(self) -> None:
        await self.runtime.stop()
        await super().close()

    async def on_ready(self) -> None:
        await self.runtime.save_event(self._find_servers)

    async def on_shard_connect(self, shard_id: int) -> None:
        # A new connection, unlike one that is resumed, is not told what it missed.
        self.runtime.games.uptime.listening_since = self.runtime.games.now()
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        # While any server cannot be heard, no clock runs.
        await self.runtime.set_connected(len(self._shards_up) == self.shard_count)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        await self.runtime.set_connected(False)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.runtime.save_event(partial(self._servers.set_outage, guild.id, True))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.runtime.save_event(partial(self._servers.set_outage, guild.id, False))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.runtime.save_event(partial(self._servers.left, guild.id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.runtime.save_event(partial(self._servers.joined, guild.id))
        await self.welcomes.greet(guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.guild_id, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        def locked(channel_id: int, thread_id: int) -> bool | None:
            about = event.data["thread_metadata"]
            return about.get("locked", False) if thread_id == event.thread_id else None

        await self._check_threads(event.guild_id, Fault.LOCKED, locked)

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        def refused(channel_id: int, thread_id: int) -> bool | None:
            if (channel := after.guild.get_channel(channel_id)) is None:
                return None
            return not channel.permissions_for(after.guild.me).send_messages_in_threads

        await self._check_threads(after.guild.id, Fault.NO_PERMISSION, refused)

    on_guild_role_update = on_guild_channel_update

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            await submit(interaction)

    async def on_message(self, message: discord.Message) -> None:
        games = self.runtime.games
        if message.author != self.user and (game_id := games.chat.count(message.channel.id)):
            with suppress(Refusal):
                await games.run(game_id, Buried())
        await self.welcomes.answer(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.runtime.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.runtime.messages_deleted(event.channel_id, event.message_ids)

    async def _find_servers(self) -> None:
        await self._servers.found_in([guild.id for guild in self.guilds])
        for guild in self.guilds:
            await self._servers.set_outage(guild.id, guild.unavailable)
        await self.runtime.services.leagues.refresh_all()

    async def _check_threads(self, guild_id: int, fault: Fault, has_it: ThreadTest) -> None:
        check = self.runtime.services.leagues.check_threads
        await self.runtime.save_event(partial(check, guild_id, fault, has_it))

    async def _channel_gone(self, guild_id: int, channel_id: int) -> None:
        close = partial(self._servers.close_games_under, guild_id, channel_id)
        await self.runtime.save_event(close)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def create_bot(settings: Settings | None = None) -> discord.Client:
    """The configured client, not yet connected. Settings come from the environment."""
    return FastTrackBot(settings or Settings())
