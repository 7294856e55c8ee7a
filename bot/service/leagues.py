"""Running a league's command in one transaction, with all that follows for its games.

A game never waits for its league: it only marks it as due, and the league comes for the result.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from bot.league.commands import LeagueCommand
from bot.league.game_results import game_over
from bot.league.progress import decide, new_league, next_due, next_season
from bot.league.reports import (
    Forget,
    GameOver,
    GiveUpLeague,
    TableOpened,
    TablePosted,
    ThreadChanged,
)
from bot.league.season import (
    AwaitingThread,
    Finished,
    InRound,
    Plan,
    PlayingOut,
    TableGame,
    TableNumber,
)
from bot.league.state import League
from bot.people.person import Person, people_in
from bot.posting.league import LeagueView, owed, steps, view_of
from bot.posting.owed import LEAGUE_TASKS, Owed, Task
from bot.posting.reports import AskForBoard
from bot.posting.standing_message import StandingMessage
from bot.refusal import Refusal
from bot.service.games import Damaged, Games, as_damage
from bot.service.runner import after_error
from bot.session.clock import Clock, Fault
from bot.session.commands import showing
from bot.session.commands.whole_table import PlayOut, WarnOfPlayOut
from bot.session.state import Ended, Place, Playing
from bot.session.table_view import EndedView, SessionView
from bot.store.formats import Unreadable
from bot.store.repositories import Repositories
from bot.store.time_repository import Work

LEAGUES_A_SERVER = 10

# Whether a table's thread has some fault, given the ids of its channel and itself. None is unknown.
ThreadTest: TypeAlias = Callable[[int, int], bool | None]

log = logging.getLogger(__name__)


class Leagues:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._transaction = games.uptime.transaction

    async def open(self, guild_id: int, channel_id: int, plan: Plan, by: Person) -> LeagueView:
        async with self._transaction() as store:
            return await self._add(store, new_league(guild_id, channel_id, plan, by, self._clock()))

    async def open_next_season(self, last: League, by: Person) -> LeagueView:
        """A season that never began is opened again, with its removals."""
        async with self._transaction() as store:
            played = await self._load(store, last.last_played)
            played = replace(played, season=replace(played.season, removed=last.season.removed))
            return await self._add(store, next_season(played, by, self._clock()))

    async def run(
        self,
        league_id: int,
        *commands: LeagueCommand,
        change_message: Callable[[StandingMessage], StandingMessage] | None = None,
        also: Callable[[Repositories], Awaitable[None]] | None = None,
    ) -> LeagueView:
        """All or nothing. `also` writes something else in the same transaction."""
        async with self._transaction() as store:
            if also is not None:
                await also(store)
            saved = await self._load(store, league_id)
            message = change_message(saved.message) if change_message else saved.message
            return await self._run(store, saved, commands, message)

    async def message_deleted(self, league_id: int, message_id: int) -> None:
        now = self._games.now()
        await self.run(
            league_id, change_message=lambda old: old.deleted(now) if old.id == message_id else old
        )

    async def load(self, league_id: int) -> LeagueView:
        return await self._load(self._games.database.read, league_id)

    async def of_game(self, view: SessionView) -> LeagueView | None:
        """A game's league, with the game's result in it. A damaged league holds up no board."""
        if (league_id := view.options.league) is None:
            return None
        stored, over = self._games.database.read.leagues, isinstance(view, EndedView)
        with suppress(Unreadable):
            league = await stored.load(league_id)
            if league and over and view.id in league.season.games_under_way():
                await self.tick(league_id)
                return await stored.load(league_id)
            return league
        return None

    async def latest_at(self, place: Place) -> LeagueView:
        """A table's thread goes by the channel that holds it."""
        channel_id = place.parent_id or place.channel_id
        league_id = await self._games.database.read.leagues.latest_in(channel_id)
        if league_id is None:
            raise Refusal("league-none-here")
        return await self.load(league_id)

    async def latest_season_of(self, league: League) -> LeagueView:
        leagues = self._games.database.read.leagues
        return await self.load(
            await leagues.latest_following(league.channel_id, league.last_played)
        )

    async def joined_by(self, user_id: int, guild_id: int | None = None) -> list[LeagueView]:
        """The open ones that they play in or organise, the latest first."""
        leagues = []
        for league_id in await self._games.database.read.leagues.open_naming(user_id, guild_id):
            with suppress(Refusal):  # a damaged one is left out
                season = (league := await self.load(league_id)).season
                if season.entrant(user_id) or season.organiser.id == user_id:
                    leagues.append(league)
        return leagues

    async def open_table(self, league_id: int, number: TableNumber, thread_id: int) -> None:
        """Begin a table's game in its thread. A second call does nothing."""
        async with self._transaction() as store:
            league = await self._load(store, league_id)
            season, table = league.season, league.season.table(number)
            if not season.open or table.stage != AwaitingThread(thread_id):
                return
            # This stands if somebody else's game got there first.
            command: LeagueCommand = TablePosted(number, None)
            if await store.games.open_in(thread_id) is None:
                game_id = await self._games.add_table(
                    store,
                    Place(league.guild_id, thread_id, league.channel_id),
                    [season.person(each) for each in table.remaining],
                    replace(season.plan.options, league=league.id),
                )
                command = TableOpened(number, TableGame(game_id, thread_id, table.remaining))
            await self._run(store, league, [command])

    async def refresh(self, league_id: int) -> None:
        """Post everything again: a fault may be mended, or the standings deleted unseen."""
        async with self._transaction() as store:
            league = await self._load(store, league_id)
            rows = [Owed(league.channel_id, Task.STANDINGS), *steps(league)]
            await store.outbox.add(league_id, rows, self._games.now())
            await store.outbox.retry(league_id, self._games.now(), LEAGUE_TASKS)
            await store.times.set_due(Work.LEAGUE, [league_id], self._games.now())

    async def try_posting(self, game_id: int) -> None:
        """Post a table's board anew, which finds out whether that can be done."""
        with suppress(Refusal):
            async with self._transaction() as store:
                await self._games.run_within(store, game_id, AskForBoard())
                await store.outbox.retry(game_id, self._games.now())

    async def check_threads(self, guild_id: int, fault: Fault, has_it: ThreadTest) -> None:
        """Try each table that seems to have got this fault, or lost it, ahead of its next move."""
        for league_id in await self._games.database.read.leagues.open_under(guild_id):
            with suppress(Refusal):
                league = await self.load(league_id)
                season, stuck = league.season, league.season.stuck_tables()
                for game_id, number in season.games_under_way().items():
                    seems = has_it(league.channel_id, season.table(number).games[-1].thread_id)
                    if seems not in (None, stuck.get(number) is fault):
                        await self.try_posting(game_id)

    async def refresh_all(self) -> None:
        for league_id in await self._games.database.read.leagues.all_open():
            with suppress(Refusal):
                await self.refresh(league_id)

    async def close_under(self, guild_id: int, place_id: int) -> None:
        """A server or a channel has gone, and its leagues with it."""
        for league_id in await self._games.database.read.leagues.open_under(guild_id, place_id):
            try:
                await self.run(league_id, GiveUpLeague())
            except Damaged:
                async with self._transaction() as store:
                    await store.leagues.set_aside(league_id)

    async def withdraw_everywhere(self, person: Person, mark: str) -> None:
        for league_id in await self._games.database.read.leagues.naming(person.id):
            with suppress(Damaged):
                await self.run(league_id, Forget(person, mark))

    async def tick(self, league_id: int) -> None:
        """Take in the games that have ended, and do whatever has fallen due."""
        try:
            await self.run(league_id)
        except Exception as error:
            await after_error(self._games, Work.LEAGUE, league_id, error)

    def _clock(self) -> Clock:
        now = self._games.now()
        return Clock(now, self._games.uptime.downtime(now))

    async def _add(self, store: Repositories, new: League) -> LeagueView:
        guild_id = new.guild_id
        (await store.servers.settings(guild_id)).require_allowed(new.channel_id)
        for earlier in await store.leagues.open_under(guild_id, new.channel_id):
            with suppress(Damaged):
                await self._load(store, earlier)
                raise Refusal("league-channel-busy")
            await store.leagues.set_aside(earlier)
        if len(await store.leagues.open_under(guild_id)) >= LEAGUES_A_SERVER:
            raise Refusal("league-server-full", most=LEAGUES_A_SERVER)
        league = await store.leagues.add(new)
        return await self._run(store, view_of(league, StandingMessage()), ())

    async def _load(self, store: Repositories, league_id: int) -> LeagueView:
        try:
            league = await store.leagues.load(league_id)
        except Unreadable as error:
            message = "League %d is damaged (%s): run `fasttrack doctor`"
            log.error(message, league_id, error, extra={"alert": "damage"})
            raise Damaged("league-damaged") from None
        if league is None:
            raise Refusal("league-lost")
        return league

    async def _run(
        self,
        store: Repositories,
        saved: LeagueView,
        given: Sequence[LeagueCommand],
        message: StandingMessage | None = None,
    ) -> LeagueView:
        now, message = self._games.now(), message or saved.message
        commands = [*await self._threads(store, saved), *await self._results(store, saved), *given]
        league = view_of(decide(saved, commands, now, self._games.uptime.downtime(now)), message)
        named = {person.id for command in given for person in people_in(command)}
        due_at = min(filter(None, (next_due(league), message.waits_until(now))), default=None)
        await store.leagues.save(league, due_at, named | league.named)
        if message != saved.message:
            await store.messages.save("league", league.id, message)
        await store.outbox.add(league.id, owed(saved, league, now), now)
        if league.season.stage != saved.season.stage:
            await self._hurry_games(store, league)
        season = league.season
        if saved.season.open and season.stage == Finished() and season.plan.repeats:
            try:
                await self._add(store, next_season(league, season.organiser, self._clock()))
            except Refusal:  # games are no longer allowed here
                plan = replace(season.plan, repeats=False)
                return await self._run(
                    store, replace(league, season=replace(season, plan=plan)), ()
                )
        return league

    async def _threads(self, store: Repositories, league: League) -> list[ThreadChanged]:
        """The tables that have stuck, or come free, since the league last looked."""
        under_way, stuck = league.season.games_under_way(), league.season.stuck_tables()
        parked = await store.leagues.parked_among(under_way)
        return [
            ThreadChanged(number, parked.get(game_id))
            for game_id, number in under_way.items()
            if parked.get(game_id) != stuck.get(number)
        ]

    async def _results(self, store: Repositories, league: League) -> list[GameOver]:
        """The results of the games that have ended since the league last looked."""
        under_way, results = league.season.games_under_way(), []
        for game_id in await store.leagues.closed_among(under_way):
            number = under_way[game_id]
            result = GameOver(number)
            with suppress(Refusal), as_damage(game_id):  # a damaged game counts as aborted
                saved = await store.games.load(game_id)
                if saved is not None and isinstance(ended := saved.session.stage, Ended):
                    log = await store.log.entries(game_id, ended.game.rules, 0, ended.number)
                    result = game_over(number, league.season.table(number).games[-1], ended, [*log])
            results.append(result)
        return results

    async def _hurry_games(self, store: Repositories, league: League) -> None:
        """Warn each game that the organiser is ending the round, or have it played out."""
        stage = league.season.stage
        for game_id in league.season.games_under_way():
            if isinstance(stage, InRound) and stage.ends_at is not None:
                with suppress(Damaged):
                    warning = WarnOfPlayOut(league.clock.when(stage.ends_at))
                    await self._games.run_within(store, game_id, warning)
            elif isinstance(stage, PlayingOut):
                await self._play_out(store, game_id)

    async def _play_out(self, store: Repositories, game_id: int) -> None:
        try:
            outcome, _ = await self._games.run_within(store, game_id, PlayOut())
            if outcome.session.open and not isinstance(outcome.session.stage, Playing):
                await self._games.run_within(store, game_id, showing.GiveUp())  # it never began
        except Damaged:
            await store.games.set_aside(game_id)
            await store.leagues.set_due_above(game_id, self._games.now())
