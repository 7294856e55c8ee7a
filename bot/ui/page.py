"""A message as plain data, and the ids of its buttons."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil
from typing import NamedTuple, TypeAlias

TEXT_LIMIT = 2000
ALT_LIMIT = 1024
ROWS = 5
ROW_WIDTH = 5


class ButtonId(NamedTuple):
    """All that a press needs: `ft:12:move:41:R9-Y0`. `/fasttrack play` sends the same."""

    game_id: int  # 0 if it is about no game
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> "ButtonId | None":
        found = re.fullmatch(r"ft:([0-9]{1,18}):(\w+)((?::[^:]*)*)", text.strip())
        return found and cls(int(found[1]), found[2], tuple(found[3].split(":")[1:]))

    def __str__(self) -> str:
        return ":".join(("ft", str(self.game_id), self.verb, *self.args))


def button_id(game_id: int, verb: str, *args: object) -> ButtonId:
    return ButtonId(game_id, verb, tuple(map(str, args)))


class Style(Enum):
    """Each value is Discord's name for it."""

    PLAIN = "secondary"
    MAIN = "primary"
    GOOD = "success"
    RISKY = "danger"


class Button(NamedTuple):
    label: str
    id: ButtonId
    style: Style = Style.PLAIN
    disabled: bool = False


class PeopleMenu(NamedTuple):
    """Discord's own list of the server's members. It takes a whole row."""

    prompt: str
    id: ButtonId
    most: int = 1


Row: TypeAlias = Sequence[Button] | PeopleMenu


class Attachment(NamedTuple):
    name: str
    alt: str
    make: Callable[[], bytes]  # may be slow, so it is called off the event loop
    moving: Callable[[], bytes] | None = None  # a GIF, to be sent in its place if there is time


@dataclass(frozen=True, slots=True)
class Page:
    text: str
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    pings: Sequence[int] = ()  # the only people whom it may notify

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows if not isinstance(row, PeopleMenu) for button in row]

    @property
    def moves(self) -> bool:
        return any(each.moving for each in self.attachments)

    def still_unless(self, may_move: bool) -> "Page":
        if may_move:
            return self
        return replace(self, attachments=[each._replace(moving=None) for each in self.attachments])

    def split(self) -> list["Page"]:
        """Discord refuses a text that is too long, so the rest of it goes on pages of its own."""
        if len(self.text) <= TEXT_LIMIT:
            return [self]
        first, *rest = paged(line[: TEXT_LIMIT - 1] for line in self.text.splitlines())
        return [replace(self, text=first), *map(Page, filter(None, rest))]

    def with_buttons(self, buttons: Sequence[Button]) -> "Page":
        """The page with these buttons at its foot. If every row is taken, all are packed closer."""
        if len(self.rows) < ROWS:
            return replace(self, rows=[*self.rows, buttons])
        menus = [row for row in self.rows if isinstance(row, PeopleMenu)]
        every, room = [*self.buttons, *buttons], ROWS - len(menus)
        width = min(ceil(len(every) / room), ROW_WIDTH)
        return replace(self, rows=[*menus, *in_rows(every, width)[:room]])


def in_rows(buttons: Iterable[Button], width: int = ROW_WIDTH) -> list[Row]:
    buttons = list(buttons)
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def paged(lines: Iterable[str]) -> list[str]:
    """Lines, joined into as few messages as will hold them."""
    pages = [""]
    for line in lines:
        if len(pages[-1]) + len(line) >= TEXT_LIMIT:
            pages.append("")
        pages[-1] += line + "\n"
    return [page.rstrip() for page in pages]


def lit(on: bool) -> Style:
    """The style of one of several buttons, of which the chosen one stands out."""
    return Style.GOOD if on else Style.PLAIN
