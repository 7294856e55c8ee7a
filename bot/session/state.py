"""All that is saved about one game, apart from its log."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator

from bot.session.base import Person, Refusal, Stored
from bot.session.board import Board, Reason
from bot.session.options import Options, Pace
from bot.session.profile import Away, Profile
from engine import Chance, Colour, Game, Level
from engine.internal import (
    Ending,
    Phase,
    Proof,
    dump_named_rules,
    dump_state,
    load_named_rules,
    load_state,
    seed_hash,
)

STOP_ALLOWANCE = timedelta(days=30)  # how long one person may stop one game's clock, in all
_NOTES_KEPT = 8


def dump_game(game: Game) -> dict[str, Any]:
    return dump_named_rules(game.rules) | dump_state(game)


def load_game(data: dict[str, Any]) -> Game:
    return load_state(load_named_rules(data), data)


class Stage(StrEnum):
    LOBBY = "lobby"
    STARTING = "starting"  # until the announcement, whose id is the salt, is delivered
    PLAYING = "playing"
    ENDED = "ended"


class Agent(StrEnum):
    """Who really took an action in the log."""

    PERSON = "person"
    BOT = "bot"  # a draw made for somebody, or a step with no choice in it
    COMPUTER = "computer"
    AUTOPILOT = "autopilot"  # the computer, for a person on autopilot or away
    TIMEOUT = "timeout"  # the computer, for one choice whose clock ran out
    OBVIOUS = "obvious"  # the computer, for a choice with one clearly best answer
    SKIP = "skip"  # the computer, for one turn at live pace, because the others asked


class Entry(NamedTuple):
    """One line of the log. Now and then it has the game before it, so replays can start there."""

    number: int
    action: str
    agent: Agent
    at: datetime
    checkpoint: Game | None = None


class Seat(Stored):
    person: Person | None = None  # None for a computer
    level: Level = Level.NORMAL
    resigned: Person | None = None  # who gave it up to the computer
    taken_over: bool = False  # its first player did not give it up themselves
    autopilot: bool = False
    obvious: bool = False  # the computer makes their choices that have one clearly best answer
    cover: Agent | None = None  # the computer is standing in just now
    timeouts: int = 0  # in a row
    last_acted: int = 0  # the action number

    def held_by(self, user_id: int) -> bool:
        return self.person is not None and self.person.id == user_id


class Sitting(Stored):
    """From this action on, a colour was played by this person, or by a computer."""

    colour: Colour
    user_id: int | None
    number: int
    at: datetime


class Offer(Stored):
    colour: Colour
    to: Person
    by: int
    lapses_at: datetime


class Motion(StrEnum):
    """What takes every player's agreement."""

    ABORT = "abort"
    SPEED_UP = "speed up"


class Vote(Stored):
    voters: list[int]
    lapses_at: datetime


class Happening(StrEnum):
    RESIGNED = "resigned"
    SUBSTITUTED = "substituted"
    REPLACED = "replaced"
    TIMED_OUT_TWICE = "timed out twice"
    WENT_IDLE = "went idle"
    CHOSE_DAYS = "chose days"
    SPED_UP = "sped up"
    CHOSE_LIVE = "chose live"
    TIP_OPTION = "tip: option"
    TIP_STAR_LOCK = "tip: star lock"
    TIP_FORCED_BACK = "tip: forced back"
    TIP_OWN_CAPTURE = "tip: own capture"


class Note(Stored):
    """Something that players should hear of, and that is not an action of the game."""

    number: int
    colour: Colour
    happening: Happening


class Wait(Stored):
    """One decision that people are being waited for."""

    key: str
    used: timedelta = timedelta()  # of the turn clock
    pushed: timedelta = timedelta()  # how far quiet hours are putting the deadline off
    granted: timedelta = timedelta()  # what they were putting it off by when the clock stopped
    idle: timedelta = timedelta()  # at live pace
    downtime: timedelta = timedelta()
    called: set[int] = Field(default_factory=set)
    reminders: dict[int, int] = Field(default_factory=dict)  # how many each person has had
    nudged: bool = False
    skippable: bool = False
    overdue: bool = False  # a week has gone, in a game with no clock

    def keep_time_left(self) -> None:
        """The clock is stopping, and must go on with all the time that the board had promised."""
        self.granted, self.pushed = self.granted + self.pushed, timedelta()


