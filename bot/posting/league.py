"""What a league's channel should hold: its standings, its news, and a thread for each table."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from datetime import datetime

from bot.league.news import LeftOut
from bot.league.season import MOST_ENTRANTS, AwaitingThread, DrawingRound, TableNumber, Unposted
from bot.league.state import League
from bot.posting.owed import Owed, Task
from bot.posting.standing_message import StandingMessage


@dataclass(frozen=True, kw_only=True)
class LeagueView(League):
    """A league has no secrets, so its pages are given all of it."""

    message: StandingMessage  # the sign-up, which becomes the standings


def view_of(league: League, message: StandingMessage) -> LeagueView:
    return LeagueView(**{f.name: getattr(league, f.name) for f in fields(League)}, message=message)


def subject_of(number: TableNumber) -> int:
    return number.round * MOST_ENTRANTS + number.table


def table_of(subject: int) -> TableNumber:
    return TableNumber(*divmod(subject, MOST_ENTRANTS))


def owed(before: LeagueView, after: LeagueView, now: datetime) -> Iterator[Owed]:
    """What has newly become owed, in the order in which the channel should get it."""
    for index, news in enumerate(after.news[len(before.news) :], len(before.news)):
        destination = after.channel_id
        if isinstance(news, LeftOut):
            destination = after.season.table(news.number).games[-1].thread_id
        yield Owed(destination, Task.NEWS, index)
    known = set(steps(before))
    yield from (step for step in steps(after) if step not in known)
    old, new = before.message, after.message
    missing = after.season.open and new.id is None and not new.withheld(now)
    if missing or _shown(before) != _shown(after):
        yield Owed(after.channel_id, Task.STANDINGS)
    if after.season.to_invite and old.id is None and new.id is not None:  # below the sign-up
        yield Owed(after.channel_id, Task.INVITE)
    if old.id and new.id not in (None, old.id):
        yield Owed(after.channel_id, Task.DELETE_STANDINGS, old.id)


def steps(league: League) -> Iterator[Owed]:
    """What the season is waiting for. The slow steps have destinations of their own."""
    season = league.season
    if isinstance(season.stage, DrawingRound):
        yield Owed(league.guild_id, Task.SEAT, len(season.rounds) + 1)
    for number, table in season.latest_tables() if season.open else ():
        if isinstance(table.stage, Unposted):
            yield Owed(league.channel_id, Task.TABLE, subject_of(number))
        elif isinstance(table.stage, AwaitingThread):
            yield Owed(table.stage.thread_id, Task.THREAD, subject_of(number))


def _shown(league: League) -> object:
    season = league.season
    for number, table in season.latest_tables():
        if isinstance(table.stage, AwaitingThread):  # which nobody can tell from the step before
            season = season.with_table(number, replace(table, stage=Unposted()))
    return replace(season, to_invite=()), league.fault
