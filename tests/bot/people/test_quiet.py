from datetime import datetime, time

import pytest

from bot.people.profile import Profile
from bot.people.quiet import QuietHours
from bot.refusal import Refusal
from bot.ui.account.time_words import plain_hours
from bot.ui.words import words_in


@pytest.mark.parametrize(
    "text", ["22-8", " 22:00 – 08:00 ", "10PM to 8am", "22.00-8.00", "10 pm - 8 AM"]
)
def test_quiet_hours_are_read_as_people_type_them(text):
    assert QuietHours.read(text) == QuietHours(start=time(22), end=time(8))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("de las 22 a las 8", "22:00-08:00"),
        ("entre 22h et 8h", "22:00-08:00"),
        ("zwischen 22 und 8 Uhr", "22:00-08:00"),
        ("tussen 22 en 8 uur", "22:00-08:00"),
        ("entre as 22h30 e as 8h", "22:30-08:00"),
        ("10pm till 8am", "22:00-08:00"),
        ("22:00 - 8am", "22:00-08:00"),
        ("2230-730", "22:30-07:30"),
        ("de 10 de la noche a 8 de la mañana", "22:00-08:00"),
        ("10 uur 's avonds tot 8 uur ’s ochtends", "22:00-08:00"),
        ("midnight to 8am", "00:00-08:00"),
        ("12 midnight to 8", "00:00-08:00"),
        ("de minuit à 8h", "00:00-08:00"),
        ("da meia-noite até o meio-dia", "00:00-12:00"),
        ("de midi à 4h de l'après-midi", "12:00-16:00"),
        ("Aucune", "None"),
    ],
)
def test_quiet_hours_are_read_in_any_language(text, meant):
    assert str(QuietHours.read(plain_hours(text))) == meant


def test_midnight_and_noon():
    assert QuietHours.read("12am-12pm") == QuietHours.read("24-12") == QuietHours.read("0-12")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("night", "Write quiet hours like"),
        ("halb 1 bis 8", "Write quiet hours like"),
        ("10-8", "12 hours at most"),
        ("8-8", "start and end"),
        ("25-8", "no hour 25"),
        ("13pm-8am", "no hour 13pm"),
        ("11-7am", "on both times"),
    ],
)
def test_unclear_quiet_hours_name_their_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        QuietHours.read(plain_hours(text))
    assert cause in words_in("en")(caught.value.key, **caught.value.values)


@pytest.mark.parametrize("text", ["America/New_York", " america/new york ", "NEW YORK"])
def test_a_zone_is_found_by_name_or_city(text):
    assert Profile().with_hours(text, None).zone == "America/New_York"


@pytest.mark.parametrize(
    ("moment", "awake", "deadline"),
    [
        ("2026-03-28T20:59Z", "2026-03-28T20:59Z", "2026-03-28T20:59Z"),
        # Berlin's clocks go forward that night, so 08:00 comes an hour sooner.
        ("2026-03-28T21:00Z", "2026-03-29T06:00Z", "2026-03-29T08:00Z"),
        ("2026-03-29T07:00Z", "2026-03-29T07:00Z", "2026-03-29T08:00Z"),
        # And back: the night is an hour longer, and 02:30 happens twice.
        ("2026-10-25T00:30Z", "2026-10-25T07:00Z", "2026-10-25T09:00Z"),
        ("2026-10-25T01:30Z", "2026-10-25T07:00Z", "2026-10-25T09:00Z"),
        ("2026-10-25T09:00Z", "2026-10-25T09:00Z", "2026-10-25T09:00Z"),
    ],
)
def test_pings_and_deadlines_follow_the_wall_clock(moment, awake, deadline):
    profile = Profile().with_hours("Berlin", "22-8")
    moment, awake, deadline = map(datetime.fromisoformat, (moment, awake, deadline))
    assert (profile.awake_from(moment), profile.fair_deadline(moment)) == (awake, deadline)
