"""Before the game: seats, options, invitations and the start."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import reduce
from itertools import zip_longest

from bot.people.marks import marks_of
from bot.people.person import Person, accounts
from bot.people.saved_rules import clean_name
from bot.refusal import Refusal
from bot.session.commands.base import PersonCommand, StageCommand
from bot.session.commands.showing import ATTENTION_SPAN
from bot.session.context import Context
from bot.session.options import Options
from bot.session.rights import seating_stamp
from bot.session.seat import Computer
from bot.session.stages import end, require_lobby, start
from bot.session.state import BeforeGame, Lobby, LobbySeat, Session, Stage, Starting
from bot.session.table_events import Cause, Invited, Joined, Kicked, RulesChanged
from engine.players.computer import Level
from engine.rules import Rules

MOST_INVITED = 15
LONGEST_GUEST_NAME = 20
ONE_EDIT = timedelta(minutes=10)  # changes to the rules within this long make one ping


class AlreadySeated(Refusal):
    pass


class NotTried(Refusal):
    """The game that would start is not the one that passed its trial."""


class CreatorOnly(Refusal):
    pass


class LobbyCommand(PersonCommand):
    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return self.change(replace(require_lobby(stage), used_at=ctx.time), ctx)

    @abstractmethod
    def change(self, lobby: Lobby, ctx: Context) -> Stage: ...


class CreatorCommand(LobbyCommand):
    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        _require_creator(require_lobby(stage), self.by)
        return super().change_stage(stage, ctx)


class AddingCommand(LobbyCommand):
    """A command that brings in other players, which only somebody who is seated may give."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not require_lobby(stage).seats_person(self.by.id):
            raise Refusal("join-to-add")
        return super().change_stage(stage, ctx)


class Join(LobbyCommand):
    """Take a seat, or at a rematch those that were kept for them and their guests."""

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if lobby.has_kicked(self.by.id):
            raise Refusal("kicked-out", creator=lobby.creator)
        if seats_of(lobby, self.by) != guests_of(lobby, self.by):
            raise AlreadySeated("seated-already")
        if lobby.deals_at is not None:  # a computer may have been dealt the seat that they left
            lobby = _with_room(lobby)
        own = [seat for seat in lobby.kept if seat.held_by(self.by.id)]
        lobby = replace(lobby, kept=tuple(seat for seat in lobby.kept if seat not in own))
        for seat in own:
            lobby = with_seat(lobby, seat if seat.is_guests else replace(seat, holder=self.by))
        return lobby if own else with_seat(lobby, LobbySeat(self.by))

    def apply(self, session: Session, ctx: Context) -> Session:
        changed = super().apply(session, ctx)
        before, lobby = require_lobby(session.stage), require_lobby(changed.stage)
        unwatched = not lobby.options.pace.live or ctx.time - before.used_at > ATTENTION_SPAN
        ready = not lobby.awaited and len(lobby.seats) >= lobby.options.fewest_seats
        by_itself = lobby.players or lobby.all_in or lobby.deals_at is not None
        told = any(isinstance(notice.event, Joined) for notice in session.notices)
        if unwatched and ready and not (by_itself or told):
            ctx.emit(Joined(self.by))
        return changed


@dataclass(frozen=True)
class Open(LobbyCommand):
    """A new lobby's first command."""

    invited: tuple[Person, ...] = ()

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        lobby = Join(self.by).change(lobby, ctx)
        return Invite(self.by, self.invited).change(lobby, ctx) if self.invited else lobby


class Leave(LobbyCommand):
    """Give up one's seat with one's guests', or turn down an invitation."""

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if (left := lobby.without(self.by.id)) == lobby:
            raise Refusal("no-seat-to-leave")
        return left

    def apply(self, session: Session, ctx: Context) -> Session:
        lobby, series = require_lobby(session.stage), session.series
        if lobby.deals_at is not None:
            series = replace(series, sitting_out=tuple(accounts([*series.sitting_out, self.by])))
        return replace(super().apply(session, ctx), series=series)


