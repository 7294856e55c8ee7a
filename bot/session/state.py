"""All that is saved about one table, apart from its log. Every value here is frozen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property
from typing import Self, TypeAlias

from bot.people.marks import marks_of
from bot.people.person import Person, accounts
from bot.session.clock import NO_TIME, Clock, GameTime
from bot.session.options import Options, Pace
from bot.session.seat import Agent, AnySeat, Computer, Seat, WithSeats
from bot.session.seating import Seating, Wish
from bot.session.table_events import Cause, Note, Notice
from engine.board import Colour, Side
from engine.game import Game, Phase
from engine.rules import Rules

STOP_ALLOWANCE = timedelta(days=30)  # how long one person may stop one game's turn clock, in all
MOST_DRAWS_EACH = 3_000  # three times what a trial of changed rules allows
OVERDUE_AFTER = timedelta(days=7)  # in a game with no turn clock


@dataclass(frozen=True)
class LobbySeat(AnySeat):
    holder: Person | Computer
    chosen: Colour | None = None  # otherwise its place in the order gives its colour
    team: int | None = None  # the one that was chosen, counted from 0


@dataclass(frozen=True, kw_only=True)
class BeforeGame:
    """What a table has before its game begins."""

    creator: Person
    options: Options
    seats: tuple[LobbySeat, ...]  # clockwise
    players: int | None = None  # it starts by itself once this many are seated

    @property
    def people(self) -> list[Person]:
        return accounts(seat.person for seat in self.seats)

    @property
    def computers(self) -> int:
        return sum(seat.person is None for seat in self.seats)

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.options.most_seats

    @property
    def could_start(self) -> bool:
        return self.options.fewest_seats <= len(self.seats) <= self.options.most_seats

    @cached_property
    def seating(self) -> Seating:
        return self.options.seating_for(len(self.seats))

    @cached_property
    def colours(self) -> tuple[Colour, ...]:
        return self.seating.given([Wish(seat.team, seat.chosen) for seat in self.seats])

    @property
    def seats_to_fill(self) -> int:
        """How many it is to have, which is as many as Play now gives it."""
        options = self.options
        return min(
            max(self.players or options.usual_seats, options.fewest_seats), options.most_seats
        )

    @property
    def rules(self) -> Rules:
        return self.options.rules_for(len(self.seats))

    def seats_person(self, user_id: int) -> bool:
        return any(seat.held_by(user_id) for seat in self.seats)

    def seats_only(self, user_id: int) -> bool:
        """Whether no other account has a seat."""
        return [person.id for person in self.people] == [user_id]

    def in_order(self) -> Self:
        seats = dict(zip(self.colours, self.seats, strict=True))
        return replace(self, seats=tuple(seats[colour] for colour in sorted(seats)))


@dataclass(frozen=True, kw_only=True)
class Lobby(BeforeGame):
    used_at: GameTime = NO_TIME
    invited: tuple[Person, ...] = ()
    kicked: frozenset[int] = frozenset()
    kicked_marks: frozenset[str] = frozenset()  # of those who have since had their data deleted
    rematch: bool = False  # it starts by itself once everybody who is invited has answered
    deals_at: GameTime | None = None  # when it starts by itself, at a table that keeps playing
    kept: tuple[LobbySeat, ...] = ()  # from the last game, for those who have yet to join
    reminded: bool = False  # its creator, that it need not wait for them

    @property
    def awaited(self) -> tuple[Person, ...]:
        """Those who are invited, and have yet to join."""
        return tuple(each for each in self.invited if not self.seats_person(each.id))

    @property
    def all_in(self) -> bool:
        if not self.could_start:
            return False
        if self.rematch:  # somebody whom all the others turned down may not want to play alone
            return not self.awaited and len(self.people) > 1
        return self.players is not None and len(self.seats) >= self.seats_to_fill

    def without(self, user_id: int) -> "Lobby":
        """The lobby with no seat, guest or invitation of this person's."""
        return replace(
            self,
            seats=tuple(seat for seat in self.seats if not seat.held_by(user_id)),
            kept=tuple(seat for seat in self.kept if not seat.held_by(user_id)),
            invited=tuple(each for each in self.invited if each.id != user_id),
        )

    def has_kicked(self, user_id: int) -> bool:
        return user_id in self.kicked or bool(marks_of(user_id, self.kicked_marks))


@dataclass(frozen=True, kw_only=True)
class Starting(BeforeGame):
    """A lobby that waits for its announcement to be posted, since that id is the salt."""

    awaits_first_press: bool = False  # of its creator


@dataclass(frozen=True, kw_only=True)
class Closed:
    """A lobby that ended without a game."""

    options: Options
    cause: Cause
    by: Person | None = None


