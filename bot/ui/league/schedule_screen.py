"""When a league's sign-up starts by itself, and whether another season follows."""

from datetime import date, time
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.league.commands import LeagueCommand, SetRepeats, SetStart, require_sign_up
from bot.people.dates import DAY, date_in, moment_in
from bot.people.zones import Zone
from bot.ui.account.time_words import own_zone, zone_now
from bot.ui.form import Filled, Form, OneOf, Option
from bot.ui.league.league_pages import league_ids
from bot.ui.league.league_screen import deliver, run
from bot.ui.league.organiser_screen import organise, organised
from bot.ui.request import Request
from bot.ui.router import on, on_submit

DAYS_OFFERED = 24  # with `NO_DAY`, all that a list can hold
NO_DAY = "none"
USUAL_HOUR = 19


@on("league_start_day", form=True)
async def ask_start_day(request: Request, league_id: int) -> None:
    """The day and the hour are in the organiser's own time zone."""
    league = await organised(request, league_id)
    t, zone = request.t.unformatted(), own_zone(request.profile) or Zone("UTC", "UTC")
    at = require_sign_up(league.season).starts_at
    at, locale = at and at.astimezone(ZoneInfo(zone.key)), t.language.replace("-", "_")
    days = [Option(day, format_date(day, "full", locale)) for day in _days(request)]
    days.insert(0, Option(NO_DAY, t("league-form-no-day")))
    hours = [Option(hour, f"{hour:02}:00") for hour in range(24)]
    where = zone_now(t, zone, request.games.now())
    fields = [
        OneOf("day", t("league-form-day"), days, at.date() if at else NO_DAY, folded=True),
        OneOf("hour", t("league-form-hour"), hours, at.hour if at else USUAL_HOUR, where, True),
    ]
    form_id = league_ids(league)("league_start_day")
    await request.show_form(Form(t("button-league-start-day"), form_id, fields))


@on_submit("league_start_day")
async def set_start_day(request: Request, filled: Filled, league_id: int) -> None:
    at, days = None, _days(request)
    if filled.text("day") != NO_DAY:
        day = filled.one("day", [days[0] - DAY, *days])  # the form may be from before midnight
        at = moment_in(request.profile.zone, day, time(filled.one("hour", range(24))))
    await _change(request, league_id, SetStart(request.person, request.moderator, at))


@on("league_repeat")
async def set_repeats(request: Request, league_id: int, repeats: bool) -> None:
    await _change(request, league_id, SetRepeats(request.person, request.moderator, repeats))


async def _change(request: Request, league_id: int, command: LeagueCommand) -> None:
    league = await run(request, league_id, command)
    await organise(request, league_id)
    await deliver(request, league)


def _days(request: Request) -> list[date]:
    today = date_in(request.profile.zone, request.games.now())
    return [today + DAY * ahead for ahead in range(DAYS_OFFERED)]
