"""The time zone that is saved is the one that was meant."""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.people.profile import Reminders
from bot.people.zones import Zone, suggested_zones, zones_named
from bot.ui.account.time_words import zone_label, zone_now
from bot.ui.play.action_buttons import PHONE_LABEL
from bot.ui.words import languages, words_in
from tests.bot.ui.club import ShownForm, answer, buttons, labels
from tests.bot.ui.wording import says
from tools.offline_table import NOON

FORM = "Reminders and quiet hours"


async def settings(club, **options):
    return answer(await club.run(club.ann, "settings", **options))


async def saved(club):
    profile = await club.env.bot.runtime.games.database.read.profiles.load(club.ann.id)
    return profile.zone, str(profile.quiet), profile.reminders


async def store(club, **fields):
    await club.env.bot.runtime.services.profiles.change(
        club.ann.id, lambda each: replace(each, **fields)
    )


async def pick(club, question, place):
    (label,) = (each for each in labels(question) if each.startswith(place))
    return await club.press(club.ann, label, on=question)


async def test_the_answer_has_the_place_and_its_time(club):
    page = await settings(club, time_zone="München", quiet_hours="de las 22 a las 8")
    assert says(
        page, "zone-now", place="Munich, Germany", time=re.search(r"\d\d:\d\d", page.content)[0]
    )
    assert await saved(club) == ("Europe/Berlin", "22:00-08:00", Reminders.ONCE)


async def test_a_question_from_the_form_keeps_its_other_answers(club):
    filled = {"Reminders": "One digest a day", "Time zone": "Victoria", "Quiet hours": "22h30 à 8h"}
    question = await club.press(club.ann, FORM, filled, on=await settings(club))
    assert await saved(club) == (None, "None", Reminders.ONCE)
    assert max(map(len, labels(question))) <= PHONE_LABEL
    await club.restart()

    page = await pick(club, question, "Victoria, British")

    assert says(page, "zone-now", place="Victoria, British Columbia, Canada")
    assert await saved(club) == ("America/Vancouver", "22:30-08:00", Reminders.DIGEST)


@pytest.mark.parametrize(
    ("given", "quiet"), [({}, "01:00-09:00"), ({"quiet_hours": "aus"}, "None")]
)
async def test_a_question_from_the_command_changes_only_what_was_given(club, given, quiet):
    await settings(club, time_zone="UTC", quiet_hours="1-9")
    await store(club, reminders=Reminders.OFTEN)
    question = await settings(club, time_zone="Rusland", **given)
    assert len(buttons(question)) == len(zones_named("Russia")) + 1
    await pick(club, question, "Omsk")
    assert await saved(club) == ("Asia/Omsk", quiet, Reminders.OFTEN)


async def test_an_unknown_place_can_be_typed_again_without_the_rest(club):
    filled = {"Reminders": "Never", "Time zone": "Narnia", "Quiet hours": "23-7"}
    again = "Type another place", {"Time zone": "Holland"}
    await club.press(club.ann, FORM, filled, *again, on=await settings(club))
    assert await saved(club) == ("Europe/Amsterdam", "23:00-07:00", Reminders.NEVER)


async def test_a_missing_place_can_be_given_without_the_rest(club):
    filled = {"Reminders": "One digest a day", "Quiet hours": "11pm-7am"}
    again = "Set my time zone", {"Time zone": "Holland"}
    await club.press(club.ann, FORM, filled, *again, on=await settings(club))
    assert await saved(club) == ("Europe/Amsterdam", "23:00-07:00", Reminders.DIGEST)


@pytest.mark.parametrize(
    ("key", "shown"),
    [("Etc/GMT-2", "UTC+2"), ("Europe/Vienna", "Vienna, Austria"), ("EST5EDT", "EST5EDT")],
)
async def test_a_zone_stored_with_no_place_is_shown_and_outlasts_the_form(club, key, shown):
    await store(club, zone=key)
    page = await settings(club)
    form = ShownForm(club.ann, await club.ann.click(page, label=FORM))
    assert says(page, "zone-now", place=f" {shown}")
    assert form.fields["Time zone"]["value"] == shown
    await form.submit({"Reminders": "Often"})
    assert await saved(club) == (key, "None", Reminders.OFTEN)


async def test_emptying_the_form_forgets_the_place(club):
    page = await settings(club, time_zone="Lyon", quiet_hours="22-8")
    refused = await club.press(club.ann, FORM, {"Time zone": ""}, on=page)
    assert says(refused, "quiet-needs-zone")
    await club.press(club.ann, "Set my time zone", {"Time zone": "", "Quiet hours": ""}, on=refused)
    profile = await club.env.bot.runtime.games.database.read.profiles.load(club.ann.id)
    assert (profile.zone, profile.place, profile.quiet) == (None, None, None)


@pytest.mark.parametrize("language", languages())
def test_a_suggestions_label_means_its_own_zone(language):
    for typed in ("", "georgia", "victoria", "utc+5", "campo grande", "congo", "korea"):
        for zone in suggested_zones(typed, most=6):
            assert zones_named(zone_now(words_in(language), zone, NOON)) == [zone]


@pytest.mark.parametrize(
    ("limit", "place"),
    [
        (42, "Sydney, New South Wales, Australia"),
        (PHONE_LABEL, "Sydney, New South Wales"),
        (20, "Sydney"),
        (12, "Syd…"),
    ],
)
def test_a_button_drops_whole_parts_of_a_place_before_it_cuts_one(limit, place):
    zone = Zone("Australia/Sydney", "Sydney, New South Wales, Australia")
    now = datetime(2026, 7, 1, tzinfo=UTC)
    assert zone_label(words_in("en"), zone, now, limit) == f"{place} · 10:00"


async def test_only_a_switchs_button_says_whether_it_is_on(club):
    page = await settings(club)
    assert "**Confirm moves**, when on: " in page.content
    assert "Confirm moves: off" in labels(page)
