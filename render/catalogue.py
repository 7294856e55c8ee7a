"""One language's messages, read from Fluent files: `locales/<language>/*.ftl`."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import parse

from engine.board import Colour

ENGLISH = "en"


@dataclass(frozen=True)
class _Listed(FluentType):
    """A list in words, which a message can still count."""

    text: str
    count: int

    def format(self, locale: Locale) -> str:
        return self.text

    def __str__(self) -> str:
        return self.text


_Arguments: TypeAlias = tuple[tuple[str, str | int | _Listed], ...]


class Catalogue:
    """Call it with a message's key and values. A message that the language lacks is in English."""

    packages: tuple[str, ...] = ("render",)  # each has a `locales` folder

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._books = _book(self.packages, language), _book(self.packages, ENGLISH)

    def __call__(self, key: str, /, **values: object) -> str:
        arguments = tuple([(name, self._given(value)) for name, value in values.items()])
        return _formatted(self._books, key, arguments)

    def argument(self, value: object) -> str | int:
        """A value as a message receives it. A number stays one, to select a plural form."""
        match value:
            case str():
                return str(value)
            case Colour():
                return self(f"colour-{value.name.lower()}")
            case bool():
                return "yes" if value else "no"
            case int():
                return value
            case list() | tuple():
                return self.listed(value)
        raise TypeError(f"a message cannot show {type(value).__name__}")

    def listed(self, values: Iterable[object], *, either: bool = False) -> str:
        """`A, B and C`, or `A, B or C`."""
        *most, last = [str(self.argument(value)) for value in values] or [""]
        if not most:
            return last
        return self("list-or" if either else "list-and", most=", ".join(most), last=last)

    def _given(self, value: object) -> str | int | _Listed:
        if type(value) is str or type(value) is int:  # most are, and `argument` is slow to say so
            return value
        if isinstance(value, list | tuple):
            return _Listed(str(self.argument(value)), len(value))
        return self.argument(value)


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    """The picture's words."""
    return Catalogue(language)


def sentence(text: str) -> str:
    """With a capital, which in Spanish may follow an opening mark."""
    return re.sub("^[¿¡]?.", lambda start: start[0].upper(), text)


def unaccented(text: str) -> str:
    """In small letters and with no accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


class _Book:
    """One language's messages, each parsed when it is first used.

    Parsing the whole of six languages would take 21 MB and a second.
    """

    def __init__(self, packages: tuple[str, ...], language: str) -> None:
        functions: dict[str, Any] = {
            "CAPITAL": lambda value: sentence(str(value)),
            "COUNT": lambda value: fluent_number(value.count if isinstance(value, _Listed) else 1),
            "INITIAL": lambda value: "".join(re.findall(r"[^\W\d]", unaccented(str(value)))[:1]),
            "ORDINAL": lambda number: Locale.parse(language, sep="-").ordinal_form(int(number)),
        }
        # Isolating marks would break Discord's formatting, and the font cannot draw them.
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._sources = _sources(packages, language)
        for term in (key for key in self._sources if key.startswith("-")):
            self._bundle.add_resource(FluentResource(self._sources[term]))

    def say(self, key: str, arguments: _Arguments) -> str | None:
        if (pattern := _pattern(key, self._sources.get(key, ""))) is None:
            return None
        given = {
            name: _number(value) if isinstance(value, int) else value for name, value in arguments
        }
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"the message {key} cannot be filled in: {errors[0]}")
        return str(text)


_book = cache(_Book)


@lru_cache(maxsize=256)
def _number(value: int) -> object:
    """A game's number is a name, so no number is written as 1,234."""
    return fluent_number(value, useGrouping=False)


def _sources(packages: tuple[str, ...], language: str) -> dict[str, str]:
    """The text of each message, by its key. Only a key can begin a line with a letter."""
    folders = (files(package) / "locales" / language for package in packages)
    found = (file for folder in folders if folder.is_dir() for file in folder.iterdir())
    text = "\n".join(file.read_text("utf-8-sig") for file in found if file.name.endswith(".ftl"))
    entries = re.split(r"(?m)^(?=[\w-]+ *=)", re.sub(r"(?m)^#.*\n", "", text))[1:]
    return {entry.partition("=")[0].strip(): entry for entry in reversed(entries)}


@lru_cache(maxsize=1500)  # in all languages together, which is about 2 MB
def _pattern(key: str, source: str) -> Any:
    """A message, ready to be filled in. None if it is missing or cannot be read."""
    # A bundle keeps 3 KB for every message that it is ever given, so this one is thrown away.
    bundle = FluentBundle([ENGLISH])
    bundle.add_resource(parse(source, with_spans=False))
    return bundle.get_message(key).value if bundle.has_message(key) else None


@lru_cache(maxsize=4096)  # Fluent is slow, and most messages come up again and again
def _formatted(books: tuple[_Book, ...], key: str, arguments: _Arguments) -> str:
    for book in books:
        if (text := book.say(key, arguments)) is not None:
            return text
    raise LookupError(f"there is no message {key}")
