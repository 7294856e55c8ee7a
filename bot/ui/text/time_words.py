"""Time zones and quiet hours, as each language has them."""

import re
from functools import cache

from babel import Locale

from bot.ui.words import Words
from render.catalogue import ENGLISH, unaccented


def place_name(t: Words, place: str) -> str:
    """A zone's place, such as `Munich, Germany`, with its country translated."""
    *town, country = place.split(", ")
    return ", ".join([*town, _countries(t.language).get(country, country)])


def plain_hours(t: Words, typed: str) -> str:
    """Quiet hours as they were typed in this language, such as `22h30 à 8h`, with no words."""

    def bare(text: str) -> str:
        return unaccented(text).replace("’", "'").strip()

    def any_of(words: str) -> str:
        spellings = "|".join(re.escape(bare(word)) for word in words.split(","))
        return f"(?<![a-z])(?:{spellings})(?![a-z])"

    text = re.sub(f"^{any_of(t('typed-off'))}$", "off", bare(typed))
    text = re.sub(r"^[a-z]+ +(?=\d)", "", text)  # from, de, von
    text = re.sub(r"([ap])\. ?m\.?", r"\1m", text)
    hour = rf"(?<=\d) *{any_of(t('typed-hour'))} *(\d\d)?"
    text = re.sub(hour, lambda found: f":{found[1]}" if found[1] else " ", text)
    return re.sub(any_of(t("typed-until")), "-", text)


@cache
def _countries(language: str) -> dict[str, str]:
    own, english = (Locale.parse(each, sep="-").territories for each in (language, ENGLISH))
    return {name: own.get(code, name) for code, name in english.items()}
