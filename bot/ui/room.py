"""How much a message may still say."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.people.person import Person
from bot.ui.page import TEXT_LIMIT
from bot.ui.words import NAME_LIMIT
from render.catalogue import ENGLISH

BOARD_LINES, BOARD_LENGTH = 3, 240  # so that its picture and buttons are on a phone's screen too
_OTHER_LANGUAGES_LENGTH = 300


@dataclass
class Room:
    """The space left in a message. Offer it lines, most important first, and it takes what fits."""

    # Discord counts an emoji as two characters in places, so some room is left spare.
    characters: int = TEXT_LIMIT - 100
    lines: int = TEXT_LIMIT
    reading: Callable[[str], str] = str  # gives the text that counts

    @classmethod
    def of_board(cls, language: str, people: Sequence[Person]) -> "Room":
        length = BOARD_LENGTH if language == ENGLISH else _OTHER_LANGUAGES_LENGTH
        return cls(length, BOARD_LINES, partial(as_read, people=people))

    def holds(self, lines: Sequence[str]) -> bool:
        return len(lines) <= self.lines and len(self.reading("\n".join(lines))) <= self.characters

    def reserve(self, *lines: str) -> None:
        """Take room for lines that must be said, whether or not they fit."""
        self.lines -= len(lines)
        self.characters -= sum(len(self.reading(line)) + 1 for line in lines)

    def take(self, line: str) -> bool:
        if fits := self.holds([line]):
            self.reserve(line)
        return fits

    def fill(self, lines: Iterable[str]) -> list[str]:
        return list(filter(self.take, lines))


def as_read(text: str, people: Sequence[Person] = ()) -> str:
    """Text as long as what an app shows for it."""
    names, unknown = {str(person.id): person.name for person in people}, "x" * NAME_LIMIT
    text = re.sub(r"<t:\d+:R>", "in 59 minutes", text)
    text = re.sub(r"\[([^]]*)]\(https://\S+\)", r"\1", text)
    text = re.sub(r"https://discord\.com/\S+", f"#{unknown}", text)
    text = re.sub(r"(?m)\\(.)|\*\*|`|^-# ", r"\1", text)
    return re.sub(r"<@(\d+)>", lambda found: f"@{names.get(found[1], unknown)}", text)
