"""What each of Discord's errors means for a delivery."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery.transport import ChannelGone, DirectMessagesRefused, MessageGone, Undelivered
from bot.session.clock import Fault

# RateLimited is not an HTTPException, and discord.py lets time-outs and resets through.
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
UNKNOWN_PERSON = (10007, 10013)
UNKNOWN_CHANNEL = 10003
NO_ACCESS = 50001

_UNKNOWN_SERVER = 10004
_UNKNOWN_MESSAGE = 10008
_TOO_MANY_OLD_EDITS = 30046
_MALFORMED = 50035
_NO_DIRECT_MESSAGES = (50007, 50278)
_ARCHIVED = 50083
_FAULTS = {
    NO_ACCESS: Fault.NO_ACCESS,
    50013: Fault.NO_PERMISSION,
    _ARCHIVED: Fault.LOCKED,
    160005: Fault.LOCKED,
}


@contextmanager
def reading_errors(*, editing: bool = False) -> Iterator[None]:
    try:
        yield
    except CALL_ERRORS as error:
        code = getattr(error, "code", 0)
        if code == _MALFORMED:
            raise  # which is the bot's own fault
        if code in (UNKNOWN_CHANNEL, _UNKNOWN_SERVER):
            raise ChannelGone from error
        # A new message reopens an archived thread, and escapes the limit on edits to old ones.
        if code == _UNKNOWN_MESSAGE or (editing and code in (_ARCHIVED, _TOO_MANY_OLD_EDITS)):
            raise MessageGone from error
        if code in _NO_DIRECT_MESSAGES:
            raise DirectMessagesRefused(Fault.NO_PERMISSION) from error
        # Refused requests count towards a ban, so an unknown refusal parks the game too.
        otherwise = Fault.NO_PERMISSION if isinstance(error, discord.Forbidden) else Fault.PASSING
        raise Undelivered(_FAULTS.get(code, otherwise)) from error
