"""Make the table of places: `pip install -e ".[places]"`, then `python -m tools.places`."""

import gzip
from collections import Counter, defaultdict
from pathlib import Path

from bot.people.zones import TABLE, WELL_KNOWN, folded
from tools.places.clocks import (
    KEYS,
    changes,
    clock,
    time_names,
    zone_city,
    zone_city_names,
    zones_by_country,
)
from tools.places.gazetteer import FAR_SMALLER, Gazetteer, Location
from tools.places.geography import Geography, by_clock, people

LONGEST_PLACE = 60
OFFERED = 25  # for an empty box


def add_zones(gazetteer: Gazetteer) -> dict[str, Location]:
    """A place for each IANA name: the city that it is named after, if there is one."""
    zones = {}
    for key in KEYS:
        if "/" in key and not key.startswith("Etc/"):
            city = next(
                (each for each in gazetteer.claimants(zone_city(key)) if each.key == key), None
            )
            zones[key] = city or gazetteer.add(key, key.replace("_", " "))
            gazetteer.fix(key, zones[key])
    return zones


def add_zone_cities(gazetteer: Gazetteer, zones: dict[str, Location], current: list[str]) -> None:
    """The last part of an IANA name means that zone, besides any close namesake."""
    uses = Counter(map(zone_city, zones))
    for key, zone in zones.items():
        name = zone_city(key)
        if key in current:
            gazetteer.claim(zone_city_names(key) - {name}, zone.population, zone)
        meaning = gazetteer.meaning(name)
        alike = [place for place in meaning if clock(place.key) == clock(key)]
        if uses[name] > 1 or (alike and key not in current):
            gazetteer.claim([name], 0, zone)
            continue
        namesakes = [place for place in meaning if place not in alike and place.is_called(name)]
        own = next((place for place in alike if place.key == key), zone)
        gazetteer.fix(name, own, *namesakes)


def add_time_names(gazetteer: Gazetteer, zones: list[Location], sizes: Counter[str]) -> None:
    """For each offset with the name, its most populous clock that has daylight saving."""
    by_key = {zone.key: zone for zone in zones}
    for name, keys in time_names(list(by_key)).items():
        users = [
            Location(key, key, sizes[key]) for key in sorted(keys, key=lambda k: (-sizes[k], k))
        ]
        chosen: dict[int, Location] = {}
        for first, *_ in sorted(by_clock(users), key=lambda group: not changes(group[0].key)):
            chosen.setdefault(min(clock(first.key)), by_key[first.key])
        if chosen and name.isupper():  # which is also an airport's code, or a country's
            gazetteer.fix(name, *chosen.values())
        elif chosen:
            gazetteer.claim([name], people(users), *chosen.values())


def add_offsets(gazetteer: Gazetteer, zones: list[Location]) -> None:
    utc = gazetteer.add("UTC", "UTC")
    for name in ("UTC", "UTC+0", "UTC-0", "Etc/UTC", "Etc/GMT"):
        gazetteer.fix(name, utc)
    users = defaultdict(list)
    for zone, *_ in by_clock(zones):
        for minutes in set(clock(zone.key)):
            users[minutes].append(zone)
    for minutes in sorted({*users, *range(-12 * 60, 15 * 60, 60)} - {0}, key=abs):
        hours, rest = divmod(abs(minutes), 60)
        name = f"UTC{'+' if minutes > 0 else '-'}{hours}" + (f":{rest}" if rest else "")
        if not rest:
            offset = gazetteer.add(f"Etc/GMT{-minutes // 60:+}", name)  # IANA reverses the sign
            gazetteer.fix(offset.key, offset)
            gazetteer.fix(name, offset)
        elif steady := [zone for zone in users[minutes] if not changes(zone.key)]:
            gazetteer.fix(name, gazetteer.add(steady[0].key, name))
        else:
            gazetteer.fix(name, *users[minutes])


def make_names_unique(gazetteer: Gazetteer) -> None:
    """What is shown for a place must mean that place alone."""
    alike = defaultdict(list)
    for place in gazetteer.places:
        alike[folded(place.name)].append(place)
    for place in gazetteer.places:
        others = [other for other in alike[folded(place.name)] if other is not place]
        if others and people(others) * FAR_SMALLER >= place.population:
            place.name = place.name.replace(",", f" ({zone_city(place.key)}),", 1)
        if len(place.name) > LONGEST_PLACE:
            place.name = place.name[: LONGEST_PLACE - 1] + "…"
        gazetteer.fix(place.name, place)


def main() -> None:
    gazetteer = Gazetteer()
    geography = Geography(gazetteer)
    geography.add_cities()
    zones = add_zones(gazetteer)
    geography.add_states()

    sizes: Counter[str] = Counter()
    for city in geography.cities:
        sizes[city.key] += city.population
    current = sorted({key for keys in zones_by_country().values() for key in keys})
    by_size = [zones[key] for key in sorted(current, key=lambda key: -sizes[key])]
    add_time_names(gazetteer, [zone for zone in by_size if sizes[zone.key]], sizes)
    add_zone_cities(gazetteer, zones, current)
    add_offsets(gazetteer, by_size)
    for name in ("GMT", "Greenwich Mean Time"):  # also said of Britain's time, in summer too
        gazetteer.fix(name, *gazetteer.meaning("UTC"), zones["Europe/London"])
    geography.add_countries()
    make_names_unique(gazetteer)

    names = gazetteer.names()
    for biggest, *_ in by_clock(geography.cities)[:OFFERED]:
        names[biggest].append(WELL_KNOWN)
    lines = [
        f"{area}\t|{'|'.join(sorted(called - {''}))}|\n" for area, called in geography.areas.items()
    ]
    lines.append("\n")
    for place in sorted(gazetteer.places, key=lambda place: -place.population):
        own_first = dict.fromkeys([folded(place.name), *names[place]])
        areas = " ".join(sorted(place.areas))
        lines.append(f"{place.key}\t{place.name}\t{areas}\t^|{'|'.join(own_first)}|\n")
    Path(str(TABLE)).write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
