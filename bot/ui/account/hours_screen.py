"""Setting a time zone, quiet hours and reminders, by the form or by the command."""

import asyncio
from datetime import datetime
from functools import partial
from math import ceil

from bot.people.profile import Profile, Reminders, UnclearZone
from bot.people.quiet import OFF, QuietHours
from bot.people.zones import folded, suggested_zones
from bot.ui.account.settings_screen import change_settings, described
from bot.ui.account.time_words import own_zone, place_name, plain_hours, zone_label, zone_now
from bot.ui.form import Field, Filled, Form, OneOf, Option, TextBox
from bot.ui.page import ROWS, Button, Page, button_id, in_rows
from bot.ui.play.action_buttons import PHONE_LABEL
from bot.ui.request import Request
from bot.ui.router import on, on_submit
from bot.ui.words import Words

LONGEST_ANSWER = 100
NIGHT = "22-8"


async def suggest_zones(t: Words, typed: str, now: datetime, most: int) -> list[tuple[str, str]]:
    """Each place with the time there now, and what to send for it."""
    zones = await asyncio.to_thread(suggested_zones, typed, most)
    return [(zone_now(t, zone, now), zone.place) for zone in zones]


@on("zone")
async def set_hours(
    request: Request, zone: str | None, quiet: str | None, reminders: Reminders | None = None
) -> None:
    """Only the form gives `reminders`. Nothing is saved until the time zone is clear."""
    quiet = quiet and (plain_hours(quiet) or quiet)

    def change(profile: Profile) -> Profile:
        if reminders is None:
            return profile.with_hours(zone, quiet)
        untouched = zone == _zone_text(request.t, profile)
        return profile.with_reminders(reminders, None if untouched else zone, quiet or OFF)

    try:
        await change_settings(request, change)
    except UnclearZone as unclear:
        hours = "" if quiet is None else str(QuietHours.read(quiet or OFF) or OFF)
        rest = hours.replace(":", ""), reminders or ""
        t, now = request.t, request.games.now()
        # Each button carries the other answers, so that none has to be given again.
        buttons = [
            Button(zone_label(t, z, now, PHONE_LABEL), button_id(0, "zone", folded(z.place), *rest))
            for z in unclear.zones
        ]
        again = t("button-other-place") if zone else t("button-my-place")
        buttons.append(Button(again, button_id(0, "reminders", *rest)))
        await request.show(Page(t(unclear.key), in_rows(buttons, ceil(len(buttons) / ROWS))))


@on("reminders", form=True)
async def ask_reminders(
    request: Request, quiet: str = "", reminders: Reminders | None = None
) -> None:
    t, profile = request.t, request.profile
    hours = QuietHours.read(quiet) if quiet else profile.quiet
    choices = [Option(choice, *described(t, choice)) for choice in Reminders]
    box = partial(TextBox, longest=LONGEST_ANSWER, required=False)
    fields: list[Field] = [
        OneOf("reminders", t("reminders-field"), choices, reminders or profile.reminders),
        box(
            "zone", t("reminders-zone"), text=_zone_text(t, profile), note=t("reminders-zone-note")
        ),
        box("quiet", t("reminders-quiet"), text=str(hours or ""), note=t("reminders-quiet-note")),
    ]
    await request.show_form(Form(t("button-reminders"), button_id(0, "reminders"), fields))


@on_submit("reminders")
async def set_reminders(request: Request, filled: Filled) -> None:
    reminders = filled.one("reminders", Reminders)
    await set_hours(request, filled.text("zone"), filled.text("quiet"), reminders)


@on("night", form=True)
async def ask_place(request: Request) -> None:
    t = request.t
    box = TextBox("zone", t("reminders-zone"), LONGEST_ANSWER, note=t("reminders-zone-note"))
    await request.show_form(Form(t("button-my-place"), button_id(0, "night"), [box]))


@on_submit("night")
async def set_night(request: Request, filled: Filled) -> None:
    """One answer gives their zone and, unless they have set their own meanwhile, quiet hours."""
    zone, hours = filled.text("zone"), None if request.profile.quiet else NIGHT
    try:
        profile = await request.change_profile(lambda each: each.with_hours(zone, hours))
    except UnclearZone:
        await set_hours(request, zone, hours)  # which asks what they meant
        return
    t, own, quiet = request.t, own_zone(profile), profile.quiet
    assert own is not None
    assert quiet is not None
    place = zone_now(t, own, request.games.now())
    await request.show(t("night-is-set", zone=place, start=quiet.start, end=quiet.end))


def _zone_text(t: Words, profile: Profile) -> str:
    zone = own_zone(profile)
    return place_name(t, zone.place) if zone else ""
