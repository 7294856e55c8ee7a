"""Which handler a button's verb leads to, and how its arguments are read.

A lobby or a board can stand in a channel through an upgrade, so the ids on those keep their
meaning, as do `pause` and a hand's `move`. Any other may go, and is then refused as out of date.
"""

import inspect
import re
from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import date
from functools import partial
from importlib import import_module
from pkgutil import walk_packages
from types import UnionType
from typing import Any, TypeAlias, TypeVar, get_args

from bot import ui
from bot.people.person import Person
from bot.refusal import Refusal
from bot.ui.form import Filled
from bot.ui.page import ButtonId
from bot.ui.request import Done, Request
from bot.ui.rules.packed_rules import Draft
from engine.board import Colour, Side
from engine.notation import read_colour, read_side

# A handler shows a page, or else returns what it has done and leaves the board to show that.
Handler: TypeAlias = Callable[..., Awaitable[Done | None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)

HANDLERS: dict[str, Handler] = {}
FORM_HANDLERS: dict[str, Handler] = {}
OPEN_FORMS: set[str] = set()
ONLY_ONCE: set[Handler] = set()


def on(verb: str, *, form: bool = False, once: bool = False) -> Callable[[AnyHandler], AnyHandler]:
    """Register a function of the request, and of each argument in the id, read by its type.

    For a `PeopleMenu` it also takes `people`, by keyword: those who were picked, without bots.

    A form must be the first answer, within 3 s. So with `form` the press is not acknowledged
    beforehand, and the function may do nothing slow before `request.show_form`.
    With `once`, for a handler that posts or opens something, a second press is ignored.
    """
    if form:
        OPEN_FORMS.add(verb)
    return partial(_register, HANDLERS, verb, once)


def on_submit(verb: str, *, once: bool = False) -> Callable[[AnyHandler], AnyHandler]:
    """Register a function of the request, the `Filled` form, and each argument in the form's id."""
    return partial(_register, FORM_HANDLERS, verb, once)


def _register(table: dict[str, Handler], verb: str, once: bool, handler: AnyHandler) -> AnyHandler:
    assert verb not in table, verb
    table[verb] = handler
    if once:
        ONLY_ONCE.add(handler)
    return handler


def load_screens() -> None:
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)


def handler_for(pressed: ButtonId | None, filled: Filled | None) -> Handler | None:
    handlers = HANDLERS if filled is None else FORM_HANDLERS
    return None if pressed is None else handlers.get(pressed.verb)


async def route(
    request: Request,
    pressed: ButtonId | None,
    filled: Filled | None = None,
    people: Sequence[Person] = (),
) -> Done | None:
    """An id comes from outside, so it is checked like any other input."""
    request.game_id = pressed.game_id if pressed else 0
    if pressed is None or (handler := handler_for(pressed, filled)) is None:
        raise Refusal("unknown-button")
    signature = inspect.signature(handler)
    first = [request] if filled is None else [request, filled]
    keywords = {"people": people} if "people" in signature.parameters else {}
    try:
        signature.bind(*first, *pressed.args, **keywords)
        kinds = [each.annotation for each in signature.parameters.values()][len(first) :]
        arguments = list(map(_read, kinds, pressed.args))
    except (TypeError, ValueError):
        raise Refusal("unknown-button") from None
    return await handler(*first, *arguments, **keywords)


def _whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(text)
    return int(text)


_READERS: Mapping[object, Callable[[str], object]] = {
    int: _whole_number,
    bool: lambda text: bool(_whole_number(text)),
    bytes: b64decode,
    date: date.fromisoformat,
    Colour: read_colour,
    Side: read_side,
    Draft: Draft.unpacked,
}


def _read(kind: Any, text: str) -> object:
    if isinstance(kind, UnionType):  # such as `Colour | None`
        return _read(get_args(kind)[0], text) if text else None
    return _READERS.get(kind, kind)(text)  # `str` and the enums read themselves
