"""Time zones, by what people type."""

import gzip
from collections import Counter
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest

from bot.people.zones import TABLE, Zone, folded, suggested_zones, zones_named

CLEAR = {
    "America/Sao_Paulo": ["São Paulo", " sao  PAULO", "Sa\u0303o Paulo", "BRT"],
    "Europe/Zurich": ["zürich", "Zuerich", "Schweiz"],
    "Asia/Kolkata": ["Mumbai", "Bombay", "Delhi", "India", "UTC+5:30", "+0530", "gmt +5.5"],
    "Asia/Shanghai": ["Beijing", "北京"],
    "America/Los_Angeles": ["Seattle", "San Francisco", "PST", "pdt", "Pacific", "Portland, OR"],
    "America/Denver": ["MST", "Mountain Time", "Colorado"],
    "America/Chicago": ["CST", "Central", "Paris, Texas"],
    "America/New_York": ["EST", "Eastern Standard Time", "NYC", "america/new york"],
    "Europe/Istanbul": ["Istanbul", "İSTANBUL", "Türkiye"],
    "America/Argentina/Buenos_Aires": ["Buenos Aires"],
    "Europe/Berlin": ["CET", "CEST", "München"],
    "Europe/London": ["London", "GMT", "BST", "UK", "Scotland"],
    "Europe/Paris": ["Paris"],
    "Europe/Warsaw": ["Łódź", "lodz"],
    "Etc/GMT-2": ["UTC+2", "GMT + 02:00", "+2"],
    "Etc/GMT+8": ["UTC-8", "utc−8"],
    "UTC": ["utc", "GMT+0"],
}
AMBIGUOUS = {
    "IST": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "Portland": "America/Los_Angeles America/New_York",
    "Spain": "Europe/Madrid Atlantic/Canary",
    "USA": "America/New_York America/Los_Angeles America/Chicago America/Phoenix America/Denver"
    " Pacific/Honolulu America/Anchorage",
}


def keys(text):
    return [zone.key for zone in zones_named(text)]


@pytest.mark.parametrize(("key", "texts"), CLEAR.items())
def test_a_clear_name_gives_one_zone(key, texts):
    assert {text: keys(text) for text in texts} == {text: [key] for text in texts}


@pytest.mark.parametrize(("text", "meant"), AMBIGUOUS.items())
def test_an_ambiguous_name_gives_each_clock_once(text, meant):
    assert keys(text) == meant.split()


@pytest.mark.parametrize("text", ["", " ", "*", "|", "^", "Seatt", "UTC+15", "UTC+", "../etc"])
def test_anything_else_gives_none(text):
    assert zones_named(text) == []


@pytest.mark.parametrize(
    ("text", "first"),
    [("seat", "Seattle, Washington, US"), ("India", "India"), ("utc-", "UTC-1"), ("UTC", "UTC")],
)
def test_the_likeliest_suggestion_is_first(text, first):
    assert suggested_zones(text)[0].place == first


@pytest.mark.parametrize("text", ["", "s", "geor", "utc+5", "Europe/", "Campo Grande"])
def test_a_suggestion_can_be_sent_back_by_its_key_or_its_place(text):
    suggestions = suggested_zones(text, most=10)
    assert 1 < len(suggestions) <= 10
    for zone in suggestions:
        assert (zones_named(zone.place), keys(zone.key)) == ([zone], [zone.key])


@pytest.fixture(scope="module")
def meanings():
    """The whole table by name, as searching it for every name would take minutes."""
    found = {}
    for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines():
        key, place, names = line.split("\t")
        for name in names.split("|")[1:-1]:
            found.setdefault(name, []).append(Zone(key, place))
    return found


def test_every_place_fits_and_means_itself(meanings):
    zones = {zone for each in meanings.values() for zone in each}
    assert [z for z in zones if len(z.place) > 70 or meanings[folded(z.place)] != [z]] == []
    for key in {zone.key for zone in zones}:
        assert [zone.key for zone in meanings[folded(key)]] == [ZoneInfo(key).key]


def test_every_iana_name_and_its_city_give_that_zone(meanings):
    listed = (files("tzdata") / "zones").read_text().split()
    cities = {key: key.rpartition("/")[2] for key in listed if "/" in key and key[:4] != "Etc/"}
    uses = Counter(cities.values())
    for key, city in cities.items():
        assert [zone.key for zone in meanings[folded(key)]] == [key]
        if uses[city] == 1:
            # A bigger namesake, such as Norfolk in Virginia, is asked about as well.
            others = [zone.place for zone in meanings[folded(city)] if zone.key != key]
            assert len(others) == len(meanings[folded(city)]) - 1
            assert all(folded(place).startswith(folded(city)) for place in others)
