"""The calls that delivery makes to Discord, and the ways in which each can fail."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bot.service.sight import Sight
from bot.session.clock import Fault
from bot.session.state import Place
from bot.ui.page import Page


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class MessageGone(Exception):
    """The message has been deleted, or can no longer be edited."""


class ChannelGone(Exception):
    pass


class DirectMessagesRefused(Undelivered):
    pass


class Sent(NamedTuple):
    """A message as Discord has it. For a nonce that it knows, that is an earlier try's."""

    id: int
    text: str
    button_ids: list[str]
    descriptions: list[str]  # of its pictures, which may be all that tells two boards apart

    @classmethod
    def of(cls, message_id: int, page: Page) -> "Sent":
        buttons = [str(button.id) for button in page.buttons]
        return cls(message_id, page.text, buttons, [each.alt for each in page.attachments])

    def missed(self, page: Page) -> set[int]:
        """Those whom this page would have pinged, and an earlier try did not."""
        return {u for u in page.pings if f"{u}>" in page.text and f"{u}>" not in self.text}


class Transport(Protocol):
    async def send(self, channel_id: int, page: Page, nonce: str) -> Sent: ...

    async def edit(self, channel_id: int, message_id: int, page: Page) -> None: ...

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def send_direct(self, user_id: int, page: Page, nonce: str) -> None: ...

    async def add_to_thread(self, thread_id: int, user_id: int) -> None: ...

    async def start_thread(self, channel_id: int, message_id: int, names: Sequence[str]) -> None:
        """Start a thread from a message, under the first of these names that Discord accepts."""

    async def is_private_thread(self, place: Place) -> bool: ...

    def sight_of(self, user_id: int) -> Sight: ...
