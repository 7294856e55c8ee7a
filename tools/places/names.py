"""What countries and states are called, in each of the bot's languages."""

import gettext
import re
from functools import cache
from typing import Any

import pycountry
from babel import Locale, localedata
from babel.languages import get_official_languages

from bot.ui.words import languages
from tools.places import known

LANGUAGES = [tag.replace("-", "_") for tag in languages()]


def shown_country(code: str) -> str:
    """CLDR's name, by which the bot finds its translation."""
    return "US" if code == "US" else str(Locale("en").territories[code]).partition(" SAR ")[0]


def country_names(code: str) -> set[str]:
    """Everyday and formal, in the bot's languages and in its own."""
    own = filter(localedata.exists, get_official_languages(code, de_facto=True))
    names = {Locale.parse(each).territories.get(code, "") for each in (*LANGUAGES, "pt_PT", *own)}
    country = pycountry.countries.get(alpha_2=code)
    for kind in ("name", "common_name", "official_name"):
        names |= _translated("iso3166-1", getattr(country, kind, ""))
    names |= {shown_country(code), *known.COUNTRIES.get(code, "").split(", ")}
    names |= {name.replace("&", "and") for name in names}
    return {spelling for name in names - {""} for spelling in spellings(name)}


def shown_state(state: Any) -> str:
    return known.STATES.get(state.code, _bare(state.name)).partition(",")[0]


def state_names(state: Any) -> set[str]:
    names = _translated("iso3166-2", state.name)
    names |= {*re.findall(r"\[([^]]+?)(?: [A-Z]{2}-\w+)?]", state.name), *map(_bare, names)}
    return {*names, *known.STATES.get(state.code, "").split(", ")} - {""}


def spellings(name: str) -> set[str]:
    return {name, name.replace("Saint ", "St "), name.replace("St. ", "Saint ")}


def _bare(name: str) -> str:
    """`Asturias, Principado de` and `Catalunya [Cataluña]` are known by their first words."""
    return re.split(r",| [\[(]", name)[0].strip(" *†")


def _translated(domain: str, name: str) -> set[str]:
    return {name, *(_catalogue(domain, each).gettext(name) for each in LANGUAGES if name)}


@cache
def _catalogue(domain: str, language: str) -> gettext.NullTranslations:
    return gettext.translation(domain, pycountry.LOCALES_DIR, [language], fallback=True)
