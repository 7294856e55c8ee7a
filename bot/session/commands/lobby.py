"""Before the game: seats, options, invitations and the start."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.people.marks import marks_of
from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands.base import PersonCommand
from bot.session.consequences import settle
from bot.session.context import Context
from bot.session.options import Options
from bot.session.rights import seating_stamp
from bot.session.seat import Computer
from bot.session.stages import end, require_lobby, starting
from bot.session.state import BeforeGame, Lobby, LobbySeat, Session, Stage, Starting
from bot.session.table_events import Cause, Invited, Kicked, RulesChanged
from engine.board import Colour
from engine.players.computer import Level
from engine.rules import Rules

MOST_INVITED = 15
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


@dataclass(frozen=True)
class Join(LobbyCommand):
    seats: int | None = None  # how many the button saw, so that a double press takes one

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if lobby.has_kicked(self.by.id):
            raise Refusal("kicked-out", creator=lobby.creator)
        if lobby.seats_person(self.by.id) and lobby.options.several_seats:
            _require_count(lobby, self.seats)
        elif lobby.seats_person(self.by.id):
            raise AlreadySeated("seated-already", creator=lobby.creator)
        if not lobby.seats and (last := ctx.profile(self.by.id).last_options):  # they open it
            with suppress(Refusal):  # choices that can no longer be made are not offered
                lobby = replace(lobby, last_time=Options().changed(last))
        return _with_seat(lobby, self.by)


class JoinAgain(CreatorCommand):
    """Take a second seat, and so let everybody."""

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if len(seats_of(lobby, self.by)) > 1:
            return lobby
        options = replace(lobby.options, several_seats=True)
        return _with_seat(replace(lobby, options=options), self.by)


@dataclass(frozen=True)
class Leave(LobbyCommand):
    """Give up one seat."""

    seats: int | None = None  # as for `Join`

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not (held := seats_of(lobby, self.by)):
            raise Refusal("no-seat-to-leave")
        _require_count(lobby, self.seats)
        return _without_seat(lobby, held[-1])


@dataclass(frozen=True)
class AddComputer(LobbyCommand):
    computers: int | None = None  # how many the button saw, so that a double press adds one

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not lobby.seats_person(self.by.id):
            raise Refusal("join-to-add-computer")
        if self.computers not in (None, sum(seat.person is None for seat in lobby.seats)):
            raise Refusal("computer-added-already")
        return _with_seat(lobby, Computer(lobby.options.level))


@dataclass(frozen=True)
class Invite(LobbyCommand):
    guests: tuple[Person, ...]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not lobby.seats_person(self.by.id):
            raise Refusal("join-to-invite")
        if self.by.id == lobby.creator.id:
            for guest in self.guests:
                marks = lobby.kicked_marks - marks_of(guest.id, lobby.kicked_marks)
                lobby = replace(lobby, kicked=lobby.kicked - {guest.id}, kicked_marks=marks)
        known = {person.id for person in (*lobby.people, *lobby.invited)}
        new = tuple(g for g in self.guests if g.id not in known and not lobby.has_kicked(g.id))
        if not new:
            raise Refusal("invited-already")
        if len(lobby.invited) + len(new) > MOST_INVITED:
            raise Refusal("too-many-invited", most=MOST_INVITED)
        self.count_requests(ctx, len(new))
        ctx.emit(Invited(new, self.by))
        return replace(lobby, invited=lobby.invited + new)


@dataclass(frozen=True)
class ChooseSeat(LobbyCommand):
    """Choose one's own team and colour. A colour that is not in that team is dropped."""

    which: int  # of the seats that they hold
    team: int | None
    colour: Colour | None

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        index, team = own_seat(lobby, self.by, self.which), self.team
        if team is not None and team not in open_teams(lobby, index):
            raise Refusal("team-taken")
        if self.colour is not None and self.colour not in open_colours(lobby, index):
            raise Refusal("colour-taken", colour=self.colour)
        colour = self.colour if self.colour in lobby.seating.of_team(team) else None
        seat = replace(lobby.seats[index], team=team, chosen=colour)
        if team is None:
            return _changing(lobby, index, seat)
        seats, staying = list(lobby.seats), staying_in(lobby, team, index)
        seats[index] = seat
        # Whoever makes room takes this seat's place in the order, so that nobody else moves.
        for other in set(_in_team(lobby, team)) - {index, *staying}:
            seats[index], seats[other] = replace(seats[other], chosen=None), seat
        mates = {each for each in staying if seats[each].person}
        if not mates <= set(_in_team(replace(lobby, seats=tuple(seats)), team)):
            for mate in mates:  # the form promised them, and the order alone would move them
                seats[mate] = replace(seats[mate], team=team)
        return replace(lobby, seats=tuple(seats))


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
    """Remove some seats and set some computers' levels, each by its place in the lobby."""

    stamp: str  # of the seats as the form showed them
    removed: tuple[int, ...] = ()
    levels: tuple[tuple[int, Level], ...] = ()

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        touched = [*self.removed, *dict(self.levels)]
        if touched and (self.stamp != seating_stamp(lobby) or max(touched) >= len(lobby.seats)):
            raise Refusal("seats-changed")
        for index, level in self.levels:
            if lobby.seats[index].person is not None:
                raise Refusal("seat-is-a-persons")
            lobby = _changing(lobby, index, replace(lobby.seats[index], holder=Computer(level)))
        for index in sorted(self.removed, reverse=True):
            lobby = self._kick(lobby, index, ctx)
        return super().change(lobby, ctx)

    def _kick(self, lobby: Lobby, index: int, ctx: Context) -> Lobby:
        person, lobby = lobby.seats[index].person, _without_seat(lobby, index)
        if person is None or person.id == self.by.id or lobby.seats_person(person.id):
            return lobby
        ctx.emit(Kicked(person))
        invited = tuple(guest for guest in lobby.invited if guest.id != person.id)
        return replace(lobby, kicked=lobby.kicked | {person.id}, invited=invited)


