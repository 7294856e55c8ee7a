"""One language's messages, read from Fluent files: `locales/<language>/*.ftl`."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from engine import Colour

ENGLISH = "en"

_Arguments: TypeAlias = tuple[tuple[str, str | int], ...]


class Catalogue:
    """Call it with a message's key and its values. What a language lacks is said in English."""

    packages: Sequence[str] = ("render",)  # each has a `locales` folder

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._bundles = [self._bundle(each) for each in dict.fromkeys((language, ENGLISH))]
        # Fluent is slow, and most messages come up again and again.
        self._formatted = lru_cache(maxsize=4096)(self._format)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._formatted(key, tuple([(k, self.argument(v)) for k, v in values.items()]))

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

    def _format(self, key: str, arguments: _Arguments) -> str:
        bundle = next((each for each in self._bundles if each.has_message(key)), None)
        pattern = None if bundle is None else bundle.get_message(key).value
        if bundle is None or pattern is None:
            raise LookupError(f"there is no message {key}")
        # A game's number is a name, so no number is written as 1,234.
        given = {
            name: value if isinstance(value, str) else fluent_number(value, useGrouping=False)
            for name, value in arguments
        }
        text, errors = bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"the message {key} cannot be filled in: {errors[0]}")
        return str(text)

    def _bundle(self, language: str) -> FluentBundle:
        # Isolating marks would break Discord's formatting, and the font cannot draw them.
        bundle = FluentBundle([language], use_isolating=False)
        for package in self.packages:
            folder = files(package) / "locales" / language
            for file in folder.iterdir() if folder.is_dir() else ():
                if file.name.endswith(".ftl"):
                    bundle.add_resource(FluentResource(file.read_text(encoding="utf-8-sig")))
        return bundle


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    """The picture's words."""
    return Catalogue(language)
