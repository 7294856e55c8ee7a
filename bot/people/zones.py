"""Time zones by what people type: a place, an abbreviation, an offset or an IANA name.

`python -m tools.places` makes the table, and decides there what each name means. It is searched as
bytes, to save memory. Its first part has a line for each area, which is a country or a state, with
the names that may follow a town's. An area goes by one of its names:

    ontariocanada <tab> |on|ontario|

After an empty line it has one for each place, most populous first, with the areas that it is in.
A name with `~` means some other place, unless an area follows it:

    America/Toronto <tab> London, Ontario, Canada <tab> canada ontariocanada <tab> ^|…|~london|
"""

import gzip
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

from anyascii import anyascii

TABLE = files(__package__) / "places.tsv.gz"
WELL_KNOWN = "*"  # in place of a name, on the places that an empty box offers

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(?:(\d\d?)(?:[:.h]?(\d\d)|[.,](5))?h?)?")
_TIME_NOW = re.compile(r"(?<=.)\([^()]*\d\d:\d\d[^()]*\)\s*$")  # ends a suggestion's label


class Zone(NamedTuple):
    key: str  # for ZoneInfo
    place: str  # to show. Typed back, it means this zone alone.


def zones_named(text: str) -> list[Zone]:
    """One zone for each clock that the text can mean. Given several, ask which."""
    text = _TIME_NOW.sub("", text)
    return _called(folded(text)) or _in_area(text) or _area_alone(text)


def place_of(key: str) -> str:
    """What to call a zone that was stored with no place."""
    if places := [zone.place for zone in _called(folded(key)) if zone.key == key]:
        return places[0]
    return "UTC" if key.startswith("Etc/") else key  # the table has each `Etc/` that is not UTC


def suggested_zones(text: str, most: int = 25) -> list[Zone]:
    """What the text names, then places that begin with it, then those with another such name."""
    name = folded(text) or WELL_KNOWN
    town = folded(text.partition(",")[0]) or name  # for while its area is half typed
    begun = map(_holding, (f"^|{name}", f"|{name}", f"|{town}|", f"|~{town}|"))
    found: dict[Zone, None] = {}
    for zone in chain(zones_named(text), *begun):
        if len(found) >= most:
            break
        found[zone] = None
    return list(found)


def folded(text: str) -> str:
    """A name without its case, accents, spaces and punctuation. `GMT +05:30` is `utc+530`."""
    plain = "".join(anyascii(text).lower().split())
    if offset := _OFFSET.fullmatch(plain):
        sign, hours, minutes, half = offset.groups("")
        minutes = "30" if half else minutes.replace("00", "")
        return f"utc{sign}{hours and int(hours)}{minutes}"
    return re.sub(r"[^a-z0-9+-]|-(?!\d)", "", plain)


def _called(name: str) -> list[Zone]:
    return list(_holding(f"|{name}|")) if name else []


def _in_area(text: str) -> list[Zone]:
    """A town with its state or its country, or with both."""
    for rest, outer in _endings(re.findall(r"[^\s,(/]+", text)):
        name = folded(" ".join(rest))
        # A place typed as it is shown, except that its country is in another language.
        if found := _each_once(zone for area in outer for zone in _called(name + area)):
            return found
        readings = [(rest, [outer]), *((town, [inner, outer]) for town, inner in _endings(rest))]
        for town, areas in readings:
            for mark in ("", "~"):
                if found := _each_once(_holding(f"|{mark}{folded(' '.join(town))}|", *areas)):
                    return found
    return []


def _area_alone(text: str) -> list[Zone]:
    """The zones of the area after the comma, for a village that the table lacks."""
    rest = text.split(",")[1:][-2:]
    if len(rest) > 1:
        return zones_named(",".join(rest))
    return _each_once(zone for area in _areas("".join(rest)) for zone in _called(area))


def _endings(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each way to read the last words as an area: the words before, and the areas so called."""
    for cut in range(len(words) - 1, 0, -1):
        if areas := _areas(" ".join(words[cut:])):
            yield words[:cut], areas


def _areas(text: str) -> list[str]:
    return [area for area, _ in _lines(_table()[0], f"|{folded(text)}|")]


def _each_once(zones: Iterable[Zone]) -> list[Zone]:
    found: dict[str, Zone] = {}
    for zone in zones:
        found.setdefault(zone.key, zone)
    return list(found.values())


def _holding(part: str, *within: list[str]) -> Iterator[Zone]:
    """The places with this among their names, that are in one area of each list."""
    for key, place, areas, _ in _lines(_table()[1], part):
        if all(set(areas.split()).intersection(each) for each in within):
            yield Zone(key, place)


def _lines(table: bytes, part: str) -> Iterator[list[str]]:
    wanted, end = part.encode(), 0
    while (at := table.find(wanted, end)) >= 0:
        start, end = table.rfind(b"\n", 0, at) + 1, table.index(b"\n", at)
        yield table[start:end].decode().split("\t")


@cache
def _table() -> tuple[bytes, bytes]:
    areas, _, places = gzip.decompress(TABLE.read_bytes()).partition(b"\n\n")
    return areas + b"\n", places
