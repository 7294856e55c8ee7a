"""What anybody does with a league: open one, join or leave, look things up, and export it."""

import json
from dataclasses import replace
from math import ceil

from bot.league.commands import JoinLeague, LeagueCommand, LeaveLeague, require_organiser
from bot.league.export import exported
from bot.league.scoring import standings
from bot.league.season import SMALLEST_TABLE, Plan
from bot.people.saved_rules import clean_name
from bot.posting.league import LeagueView
from bot.refusal import Refusal
from bot.session.options import Options
from bot.ui.league import league_lines as lines
from bot.ui.league.league_pages import league_ids, league_page, schedule_buttons, standings_picture
from bot.ui.lobby.opening import require_permissions
from bot.ui.page import Attachment, Button, Page, button_id, paged
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.house_choice import check_finishes, resolve_house
from bot.ui.rules.packed_rules import pack
from bot.ui.words import Words
from render.league_table import MOST_ROWS

# A thread is started from a message, which the bot must be allowed to read.
NEEDED = (
    "send_messages",
    "create_public_threads",
    "send_messages_in_threads",
    "read_message_history",
)


async def open_league(
    request: Request, asked: Plan, rules: str | None, marbles: int | None, clock_hours: int | None
) -> None:
    """Where the rules, the marbles or the clock are not given, the server's default stands."""
    _require_threads(request)
    if not (name := clean_name(asked.name)):
        raise Refusal("league-needs-name")
    usual = (await request.services.servers.settings(request.guild_id)).defaults
    options = replace(
        asked.options,
        rules=usual.rules,
        house=usual.house,
        hints=False,
        clock_hours=clock_hours or usual.clock_hours or Options.clock_hours,
    )
    if rules:
        draft = await resolve_house(request, rules)
        options = options.changed(draft._replace(name="").chosen)
    if marbles:
        options = options.changed({"marbles": marbles})
    for seats in range(SMALLEST_TABLE, asked.table_size + 1):  # tables shrink as people leave
        await check_finishes(request, options.rules_for(seats))
    plan = replace(asked, name=name, options=options)
    league = await request.services.leagues.open(
        request.guild_id, request.channel_id, plan, request.person
    )
    await _show_opened(request, league)


@on("league_next", once=True)
async def open_next_season(request: Request, league_id: int) -> None:
    """An old announcement's button follows on from the latest season, not from its own."""
    leagues = request.services.leagues
    last = await leagues.latest_season_of(await league_pressed(request, league_id))
    require_organiser(last.season, request.person, moderator=request.moderator)
    _require_threads(request)
    await _show_opened(request, await leagues.open_next_season(last, request.person))


def _require_threads(request: Request) -> None:
    if not request.origin.in_text_channel:
        raise Refusal("league-needs-text-channel")
    if "create_public_threads" not in request.rights:
        raise Refusal("thread-needs-permission")
    require_permissions(request, NEEDED)


async def _show_opened(request: Request, league: LeagueView) -> None:
    await request.show(Page(request.t("league-opened"), [schedule_buttons(request.t, league)]))
    await deliver(request, league)


async def show(request: Request) -> None:
    league = await request.services.leagues.latest_at(request.origin.place)
    await request.show(league_page(request.t, league, request.person.id))
    if league.season.open and league.message.id is None and league.fault is None:
        await request.services.leagues.refresh(league.id)


async def export_latest(request: Request) -> None:
    """A season that has yet to begin has nothing to export, so it gives the one before."""
    league = await request.services.leagues.latest_at(request.origin.place)
    await export(request, league.last_played)


@on("league_export")
async def export(request: Request, league_id: int) -> None:
    league = await league_pressed(request, league_id)
    t, text = request.t, json.dumps(exported(league.season), indent=1, ensure_ascii=False)
    file = Attachment(f"fasttrack-league-{league.id}.json", t("league-export-alt"), text.encode)
    await request.say(Page(t("league-exported", name=lines.name_of(league.season)), (), [file]))


