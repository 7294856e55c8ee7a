"""The bot's messages in one language, and how each kind of value is written in them."""

import re
from collections.abc import Collection
from copy import copy
from datetime import datetime, time
from functools import cache

from bot.people.person import Person
from bot.session.commands.play import Awaited
from bot.session.table_view import TableView
from engine import Colour
from engine.internal import JOKER, Draw, Shape
from render.catalogue import Catalogue

DISCS = dict(zip(Colour, "🔴🟡🔵🟢🟣⚪", strict=True))
HANDS = {Shape.ROCK: "✊", Shape.PAPER: "✋", Shape.SCISSORS: "✌️"}


class Words(Catalogue):
    """By custom a `Words` is called `t`: `t("game-over")`, `t("lobby-full", seats=4)`."""

    packages = ("bot.ui", "render")

    _pinged: Collection[int] = ()

    def mentioning(self, user_ids: Collection[int]) -> "Words":
        """For a message that pings these people. An app may not know who any other mention is."""
        words = copy(self)
        words._pinged = user_ids
        return words

    def argument(self, value: object) -> str | int:
        match value:
            case Person() if value.id in self._pinged:
                return f"<@{value.id}>"
            case Person():
                return plain(value.name) or (
                    self("former-player") if value.forgotten else self("unnamed-player")
                )
            case datetime():  # each reader's app shows "in 5 hours", so it never needs editing
                return f"<t:{int(value.timestamp())}:R>"
            case time():
                return f"{value:%H:%M}"
            case Awaited(colour, None):
                return self("awaited-computer", colour=colour)
            case Awaited(colour, person):
                return self("awaited-person", colour=colour, person=person)
        return super().argument(value)

    def seat(self, colour: Colour) -> str:
        """A colour with its disc."""
        return f"{DISCS[colour]} {self.argument(colour)}"

    def player(self, colour: Colour, person: Person) -> str:
        return f"{DISCS[colour]} {self.argument(person)}"

    def face(self, face: str) -> str:
        """A row of the card or dice table."""
        if face.isdigit():
            return face
        return self("joker") if face == JOKER else self("picture-rank", rank=face)

    def draw(self, draw: Draw | Shape) -> str:
        """Suits decide nothing, and their emoji vanish on a dark theme, so they are left out."""
        return self(f"shape-{draw}") if isinstance(draw, Shape) else self.face(draw.face)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def plain(text: str) -> str:
    """Somebody's own text, made so that it cannot format, link, ping or turn a line round."""
    text = re.sub("[\u202a-\u202e\u2066-\u2069]", "", " ".join(text.split()))
    text = re.sub(r"[\\*_~|`>#\[\]<:/]|^-|(?<=\d)\.", r"\\\g<0>", text)
    return text.replace("@", "@\u200b")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def link(view: TableView) -> str:
    place = f"https://discord.com/channels/{view.place.guild_id}/{view.place.channel_id}"
    return place if view.message_id is None else f"{place}/{view.message_id}"
