"""The ways in which a delivery can fail."""

from bot.session.clock import Fault


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class MessageGone(Exception):
    """The message has been deleted, or can no longer be edited."""


class ChannelGone(Exception):
    pass


class DirectMessagesRefused(Undelivered):
    pass