@on("league_join")
async def join(request: Request, league_id: int) -> None:
    league = await run(request, league_id, JoinLeague(request.person))
    await request.say(request.t("league-joined", late=bool(league.season.rounds)))
    await deliver(request, league)


@on("league_leave")
async def leave(request: Request, league_id: int) -> None:
    league = await run(request, league_id, LeaveLeague(request.person))
    playing = league.season.table_to_finish(request.person.id) is not None
    await request.say(request.t("league-left", playing=playing, begun=bool(league.season.rounds)))
    await deliver(request, league)


@on("league_standings")
async def show_standings(request: Request, league_id: int, page: int | None = None) -> None:
    """With no page given, open at the one that has the reader's row."""
    t, user_id, league = request.t, request.person.id, await league_pressed(request, league_id)
    season = league.season
    if not season.rounds:
        raise Refusal("league-no-points")
    ranks = standings(season)
    count = ceil(len(ranks) / MOST_ROWS)
    own = next((index for index, rank in enumerate(ranks) if rank.player == user_id), 0)
    page = min(own // MOST_ROWS if page is None else page, count - 1)
    picture = standings_picture(t, season, ranks[page * MOST_ROWS :][:MOST_ROWS], user_id)
    text = [f"### {lines.name_of(season)}", *lines.status_lines(t, league)]
    text += lines.own_lines(t, league, user_id)
    results = Button(t("button-league-results"), league_ids(league)("league_results"))
    paging = _paging_buttons(t, league, "league_standings", page, count)
    await request.show(Page("\n".join(text), [[*paging, results]], [picture]))


@on("league_results")
async def show_results(request: Request, league_id: int, page: int = 0) -> None:
    t, league = request.t, await league_pressed(request, league_id)
    if not league.season.rounds:
        raise Refusal("league-no-points")
    pages, do = paged(lines.result_lines(t, league)), league_ids(league)
    page = min(page, len(pages) - 1)
    table = Button(t("button-league-standings"), do("league_standings"))
    paging = _paging_buttons(t, league, "league_results", page, len(pages))
    file = Button(t("button-league-export"), do("league_export"))
    await request.show(Page(pages[page], [[*paging, table, file]]))


@on("league_help")
async def explain(request: Request, league_id: int) -> None:
    t, season = request.t, (await league_pressed(request, league_id)).season
    text = t(
        "league-help",
        plan=lines.plan_line(t, season),
        title=t("league-title-rule"),
        final=season.plan.final,
    )
    rules = button_id(0, "rules", pack(season.plan.options.rule_set), "rules")
    await request.say(Page(text, [[Button(t("button-rules"), rules)]]))


async def league_pressed(request: Request, league_id: int) -> LeagueView:
    """Ids come from outside, so one that names another channel's league names none."""
    league = await request.services.leagues.load(league_id)
    if league.channel_id != (request.origin.place.parent_id or request.channel_id):
        raise Refusal("league-lost")
    return league


async def run(request: Request, league_id: int, command: LeagueCommand) -> LeagueView:
    league = await league_pressed(request, league_id)
    return await request.services.leagues.run(league.id, command)


async def deliver(request: Request, league: LeagueView) -> None:
    """Bring the league's channel up to date, and say so if that fails."""
    await request.interaction.deliver_to(league.channel_id)
    if fault := (await request.services.leagues.load(league.id)).faults.get(league.channel_id):
        await request.say(request.t("league-stuck", fault=fault))


def _paging_buttons(t: Words, league: LeagueView, verb: str, page: int, count: int) -> list[Button]:
    do, paging = league_ids(league), []
    if page > 0:
        paging.append(Button(t("button-back"), do(verb, page - 1)))
    if page + 1 < count:
        paging.append(Button(t("button-next"), do(verb, page + 1)))
    return paging
