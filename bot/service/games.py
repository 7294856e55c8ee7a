"""Running a command: load the session, decide, and save all that follows, in one transaction."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from bot.people.person import Person, people_in
from bot.people.profile import REQUESTS_COUNT_FOR, Profile
from bot.posting.reports import Report
from bot.posting.standing_message import StandingMessage
from bot.posting.table import Posts, TableInChannel, posts_after
from bot.refusal import Refusal
from bot.service.chat_watch import ChatWatch
from bot.service.limits import require_no_other_seat, require_room, require_room_for
from bot.service.stories import Stories
from bot.service.trials import Trials
from bot.service.uptime import Uptime
from bot.session.commands.base import Command, Tick
from bot.session.commands.lobby import Open
from bot.session.commands.next_game import JoinNextGame, lobby_between_games, rematch_lobby
from bot.session.commands.showing import SeenSinceBackup
from bot.session.context import World
from bot.session.decide import Outcome, as_of_now, decide, new_session
from bot.session.options import Options, ServerSettings
from bot.session.series import goes_on, series_after
from bot.session.solo import StepAside
from bot.session.stages import require_playing, starting
from bot.session.state import Ended, Lobby, LobbySeat, Place, Session, Starting
from bot.session.story import Story
from bot.session.table_events import Counted, GaveUp, SeatOffered, SessionEvent
from bot.session.table_view import GameView, PlayingView, SessionView, view_for
from bot.store.database import Database, UnusableDatabase
from bot.store.formats import SetAside, Unreadable, reading
from bot.store.game_repository import SavedGame
from bot.store.repositories import Repositories
from bot.store.time_repository import Work
from engine.players.advice import Advice, advise

log = logging.getLogger(__name__)


class Damaged(Refusal):
    """A game or a league that cannot be read. The operator has been told."""


@dataclass(frozen=True)
class LoadedGame(TableInChannel):
    server: ServerSettings
    due_at: datetime | None
    seen: SeenSinceBackup | None  # set from a restore until the game has been told of it

    @cached_property
    def current(self) -> Session:
        return as_of_now(self.session, self.world)

    @property
    def due(self) -> bool:
        overdue = self.due_at is not None and self.due_at <= self.world.now
        return overdue or self.seen is not None or self.may_have_lost_board

    def view(self, reader: int | None = None) -> SessionView:
        with as_damage(self.session.id), reading("a session"):
            return view_for(self.current, reader, self.message.id)


@dataclass(frozen=True)
class ChangedGame(LoadedGame):
    """A game as a command has left it, with what happened."""

    events: tuple[SessionEvent, ...]


@contextmanager
def as_damage(game_id: int) -> Iterator[None]:
    try:
        yield
    except SetAside:  # it has been dealt with, so the operator is not called again
        raise Damaged("game-set-aside", game=game_id) from None
    except Unreadable as error:
        message = "Game %d is damaged (%s): run `fasttrack doctor`"
        log.error(message, game_id, error, extra={"alert": "damage"})
        raise Damaged("game-damaged", game=game_id) from None


def new_seed() -> str:
    return secrets.token_hex(32)


class Games:
    def __init__(self, database: Database, now: Callable[[], datetime], pause: timedelta) -> None:
        self.database = database
        self.now = now
        self.pause = pause
        self.uptime = Uptime(database, now)
        self.chat = ChatWatch()
        self.trials = Trials()
        self._stories = Stories(database)
        self._unsaved: int | None = None  # the latest game that the database would not take
        self._requests: dict[int, tuple[datetime, ...]] = {}  # see `keep_requests`
        # What `run` has just saved, so that delivering it reads nothing back. Any other write
        # might bear on it, so it holds only while the count of commits is the one noted here.
        self._just_saved: dict[int, SavedGame] = {}
        self._commits = 0

    async def open(self) -> None:
        await self.database.open()
        await self.uptime.load()
        for channel_id, game_id in (await self.database.read.games.live_channels()).items():
            self.chat.watch(channel_id, game_id)

    async def run(
        self,
        game_id: int,
        change: Command | Report,
        *,
        channel_id: int | None = None,
        also: Callable[[Repositories], Awaitable[None]] | None = None,
    ) -> ChangedGame:
        """All or nothing. `also` writes something else in the same transaction."""
        try:
            async with self.uptime.transaction() as store:
                if also is not None:
                    await also(store)
                outcome, saved = await self.run_within(store, game_id, change, channel_id)
        except UnusableDatabase:
            self._unsaved = game_id
            raise
        if outcome.profiles or self.database.commits != self._commits + 1:
            self._just_saved.clear()
        self._just_saved[game_id], self._commits = saved, self.database.commits
        self._stories.follow(game_id, outcome.actions)
        self.chat.follow(saved.session, saved.message.id)
        return self._changed(outcome, saved)

    async def run_within(
        self,
        store: Repositories,
        game_id: int,
        change: Command | Report,
        channel_id: int | None = None,
    ) -> tuple[Outcome, SavedGame]:
        """Run a command as part of a transaction that is already open."""
        saved = await _read(store, game_id, people_in(change))
        before = self._loaded(saved, channel_id)
        message, command = (
            change.apply(before) if isinstance(change, Report) else (saved.message, change)
        )
        outcome = decide(saved.session, command, before.world)
        posts = await self._save(store, before, outcome, message)
        session = outcome.session
        if saved.session.open and isinstance(session.stage, Ended) and goes_on(session.stage):
            with suppress(Refusal):  # if games are no longer allowed here, this one still ends
                await self._add(store, session.place, *lobby_between_games(session, None), session)
        return outcome, saved._replace(
            session=session,
            message=posts.message,
            profiles={**saved.profiles, **outcome.profiles},
            due_at=posts.due_at,
        )

    def delivered(self, game_id: int) -> None:
        """All that followed from the latest command is done, so it need be kept no longer."""
        self._just_saved.pop(game_id, None)

    async def add_table(
        self, store: Repositories, place: Place, people: Sequence[Person], options: Options
    ) -> int:
        """Start a game with no lobby, and give its id."""
        table = starting(
            Lobby(creator=people[0], options=options, seats=tuple(map(LobbySeat, people)))
        )
        return (await self._add(store, place, table, Tick()))[0].session.id

    async def open_lobby(
        self,
        place: Place,
        creator: Person,
        options: Options,
        players: int | None = None,
        invited: Sequence[Person] = (),
    ) -> ChangedGame:
        lobby = Lobby(creator=creator, options=options, seats=(), players=players)
        async with self.uptime.transaction() as store:
            return self._changed(
                *await self._add(store, place, lobby, Open(creator, tuple(invited)))
            )

    async def play_again(self, game_id: int, by: Person, *, keep_playing: bool) -> ChangedGame:
        """Open the lobby that follows a table's latest game, or join it if it is open already."""
        async with self.uptime.transaction() as store:
            old = (await _read(store, game_id)).session
            channel_id = old.place.channel_id
            here = await store.games.open_in(channel_id) or await store.games.latest_in(channel_id)
            if here is not None and here > game_id:
                later = (await _read(store, here)).session
                old = later if later.table_id == old.table_id else old
            if old.open and old.id != game_id:
                joining = JoinNextGame(by, keep_playing)
                return self._changed(*await self.run_within(store, old.id, joining))
            if not isinstance(old.stage, Ended):
                raise Refusal("no-rematch")
            opening = lobby_between_games(old, by) if keep_playing else rematch_lobby(old.stage, by)
            return self._changed(*await self._add(store, old.place, *opening, after=old))

    async def try_saving(self) -> None:
        """Raises for as long as the database takes no writes."""
        if self._unsaved is not None:
            with suppress(Refusal):
                await self.run(self._unsaved, Tick())
            self._unsaved = None
        await self.uptime.store_beat()

    async def load(self, game_id: int, channel_id: int | None = None) -> LoadedGame:
        saved = self._just_saved.get(game_id) if self.database.commits == self._commits else None
        return self._loaded(saved or await _read(self.database.read, game_id), channel_id)

    async def view(self, game_id: int, reader: int | None = None) -> SessionView:
        return (await self.load(game_id)).view(reader)

    async def views(self, game_ids: Iterable[int], reader: int | None = None) -> list[SessionView]:
        """The views of these games, leaving out any that cannot be read."""
        views = []
        for game_id in game_ids:
            with suppress(Refusal):
                views.append(await self.view(game_id, reader))
        return views

    async def story(self, view: GameView, since: int = 0) -> Story:
        """What happened, from a little before this action number to where the view stands."""
        with as_damage(view.id), reading("the log"):
            return await self._stories.of(view, since)

    async def set_aside(self, game_id: int) -> None:
        async with self.uptime.transaction() as store:
            await store.games.set_aside(game_id)
            await store.leagues.set_due_above(game_id, self.now())

    async def advise(self, view: PlayingView) -> Advice:
        """The `hard` computer's choice for whoever's turn it is. It sees no more than they do."""
        table = require_playing((await self.load(view.id)).session.stage)
        if table.number != view.number:
            raise Refusal("not-offered")
        return await asyncio.to_thread(advise, table.game, table.game.turn)

    async def require_room_under(self, guild_id: int, channel_id: int, person: Person) -> None:
        """Refuse unless this person could open a game in a new thread of that channel."""
        await require_room(self.database.read, Place(guild_id, 0, channel_id), [person])

    async def save_profile(self, store: Repositories, user_id: int, profile: Profile) -> None:
        await store.profiles.save(user_id, profile)
        # Their games must take it in, even if the bot stops before it gets to them.
        await store.times.set_due(Work.GAME, await store.games.concerning(user_id), self.now())

    def keep_requests(self, user_id: int, profile: Profile) -> None:
        """Remember a person's pings for an hour, so that deleting their data renews no ration."""
        self._requests[user_id] = profile.requests or self._requests.get(user_id, ())

    def _world(self, profiles: dict[int, Profile], *, outage: bool = False) -> World:
        now = self.now()
        for user_id, requests in list(self._requests.items()):
            if not requests or abs(now - requests[-1]) >= REQUESTS_COUNT_FOR:
                del self._requests[user_id]
            elif not (profile := profiles.get(user_id, Profile())).requests:
                profiles = profiles | {user_id: replace(profile, requests=requests)}
        return World(
            now,
            self.uptime.downtime(now),
            self.pause,
            profiles,
            outage,
            self.uptime.listening_since,
        )

    def _loaded(self, saved: SavedGame, channel_id: int | None = None) -> LoadedGame:
        # Ids come from outside, so one that names another channel's game names none.
        if channel_id not in (None, saved.session.place.channel_id):
            raise Refusal("no-such-game")
        world = self._world(saved.profiles, outage=saved.outage)
        return LoadedGame(
            saved.session, saved.message, world, saved.server, saved.due_at, saved.seen
        )

    def _changed(self, outcome: Outcome, saved: SavedGame) -> ChangedGame:
        return ChangedGame(**vars(self._loaded(saved)), events=outcome.events)

    async def _add(
        self,
        store: Repositories,
        place: Place,
        stage: Lobby | Starting,
        first: Command,
        after: Session | None = None,
    ) -> tuple[Outcome, SavedGame]:
        """Add a table, and give it its first command."""
        if stage.options.policy.self_seated:  # a league has limits of its own
            await require_room(store, place, stage.people)
            if (here := await store.games.open_in(place.channel_id)) is not None:
                await self.run_within(store, here, StepAside())
        session = new_session(place, stage, new_seed(), self._world({}))
        session = await store.games.add(
            replace(session, series=series_after(after)) if after else session
        )
        await store.games.save(session, due_at=None)
        await store.games.index_people(session, _brought_along(session))
        return await self.run_within(store, session.id, first)

    async def _save(
        self, store: Repositories, table: TableInChannel, outcome: Outcome, message: StandingMessage
    ) -> Posts:
        before, posts = table.session, posts_after(table, outcome, message)
        session, events, now = outcome.session, outcome.events, outcome.session.clock.read_at
        newcomers = [p for p in session.players.values() if p.id not in before.players]
        await require_room_for(store, newcomers)
        if (league_id := session.stage.options.league) is not None:
            asked = [event.to for event in events if isinstance(event, SeatOffered)]
            for person in (*newcomers, *asked):
                await require_no_other_seat(store, league_id, session.id, person)
            if (before.open, before.clock.parked) != (session.open, session.clock.parked):
                await store.leagues.set_due_above(session.id, now)
        for user_id, profile in outcome.profiles.items():
            await self.save_profile(store, user_id, profile)
        await store.games.save(session, posts.due_at)
        if posts.message != table.message:
            await store.messages.save("game", session.id, posts.message)
        named = {person.id for event in events for person in people_in(event)}
        named -= session.players.keys()
        if named or _concerned(before) != _concerned(session):
            await store.games.index_people(session, named)
        if before.open and isinstance(ended := session.stage, Ended):
            sitters = (each.person.id for each in ended.sittings if each.person)
            await store.games.note_finished(session.id, sitters, now)
        if outcome.actions:
            with as_damage(session.id):
                await store.log.append(session.id, outcome.actions, now)
        for event in events:
            if isinstance(event, Counted):
                await store.standings.count(session.place.guild_id, session.id, event.results)
            elif isinstance(event, GaveUp):
                await store.outbox.drop_all(session.id)
        await store.outbox.add(session.id, posts.owed, now)
        return posts


async def _read(store: Repositories, game_id: int, others: Iterable[Person] = ()) -> SavedGame:
    with as_damage(game_id):
        saved = await store.games.load(game_id, (person.id for person in others))
    if saved is None:
        raise Refusal("game-lost")
    return saved


def _brought_along(session: Session) -> set[int]:
    """Whom a new table names from the game before it, so that deleting their data finds it."""
    stage, people = session.stage, [score.person for score in session.series.scores]
    if isinstance(stage, Lobby):
        people += [*stage.invited, *(seat.person for seat in stage.kept)]
    return {person.id for person in people if person}


def _concerned(session: Session) -> tuple[set[int], set[int]]:
    """Who plays, and who plays or has a notice: what `index_people` keeps."""
    return {*session.players}, {*session.players} | {notice.user_id for notice in session.notices}
