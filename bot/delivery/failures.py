"""The ways in which a delivery can fail."""

import aiohttp
import discord

from bot.session.clock import Fault

CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class MessageGone(Exception):
    """The message has been deleted, or can no longer be edited."""


class ChannelGone(Exception):
    pass


class DirectMessagesRefused(Undelivered):
    pass
