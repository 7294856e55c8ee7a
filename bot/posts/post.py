"""A message as plain data, and the ids of its buttons."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

TEXT_LIMIT = 2000
LABEL_LIMIT = 80
ROWS = 5
ROW_WIDTH = 5


class Verb(StrEnum):
    """What a button does. Buttons outlive releases, so no value here may change its meaning."""

    # In the lobby
    JOIN = "join"
    JOIN_AGAIN = "join_again"
    LEAVE = "leave"
    ADD_COMPUTER = "add_computer"
    START = "start"
    OPTIONS = "options"
    SET = "set"
    PRESET = "preset"
    SEAT = "seat"
    SWAP_SEATS = "swap_seats"
    LEVEL = "level"
    KICK = "kick"
    INVITE = "invite"
    CLOSE = "close"
    NEW = "new"
    NEW_THREAD = "new_thread"
    # Game actions
    DRAW = "draw"
    THROW = "throw"
    PICK = "pick"
    MOVE = "move"
    HAND = "hand"
    CARD = "card"
    HINT = "hint"
    CONFIRM = "confirm"
    TAKE_BACK = "take_back"
    # Round the game
    MORE = "more"
    ASK = "ask"
    PACE = "pace"
    PAUSE = "pause"
    RESUME = "resume"
    AUTOPILOT = "autopilot"
    OBVIOUS = "obvious"
    SPEED_UP = "speed_up"
    COME_BACK = "come_back"
    SKIP = "skip"
    CHOOSE_SEAT = "choose_seat"
    OFFER = "offer"
    ACCEPT = "accept"
    DROP_OFFER = "drop_offer"
    REPLACE = "replace"
    RESIGN = "resign"
    ABORT = "abort"
    REFUSE = "refuse"
    ABORT_NOW = "abort_now"
    CLAIM = "claim"
    REMATCH = "rematch"
    SERVER_GAMES = "server_games"
    END = "end"
    # Look-ups
    LESSON = "lesson"
    TRY = "try"
    FAIR = "fair"
    PRIVACY = "privacy"
    FORGET = "forget"
    HISTORY = "history"
    REPLAY = "replay"
    EXPORT = "export"
    RULES = "rules"
    SETTING = "setting"
    SHARE = "share"
    DISMISS = "dismiss"


class Order(NamedTuple):
    """A button's id, and the value of a `/fasttrack play` choice: `ft:12:move:41:R9-Y0`."""

    game_id: int  # 0 if it is about no game
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Order | None":
        found = re.fullmatch(r"ft:([0-9]{1,18}):(\w+)((?::[^:]*)*)", text.strip())
        return found and cls(int(found[1]), found[2], tuple(found[3].split(":")[1:]))

    def __str__(self) -> str:
        return ":".join(("ft", str(self.game_id), self.verb, *self.args))


def order(game_id: int, verb: Verb, *args: object) -> Order:
    return Order(game_id, verb, tuple(map(str, args)))


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()


class Button(NamedTuple):
    label: str
    order: Order
    style: Style = Style.PLAIN
    disabled: bool = False


SHARE = Button("Share", order(0, Verb.SHARE))


class PeopleMenu(NamedTuple):
    """Discord's own list of the server's members. It takes a whole row."""

    prompt: str
    order: Order
    most: int = 1


Row: TypeAlias = Sequence[Button] | PeopleMenu


class Attachment(NamedTuple):
    name: str
    alt: str
    make: Callable[[], bytes]  # may be slow, so it is called off the event loop


@dataclass(frozen=True, slots=True)
class Post:
    text: str
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    pings: Sequence[int] = ()  # the only people whom it may notify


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
