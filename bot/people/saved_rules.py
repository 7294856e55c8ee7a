"""Rules that a person, or a server, has saved under a name."""

import unicodedata
from dataclasses import dataclass

from bot.refusal import Refusal

MOST_SAVED = 10  # for each person, and for each server
LONGEST_NAME = 32


@dataclass(frozen=True)
class SavedRules:
    name: str
    code: str


def clean_name(text: str) -> str:
    """On one line, and without what would be unseen or would turn a line round."""
    words = unicodedata.normalize("NFC", text).split()
    seen = (c for c in " ".join(words) if c == "\u200d" or unicodedata.category(c)[0] != "C")
    return " ".join("".join(seen).split()).strip("\u200d ")


def name_key(name: str) -> str:
    """What two names must share to be the same. A phone types its own apostrophe."""
    return clean_name(name).casefold().replace("\u2019", "'")


def saving(saved: tuple[SavedRules, ...], new: SavedRules) -> tuple[SavedRules, ...]:
    """With these rules too, in place of any of the same name."""
    if not 0 < len(new.name) <= LONGEST_NAME:
        raise Refusal("saved-name-length", most=LONGEST_NAME)
    others = [each for each in saved if name_key(each.name) != name_key(new.name)]
    if len(others) >= MOST_SAVED:
        raise Refusal("saved-too-many", most=MOST_SAVED)
    return tuple(sorted([*others, new], key=lambda each: name_key(each.name)))
