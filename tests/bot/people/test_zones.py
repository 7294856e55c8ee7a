"""Time zones, by what people type."""

import gzip
import re
from collections import Counter
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.people.zones import TABLE, Zone, folded, place_of, suggested_zones, zones_named
from bot.ui.words import languages

CLEAR = {
    "America/Sao_Paulo": ["São Paulo", " sao  PAULO", "Sa\u0303o Paulo", "BRT"],
    "Europe/Zurich": ["zürich", "Zuerich", "Schweiz", "Genève", "Genf", "Ginebra"],
    "Asia/Kolkata": ["Mumbai", "Bombay", "Delhi", "India", "UTC+5:30", "+0530", "gmt +5.5"],
    "Asia/Shanghai": ["Beijing", "北京"],
    "America/Los_Angeles": ["Seattle", "San Francisco", "PST", "pdt", "Pacific", "Portland, OR"],
    "America/Denver": ["MST", "Mountain Time", "Colorado"],
    "America/Chicago": ["CST", "Central", "Paris, Texas", "Paris TX USA", "Dallas, EE.UU."],
    "America/New_York": ["EST", "Eastern Standard Time", "NYC", "america/new york"],
    "Europe/Istanbul": ["Istanbul", "İSTANBUL", "Türkiye"],
    "America/Argentina/Buenos_Aires": ["Buenos Aires"],
    "Europe/Berlin": ["CET", "CEST", "München", "MEZ", "MESZ", "HEC", "Bayern", "Köln, NRW"],
    "Europe/London": ["London", "BST", "UK", "Scotland", "England", "Londres", "Écosse"],
    "Europe/Paris": ["Paris", "França", "Parijs", "Bretagne"],
    "Europe/Amsterdam": ["Holland", "Holanda", "Pays-Bas", "Den Haag", "La Haye"],
    "Europe/Brussels": ["Bruges", "Luik", "Bruxelles, Belgique"],
    "Europe/Madrid": ["Madrid, España", "Cordoba Espagne", "Cataluña"],
    "Atlantic/Canary": ["Canarias", "Teneriffa"],
    "Asia/Bangkok": ["Tailandia"],
    "Asia/Beirut": ["Líbano"],
    "Asia/Yerevan": ["Armenien", "Armenia"],
    "Asia/Tbilisi": ["Tbilisi, Georgia"],
    "America/Toronto": ["Québec", "London, Ontario", "Ottawa, ON", "London (ON), Kanada"],
    "America/Edmonton": ["Alberta", "Nowhere Much, Alberta, Canada"],
    "America/Vancouver": ["Colombie-Britannique", "Victoria BC", "Victoria, Canada"],
    "Pacific/Palau": ["Palau"],
    "Europe/Luxembourg": ["Luxembourg, Luxemburg"],
    "America/Cayenne": ["Guyane"],
    "Australia/Brisbane": ["Queensland", "QLD"],
    "Europe/Warsaw": ["Łódź", "lodz"],
    "Etc/GMT-2": ["UTC+2", "GMT + 02:00", "+2"],
    "Etc/GMT+8": ["UTC-8", "utc−8"],
    "UTC": ["utc", "GMT+0"],
}
AMBIGUOUS = {
    "IST": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "GMT": "Europe/London UTC",
    "Texas": "America/Chicago America/Denver",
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


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Victoria", "Australia/Melbourne America/Vancouver Indian/Mahe"),
        ("Portland", "America/Los_Angeles America/New_York"),
        ("Georgia", "Asia/Tbilisi America/New_York"),
        ("Salvador", "America/El_Salvador America/Bahia"),
        ("Granada", "America/Grenada Europe/Madrid"),
        ("Washington, USA", "America/Los_Angeles America/New_York"),
        ("Nowhere Much, DE", "Europe/Berlin America/New_York"),
        ("EE.UU.", "America/New_York America/Los_Angeles"),
    ],
)
def test_a_close_call_is_asked_about(text, offered):
    assert set(keys(text)) >= set(offered.split())


@pytest.mark.parametrize("text", ["Berlin, Deutschland", "Munich, Germany (01:00 now)"])
def test_a_town_is_read_with_what_follows_it(text):
    assert zones_named(text) == [Zone("Europe/Berlin", f"{text.partition(',')[0]}, Germany")]


@pytest.mark.parametrize(
    "text", ["", " ", "*", "|", "^", "Seatt", "UTC+15", "UTC+", "../etc", ",", "~"]
)
def test_anything_else_gives_none(text):
    assert zones_named(text) == []


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("seat", "Seattle, Washington, US"),
        ("India", "India"),
        ("utc-", "UTC-1"),
        ("UTC", "UTC"),
        ("Madrid, Espa", "Madrid, Spain"),
    ],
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
    for line in gzip.decompress(TABLE.read_bytes()).decode().split("\n\n")[1].splitlines():
        key, place, _, names = line.split("\t")
        for name in names.split("|")[1:-1]:
            found.setdefault(name, []).append(Zone(key, place))
    return found


def test_every_place_fits_and_means_itself(meanings):
    zones = {zone for each in meanings.values() for zone in each}
    assert [z for z in zones if meanings[folded(z.place)] != [z]] == []
    assert [z for z in zones if len(z.place) > 60 or re.search(r"[*_~|`<@\\]|Etc/", z.place)] == []
    assert max(len(each) for name, each in meanings.items() if name[0].isalnum()) < 25  # buttons
    for key in {zone.key for zone in zones}:
        assert [zone.key for zone in meanings[folded(key)]] == [ZoneInfo(key).key]


@pytest.fixture(scope="module")
def countries():
    """The country of each current zone."""
    lines = (files("tzdata") / "zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    return {line.split("\t")[2]: line[:2] for line in lines if not line.startswith("#")}


def test_every_iana_name_and_its_city_give_that_zone(meanings, countries):
    listed = (files("tzdata") / "zones").read_text().split()
    cities = {key: key.rpartition("/")[2] for key in listed if "/" in key and key[:4] != "Etc/"}
    uses = Counter(cities.values())
    for key, city in cities.items():
        assert [zone.key for zone in meanings[folded(key)]] == [key]
        if uses[city] == 1 and key in countries:
            # A namesake, such as Norfolk in Virginia, is asked about as well.
            assert key in [zone.key for zone in meanings[folded(city)]]


@pytest.mark.parametrize("language", languages())
def test_every_country_is_known_in_every_language(meanings, countries, language):
    shared = set()
    for code in set(countries.values()):
        name = Locale.parse(language, sep="-").territories[code]
        found = {countries.get(zone.key) for zone in meanings[folded(name)]}
        assert code in found, name
        if found != {code}:
            shared.add(code)
    assert shared <= {"CG", "GD", "GE", "GP", "MF", "NF", "SV"}  # each has a big namesake


@pytest.mark.parametrize(
    ("key", "place"),
    [
        ("Europe/Berlin", "Berlin, Germany"),
        ("Etc/GMT-2", "UTC+2"),
        ("Etc/Zulu", "UTC"),
        ("EST5EDT", "EST5EDT"),
    ],
)
def test_a_zone_with_no_place_is_given_one(key, place):
    assert place_of(key) == place
