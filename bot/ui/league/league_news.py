"""What the outbox posts for a league: its announcements, and the message of each table."""

from collections.abc import Sequence
from typing import assert_never

from bot.league import news as n
from bot.league.scoring import champions, standings
from bot.league.season import (
    FEWEST_ENTRANTS,
    Aborted,
    InRound,
    Season,
    TableNumber,
)
from bot.posting.league import LeagueView
from bot.ui.league import league_lines as lines
from bot.ui.league.league_pages import aborted_buttons, standings_picture
from bot.ui.page import (
    Button,
    Page,
    Style,
    button_id,
)
from bot.ui.words import Words
from render.league_table import MOST_ROWS


def table_post(t: Words, season: Season, number: TableNumber) -> Page:
    players = lines.people(t, season, season.table(number).remaining)
    return Page(t("league-table-post", table=lines.table_name(t, season, number), people=players))


def thread_names(t: Words, season: Season, number: TableNumber) -> Sequence[str]:
    table, again = lines.table_name(t, season, number), bool(season.table(number).games)
    return t("league-thread", name=season.plan.name, table=table, replay=again), table


def news_page(t: Words, league: LeagueView, news: n.News) -> Page | None:
    season, name = league.season, lines.name_of(league.season)
    pings = _pinged(season, news)
    t, organiser = t.mentioning(pings), season.organiser
    look = [[Button(t("button-league-standings"), button_id(0, "league_standings", league.id))]]
    match news:
        case n.RoundEnded():
            ended = t("league-news-round-ended", name=name, round=news.round)
            return Page("\n".join([ended, _leaders(t, season)]), look)
        case n.SeasonEnded():
            best = champions(season)
            people = lines.people(t, season, best)
            ended = t("league-news-champions", name=name, people=people, count=len(best))
            early = [t("league-news-ended-early")] if news.early else []
            picture = standings_picture(t, season, standings(season)[:MOST_ROWS])
            return Page("\n".join([ended, *early]), look, [picture])
        case n.LeagueCancelled():
            return Page(t("league-news-cancelled", name=name, by=news.by))
        case n.StartCalledOff():
            return Page(t("league-news-called-off", name=name, fewest=FEWEST_ENTRANTS))
        case n.RoundEndCalled():
            stage = season.stage
            if (
                len(season.rounds) != news.round
                or not isinstance(stage, InRound)
                or not stage.ends_at
            ):
                return None
            return Page(
                t("league-news-round-ending", by=news.by, at=league.clock.when(stage.ends_at))
            )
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
            person = season.person(news.player)
            if person.forgotten or person.id in season.active or not season.more_to_seat:
                return None
            text = t("league-news-left-out", person=person, name=name)
            join = Button(
                t("button-league-return"), button_id(0, "league_join", league.id), Style.MAIN
            )
            return Page(text, [[join]], pings=pings)
        case n.PointsCorrected():
            told = [lines.correction_line(t, season, season.corrections[news.index])]
            return Page("\n".join([*told, *([] if season.open else lines.status_lines(t, league))]))
        case n.EntrantRemoved():
            return Page(t("league-news-removed", name=name, person=news.person, by=news.by))
        case n.EntrantReadmitted():
            return Page(t("league-news-readmitted", name=name, person=news.person, by=news.by))
        case n.TablesStuck():
            if league.fault is None:
                return None
            text = t("league-news-stuck", organiser=organiser, name=name)
            again = Button(
                t("button-league-retry"), button_id(0, "league_retry", league.id), Style.MAIN
            )
            why = t("league-stuck", fault=news.fault)
            return Page("\n".join([text, why]), [[again]], pings=pings)
        case _:
            assert_never(news)


def _pinged(season: Season, news: n.News) -> list[int]:
    """Only somebody who has something to do about it."""
    if isinstance(news, n.TableAborted | n.TablesStuck):
        return [] if season.organiser.forgotten else [season.organiser.id]
    return [news.player] if isinstance(news, n.LeftOut) else []


def _leaders(t: Words, season: Season) -> str:
    ranks = standings(season)
    best = [rank.player for rank in ranks if rank.points == ranks[0].points]
    people, points = lines.people(t, season, best), lines.figure(t, ranks[0].points)
    return t("league-leaders", people=people, count=len(best), points=points)
