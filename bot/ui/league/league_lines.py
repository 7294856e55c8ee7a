"""A league in words: where it has got to, its tables, its results and its rulings."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from babel.numbers import format_decimal

from bot.league.scoring import BYE_POINTS, champions, passed_over, scores, standings
from bot.league.season import (
    FEWEST_ENTRANTS,
    Aborted,
    Absence,
    BetweenRounds,
    Cancelled,
    Correction,
    Decided,
    DrawingRound,
    Finished,
    InRound,
    PlayingOut,
    Season,
    SignUp,
    TableNumber,
    UnderWay,
)
from bot.people.person import Person
from bot.posting.league import LeagueView
from bot.session.state import Place
from bot.ui.words import Words, link, plain

MOST_NAMED = 6  # in a sentence. A dead heat can be among any number.
MOST_LINKED = 2  # tables, in a sentence
MOST_LEAGUES = 3  # on a page that is about something else


def name_of(season: Season) -> str:
    return plain(season.plan.title)


def figure(t: Words, points: Fraction, pattern: str = "0.##") -> str:
    return format_decimal(float(points), pattern, locale=t.language.replace("-", "_"))


def people(t: Words, season: Season, user_ids: Sequence[int], most: int = MOST_NAMED) -> str:
    return first_few(t, [season.person(each) for each in user_ids], most)


def plan_line(t: Words, season: Season) -> str:
    plan, by = season.plan, season.organiser
    return t(
        "league-plan", rounds=plan.rounds, size=plan.table_size, final=plan.final, organiser=by
    )


def progress(t: Words, season: Season) -> str:
    """Where a season has got to, in a few words with no formatting, as the picture has them too."""
    number, rounds = len(season.rounds), season.plan.rounds
    match season.stage:
        case SignUp():
            return t("league-signing-up")
        case Cancelled():
            return t("league-is-cancelled")
        case Finished():
            return t("league-is-over")
        case DrawingRound() if not season.more_to_seat:
            return t("league-is-over")
        case BetweenRounds() | DrawingRound():
            return t("league-seating", round=number + 1, final=not season.rounds_left)
    if season.final:
        return t("league-in-final")
    tables = season.rounds[-1].tables
    done = sum(table.decided for table in tables)
    return t("league-in-round", round=number, rounds=rounds, done=done, tables=len(tables))


def status_lines(t: Words, league: LeagueView) -> Iterator[str]:
    season, stage = league.season, league.season.stage
    if best := champions(season):
        yield t("league-champions", people=people(t, season, best), count=len(best))
    else:
        yield f"**{progress(t, season)}**"
    if isinstance(stage, InRound) and stage.ends_at is not None:
        yield t("league-round-ends", at=league.clock.when(stage.ends_at))
    elif isinstance(stage, PlayingOut):
        yield t("league-playing-out")
    yield from wait_lines(t, league)
    yield from trouble_lines(t, league)


def wait_lines(t: Words, league: LeagueView) -> Iterator[str]:
    if isinstance(stage := league.season.stage, BetweenRounds):
        final = not league.season.rounds_left
        yield t("league-waiting", at=league.clock.when(stage.until), final=final)


def schedule_lines(t: Words, season: Season) -> Iterator[str]:
    if isinstance(season.stage, SignUp) and (at := season.stage.starts_at):
        yield t("league-starts", date=f"<t:{int(at.timestamp())}:F>", at=at)
    if season.plan.repeats and season.open:
        yield t("league-repeats", fewest=FEWEST_ENTRANTS)


def trouble_lines(t: Words, league: LeagueView) -> Iterator[str]:
    if league.fault and league.season.open:
        yield t("league-stuck", fault=league.fault)
    stuck = league.season.stuck_tables()
    for fault in dict.fromkeys(stuck.values()):
        tables = [table_link(t, league, n, short=True) for n in stuck if stuck[n] is fault]
        shown = first_few(t, tables, MOST_LINKED)
        yield t("league-thread-stuck", tables=shown, fault=fault, why=t(f"fault-{fault}"))


def table_name(t: Words, season: Season, number: TableNumber) -> str:
    final = season.is_final(number.round)
    return t("league-table", round=number.round, table=number.table, final=final)


def table_link(t: Words, league: LeagueView, number: TableNumber, *, short: bool = False) -> str:
    """A table's name, as a link to its thread once it has one."""
    season, table = league.season, league.season.table(number)
    name = table_name(t, season, number)
    if short and not season.is_final(number.round):
        name = t("league-table-short", table=number.table)
    if not table.games:
        return name
    return f"[{name}]({link(Place(league.guild_id, table.games[-1].thread_id))})"


