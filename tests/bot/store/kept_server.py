"""The server of a kept database on simcord, with the ids that the database knows it by."""

import shutil
from datetime import datetime
from unittest.mock import patch

import discord
from simcord.results import to_discord_message

from tests.bot.store.helpers import query


class KeptServer:
    def __init__(self, env, database):
        self.env, self.database = env, database
        self.members, self.channels = {}, {}

    async def restore(self, kept):
        """With no bot running, go back to the moment at which that database's bot stopped."""
        unused = self.env.bot
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await unused.close()
        shutil.copy(kept, self.database)
        heartbeat = "SELECT json_extract(value, '$.at') FROM facts WHERE name = 'heartbeat'"
        ((stopped,),) = query(self.database, heartbeat)
        await self.env.advance_time(
            (datetime.fromisoformat(stopped) - self.env.now()).total_seconds()
        )
        ((guild_id,),) = query(self.database, "SELECT guild_id FROM servers")
        self.guild = self.env.create_guild(id=guild_id)
        self.newcomer = self.guild.add_member(self.env.create_user("newcomer"))
        self.members[self.newcomer.id] = self.newcomer
        for (user_id,) in query(self.database, "SELECT DISTINCT user_id FROM players"):
            if user_id > 0:
                with self._next_id(user_id):
                    user = self.env.create_user(f"player{len(self.members)}")
                self.members[user_id] = self.guild.add_member(user)
        for place in query(self.database, "SELECT DISTINCT channel_id, parent_id FROM games"):
            self.channel(*place)

    def channel(self, channel_id, parent_id=None):
        backend = self.env.backend
        if channel_id not in self.channels:
            if parent_id is None:
                with self._next_id(channel_id):
                    self.channels[channel_id] = self.guild.create_text_channel(f"c{channel_id}")
            else:
                parent = self.channel(parent_id)
                self.place(parent_id, [], channel_id)  # a thread has the id of its first message
                backend.create_thread(
                    parent_id, "table", backend.bot_user.id, message_id=channel_id
                )
                self.channels[channel_id] = next(t for t in parent.threads if t.id == channel_id)
        return self.channels[channel_id]

    def place(self, channel_id, custom_ids, message_id=None):
        """Put a message of the bot's in a channel, without the bot hearing of it."""
        backend = self.env.backend
        buttons = [{"type": 2, "style": 2, "label": "Old", "custom_id": c} for c in custom_ids]
        rows = [{"type": 1, "components": buttons[n : n + 5]} for n in range(0, len(buttons), 5)]
        channel = self.channel(channel_id)
        message = backend.prepare_message(channel.id, backend.bot_user.id, "Old", components=rows)
        message.id = message_id or message.id
        backend.messages[channel_id][message.id] = message
        return message

    def still_shown(self, message, custom_id):
        """The message with this button, as an app shows it that is yet to hear of any change."""
        stored = self.env.backend.messages[message.channel_id].get(message.id)
        rows = stored.components if stored else ()
        if not any(each["custom_id"] == custom_id for row in rows for each in row["components"]):
            stored = self.place(message.channel_id, [custom_id])
        return to_discord_message(self.env, stored)

    def _next_id(self, wanted):
        return patch.object(self.env.backend, "snowflake", return_value=wanted)