@dataclass(frozen=True)
class SetGuests(AddingCommand):
    """Seat those who share this person's phone, in place of any who were seated before."""

    names: tuple[str, ...]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        names = list(map(clean_name, self.names))
        if any(len(name) > LONGEST_GUEST_NAME for name in names):
            raise Refusal("guest-name-length", most=LONGEST_GUEST_NAME)
        given = [name.casefold() for name in names if name]
        if len(set(given)) < len(given):  # the running score tells guests apart by name
            raise Refusal("guest-name-twice")
        # A name takes the seat that the one in its place had, and an empty name gives that up.
        seats: dict[int, LobbySeat] = dict(enumerate(lobby.seats))
        added = []
        for index, name in zip_longest(guests_of(lobby, self.by), names):
            guest = Person(self.by.id, name or "", guest=True)
            if index is not None and name:
                seats[index] = replace(seats[index], holder=guest)
            elif index is not None:
                del seats[index]
            elif name:
                added.append(LobbySeat(guest))
        return reduce(with_seat, added, replace(lobby, seats=tuple(seats.values())))


@dataclass(frozen=True)
class AddComputer(AddingCommand):
    computers: int | None = None  # how many the button saw, so that a double press adds one
    level: Level | None = None  # None for the lobby's own

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if self.computers not in (None, lobby.computers):
            raise Refusal("computer-added-already")
        return with_seat(lobby, LobbySeat(Computer(self.level or lobby.options.level)))


@dataclass(frozen=True)
class Invite(AddingCommand):
    people: tuple[Person, ...]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if self.by.id == lobby.creator.id:
            for person in self.people:
                marks = lobby.kicked_marks - marks_of(person.id, lobby.kicked_marks)
                lobby = replace(lobby, kicked=lobby.kicked - {person.id}, kicked_marks=marks)
        known = {person.id for person in (*lobby.people, *lobby.invited)}
        new = tuple(p for p in self.people if p.id not in known and not lobby.has_kicked(p.id))
        if not new:
            raise Refusal("invited-already")
        if len(lobby.invited) + len(new) > MOST_INVITED:
            raise Refusal("too-many-invited", most=MOST_INVITED)
        ctx.count_requests(self.by.id, len(new))
        ctx.emit(Invited(new, self.by))
        return replace(lobby, invited=lobby.invited + new)


@dataclass(frozen=True)
class SetOptions(CreatorCommand):
    """Whoever is seated is told if the rules have changed."""

    chosen: Mapping[str, object]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        return _with_options(lobby, lobby.options.changed(self.chosen))

    def apply(self, session: Session, ctx: Context) -> Session:
        changed = super().apply(session, ctx)
        old, new = session.stage.options, changed.stage.options
        lately = {
            notice.user_id
            for notice in session.notices
            if isinstance(notice.event, RulesChanged) and ctx.time - notice.since < ONE_EDIT
        }
        if (old.rules, old.house) != (new.rules, new.house):
            people = require_lobby(changed.stage).people
            ctx.emit(RulesChanged(self.by, tuple(p for p in people if p.id not in lately)))
        return changed


@dataclass(frozen=True)
class ArrangeSeats(SetOptions):
    """Also remove some seats, each by its place in the lobby. A person's guests go with them."""

    stamp: str  # of the seats as the form showed them
    removed: tuple[int, ...] = ()

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        seats, removed = lobby.seats, self.removed
        if removed and (self.stamp != seating_stamp(lobby) or max(removed) >= len(seats)):
            raise Refusal("seats-changed")
        lobby = replace(lobby, seats=tuple(s for n, s in enumerate(seats) if n not in removed))
        for person in accounts(seats[index].person for index in removed):
            if not person.guest and person.id != self.by.id:
                ctx.emit(Kicked(person))
                lobby = replace(lobby.without(person.id), kicked=lobby.kicked | {person.id})
        return super().change(lobby, ctx)


