"""Before the game: seats, options, invitations and the start."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands.base import PersonCommand
from bot.session.context import Context
from bot.session.options import CLOCK_HOURS, PRESETS, Options, Pace, Teams
from bot.session.rights import seating_stamp
from bot.session.seat import Computer
from bot.session.stages import end, require_lobby, starting
from bot.session.state import Gathering, Lobby, LobbySeat, Stage
from bot.session.table_events import Cause, Invited, Kicked, Started
from engine import Level
from engine.internal import HOUSE_RULES, RULE_SETS

MOST_INVITED = 15

# What each option can be. A button's id has the name, and a value as `str` writes it.
OPTION_VALUES: Mapping[str, Sequence[str | int | bool]] = {
    "rules": list(RULE_SETS),
    "pace": list(Pace),
    "teams": list(Teams),
    "hints": (True, False),
    "clock_hours": CLOCK_HOURS,
    "several_seats": (False, True),
    **{rule.key: rule.values for rule in HOUSE_RULES},
}


class AlreadySeated(Refusal):
    pass


class CreatorOnly(Refusal):
    pass


@dataclass(frozen=True)
class LobbyCommand(PersonCommand):
    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return self.change(replace(require_lobby(stage), used_at=ctx.time), ctx)

    @abstractmethod
    def change(self, lobby: Lobby, ctx: Context) -> Stage: ...


@dataclass(frozen=True)
class CreatorCommand(LobbyCommand):
    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        _require_creator(require_lobby(stage), self.by)
        return super().change_stage(stage, ctx)


@dataclass(frozen=True)
class Join(LobbyCommand):
    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if self.by.id in lobby.kicked:
            raise Refusal("kicked-out", creator=lobby.creator)
        if lobby.seats_person(self.by.id) and not lobby.options.several_seats:
            raise AlreadySeated("seated-already", creator=lobby.creator)
        return _with_seat(lobby, self.by)


@dataclass(frozen=True)
class JoinAgain(CreatorCommand):
    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        options = replace(lobby.options, several_seats=True)
        return _with_seat(replace(lobby, options=options), self.by)


@dataclass(frozen=True)
class Leave(LobbyCommand):
    """Give up one seat."""

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        held = [n for n, s in enumerate(lobby.seats) if s.person and s.person.id == self.by.id]
        if not held:
            raise Refusal("no-seat-to-leave")
        return _without_seat(lobby, held[-1])


@dataclass(frozen=True)
class AddComputer(LobbyCommand):
    computers: int | None = None  # how many the button saw, so that a double press adds one

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not lobby.seats_person(self.by.id):
            raise Refusal("join-to-add-computer")
        if self.computers not in (None, sum(seat.person is None for seat in lobby.seats)):
            raise Refusal("computer-added-already")
        return _with_seat(lobby, Computer())


@dataclass(frozen=True)
class Invite(LobbyCommand):
    guests: tuple[Person, ...]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not lobby.seats_person(self.by.id):
            raise Refusal("join-to-invite")
        if self.by.id == lobby.creator.id:
            lobby = replace(lobby, kicked=lobby.kicked - {guest.id for guest in self.guests})
        known = lobby.kicked | {person.id for person in (*lobby.people, *lobby.invited)}
        new = tuple(guest for guest in self.guests if guest.id not in known)
        if not new:
            raise Refusal("invited-already")
        if len(lobby.invited) + len(new) > MOST_INVITED:
            raise Refusal("too-many-invited", most=MOST_INVITED)
        self.count_requests(ctx, len(new))
        ctx.emit(Invited(new, self.by))
        return replace(lobby, invited=lobby.invited + new)


@dataclass(frozen=True)
class SetOption(CreatorCommand):
    name: str
    value: str

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        options, seats = _with_option(lobby.options, self.name, self.value), len(lobby.seats)
        if self.name == "arms" and options.house["arms"] < seats:
            raise Refusal("too-few-arms", colours=seats)
        if not options.several_seats and sum(bool(s.person) for s in lobby.seats) > len(
            lobby.people
        ):
            raise Refusal("several-seats-taken")
        return replace(lobby, options=options)


@dataclass(frozen=True)
class SetPreset(CreatorCommand):
    name: str

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if self.name not in PRESETS:
            raise Refusal("no-such-option")
        return replace(lobby, options=lobby.options.changed(PRESETS[self.name]))


@dataclass(frozen=True)
class CheckSeat(CreatorCommand):
    """Refused unless the creator may change this seat, and all are as the button saw them."""

    index: int
    stamp: str

    def seat(self, lobby: Lobby, index: int) -> LobbySeat:
        if self.stamp != seating_stamp(lobby) or index >= len(lobby.seats):
            raise Refusal("seats-changed")
        return lobby.seats[index]

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        self.seat(lobby, self.index)
        return lobby


@dataclass(frozen=True)
class Kick(CheckSeat):
    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        person = self.seat(lobby, self.index).person
        lobby = _without_seat(lobby, self.index)
        if person is None or person.id == self.by.id or lobby.seats_person(person.id):
            return lobby
        ctx.emit(Kicked(person))
        invited = tuple(guest for guest in lobby.invited if guest.id != person.id)
        return replace(lobby, kicked=lobby.kicked | {person.id}, invited=invited)


@dataclass(frozen=True)
class SwapSeats(CheckSeat):
    other: int

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        seats = list(lobby.seats)
        for old, new in ((self.index, self.other), (self.other, self.index)):
            self.seat(lobby, new)
            seats[new] = replace(self.seat(lobby, old), chosen=lobby.colours[new])
        return replace(lobby, seats=tuple(seats))


@dataclass(frozen=True)
class SetLevel(CheckSeat):
    level: Level

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if self.seat(lobby, self.index).person is not None:
            raise Refusal("seat-is-a-persons")
        seats = list(lobby.seats)
        seats[self.index] = replace(seats[self.index], holder=Computer(self.level))
        return replace(lobby, seats=tuple(seats))


@dataclass(frozen=True)
class Start(CreatorCommand):
    def change(self, lobby: Lobby, ctx: Context) -> Stage:
        options, seats = lobby.options, len(lobby.seats)
        if seats < options.fewest_seats:
            raise Refusal("too-few-players", needed=options.fewest_seats, seats=seats)
        if seats > options.most_seats:
            raise Refusal("too-many-players", needed=options.most_seats, seats=seats)
        ctx.emit(Started())
        return starting(lobby)


@dataclass(frozen=True)
class CloseLobby(PersonCommand):
    moderator: bool

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        # A game that cannot be announced stays `Starting`, and can be closed too.
        lobby = stage if isinstance(stage, Gathering) else require_lobby(stage)
        if not self.moderator:
            _require_creator(lobby, self.by)
        return end(stage, Cause.ABORTED, ctx, self.by)


def _require_creator(lobby: Gathering, person: Person) -> None:
    if person.id != lobby.creator.id:
        raise CreatorOnly("creator-only", creator=lobby.creator)


def _with_seat(lobby: Lobby, holder: Person | Computer) -> Lobby:
    if len(lobby.seats) >= lobby.options.most_seats:
        raise Refusal("lobby-full", seats=lobby.options.most_seats)
    return replace(lobby, seats=(*lobby.seats, LobbySeat(holder)))


def _without_seat(lobby: Lobby, index: int) -> Lobby:
    return replace(lobby, seats=lobby.seats[:index] + lobby.seats[index + 1 :])


def _with_option(options: Options, name: str, text: str) -> Options:
    match name, next((each for each in OPTION_VALUES.get(name, ()) if str(each) == text), None):
        case "rules", str(rules):
            return replace(options, rules=rules)
        case "pace", Pace() as pace:
            return replace(options, pace=pace)
        case "teams", Teams() as teams:
            return replace(options, teams=teams)
        case "hints", bool(on):
            return replace(options, hints=on)
        case "clock_hours", int(hours):
            return replace(options, clock_hours=hours)
        case "several_seats", bool(on):
            return replace(options, several_seats=on)
        case house_rule, int(value):
            return options.changed({house_rule: value})
    raise Refusal("no-such-option")
