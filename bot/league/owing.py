"""What a league owes to Discord: its rows for the outbox."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.league.news import LeftOut
from bot.league.season import MOST_ENTRANTS, Posted, Seating, TableNumber, Unposted
from bot.league.state import League

# A message that is deleted twice within this time stays away until it has something new to show.
DELETED_AGAIN = timedelta(minutes=1)


class LeagueTask(StrEnum):
    STANDINGS = "league_standings"  # bring the sign-up or the standings up to date
    NEWS = "league_news"  # announce one event
    SEAT = "league_seat"  # ask who is still in the server, and draw the next round
    TABLE = "league_table"  # post the message that a table's thread starts from
    THREAD = "league_thread"  # start that thread, and the game in it
    DELETE = "league_delete"  # standings that could not be edited, and have been posted anew


class Owed(NamedTuple):
    destination: int
    task: LeagueTask
    subject: int = 0  # the index of the news, or the round, table or message


def subject_of(number: TableNumber) -> int:
    return number.round * MOST_ENTRANTS + number.table


def table_of(subject: int) -> TableNumber:
    return TableNumber(*divmod(subject, MOST_ENTRANTS))


def owed(before: League, after: League) -> Iterator[Owed]:
    """What has newly become owed, in the order in which the channel should get it."""
    for index, news in enumerate(after.news[len(before.news) :], len(before.news)):
        destination = after.channel_id
        if isinstance(news, LeftOut):
            destination = after.season.table(news.number).games[-1].thread_id
        yield Owed(destination, LeagueTask.NEWS, index)
    known = set(steps(before))
    yield from (step for step in steps(after) if step not in known)
    if _shown(before) != _shown(after) or _to_post_again(before, after):
        yield Owed(after.channel_id, LeagueTask.STANDINGS)
    if before.message_id and after.message_id not in (None, before.message_id):
        yield Owed(after.channel_id, LeagueTask.DELETE, before.message_id)


def steps(league: League) -> Iterator[Owed]:
    """What the season is waiting for. The slow steps have destinations of their own."""
    season = league.season
    if isinstance(season.stage, Seating):
        yield Owed(league.guild_id, LeagueTask.SEAT, len(season.rounds) + 1)
    for number, table in season.latest_tables() if season.open else ():
        if isinstance(table.stage, Unposted):
            yield Owed(league.channel_id, LeagueTask.TABLE, subject_of(number))
        elif isinstance(table.stage, Posted):
            yield Owed(table.stage.message_id, LeagueTask.THREAD, subject_of(number))


def _shown(league: League) -> object:
    season = league.season
    for number, table in season.latest_tables():
        if isinstance(table.stage, Posted):  # which nobody can tell from the step before
            season = season.with_table(number, replace(table, stage=Unposted()))
    return season, league.fault


def _to_post_again(before: League, after: League) -> bool:
    earlier, deleted_at = before.deleted_at, after.deleted_at
    if deleted_at is None or before.message_id is None or after.message_id is not None:
        return False
    return after.season.open and (earlier is None or deleted_at - earlier > DELETED_AGAIN)
