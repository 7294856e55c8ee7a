"""What tzdata and CLDR say about zones: which keep the same time, and what that time is called."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import TypeAlias
from zoneinfo import ZoneInfo

import tzdata
from babel import Locale, localedata
from babel.core import get_global

from tools.places import known
from tools.places.names import LANGUAGES

Offsets: TypeAlias = tuple[int, ...]  # minutes ahead of UTC, on each day of a year

# From the package, so that the table does not depend on the system that made it.
KEYS = sorted(set((files(tzdata) / "zones").read_text(encoding="utf-8").split()) - {"Factory"})

_NEW_YEAR = datetime(int(tzdata.IANA_VERSION[:4]) + 1, 1, 1, 12, tzinfo=UTC)


@cache
def clock(key: str) -> Offsets:
    return tuple((day.utcoffset() or timedelta()) // timedelta(minutes=1) for day in _year(key))


def changes(key: str) -> bool:
    return len(set(clock(key))) > 1


def zone_city(key: str) -> str:
    return key.rpartition("/")[2].replace("_", " ")


def zone_city_names(key: str) -> set[str]:
    """In each of the bot's languages. CLDR may file them under an older name of the zone."""
    keys = key, get_global("zone_aliases").get(key, key)
    zones = (Locale.parse(language).time_zones for language in LANGUAGES)
    return {each.get(key, {}).get("city", "") for each in zones for key in keys}


@cache
def zones_by_country() -> dict[str, list[str]]:
    found = defaultdict(list)
    for line in (files(tzdata) / "zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            country, _, key, *_ = line.split("\t")
            found[country].append(key)
    return found


def time_names(keys: list[str]) -> dict[str, set[str]]:
    """Which of the zones go by each name, such as `CET` or `Pacific Time`."""
    users: dict[str, set[str]] = defaultdict(set)
    regions: dict[str, set[str]] = defaultdict(set)
    for key in keys:
        regions[_region(key)].add(key)
        for name in {day.tzname() or "" for day in _year(key)}:
            if name.isalpha():
                users[name].add(key)
    for region, zones in regions.items():  # without those that have given up its daylight saving
        regions[region] = set(filter(changes, zones)) or zones
    in_tzdata = set(users)
    for language in localedata.locale_identifiers():
        if language.startswith("en_") or language in (*LANGUAGES, "es_AR", "fr_CA"):
            for name, region in _cldr_names(language, "short"):
                # Canada's French has HR and HT, which are better known as countries.
                if name not in in_tzdata and (len(name) > 2 or language != "fr_CA"):
                    users[name] |= regions[region]
    for region, names in known.TIMES.items():
        for name in names.split():
            users[name] |= regions[region]
    for language in (*LANGUAGES, "fr_CA"):
        for name, region in _cldr_names(language, "long"):
            users[name] |= regions[region]
            users[name.removesuffix(" Time")] |= regions[region]
    # Manila has a PST too, but plain English means one thing by it.
    for name, region in _cldr_names("en", "short"):
        offsets = {min(clock(key)) for key in regions[region]}
        users[name] = regions[region] | {key for key in users[name] if min(clock(key)) in offsets}
    return users


def _region(key: str) -> str:
    """CLDR's metazone, which it may file under an older name of the zone."""
    regions = get_global("meta_zones")
    return str(regions.get(key) or regions.get(get_global("zone_aliases").get(key, key), ""))


def _cldr_names(language: str, width: str) -> list[tuple[str, str]]:
    return [
        (name, region)
        for region, names in Locale.parse(language).meta_zones.items()
        for name in names.get(width, {}).values()
        if name[0].isalpha()
    ]


def _year(key: str) -> list[datetime]:
    with (files(tzdata) / "zoneinfo" / key).open("rb") as file:
        zone = ZoneInfo.from_file(file)
    return [(_NEW_YEAR + timedelta(days=day)).astimezone(zone) for day in range(365)]