@dataclass(frozen=True)
class Start(CreatorCommand):
    tried: Rules | None = None

    def rules_at(self, lobby: BeforeGame) -> Rules:
        """The rules of the game that this would start."""
        return lobby.options.rules_for(len(lobby.seats))

    def change(self, lobby: Lobby, ctx: Context) -> Starting:
        options, seats = lobby.options, len(lobby.seats)
        if seats < options.fewest_seats:
            raise Refusal("too-few-players", needed=options.fewest_seats, seats=seats)
        if seats > options.most_seats:
            raise Refusal("too-many-players", needed=options.most_seats, seats=seats)
        if self.tried not in (None, self.rules_at(lobby)):
            raise NotTried("lobby-keeps-changing")
        if (profile := ctx.profile(self.by.id)).last_options != options.spelled():
            ctx.profiles[self.by.id] = replace(profile, last_options=options.spelled())
        return starting(lobby)


class PlayNow(Start):
    """Computers take the empty seats, and the game opens on its starting board."""

    def rules_at(self, lobby: BeforeGame) -> Rules:
        return lobby.options.rules_for(max(len(lobby.seats), lobby.options.usual_seats))

    def change(self, lobby: Lobby, ctx: Context) -> Starting:
        while len(lobby.seats) < lobby.options.usual_seats:
            lobby = _with_seat(lobby, Computer(lobby.options.level))
        return replace(
            super().change(require_lobby(settle(lobby, ctx)), ctx), awaits_first_press=True
        )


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
    return [n for n, seat in enumerate(lobby.seats) if seat.person and seat.person.id == person.id]


def own_seat(lobby: BeforeGame, person: Person, which: int) -> int:
    if not (held := seats_of(lobby, person)):
        raise Refusal("join-to-choose")
    if which >= len(held):
        raise Refusal("seats-changed")
    return held[which]


def open_teams(lobby: BeforeGame, index: int) -> list[int]:
    """The teams that the other seats' own choices have not filled."""
    chosen = [seat.team for n, seat in enumerate(lobby.seats) if n != index]
    return [
        team for team, size in enumerate(lobby.options.teams.sizes) if chosen.count(team) < size
    ]


def staying_in(lobby: BeforeGame, team: int, index: int) -> list[int]:
    """The seats that stay in a team if this one joins: first those that chose it, then people."""

    def claim_rank(each: int) -> tuple[bool, bool, bool]:
        seat = lobby.seats[each]
        return seat.team != team, seat.chosen != lobby.colours[each], seat.person is None

    others = (each for each in _in_team(lobby, team) if each != index)
    return sorted(others, key=claim_rank)[: lobby.options.teams.sizes[team] - 1]


def _in_team(lobby: BeforeGame, team: int) -> list[int]:
    return [n for n, colour in enumerate(lobby.colours) if colour in lobby.seating.of_team(team)]


def open_colours(lobby: BeforeGame, index: int) -> list[Colour]:
    """The colours that no other seat has chosen, by name or by filling their team."""
    seating, teams = lobby.seating, open_teams(lobby, index)
    chosen = {seat.chosen for n, seat in enumerate(lobby.seats) if n != index}
    return [
        colour
        for colour in seating.colours
        if colour not in chosen and (not seating.teams or seating.side_of(colour) in teams)
    ]


def _require_count(lobby: Lobby, seats: int | None) -> None:
    if seats not in (None, len(lobby.seats)):
        raise Refusal("seats-changed-since")


def _require_creator(lobby: BeforeGame, person: Person) -> None:
    if person.id != lobby.creator.id:
        raise CreatorOnly("creator-only", creator=lobby.creator)


def _with_seat(lobby: Lobby, holder: Person | Computer) -> Lobby:
    if len(lobby.seats) >= lobby.options.most_seats:
        raise Refusal("lobby-full", seats=lobby.options.most_seats)
    return replace(lobby, seats=(*lobby.seats, LobbySeat(holder)))


def _without_seat(lobby: Lobby, index: int) -> Lobby:
    return replace(lobby, seats=lobby.seats[:index] + lobby.seats[index + 1 :])


def _changing(lobby: Lobby, index: int, seat: LobbySeat) -> Lobby:
    return replace(lobby, seats=(*lobby.seats[:index], seat, *lobby.seats[index + 1 :]))


def _with_options(lobby: Lobby, options: Options) -> Lobby:
    seats, arms = lobby.seats, options.house.get("arms")
    if arms and arms < len(seats) and arms != lobby.options.house.get("arms"):
        raise Refusal("too-few-arms", colours=len(seats))
    if not options.several_seats and sum(bool(seat.person) for seat in seats) > len(lobby.people):
        raise Refusal("several-seats-taken")
    if options.teams is not lobby.options.teams:
        seats = tuple(replace(seat, team=None) for seat in seats)
    return replace(lobby, options=options, seats=seats)
