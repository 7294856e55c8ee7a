"""A colour's seat in a game, and who holds it."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Self, TypeAlias

from bot.people.person import Person, accounts
from bot.people.profile import Away
from engine.board import Colour
from engine.players.computer import Level

STAND_IN_LEVEL = Level.HARD
TIMEOUTS_TO_AUTOPILOT = 2


class Agent(StrEnum):
    """Who really took an action. All but the first three are the computer, acting for a person."""

    PERSON = "person"
    BOT = "bot"  # a draw made for somebody, or a step with no choice in it
    COMPUTER = "computer"  # in a seat of its own
    AUTOPILOT = "autopilot"  # until they are back
    AWAY = "away"  # until their holiday ends
    TIMEOUT = "timeout"  # for one choice, whose clock ran out
    SKIP = "skip"  # for one turn, because the others asked
    OBVIOUS = "obvious"  # for a choice with one clearly best answer
    MINOR = "minor"  # for a choice that matters little
    PLAYED_OUT = "played-out"  # for all that was left when its league's round ended


class Autopilot(StrEnum):
    """How much the computer does for one player. Buttons carry these values."""

    OFF = "off"
    EASY_MOVES = "easy"  # a choice that has one clearly best answer, or that matters little
    EVERYTHING = "everything"


@dataclass(frozen=True)
class ComputerStandIn:
    """The computer, playing a seat that is still a person's."""

    person: Person
    reason: Agent


@dataclass(frozen=True)
class Computer:
    level: Level = Level.NORMAL
    resigned: Person | None = None  # who gave the seat up to it


Holder: TypeAlias = Person | ComputerStandIn | Computer


class AnySeat:
    """What a seat in a lobby and a seat in a game have in common."""

    holder: Holder

    @property
    def person(self) -> Person | None:
        """Whose seat it is, whoever is making its choices."""
        holder = self.holder
        if isinstance(holder, Person):
            return holder
        return holder.person if isinstance(holder, ComputerStandIn) else None

    @property
    def is_guests(self) -> bool:
        return self.person is not None and self.person.guest

    def held_by(self, user_id: int | None) -> bool:
        person = self.person
        return person is not None and person.id == user_id


@dataclass(frozen=True)
class Seat(AnySeat):
    colour: Colour
    holder: Holder
    away: Away | None = None  # copied from the person's profile by every command
    easy_moves: bool | None = None  # None until it is copied from the person's profile
    timeouts: int = 0  # in a row
    last_acted: int = 0  # the action number
    taken_over: bool = False  # its first player did not give it up themselves

    @property
    def stand_in(self) -> Agent | None:
        return self.holder.reason if isinstance(self.holder, ComputerStandIn) else None

    @property
    def resigned(self) -> Person | None:
        return self.holder.resigned if isinstance(self.holder, Computer) else None

    @property
    def absent(self) -> bool:
        return self.away is not None or self.stand_in is Agent.AUTOPILOT

    def with_stand_in(self, reason: Agent | None) -> "Seat":
        """A person's seat with the computer playing it for that reason, or for None given back."""
        person = self.person
        assert person is not None
        return replace(self, holder=person if reason is None else ComputerStandIn(person, reason))


@dataclass(frozen=True)
class Sitting:
    """From this action on, a colour was played by this person, or by a computer."""

    colour: Colour
    person: Person | None
    number: int
    at: datetime

    @property
    def user_id(self) -> int | None:
        return self.person.id if self.person else None


@dataclass(frozen=True, kw_only=True)
class WithSeats:
    """What can be told from the seats alone, by the state and by its views alike."""

    seats: tuple[Seat, ...]  # clockwise
    sittings: tuple[Sitting, ...] = ()  # in the order that they began
    resignations: tuple[Colour, ...] = ()  # by seats' first players, in order

    @property
    def people(self) -> list[Person]:
        return accounts(seat.person for seat in self.seats)

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour == colour)

    def colours_of(self, user_id: int | None) -> list[Colour]:
        """The colours that this account presses for, its guests' last."""
        held = [seat for seat in self.seats if seat.held_by(user_id)]
        return [seat.colour for seat in sorted(held, key=lambda seat: seat.is_guests)]

    @property
    def first_players(self) -> dict[Colour, Person]:
        """The people who began the game, to whom the seats' results belong."""
        return {
            each.colour: each.person for each in self.sittings[: len(self.seats)] if each.person
        }

    @property
    def counted_players(self) -> dict[Colour, Person]:
        """The first players who have figures of their own, as a guest has none."""
        return {colour: each for colour, each in self.first_players.items() if not each.guest}

    def sitter(self, colour: Colour, number: int) -> Person | None:
        """Whose the seat was when that action was taken. None if it was a computer's own."""
        for sitting in reversed(self.sittings):
            if sitting.colour == colour and sitting.number < number:
                return sitting.person
        return self.seat(colour).person

    def as_of(self, number: int) -> Self:
        """The table with each seat as it was held when that action was taken."""
        seats = []
        for seat in self.seats:
            then, now = self.sitter(seat.colour, number), seat.person
            same = (then and then.id) == (now and now.id)
            seats.append(seat if same else Seat(seat.colour, then or Computer()))
        return replace(self, seats=tuple(seats))

    def changed_hands(self, colour: Colour) -> bool:
        """Whether more than one player had the seat, so that its game is no one player's doing."""
        return len({each.user_id for each in self.sittings if each.colour == colour}) > 1
