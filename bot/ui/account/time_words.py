"""Time zones and quiet hours, as each language has them."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale

from bot.people.profile import Profile
from bot.people.quiet import OFF
from bot.people.zones import Zone, place_of
from bot.ui.words import Words, clipped, languages, words_in
from render.catalogue import ENGLISH, unaccented


def own_zone(profile: Profile) -> Zone | None:
    return Zone(profile.zone, profile.place or place_of(profile.zone)) if profile.zone else None


def place_name(t: Words, place: str) -> str:
    """A zone's place, such as `Munich, Germany`, with its country translated."""
    *town, country = place.split(", ")
    return ", ".join([*town, _countries(t.language).get(country, country)])


def zone_now(t: Words, zone: Zone, now: datetime) -> str:
    """A zone's place and the time there, by which anybody can see whether it is theirs."""
    there = now.astimezone(ZoneInfo(zone.key)).time()
    return t("zone-now", place=place_name(t, zone.place), time=there)


def zone_label(t: Words, zone: Zone, now: datetime, limit: int) -> str:
    """A zone's place and the time there, with as much of the place as fits a button."""
    there = f" · {now.astimezone(ZoneInfo(zone.key)):%H:%M}"
    place, room = place_name(t, zone.place), limit - len(there)
    while len(place) > room and ", " in place:
        place = place.rpartition(", ")[0]
    return clipped(place, room) + there


def plain_hours(typed: str) -> str:
    """Quiet hours in any of the languages, such as `de minuit à 8h30`, for `QuietHours.read`."""
    text = re.sub(r"([ap])\. ?m\b\.?", r"\1m", _bare(typed))
    for pattern, plain in _typed_words():
        text = pattern.sub(plain, text)
    return re.sub("-[- ]*", "-", text).strip("- ")


@cache
def _typed_words() -> list[tuple[re.Pattern[str], str]]:
    """Replacements, to be made in order: the words of `de la noche` mean other things alone."""

    def any_of(listed: Callable[[Words], str]) -> str:
        words = {_bare(word) for tag in languages() for word in listed(words_in(tag)).split(",")}
        longest_first = sorted(words, key=len, reverse=True)
        return f"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"

    hour = any_of(lambda t: t("typed-hour"))
    steps = [
        (f"^{any_of(lambda t: t('typed-off'))}$", OFF),
        (rf"(?<=\d) *{hour} *(?=\d\d)", ":"),
        (rf"(?<=\d) *{hour}", " "),
        (f"(12 *)?{any_of(lambda t: t('typed-midnight'))}", "midnight"),
        (any_of(lambda t: t("typed-am")), "am"),
        (any_of(lambda t: t("typed-pm")), "pm"),
        (f"(12 *)?{any_of(lambda t: t('typed-noon'))}", "noon"),
        (any_of(lambda t: t("typed-until")), "-"),
        (any_of(lambda t: t("typed-filler")), ""),
    ]
    return [(re.compile(pattern), plain) for pattern, plain in steps]


def _bare(text: str) -> str:
    return " ".join(unaccented(text).replace("’", "'").replace("-", " - ").split())


@cache
def _countries(language: str) -> dict[str, str]:
    own, english = (Locale.parse(each, sep="-").territories for each in (language, ENGLISH))
    return {name: own.get(code, name) for code, name in english.items()}
