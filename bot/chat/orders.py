"""Which function carries out each order, and how its arguments are read."""

import re
from collections.abc import Awaitable, Callable, Collection
from typing import TypeVar

from bot.chat.visit import Visit
from bot.posts.post import Order, Verb
from bot.session.base import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Reader = Callable[[str], object]

_UNKNOWN = "I do not know that action. `/fasttrack board` shows what can be done now."


class Orders:
    def __init__(self) -> None:
        self.handlers: dict[str, tuple[Callable[..., Awaitable[None]], tuple[Reader, ...]]] = {}

    @classmethod
    def joining(cls, *parts: "Orders") -> "Orders":
        joined = cls()
        for part in parts:
            joined.handlers |= part.handlers
        return joined

    def on(self, verb: Verb, *readers: Reader) -> Callable[[Handler], Handler]:
        """Register a function of the visit and one argument for each reader."""

        def register(handler: Handler) -> Handler:
            self.handlers[verb] = handler, readers
            return handler

        return register

    async def carry_out(self, visit: Visit, order: Order | None) -> None:
        if order is None or order.verb not in self.handlers:
            raise Refusal(_UNKNOWN)
        handler, readers = self.handlers[order.verb]
        try:
            args = [read(text) for read, text in zip(readers, order.args, strict=True)]
        except ValueError:
            raise Refusal(_UNKNOWN) from None
        visit.game_id = order.game_id
        await handler(visit, *args)


def maybe(read: Reader) -> Reader:
    """A reader for an argument that may be empty."""
    return lambda text: read(text) if text else None


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(text)
    return int(text)


def one_of(allowed: Collection[str]) -> Reader:
    def read(text: str) -> str:
        if text not in allowed:
            raise ValueError(text)
        return text

    return read
