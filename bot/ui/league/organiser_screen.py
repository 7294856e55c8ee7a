"""What a league's organiser does. A moderator may do the same."""

import asyncio
import re
from collections.abc import Sequence
from decimal import Decimal

from bot.league import commands
from bot.league.commands import LARGEST_CORRECTION, WARNING_MINUTES, require_organiser
from bot.league.season import Aborted, InRound, TableNumber
from bot.people.person import Person
from bot.posting.league import LeagueView
from bot.refusal import Refusal
from bot.ui.form import Filled, Form, TextBox
from bot.ui.league import league_lines as lines
from bot.ui.league.league_pages import aborted_buttons, league_ids, schedule_buttons
from bot.ui.league.league_screen import deliver, league_pressed, run
from bot.ui.lobby.option_words import duration
from bot.ui.page import Button, Page, PeopleMenu, Row, Style
from bot.ui.request import Request
from bot.ui.router import on, on_submit

LONGEST_REASON = 100


@on("league_start")
async def start(request: Request, league_id: int) -> None:
    league = await run(request, league_id, commands.StartLeague(request.person, request.moderator))
    await deliver(request, league)


@on("league_organise")
async def organise(request: Request, league_id: int) -> None:
    t, league = request.t, await organised(request, league_id)
    season, do = league.season, league_ids(league)
    rows: list[Row] = []
    if season.correctable:
        rows.append(PeopleMenu(t("league-menu-correct"), do("league_correct")))
    if season.open:
        rows.append(PeopleMenu(t("league-menu-remove"), do("league_remove")))
        if season.removed or season.removed_marks:
            rows.append(PeopleMenu(t("league-menu-readmit"), do("league_readmit")))
        aborted = [n for n, table in season.latest_tables() if isinstance(table.stage, Aborted)]
        rows += [aborted_buttons(t, league, number) for number in aborted[:1]]
        last = [Button(t("button-league-retry"), do("league_retry"))] if league.stuck else []
        last += schedule_buttons(t, league)
        if season.stage == InRound():
            last.append(Button(t("button-league-end-round"), do("league_ending")))
        rows.append([*last, Button(t("button-league-cancel"), do("league_cancel"), Style.RISKY)])
    text = [t("league-organising", name=lines.name_of(season)), *lines.status_lines(t, league)]
    await request.show(Page("\n".join([*text, *lines.schedule_lines(t, season)]), rows))


@on("league_retry")
async def retry(request: Request, league_id: int) -> None:
    """Only organisers may retry, since Discord counts each refused request against the bot."""
    league, leagues = await organised(request, league_id), request.services.leagues
    if league.stuck:
        await leagues.refresh(league.id)
        await asyncio.gather(*map(request.interaction.deliver_to, league.faults))
    for number in league.season.stuck_tables():
        game_id = league.season.table(number).games[-1].game_id
        await leagues.try_posting(game_id)
        await request.interaction.catch_up(game_id)
    trouble = lines.trouble_lines(request.t, await leagues.run(league.id))
    await request.say("\n".join(trouble) or request.t("league-unstuck"))


@on("league_ending")
async def choose_warning(request: Request, league_id: int) -> None:
    t, league = request.t, await organised(request, league_id)
    warnings, season, do = [], league.season, league_ids(league)
    for minutes in WARNING_MINUTES[season.plan.options.pace]:
        label = t("button-league-end-in", time=duration(t, 60 * minutes))
        ends = do("league_end", len(season.rounds), minutes)
        warnings.append(Button(label, ends, Style.RISKY))
    await request.show(Page(t("league-end-question"), [warnings, [_back(request, league)]]))


@on("league_end")
async def end_round(request: Request, league_id: int, number: int, minutes: int) -> None:
    command = commands.EndRound(request.person, request.moderator, number, minutes)
    await _run_ruling(request, league_id, command)


@on("league_settle")
async def settle(request: Request, league_id: int, round_: int, table: int, replay: bool) -> None:
    number = TableNumber(round_, table)
    command = commands.SettleAborted(request.person, request.moderator, number, replay)
    await _run_ruling(request, league_id, command)