@dataclass(frozen=True, kw_only=True)
class Begun(WithSeats):
    """What a table has from the moment that its game begins."""

    options: Options  # as the players chose them
    pace: Pace  # as it is played now, which idleness can change
    rated: bool
    salt: str
    game: Game  # it holds its own rules
    number: int = 0  # how many actions the log holds
    last_board: int | None = None  # by hand, the action number that the board before this showed
    notes: tuple[Note, ...] = ()  # the latest few
    aside: bool = False  # it has left its channel to another game, and goes on in private

    @property
    def live(self) -> bool:
        return self.pace.live

    @property
    def by_hand(self) -> bool:
        """People press to flip or roll, and watch each computer's turn."""
        return self.pace is Pace.BY_HAND

    @cached_property
    def solo(self) -> bool:
        """One person plays against computers, with no guest, and so keeps nobody waiting."""
        guests = [seat.is_guests for seat in self.seats if seat.person]
        return guests == [False] and self.options.policy.may_stop

    def first_player(self, colour: Colour) -> int | None:
        return next(sitting.user_id for sitting in self.sittings if sitting.colour == colour)

    def is_first_players(self, colour: Colour, number: int) -> bool:
        """Whether the seat was its first player's when that action was taken."""
        person = self.sitter(colour, number)
        return person is not None and person.id == self.first_player(colour)

    def with_seat(self, seat: Seat) -> Self:
        seats = tuple([seat if each.colour == seat.colour else each for each in self.seats])
        return replace(self, seats=seats)


@dataclass(frozen=True)
class Wait:
    """One decision that the game is waiting for."""

    key: str
    shown_at: GameTime | None = None  # when players could first see it
    used: timedelta = NO_TIME  # of the turn clock
    extension: timedelta = NO_TIME  # added for quiet hours, and never taken back
    idle: timedelta = NO_TIME  # at live pace
    called: frozenset[int] = frozenset()  # who knows that it is their turn
    reminders: int = 0
    extra_reminders: int = 0  # for those who want them often
    nudged: bool = False
    close: bool = False  # the computer has found that it is worth asking
    picked: str = ""  # how far a choice that is asked in steps has got
    page: int = 0
    proposed: str = ""  # a move that its player has been asked to confirm


@dataclass(frozen=True)
class Offer:
    colour: Colour
    to: Person
    by: Person
    lapses_at: GameTime


@dataclass(frozen=True)
class Vote:
    voters: tuple[int, ...]
    lapses_at: GameTime
    unasked: frozenset[int] = frozenset()  # who was away when it opened


@dataclass(frozen=True)
class Desertion:
    since: GameTime
    warned: bool = False


@dataclass(frozen=True)
class WaitingForOthers:
    """A stretch in which the game has had no choice for one person."""

    since: GameTime
    told: bool = False  # how their game stands