@dataclass(frozen=True)
class Start(CreatorCommand):
    tried: Rules | None = None

    def rules_at(self, lobby: BeforeGame) -> Rules:
        """The rules of the game that this would start."""
        return lobby.rules

    def change(self, lobby: Lobby, ctx: Context) -> Starting:
        options, seats = lobby.options, len(lobby.seats)
        if seats < options.fewest_seats:
            raise Refusal("too-few-players", needed=options.fewest_seats, seats=seats)
        if seats > options.most_seats:
            raise Refusal("too-many-players", needed=options.most_seats, seats=seats)
        if self.tried not in (None, self.rules_at(lobby)):
            raise NotTried("lobby-keeps-changing")
        return start(lobby, ctx)


class PlayNow(Start):
    """Computers take the empty seats, and the game opens on its starting board."""

    def rules_at(self, lobby: BeforeGame) -> Rules:
        return lobby.options.rules_for(max(len(lobby.seats), lobby.seats_to_fill))

    def change(self, lobby: Lobby, ctx: Context) -> Starting:
        lobby = with_computers(lobby, lobby.seats_to_fill)
        return replace(super().change(lobby, ctx), awaits_first_press=True)


@dataclass(frozen=True)
class Tried(StageCommand):
    """A lobby with changed rules has all its players, and those rules have had their trial."""

    rules: Rules
    finishes: bool

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not (isinstance(stage, Lobby) and stage.all_in and stage.rules == self.rules):
            return stage
        if not self.finishes:  # so it waits for its creator, like any other
            return replace(stage, players=None, rematch=False, used_at=ctx.time)
        return start(stage, ctx)


@dataclass(frozen=True)
class CloseLobby(PersonCommand):
    moderator: bool

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        # A game that cannot be announced stays `Starting`, and can be closed too.
        lobby = stage if isinstance(stage, BeforeGame) else require_lobby(stage)
        if not self.moderator:
            _require_creator(lobby, self.by)
        return end(stage, Cause.ABORTED, ctx, self.by)


def seats_of(lobby: BeforeGame, person: Person) -> list[int]:
    return [n for n, seat in enumerate(lobby.seats) if seat.held_by(person.id)]


def guests_of(lobby: BeforeGame, owner: Person) -> list[int]:
    return [n for n in seats_of(lobby, owner) if lobby.seats[n].is_guests]


def _require_creator(lobby: BeforeGame, person: Person) -> None:
    if person.id != lobby.creator.id:
        raise CreatorOnly("creator-only", creator=lobby.creator)


def with_seat(lobby: Lobby, seat: LobbySeat) -> Lobby:
    if lobby.full:
        raise Refusal("lobby-full", seats=lobby.options.most_seats)
    return replace(lobby, seats=(*lobby.seats, seat))


def with_computers(lobby: Lobby, seats: int) -> Lobby:
    """The lobby with at least this many seats."""
    computers = [LobbySeat(Computer(lobby.options.level))] * (seats - len(lobby.seats))
    return reduce(with_seat, computers, lobby)


def _with_room(lobby: Lobby) -> Lobby:
    """If it is full, its last computer gives way."""
    computers = [n for n, seat in enumerate(lobby.seats) if not seat.person]
    if not (computers and lobby.full):
        return lobby
    return replace(lobby, seats=lobby.seats[: computers[-1]] + lobby.seats[computers[-1] + 1 :])


def _with_options(lobby: Lobby, options: Options) -> Lobby:
    seats, arms = lobby.seats, options.house.get("arms")
    if arms and arms < len(seats) and arms != lobby.options.house.get("arms"):
        raise Refusal("too-few-arms", colours=len(seats))
    kept = lobby.kept
    if options.teams is not lobby.options.teams:
        seats, kept = (tuple(replace(seat, team=None) for seat in each) for each in (seats, kept))
    if options.level is not lobby.options.level:
        computer = Computer(options.level)
        seats = tuple(seat if seat.person else replace(seat, holder=computer) for seat in seats)
    deals_at = lobby.deals_at if options.keep_playing and not options.pace.live else None
    return replace(lobby, options=options, seats=seats, kept=kept, deals_at=deals_at)
