"""The bot's messages in one language, and how each kind of value is written in them."""

import re
from collections.abc import Collection
from copy import copy
from datetime import date, datetime, time
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale
from babel.dates import format_date

from bot.people.person import Person
from bot.session.commands.play import Awaited
from bot.session.seat import Seat, WithSeats
from bot.session.state import Place
from engine.board import Colour
from engine.draws import JOKER, Draw, Shape
from engine.players.computer import Level
from render.catalogue import ENGLISH, Catalogue

DISCS = dict(zip(Colour, "🔴🟡🔵🟢🟣⚪", strict=True))  # each is always followed by a name
# What the computer in each colour's seat is called, in every language.
COMPUTERS = dict(zip(Colour, ("Ruby", "Sunny", "Skye", "Ivy", "Violet", "Pearl"), strict=True))
HANDS = {Shape.ROCK: "✊", Shape.PAPER: "✋", Shape.SCISSORS: "✌️"}
NAME_LIMIT = 20  # characters, so that a line with a few names still fits a phone
NO_TABLE = WithSeats(seats=())


class Words(Catalogue):
    """By custom a `Words` is called `t`: `t("game-over")`, `t("lobby-full", seats=4)`."""

    packages = ("bot.ui", "render")

    table: WithSeats = NO_TABLE
    _pinged: Collection[int] = ()
    _markdown = True

    def at(self, table: WithSeats | None) -> "Words":
        """The words for one game, which write a colour in a message as its `seat`."""
        words = copy(self)
        words.table = table or NO_TABLE
        return words

    def as_of(self, number: int) -> "Words":
        """The words for a past action, which write a colour as whoever had the seat then."""
        table = self.table
        handed_over = len(table.sittings) > len(table.seats)
        return self.at(table.as_of(number)) if handed_over else self

    def mentioning(self, user_ids: Collection[int]) -> "Words":
        """The words for pinging these people. An app may not know who any other mention is."""
        words = copy(self)
        words._pinged = user_ids
        return words

    def unformatted(self) -> "Words":
        """The words for a button or suggestion, which would show an escaped name's backslashes."""
        words = copy(self)
        words._markdown = False
        return words

    def argument(self, value: object) -> str | int:
        match value:
            case Colour() if self.seat_of(value):
                return self.seat(value)
            case Person() if value.id in self._pinged:
                mention = f"<@{value.id}>"
                return f"{self._called(value)} ({mention})" if value.guest else mention
            case Person():
                return self._called(value)
            case datetime():  # each reader's app shows "in 5 hours", so it never needs editing
                return f"<t:{int(value.timestamp())}:R>"
            case date():
                return format_date(value, "long", Locale.parse(self.language, sep="-"))
            case time():
                return f"{value:%H:%M}"
            case Awaited(colour, person):
                return self.player(colour, person)
        return super().argument(value)

    def name(self, colour: Colour) -> str:
        """Who plays a colour. Away from a table, that is the colour itself."""
        if (seat := self.seat_of(colour)) is None:
            return self.colour_name(colour)
        return self._called(seat.person) if seat.person else COMPUTERS[colour]

    def seat(self, colour: Colour) -> str:
        """Who plays a colour, with its disc."""
        return f"{DISCS[colour]} {self.name(colour)}"

    def player(self, colour: Colour, person: Person | None) -> str:
        """A disc with a person, who may be pinged or have left. With nobody, it is the `seat`."""
        return f"{DISCS[colour]} {self.argument(person)}" if person else self.seat(colour)

    def computer(self, colour: Colour, level: Level) -> str:
        return self("computer", name=COMPUTERS[colour], level=level)

    def colour_name(self, colour: Colour) -> str:
        return str(super().argument(colour))

    def colour(self, colour: Colour) -> str:
        """A colour with its disc, whoever plays it."""
        return f"{DISCS[colour]} {self.colour_name(colour)}"

    def face(self, face: str) -> str:
        """A row of the card or dice table. A card's letter would read like a choice's."""
        return face if face.isdigit() else self("draw-name", face=face)

    def letter(self, face: str) -> str:
        """What is printed on a card."""
        return self("joker") if face == JOKER else self("picture-rank", rank=face)

    def a_draw(self, role: str, *faces: str) -> str:
        """A draw with its article: `an 8`, or `an Ace, 6 or Joker`."""
        first = int(faces[0]) if faces[0].isdigit() else faces[0]
        draws = self.listed(map(self.face, faces), either=True)
        return self("a-draw", draws=draws, first=first, role=role)

    def draw(self, draw: Draw | Shape) -> str:
        """Suits decide nothing, and their emoji vanish on a dark theme, so they are left out."""
        return self(f"shape-{draw}") if isinstance(draw, Shape) else self.face(draw.face)

    def bold(self, text: str) -> str:
        return f"**{text}**" if self._markdown else text

    def seat_of(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.table.seats if seat.colour == colour), None)

    def _called(self, person: Person) -> str:
        if name := _short_name(person.name, markdown=self._markdown):
            return name
        return self("former-player") if person.forgotten else self("unnamed-player")


@cache
def languages() -> tuple[str, ...]:
    """The tag of each folder of messages."""
    folders = (
        each for package in Words.packages for each in (files(package) / "locales").iterdir()
    )
    return tuple(sorted({folder.name for folder in folders if folder.is_dir()}))


@lru_cache(maxsize=64)  # each word of each slash command asks, for every language of Discord's
def nearest(tag: str | None) -> str | None:
    """That language if we have it, or else one that differs only by region: `es` for `es-419`."""
    if tag is None or tag in languages():
        return tag
    return next((each for each in languages() if each.split("-")[0] == tag.split("-")[0]), None)


@cache
def words_in(language: str) -> Words:
    return Words(nearest(language) or ENGLISH)


def plain(text: str) -> str:
    """Somebody's own text, made so that it cannot format, link, ping or turn a line round."""
    text = re.sub(r"[\\*_~|`>#\[\]<:/]|^-|(?<=\d)\.", r"\\\g<0>", _one_line(text))
    return text.replace("@", "@\u200b")


@lru_cache(maxsize=256)  # a board names each of its players several times
def _short_name(name: str, *, markdown: bool) -> str:
    name = clipped(_one_line(name), NAME_LIMIT)
    return plain(name) if markdown else name


def _one_line(text: str) -> str:
    return re.sub("[\u202a-\u202e\u2066-\u2069]", "", " ".join(text.split()))


def without_discs(text: str) -> str:
    """As somebody would type it, or hear it read out."""
    return re.sub(f"[{''.join(DISCS.values())}]\\s?", "", text)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def link(place: Place, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
    return channel if message_id is None else f"{channel}/{message_id}"