@dataclass(frozen=True, kw_only=True)
class Playing(Begun):
    wait: Wait
    first_to_press: Side = ()  # while the starting board is shown, and not even the cut is made
    earlier_wait: Wait | None = None  # while a take-back could return to it
    present: int | None = None  # who has just acted, and so needs no ping
    live_from: int = 0  # the action number at which live pace was last chosen
    paused_by: int | None = None
    stopped: Mapping[int, timedelta] = field(default_factory=dict)  # each person's total
    vote: Vote | None = None  # to abort
    offers: tuple[Offer, ...] = ()
    desertion: Desertion | None = None
    waiting_for_others: Mapping[int, WaitingForOthers] = field(default_factory=dict)  # by person
    playing_out: bool = False  # its league's round is over, so the computer plays what is left
    idle_since: GameTime = NO_TIME  # in a solo game
    pinged_idle: bool = False  # since then
    # The colours that people had before their data was deleted, by mark. It goes with the game.
    former_seats: Mapping[str, Side] = field(default_factory=dict)

    def ever_held_by(self, user_id: int) -> set[Colour]:
        former = (
            c for mark in marks_of(user_id, self.former_seats) for c in self.former_seats[mark]
        )
        return {*former, *(each.colour for each in self.sittings if each.user_id == user_id)}

    @property
    def awaits_first_press(self) -> bool:
        return bool(self.first_to_press)

    def easy_moves(self, colour: Colour) -> bool:
        return bool(self.seat(colour).easy_moves) and self.options.policy.easy_moves

    @property
    def turn_clock(self) -> timedelta | None:
        return None if self.solo else self.options.clock

    @cached_property
    def deserted(self) -> bool:
        """Everybody is away or on autopilot, so the game waits rather than play itself out."""
        absent = all(seat.absent or seat.person is None for seat in self.seats)
        return absent and self.options.policy.may_stop and not self._left_to_play_out

    @property
    def _left_to_play_out(self) -> bool:
        """Its one account chose autopilot. A game that is waiting already goes on waiting."""
        held = [seat for seat in self.seats if seat.person]
        chosen = all(seat.stand_in is Agent.AUTOPILOT and not seat.timeouts for seat in held)
        return chosen and len(self.people) == 1 and self.desertion is None

    @property
    def endless(self) -> bool:
        """A trial plays only a few games, and computers that move at random play far worse."""
        rules = self.game.rules
        too_long = sum(self.game.draws_taken) > MOST_DRAWS_EACH * len(rules.colours)
        return too_long and bool(rules.rule_set.changes)

    @property
    def halted(self) -> bool:
        return self.paused_by is not None or self.deserted

    @property
    def weighing(self) -> bool:
        """The computer has yet to say whether a person's choice is worth asking them."""
        game = self.game
        if not self.easy_moves(game.turn) or self.wait.close or self.playing_out:
            return False
        if not isinstance(self.seat(game.turn).holder, Person):
            return False
        return game.contest is None and (
            game.phase is Phase.PLAY or game.choices(game.turn)[1:] != ()
        )

    @property
    def waiting_for(self) -> Side:
        return self.first_to_press or self.game.waiting_for

    @cached_property
    def awaited(self) -> Mapping[Colour, Person]:
        """The people whom the game waits for, rather than for a computer."""
        if self.halted or self.weighing or self.playing_out:
            return {}
        seats = map(self.seat, self.waiting_for)
        return {seat.colour: seat.holder for seat in seats if isinstance(seat.holder, Person)}

    @property
    def awaited_people(self) -> dict[int, Person]:
        return {person.id: person for person in self.awaited.values()}

    @property
    def stoppers(self) -> set[int]:
        """Whose pause or holiday is stopping the turn clock."""
        if self.paused_by is not None:
            return {self.paused_by}
        return {person.id for colour, person in self.awaited.items() if self.seat(colour).away}

    @property
    def turn_clock_runs(self) -> bool:
        return bool(self.awaited) and not self.stoppers

    @property
    def time_left(self) -> timedelta | None:
        """How long until the computer chooses instead. None if no turn clock is running."""
        limit = self.turn_clock
        if limit is None or not self.turn_clock_runs:
            return None
        return limit + self.wait.extension - self.wait.used

    @property
    def overdue(self) -> list[Colour]:
        """The colours that have kept a game with no turn clock waiting for a week."""
        late = self.options.clock is None and self.wait.used >= OVERDUE_AFTER
        return list(self.awaited) if late and not self.solo else []

    def allowance(self, user_id: int) -> timedelta:
        return STOP_ALLOWANCE - self.stopped.get(user_id, NO_TIME)

    def with_wait(self, wait: Wait) -> "Playing":
        return self if wait == self.wait else replace(self, wait=wait)


@dataclass(frozen=True, kw_only=True)
class Ended(Begun):
    cause: Cause
    by: Person | None = None  # the moderator, or whoever claimed the win
    winner: Side | None = None  # by the marbles, or by a claim. `result_of` says who has won.
    gave_up_together: int = 0  # so many of the last resignations were one vote to abort
    counted: bool = False  # its results are in the server's figures
    counts_places: bool = True  # one that an earlier release ended has only winners and losers


Stage: TypeAlias = Lobby | Starting | Closed | Playing | Ended


@dataclass(frozen=True)
class Place:
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # the channel that holds the thread


@dataclass(frozen=True)
class Score:
    person: Person | None  # None for the computers, all together
    wins: int


@dataclass(frozen=True)
class Series:
    """What a rematch, or a table that keeps playing, has from its earlier games."""

    after: int = 0  # the id of the game before
    first: int = 0  # and of the first
    scores: tuple[Score, ...] = ()
    sitting_out: tuple[Person, ...] = ()  # of this game, who are asked back for the next


@dataclass(frozen=True, kw_only=True)
class Session:
    id: int
    place: Place
    seed: str = field(repr=False)
    clock: Clock
    stage: Stage
    notices: tuple[Notice, ...] = ()
    series: Series = Series()

    @property
    def number(self) -> int:
        """How many actions the log holds."""
        return self.stage.number if isinstance(self.stage, Begun) else 0

    @property
    def open(self) -> bool:
        return not isinstance(self.stage, Closed | Ended)

    @property
    def live(self) -> bool:
        stage = self.stage
        return stage.live if isinstance(stage, Begun) else stage.options.pace.live

    @property
    def table_id(self) -> int:
        """What all the games of one series share."""
        return self.series.first or self.id

    @property
    def aside(self) -> bool:
        return isinstance(self.stage, Begun) and self.stage.aside

    @property
    def players(self) -> dict[int, Person]:
        """Who has a seat, while the table is open."""
        stage = self.stage
        return {} if isinstance(stage, Closed | Ended) else {p.id: p for p in stage.people}
