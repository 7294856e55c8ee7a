"""Asking Discord what a person may see.

It tells of members who come and go only with a privileged intent, so it is asked each time.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.client.errors import CALL_ERRORS, NO_ACCESS, UNKNOWN_CHANNEL, UNKNOWN_PERSON
from bot.service.sight import ChannelLost, ShutOut, Unreachable
from bot.session.state import Place


class DiscordSight:
    def __init__(
        self, client: discord.Client, user_id: int, known: discord.abc.User | None = None
    ) -> None:
        """`known` is the person as an interaction gave them, which saves asking."""
        self._client = client
        self._user_id = user_id
        self._members: dict[int, discord.Member | None] = {}  # by server
        if isinstance(known, discord.Member):
            self._members[known.guild.id] = known

    async def check(self, place: Place) -> None:
        await self.member_at(place)

    async def member_at(self, place: Place) -> tuple[discord.Member, discord.Permissions]:
        """The person in that server, and their rights in that channel. Raises `Hidden`."""
        guild = self._client.get_guild(place.guild_id)
        if guild is None or guild.unavailable:
            raise Unreachable("server-unreachable")
        if guild.id not in self._members:
            self._members[guild.id] = await _find_member(guild, self._user_id)
        if (member := self._members[guild.id]) is None:
            raise ShutOut("left-server")
        # A thread has its channel's rights. A channel that has been deleted keeps nobody out.
        if (channel := guild.get_channel(place.parent_id or place.channel_id)) is None:
            return member, member.guild_permissions
        # Discord gives the bot made-up rights for a channel that is hidden from it.
        if not channel.permissions_for(guild.me).view_channel:
            raise ChannelLost("channel-lost")
        rights = channel.permissions_for(member)
        if not rights.view_channel or not (rights.manage_threads or await self._in_thread(place)):
            raise ShutOut("shut-out")
        return member, rights

    async def _in_thread(self, place: Place) -> bool:
        """False only for a private thread that they are not in."""
        with _asking():
            try:
                if await is_private_thread(self._client, place):
                    await self._client.http.get_thread_member(place.channel_id, self._user_id)
            except discord.NotFound as error:
                return error.code == UNKNOWN_CHANNEL
        return True


async def is_private_thread(client: discord.Client, place: Place) -> bool:
    if place.parent_id is None:
        return False
    # Archived threads leave the cache.
    thread = client.get_channel(place.channel_id) or await client.fetch_channel(place.channel_id)
    return isinstance(thread, discord.Thread) and thread.is_private()


async def _find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """A server's member, or None if they have left or been banned."""
    with _asking():
        try:
            return await guild.fetch_member(user_id)
        except discord.NotFound as error:
            if error.code in UNKNOWN_PERSON:
                return None
            raise


@contextmanager
def _asking() -> Iterator[None]:
    try:
        yield
    except CALL_ERRORS as error:
        if getattr(error, "code", 0) == NO_ACCESS:
            raise ChannelLost("channel-lost") from error
        raise Unreachable("server-unreachable") from error
