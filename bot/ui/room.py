"""How much a message may still say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.ui.page import TEXT_LIMIT

PING_LINES = 6
PING_LENGTH = 500


@dataclass
class Room:
    """The space left in a message. Offer it lines, most important first, and it takes what fits."""

    # Discord counts an emoji as two characters in places, so some room is left spare.
    characters: int = TEXT_LIMIT - 100
    lines: int = TEXT_LIMIT

    @classmethod
    def of_ping(cls) -> "Room":
        return cls(PING_LENGTH, PING_LINES)

    def holds(self, lines: Sequence[str]) -> bool:
        return len(lines) <= self.lines and len("\n".join(lines)) <= self.characters

    def reserve(self, *lines: str) -> None:
        """Take room for lines that must be said, whether or not they fit."""
        self.lines -= len(lines)
        self.characters -= sum(len(line) + 1 for line in lines)

    def take(self, line: str) -> bool:
        if fits := self.holds([line]):
            self.reserve(line)
        return fits

    def fill(self, lines: Iterable[str]) -> list[str]:
        return list(filter(self.take, lines))
