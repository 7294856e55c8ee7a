"""What the outbox posts for a league: its announcements, and the message of each table."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.league import news as n
from bot.league.commands import SIGN_UP_LASTS
from bot.league.scoring import BYE_POINTS, champions, passed_over, standings
from bot.league.season import (
    FEWEST_ENTRANTS,
    Aborted,
    Absence,
    DrawingRound,
    InRound,
    Season,
    TableNumber,
)
from bot.people.person import Person
from bot.posting.league import LeagueView
from bot.ui.league import league_lines as lines
from bot.ui.league.league_pages import aborted_buttons, league_ids, standings_picture
from bot.ui.league.table_lines import foot_line
from bot.ui.page import Button, Page, Style
from bot.ui.words import Words
from render.league_table import MOST_ROWS


def table_post(t: Words, season: Season, number: TableNumber) -> Page:
    players = lines.people(t, season, season.table(number).remaining)
    return Page(t("league-table-post", table=lines.table_name(t, season, number), people=players))


def thread_names(t: Words, season: Season, number: TableNumber) -> Sequence[str]:
    table, again = lines.table_name(t, season, number), bool(season.table(number).games)
    return t("league-thread", name=season.plan.title, table=table, replay=again), table


def invitation(t: Words, league: LeagueView, user_ids: Sequence[int]) -> Page:
    season, people = league.season, list(map(Person, user_ids))
    text = t.mentioning(user_ids)("league-invitation", people=people, name=lines.name_of(season))
    join = Button(t("button-join"), league_ids(league)("league_join"), Style.MAIN)
    return Page(text, [[join]], pings=user_ids)


def news_page(t: Words, league: LeagueView, news: n.News, *, pinging: bool = True) -> Page | None:
    season, name = league.season, lines.name_of(league.season)
    pings = _pinged(season, news) if pinging else []
    t, organiser = t.mentioning(pings), season.organiser
    do = league_ids(league)
    look = Button(t("button-league-standings"), do("league_standings"))
    next_season = Button(t("button-league-next"), do("league_next"), Style.MAIN)
    resume = [[next_season]] if season.plan.number > 1 else []  # once the seasons have stopped
    match news:
        case n.RoundEnded():
            ended = t("league-news-round-ended", name=name, round=news.round)
            told = [ended, *_leaders(t, season), *lines.wait_lines(t, league)]
            return Page("\n".join(told), [[look]])
        case n.ByeGiven():
            if not pings or not season.open or len(season.rounds) != news.round:
                return None
            person, points = season.person(pings[0]), lines.figure(t, BYE_POINTS)
            text = t("league-news-bye", person=person, name=name, round=news.round, points=points)
            return Page(text, [[look]], pings=pings)
        case n.EntrantsShutOut():
            people = lines.first_few(t, news.people, lines.MOST_NAMED)
            return Page(t("league-news-shut-out", people=people, count=len(news.people)))
        case n.SeasonEnded():
            best = champions(season)
            people = lines.people(t, season, best)
            ended = t("league-news-champions", name=name, people=people, count=len(best))
            early = [t("league-news-ended-early")] if news.early else []
            picture = standings_picture(t, season, standings(season)[:MOST_ROWS])
            why = [t("league-title-rule")] if passed_over(season) else []
            buttons = [look] if season.plan.repeats else [next_season, look]
            return Page("\n".join([ended, *early, *why]), [buttons], [picture])
        case n.LeagueCancelled():
            text = t("league-news-cancelled", name=name, by=news.by, begun=bool(season.rounds))
            return Page(text, resume)
        case n.StartCalledOff():
            text = t(
                "league-news-called-off",
                organiser=organiser,
                name=name,
                missed=news.missed,
                fewest=FEWEST_ENTRANTS,
            )
            return Page(text, pings=pings)
        case n.SignUpClosed():
            days, fewest = SIGN_UP_LASTS.days, FEWEST_ENTRANTS
            text = t("league-news-closed", name=name, lapsed=news.lapsed, days=days, fewest=fewest)
            return Page(text, resume)
        case n.RoundEndCalled():
            ends_at = season.stage.ends_at if isinstance(season.stage, InRound) else None
            if ends_at is None or len(season.rounds) != news.round:
                return None
            return Page(t("league-news-round-ending", by=news.by, at=league.clock.when(ends_at)))
        case n.TableAborted():
            aborted = season.table(news.number).stage
            if not (season.open and isinstance(aborted, Aborted)):
                return None
            text = t(
                "league-news-aborted",
                organiser=organiser,
                table=lines.table_link(t, league, news.number),
                at=league.clock.when(aborted.void_at),
            )
            return Page(text, [aborted_buttons(t, league, news.number)], pings=pings)
        case n.TableReplayed():
            table = lines.table_name(t, season, news.number)
            return Page(t("league-news-replayed", table=table, by=news.by))
        case n.TableVoided():
            table, by = lines.table_name(t, season, news.number), news.by
            return Page(t("league-news-voided", table=table, by=by or "", chosen=bool(by)))
        case n.LeftOut():
            return _left_out(t, league, news, pings)
        case n.PointsCorrected():
            told = [lines.correction_line(t, season, season.corrections[news.index])]
            if not season.open:  # the title may have changed hands
                told += lines.status_lines(t, league)
            return Page("\n".join(told))
        case n.EntrantRemoved():
            text = t("league-news-removed", name=name, person=news.person, by=news.by)
            return Page(text, pings=pings)
        case n.EntrantReadmitted():
            return Page(t("league-news-readmitted", name=name, person=news.person, by=news.by))
        case n.TablesStuck() | n.ThreadStuck():
            if not (why := list(lines.trouble_lines(t, league))):
                return None
            text = t("league-news-stuck", organiser=organiser, name=name)
            again = Button(t("button-league-retry"), do("league_retry"), Style.MAIN)
            return Page("\n".join([text, *why]), [[again]], pings=pings)
        case _:
            assert_never(news)


def _pinged(season: Season, news: n.News) -> list[int]:
    """Only somebody who has something to do about it, or who would wait for a table in vain."""
    match news:
        case n.TableAborted() | n.TablesStuck() | n.ThreadStuck() | n.StartCalledOff():
            user_id: int | None = season.organiser.id
        case n.LeftOut():
            user_id = news.player
        case n.ByeGiven():
            user_id = season.rounds[news.round - 1].bye
        case n.EntrantRemoved() if news.person.id in season.removed:
            user_id = news.person.id
        case _:
            user_id = None
    return [] if user_id is None or Person(user_id).forgotten else [user_id]


def _left_out(t: Words, league: LeagueView, news: n.LeftOut, pings: Sequence[int]) -> Page | None:
    season, entrant = league.season, league.season.entrant(news.player)
    if entrant is None or entrant.absence is not Absence.NEVER_MOVED or not season.more_to_seat:
        return None
    final = not season.rounds_left
    if final and isinstance(season.stage, DrawingRound):  # it is not waiting for them
        return None
    text = [t("league-news-left-out", person=entrant.person, final=final)]
    if (until := entrant.awaited_until) is not None and until > league.clock.time:
        text.append(t("league-rejoin-by", final=final, at=league.clock.when(until)))
    join = Button(t("button-league-return"), league_ids(league)("league_join"), Style.MAIN)
    foot = foot_line(t, league, news.round)
    return Page(f"{' '.join(text)}\n{foot}", [[join]], pings=pings)


def _leaders(t: Words, season: Season) -> Iterator[str]:
    ranks = standings(season)
    if best := [rank.player for rank in ranks if rank.points == ranks[0].points > 0]:
        people, points = lines.people(t, season, best), lines.figure(t, ranks[0].points)
        yield t("league-leaders", people=people, count=len(best), points=points)