@on("league_remove")
async def ask_removal(request: Request, league_id: int, *, people: Sequence[Person]) -> None:
    t, league = request.t, await organised(request, league_id)
    person, do = _picked(people), league_ids(league)
    commands.require_removable(league.season, person)
    yes = Button(t("button-league-remove"), do("league_removal", person.id), Style.RISKY)
    await request.ask(t("league-remove-question", person=person), yes, do("league_organise"))


@on("league_removal")
async def remove(request: Request, league_id: int, player: str) -> None:
    person = await _entrant(request, league_id, player)
    command = commands.Remove(request.person, request.moderator, person)
    await _run_ruling(request, league_id, command)


@on("league_readmit")
async def readmit(request: Request, league_id: int, *, people: Sequence[Person]) -> None:
    command = commands.Readmit(request.person, request.moderator, _picked(people))
    await _run_ruling(request, league_id, command)


@on("league_correct", form=True)
async def ask_correction(request: Request, league_id: int, *, people: Sequence[Person]) -> None:
    league = await organised(request, league_id)
    t, person = request.t.unformatted(), _picked(people)
    commands.require_correctable(league.season, person)
    fields = [
        TextBox("points", t("league-form-points"), 10, note=t("league-form-points-note")),
        TextBox(
            "reason", t("league-form-reason"), LONGEST_REASON, note=t("league-form-reason-note")
        ),
    ]
    form_id = league_ids(league)("league_correct", person.id)
    await request.show_form(Form(t("league-form-title", person=person), form_id, fields))


@on_submit("league_correct", once=True)
async def correct(request: Request, filled: Filled, league_id: int, player: str) -> None:
    person = await _entrant(request, league_id, player)
    hundredths, reason = read_points(filled.text("points")), filled.text("reason")[:LONGEST_REASON]
    command = commands.CorrectPoints(request.person, request.moderator, person, hundredths, reason)
    await _run_ruling(request, league_id, command)


@on("league_cancel")
async def cancel(request: Request, league_id: int, sure: bool = False) -> None:
    t, league = request.t, await organised(request, league_id)
    if sure:
        league = await run(request, league_id, commands.Cancel(request.person, request.moderator))
        await request.show(t("league-cancel-done"))
        await deliver(request, league)
    else:
        do = league_ids(league)
        yes = Button(t("button-league-cancel"), do("league_cancel", 1), Style.RISKY)
        await request.ask(t("league-cancel-question"), yes, do("league_organise"))


def read_points(typed: str) -> int:
    """Read points such as `2`, `+1.5` or `- 0,75`, and give them in hundredths."""
    text = re.sub("[−–—]", "-", typed.strip()).replace(",", ".")
    if not re.fullmatch(r"[+-]? *([0-9]{1,4}|[0-9]{0,4}\.[0-9]{1,2})", text):
        raise Refusal("league-points-unreadable", most=LARGEST_CORRECTION)
    return int(Decimal(text.replace(" ", "")) * 100)


async def _run_ruling(request: Request, league_id: int, command: commands.OrganiserCommand) -> None:
    league = await run(request, league_id, command)
    rows = [[_back(request, league)]] if request.origin.on_private_page else []
    await request.show(Page(request.t("league-ruled"), rows))
    await deliver(request, league)


async def organised(request: Request, league_id: int) -> LeagueView:
    league = await league_pressed(request, league_id)
    require_organiser(league.season, request.person, moderator=request.moderator)
    return league


async def _entrant(request: Request, league_id: int, player: str) -> Person:
    for each in (await league_pressed(request, league_id)).season.entrants:
        if str(each.person.id) == player:
            return each.person
    raise Refusal("unknown-button")


def _picked(people: Sequence[Person]) -> Person:
    if not people:
        raise Refusal("league-pick-a-person")
    return people[0]


def _back(request: Request, league: LeagueView) -> Button:
    return Button(request.t("button-back"), league_ids(league)("league_organise"))