class Ledger(Stored):
    """Time as the game has counted it, up to `at`. The bot's downtime is never in it."""

    at: datetime
    downtime: timedelta  # the bot's own total, when `at` was written
    running: bool = False  # whether the turn clock has run since `at`
    stoppers: set[int] = Field(default_factory=set)  # who has been stopping it since `at`
    stopped: dict[int, timedelta] = Field(default_factory=dict)
    unused: timedelta | None = None  # since a lobby was touched, or everybody went absent
    warned: bool = False


class Session(Stored):
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # the channel that holds the thread
    creator: int
    seed: str = Field(repr=False)
    salt: str = ""
    stage: Stage = Stage.LOBBY
    options: Options
    seats: list[Seat]  # clockwise
    sittings: list[Sitting] = Field(default_factory=list)
    invited: list[int] = Field(default_factory=list)
    kicked: list[int] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    offered_to: list[int] = Field(default_factory=list)

    snapshot: Annotated[Game, PlainValidator(load_game), PlainSerializer(dump_game)] | None = None
    number: int = 0  # how many actions the log holds
    picked: str = ""  # how far a choice that is asked in steps has got
    page: int = 0
    close_choice: int = -1  # the action number of the last choice found not to be obvious
    notes: list[Note] = Field(default_factory=list)
    live_from: int = 0  # the action number at which live pace was last chosen
    paused_by: int | None = None
    votes: dict[Motion, Vote] = Field(default_factory=dict)
    rated: bool = False
    resignations: list[Colour] = Field(default_factory=list)  # of seats' first players, in order
    rematch_votes: list[int] = Field(default_factory=list)
    rematch_asked_at: datetime | None = None
    ended: Ending | None = None
    claimed_by: Colour | None = None

    wait: Wait | None = None
    earlier_wait: Wait | None = None  # the one that a take-back returns to
    present: int | None = None  # who has just acted, and so needs no ping
    ledger: Ledger
    board: Board = Field(default_factory=Board)

    # Kept elsewhere in the database, and put here by the store and the host.
    id: int = Field(default=0, exclude=True)
    profiles: dict[int, Profile] = Field(default_factory=dict, exclude=True)
    saved_profiles: dict[int, Profile] = Field(default_factory=dict, exclude=True)
    new_entries: list[Entry] = Field(default_factory=list, exclude=True)

    @property
    def now(self) -> datetime:
        return self.ledger.at

    @property
    def game(self) -> Game:
        if self.snapshot is None:
            never = self.stage is Stage.ENDED
            raise Refusal("This lobby has closed." if never else "This game has not started yet.")
        return self.snapshot

    @property
    def chance(self) -> Chance:
        return Chance(bytes.fromhex(self.seed), self.salt)

    @property
    def proof(self) -> Proof:
        """The seed is in it only once the game has ended."""
        return Proof(seed_hash(self.seed), self.salt, self.seed if self.ended else None)

    @property
    def named(self) -> set[int]:
        """Everybody whose id this session holds."""
        seated = (sitting.user_id for sitting in self.sittings if sitting.user_id is not None)
        offering = (offer.by for offer in self.offers)
        guests = (*self.invited, *self.kicked, *self.offered_to)
        return {self.creator, *self.people, *seated, *offering, *guests}

    @property
    def live(self) -> bool:
        return self.options.pace is Pace.LIVE

    @property
    def by_colour(self) -> dict[Colour, Seat]:
        return dict(zip(self.options.colours_for(len(self.seats)), self.seats, strict=True))

    @property
    def people(self) -> list[int]:
        return list(dict.fromkeys(seat.person.id for seat in self.seats if seat.person))

    @property
    def dormant(self) -> bool:
        """Everybody is away or on autopilot, so the game waits rather than play itself out."""
        here = (s.person and not s.autopilot and self.away(s) is None for s in self.seats)
        return self.stage is Stage.PLAYING and not any(here)

    @property
    def attending(self) -> list[int]:
        """The people who are neither away nor on autopilot."""
        here = (s.person for s in self.seats if not s.autopilot and self.away(s) is None)
        return list(dict.fromkeys(person.id for person in here if person))

    @property
    def halted(self) -> bool:
        return self.paused_by is not None or self.dormant

    @property
    def weighing(self) -> bool:
        """The computer has yet to say whether a person's choice is too obvious to ask them."""
        game = self.game
        seat = self.by_colour[game.turn]
        wanted = seat.obvious and not self.stand_in(seat) and self.close_choice != self.number
        choosing = game.phase is Phase.PLAY or len(game.choices(game.turn)) > 1
        return wanted and game.contest is None and choosing

    @property
    def awaited(self) -> dict[Colour, Person]:
        """The people whom the game waits for, rather than for a computer."""
        if self.stage is not Stage.PLAYING or self.halted or self.weighing:
            return {}
        seats = {colour: self.by_colour[colour] for colour in self.game.waiting_for}
        return {c: s.person for c, s in seats.items() if s.person and not self.stand_in(s)}

    @property
    def overdue(self) -> dict[Colour, Person]:
        """Those who have kept a game with no clock waiting for so long that they have timed out."""
        return self.awaited if self.wait is not None and self.wait.overdue else {}

    def waits_for(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.awaited.values())

    def colours_of(self, user_id: int) -> list[Colour]:
        return [colour for colour, seat in self.by_colour.items() if seat.held_by(user_id)]

    def away(self, seat: Seat) -> Away | None:
        return self.profiles[seat.person.id].away_at(self.now) if seat.person else None

    def allowance(self, user_id: int) -> timedelta:
        return STOP_ALLOWANCE - self.ledger.stopped.get(user_id, timedelta())

    def stand_in(self, seat: Seat) -> Agent | None:
        """Why the computer is making this seat's choices, if it is."""
        if seat.person is None:
            return Agent.COMPUTER
        away = self.away(seat)
        gone = away and (away.computer_plays or self.allowance(seat.person.id) <= timedelta())
        return seat.cover or (Agent.AUTOPILOT if seat.autopilot or gone else None)

    def require_playing(self) -> Game:
        if self.stage is Stage.ENDED:
            raise Refusal("This game is over. Start another with `/fasttrack new`.")
        return self.game

    def require_player(self, person: Person) -> list[Colour]:
        """The person's colours, in a game that is under way."""
        self.require_playing()
        if colours := self.colours_of(person.id):
            return colours
        raise Refusal("You are not playing in this game, but you are welcome to watch.")

    def welcome(self, person: Person) -> None:
        """A player has shown up: they need no ping, and nobody has cause to offer their seats."""
        own = self.colours_of(person.id)
        self.present = person.id
        self.offers = [o for o in self.offers if o.colour not in own or o.by == person.id]
        for colour in own:
            seat = self.by_colour[colour]
            seat.person, seat.cover, seat.timeouts = person, None, 0

    def concede(self, colour: Colour) -> None:
        """Count a seat as resigned, if its first player still holds it."""
        if [sitting.colour for sitting in self.sittings].count(colour) == 1:
            self.resignations.append(colour)

    def first_days_game(self, user_id: int) -> bool:
        """True once for each person, when they should be offered quiet hours."""
        profile = self.profiles[user_id]
        if self.live or user_id not in self.people or profile.offered_quiet or profile.quiet:
            return False
        profile.offered_quiet = True
        return True

    def note(self, colour: Colour, happening: Happening) -> None:
        note = Note(number=self.number, colour=colour, happening=happening)
        self.notes = [*self.notes, note][-_NOTES_KEPT:]

    def seat_person(self, colour: Colour, person: Person | None) -> None:
        """Put a person, or a computer, in a seat of a game that has begun."""
        self.by_colour[colour].person = person
        user_id = None if person is None else person.id
        self.sittings.append(
            Sitting(colour=colour, user_id=user_id, number=self.number, at=self.now)
        )

    def end(self, ending: Ending) -> None:
        begun = self.stage is Stage.PLAYING
        self.stage, self.ended = Stage.ENDED, ending
        self.paused_by, self.votes, self.offers = None, {}, []
        self.board.cancel_pings(*Reason)
        if begun and not self.live:
            self.board.post_afresh()
            for user_id in self.people:
                self.board.call(user_id, Reason.END)
