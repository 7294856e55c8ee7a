"""Time zones by what people type: a city, a country, an abbreviation, an offset or an IANA name.

`python -m tools.places` makes the table, and decides there what each name means. It has a line for
each place, most populous first, and is searched as bytes, to save memory:

    America/Los_Angeles <tab> Seattle, Washington, US <tab> ^|seattlewashingtonus|seattle|…|
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

from anyascii import anyascii

TABLE = files(__package__) / "places.tsv.gz"
WELL_KNOWN = "*"  # in place of a name, on the places that an empty box offers

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(?:(\d\d?)(?:[:.h]?(\d\d)|[.,](5))?)?")


class Zone(NamedTuple):
    key: str  # for ZoneInfo, and to store
    place: str  # to show


def zones_named(text: str) -> list[Zone]:
    """One zone for each clock that the text can mean. Given several, ask which."""
    name = folded(text)
    return list(_holding(f"|{name}|")) if name else []


def suggested_zones(text: str, most: int = 25) -> list[Zone]:
    """What the text names, then places that begin with it, then those with another such name."""
    name = folded(text) or WELL_KNOWN
    found: dict[Zone, None] = {}
    for zone in chain(_holding(f"|{name}|"), _holding(f"^|{name}"), _holding(f"|{name}")):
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


def _holding(part: str) -> Iterator[Zone]:
    table, wanted, end = _table(), part.encode(), 0
    while (at := table.find(wanted, end)) >= 0:
        start, end = table.rfind(b"\n", 0, at) + 1, table.index(b"\n", at)
        key, place, _ = table[start:end].decode().split("\t")
        yield Zone(key, place)


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())
