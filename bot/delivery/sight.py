from bot.client.sight import DiscordSight, find_member
from bot.service.sight import ChannelLost, Unreachable, may_see

__all__ = ["ChannelLost", "DiscordSight", "Unreachable", "find_member", "may_see"]
