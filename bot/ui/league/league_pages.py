"""A league's own message: the sign-up, which becomes the standings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.league.scoring import Rank, champions, contenders, standings
from bot.league.season import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    Decided,
    Finished,
    Season,
    SignUp,
    TableNumber,
)
from bot.posting.league import LeagueView
from bot.ui.league import league_lines as lines
from bot.ui.lobby.option_words import change_lines, options_summary
from bot.ui.page import (
    ALT_LIMIT,
    TEXT_LIMIT,
    Attachment,
    Button,
    ButtonId,
    Page,
    Style,
    button_id,
    lit,
    paged,
)
from bot.ui.words import Words, clipped
from render.league_table import MOST_ROWS, StandingsRow, draw_standings

MOST_LISTED = 25  # entrants, on the sign-up


def league_ids(league: LeagueView) -> Callable[..., ButtonId]:
    """Makes the id of a league's button from its verb and its other arguments. It names no game."""
    return lambda verb, *args: button_id(0, verb, league.id, *args)


def league_page(t: Words, league: LeagueView, reader: int | None = None) -> Page:
    """The one message that is kept up to date, or a reader's own copy of it."""
    season, plan = league.season, league.season.plan
    summary = options_summary(t, plan.options, plan.rules, plan.options.pace)
    top = [t("league-title", name=lines.name_of(season)), f"-# {summary}"]
    if isinstance(season.stage, SignUp):
        top += _sign_up_lines(t, league)
    else:
        top += lines.status_lines(t, league)
    top += lines.own_lines(t, league, reader) if reader else ()
    if not season.rounds:
        return Page("\n".join(top), _buttons(t, league))
    notes = []
    if (bye := season.rounds[-1].bye) is not None:
        notes.append(lines.bye_line(t, season, bye))
    if season.corrections:
        notes.append(t("league-corrected", count=len(season.corrections)))
    if len(season.entrants) > MOST_ROWS:
        notes.append(t("league-top-shown", shown=MOST_ROWS, count=len(season.entrants)))
    tables = [lines.table_line(t, league, number) for number, _ in season.latest_tables()]
    if len(text := "\n".join([*top, *tables, *notes])) > TEXT_LIMIT:
        # A large round has room only for the threads that are still in play.
        playing = (season.table(number).games[-1] for number in season.games_under_way().values())
        text = paged([*top, *notes, *(f"<#{game.thread_id}>" for game in playing)])[0]
    picture = standings_picture(t, season, standings(season)[:MOST_ROWS], reader)
    return Page(text, _buttons(t, league), [picture])


def standings_picture(
    t: Words, season: Season, ranks: Sequence[Rank], reader: int | None = None
) -> Attachment:
    best, placed, words = champions(season), season.has_results, t.unformatted()
    still_in = _still_in(season)
    rows, described = [], []
    for rank in ranks:
        person, points = season.person(rank.player), lines.figure(t, rank.points)
        place = str(rank.place) if placed else ""
        rows.append(
            StandingsRow(
                place,
                (person.name, person.username) if person.name else (str(words.argument(person)),),
                points,
                lines.figure(t, rank.tie_break) if placed else "",
                rank.wins,
                champion=rank.player in best,
                out=rank.player not in still_in,
                own=rank.player == reader,
            )
        )
        described.append(words("league-alt-row", place=place or "–", person=person, points=points))
    statuses = [*_title_status(t, season, best), lines.progress(t, season)]
    alt = clipped(f"{statuses[0]}. {t('league-alt', rows=' '.join(described))}", ALT_LIMIT)
    draw = partial(draw_standings, season.plan.title, statuses, rows, language=t.language)
    return Attachment("standings.png", alt, draw)


def _title_status(t: Words, season: Season, best: Sequence[int]) -> Iterator[str]:
    if not best:
        return
    result = season.final and season.final.stage
    won_final = isinstance(result, Decided) and not result.void and result.places[0] == tuple(best)
    named = lines.people(t.unformatted(), season, best, most=2)
    yield t("league-is-won", people=named, count=len(best), final=won_final)


def _still_in(season: Season) -> set[int]:
    """In a finished season, whoever could have won the title, or only lacked a table."""
    if season.stage != Finished():
        return set(season.active)
    return contenders(season) | (set(season.active) - season.seated)


def aborted_buttons(t: Words, league: LeagueView, number: TableNumber) -> list[Button]:
    do, final = league_ids(league), league.season.is_final(number.round)
    replay, void = (do("league_settle", *number, again) for again in (1, 0))
    return [
        Button(t("button-league-replay", table=number.table, final=final), replay, Style.MAIN),
        Button(t("button-league-void", table=number.table, final=final), void),
    ]


def schedule_buttons(t: Words, league: LeagueView) -> list[Button]:
    do, repeats = league_ids(league), league.season.plan.repeats
    label = t("button-switch", name=t("switch-league-repeats"), on=repeats)
    buttons = [Button(label, do("league_repeat", int(not repeats)), lit(repeats))]
    if isinstance(league.season.stage, SignUp):
        buttons.insert(0, Button(t("button-league-start-day"), do("league_start_day")))
    return buttons


def _sign_up_lines(t: Words, league: LeagueView) -> Iterator[str]:
    season, count = league.season, len(league.season.active)
    yield from change_lines(t, season.plan.options.rule_set)
    yield lines.plan_line(t, season)
    yield t(
        "league-entrants", count=count, people=lines.people(t, season, season.active, MOST_LISTED)
    )
    if count < FEWEST_ENTRANTS:
        yield t("league-needs", count=FEWEST_ENTRANTS - count)
    else:
        yield t("league-ready", organiser=season.organiser, room=MOST_ENTRANTS - count)
    yield from lines.schedule_lines(t, season)
    yield from lines.trouble_lines(t, league)


def _buttons(t: Words, league: LeagueView) -> list[list[Button]]:
    season, do, first = league.season, league_ids(league), []
    if season.rounds:
        first.append(Button(t("button-league-standings"), do("league_standings"), Style.MAIN))
        first.append(Button(t("button-league-results"), do("league_results")))
    if season.more_to_seat:
        style = Style.PLAIN if season.rounds else Style.MAIN
        first.append(Button(t("button-join"), do("league_join"), style))
        first.append(Button(t("button-leave"), do("league_leave")))
    if isinstance(season.stage, SignUp):
        ready = len(season.active) >= FEWEST_ENTRANTS
        first.append(Button(t("button-start"), do("league_start"), lit(ready)))
    about = Button(t("button-league-help"), do("league_help"))
    organise = Button(t("button-league-organise"), do("league_organise"))
    return [first, [about, organise]] if first else []
