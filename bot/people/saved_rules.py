"""Rules that a person, or a server, has saved under a name."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from bot.refusal import Refusal

MOST_SAVED = 10  # for each person, and for each server
LONGEST_NAME = 32
# Unicode calls these letters or symbols, but they show as spaces.
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


@dataclass(frozen=True)
class SavedRules:
    name: str
    code: str
    # The marbles, arms, centre and head start, where not as usual. None leaves a lobby's own.
    house: Mapping[str, int | bool] | None = None


class NameInUse(Refusal):
    """Other rules have this name, and can be replaced if the person says so."""


def clean_name(text: str) -> str:
    """The name on one line, without invisible characters or those that reverse the text."""
    words = unicodedata.normalize("NFC", text).translate(_BLANKS).split()
    seen = (c for c in " ".join(words) if c == "\u200d" or unicodedata.category(c)[0] != "C")
    name = " ".join("".join(seen).split()).strip("\u200d ")
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def name_key(name: str) -> str:
    """What two names must share to be the same. A phone types its own apostrophe."""
    return clean_name(name).casefold().replace("\u2019", "'")


def saving(
    saved: tuple[SavedRules, ...], new: SavedRules, *, replacing: bool = False
) -> tuple[SavedRules, ...]:
    """Add the new rules. Raises `NameInUse` if that would lose others of the same name."""
    if not 0 < len(new.name) <= LONGEST_NAME:
        raise Refusal("saved-name-length", most=LONGEST_NAME)
    others = [each for each in saved if name_key(each.name) != name_key(new.name)]
    lost = [e for e in saved if e not in others and (e.code, e.house) != (new.code, new.house)]
    if lost and not replacing:
        raise NameInUse("saved-name-in-use", name=new.name)
    if len(others) >= MOST_SAVED:
        raise Refusal("saved-too-many", most=MOST_SAVED)
    return tuple(sorted([*others, new], key=lambda each: name_key(each.name)))