def table_line(t: Words, league: LeagueView, number: TableNumber) -> str:
    season, table = league.season, league.season.table(number)
    name = table_link(t, league, number, short=True)
    if isinstance(table.stage, Decided):
        if table.stage.unplayed:
            return t("league-table-unplayed", table=name, people=people(t, season, table.players))
        result = result_words(t, season, table.stage, scored=not season.is_final(number.round))
        return t("league-table-decided", table=name, result=result, void=table.stage.void)
    players = people(t, season, table.remaining)
    if isinstance(table.stage, Aborted):
        return t("league-table-aborted", table=name, people=players)
    playing = isinstance(table.stage, UnderWay)
    return t("league-table-playing", table=name, people=players, open=playing)


def result_words(t: Words, season: Season, result: Decided, *, scored: bool) -> str:
    return ", ".join(
        t("league-scored", person=season.person(player), points=figure(t, own), scored=scored)
        for player, own in scores(result).items()
    )


def bye_line(t: Words, season: Season, user_id: int) -> str:
    return t("league-bye", person=season.person(user_id), points=figure(t, BYE_POINTS))


def correction_line(t: Words, season: Season, correction: Correction) -> str:
    return t(
        "league-correction",
        by=correction.by,
        person=season.person(correction.player),
        points=figure(t, Fraction(correction.hundredths, 100), "+0.##;−0.##"),
        reason=plain(correction.reason),
        explained=bool(correction.reason),
    )


def result_lines(t: Words, league: LeagueView) -> Iterator[str]:
    """The corrections, and then every round, the latest first."""
    season = league.season
    if season.corrections:
        yield t("league-corrections-heading")
        yield from (correction_line(t, season, each) for each in season.corrections)
    for index, each in reversed(list(enumerate(season.rounds, 1))):
        yield t("league-round-heading", round=index, final=each.final)
        for number, table in enumerate(each.tables, 1):
            yield table_line(t, league, TableNumber(index, number))
            for sub in table.substitutes:
                yield t("league-substitute", person=sub.person, player=season.person(sub.player))
        if each.bye is not None:
            yield bye_line(t, season, each.bye)


def own_lines(t: Words, league: LeagueView, user_id: int) -> Iterator[str]:
    """Where the reader stands, and where they play, or why they do not."""
    season = league.season
    entrant = season.entrant(user_id) if season.rounds else None
    if user_id in champions(season):
        yield t("league-own-title")
    elif entrant and season.has_results:
        rank = next(rank for rank in standings(season) if rank.player == user_id)
        yield t(
            "league-own-place",
            place=rank.place,
            count=len(season.entrants),
            points=figure(t, rank.points),
            final=season.final is not None,
        )
    if user_id in passed_over(season):
        yield t("league-title-rule")
    if not season.open:
        return
    if number := season.table_to_finish(user_id):
        yield t("league-own-table", table=table_link(t, league, number))
    if season.has_removed(user_id):
        yield t("league-you-were-removed")
    elif entrant and entrant.absence:
        never_moved = entrant.absence is Absence.NEVER_MOVED
        yield t("league-own-absence", never_moved=never_moved, may_return=season.more_to_seat)
    elif entrant and season.rounds[-1].bye == user_id:
        yield t("league-own-bye", points=figure(t, BYE_POINTS))
    elif entrant and user_id not in season.rounds[-1].players:
        yield t("league-own-no-table", final=season.final is not None)


def listed_leagues(t: Words, leagues: Sequence[LeagueView], user_id: int) -> list[str]:
    """A line for each of the first few. It scores them, so call it off the event loop."""
    lines = [_listed(t, each, user_id) for each in leagues[:MOST_LEAGUES]]
    if rest := len(leagues) - len(lines):
        lines.append(t("league-listed-more", count=rest))
    return lines


def title_lines(t: Words, names: Sequence[str]) -> Iterator[str]:
    if names:
        shown = first_few(t, list(map(plain, names)), MOST_LEAGUES)
        yield t("league-titles", count=len(names), names=shown)


def _listed(t: Words, league: LeagueView, user_id: int) -> str:
    season = league.season
    places = {rank.player: rank.place for rank in standings(season)}
    return t(
        "league-listed",
        name=name_of(season),
        link=link(league.place, league.message.id),
        progress=progress(t, season),
        place=places.get(user_id, 0) if season.has_results else 0,
        count=len(places),
    )


def first_few(t: Words, values: Sequence[Person | str], most: int) -> str:
    rest = len(values) - most
    return t.listed([*values[:most], t("league-others", count=rest)] if rest > 0 else values)
