"""Whether somebody is in a server. Discord says who leaves only with a privileged intent."""

import discord

from bot.delivery.failures import CALL_ERRORS, UNKNOWN_PERSON
from bot.refusal import Refusal
from bot.session.state import Place


async def find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """None if they have left. It is refused if Discord does not say."""
    try:
        return await guild.fetch_member(user_id)
    except CALL_ERRORS as error:
        if getattr(error, "code", 0) in UNKNOWN_PERSON:
            return None
        raise Refusal("server-unreachable") from error


async def admitted(
    interaction: discord.Interaction, place: Place
) -> tuple[discord.Member, discord.Permissions]:
    """Whoever pressed, as they are in another channel. Refused unless they could press there."""
    guild, user = interaction.client.get_guild(place.guild_id), interaction.user
    if guild is None or guild.unavailable:
        raise Refusal("server-unreachable")
    here = isinstance(user, discord.Member) and user.guild.id == guild.id
    member = user if here else await find_member(guild, user.id)
    if not isinstance(member, discord.Member):
        raise Refusal("left-server")
    # A thread has its channel's rights. A channel that has been deleted keeps nobody out.
    channel = guild.get_channel(place.parent_id or place.channel_id)
    rights = channel.permissions_for(member) if channel else member.guild_permissions
    if member.is_timed_out() or (channel and not rights.view_channel):
        raise Refusal("shut-out")
    return member, rights
