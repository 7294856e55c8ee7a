"""All that a league shows: who plays, who sat where, and how each table ended. All is frozen."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from bot.people.marks import marks_of
from bot.people.person import Person
from bot.people.saved_rules import clean_name
from bot.session.clock import Fault, GameTime
from bot.session.options import Options
from engine.rules import Rules

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 128
SMALLEST_TABLE, LARGEST_TABLE = 2, 6
MOST_ROUNDS = 12
LONGEST_NAME = 50

# People's ids, the best first and ties together.
PlayerPlaces: TypeAlias = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Plan:
    """What the organiser chose."""

    name: str
    options: Options
    rounds: int = 3  # not counting the final
    table_size: int = 4
    final: bool = False
    repeats: bool = False  # the next season follows by itself
    number: int = 1  # of the season

    @property
    def rules(self) -> Rules:
        """At a full table."""
        return self.options.rules_for(self.table_size)

    @property
    def title(self) -> str:
        """What everybody sees. A stored name may be from before names were cleaned."""
        name = clean_name(self.name) or "Fast Track"
        return name if self.number == 1 else f"{name} #{self.number}"


class Absence(StrEnum):
    """Why an entrant is left out of the next round."""

    WITHDREW = "withdrew"
    LEFT_SERVER = "left-server"
    NEVER_MOVED = "never-moved"
    SHUT_OUT = "shut-out"  # they cannot see the channel


@dataclass(frozen=True)
class Entrant:
    person: Person
    absence: Absence | None = None
    awaited_until: GameTime | None = None  # they never moved, and have been asked to join again

    @property
    def left(self) -> bool:
        return self.absence in (Absence.WITHDREW, Absence.LEFT_SERVER)


@dataclass(frozen=True)
class Unposted:
    """A table whose players are chosen, and of which nothing has reached Discord."""


@dataclass(frozen=True)
class AwaitingThread:
    """A thread takes the id of the message that it is started from, so there can be only one."""

    thread_id: int


@dataclass(frozen=True)
class UnderWay:
    """A table that is playing the last of its games."""

    fault: Fault | None = None  # why the bot cannot post in its thread


@dataclass(frozen=True)
class Aborted:
    """A table whose game ended with no result. The organiser has yet to say what follows."""

    void_at: GameTime


@dataclass(frozen=True)
class Decided:
    places: PlayerPlaces
    void: bool = False
    unplayed: bool = False  # everybody never moved, so nobody scores


TableStage: TypeAlias = Unposted | AwaitingThread | UnderWay | Aborted | Decided


@dataclass(frozen=True)
class TableGame:
    game_id: int
    thread_id: int
    players: tuple[int, ...]  # who began it, clockwise


@dataclass(frozen=True)
class Substitute:
    person: Person
    player: int  # whose seat they played, and so whose result


@dataclass(frozen=True)
class Table:
    players: tuple[int, ...]
    stage: TableStage = Unposted()
    games: tuple[TableGame, ...] = ()  # more than one if it was replayed
    resigned: PlayerPlaces = ()  # the last places, which neither a replay nor a void gives back
    substitutes: tuple[Substitute, ...] = ()
    moved: tuple[int, ...] = ()
    never_moved: tuple[int, ...] = ()  # though they had a choice

    @property
    def remaining(self) -> tuple[int, ...]:
        return tuple(p for p in self.players if not any(p in tie for tie in self.resigned))

    @property
    def decided(self) -> bool:
        return isinstance(self.stage, Decided)

    def at(self, stage: TableStage) -> "Table":
        return replace(self, stage=stage)

    def without(self, user_id: int) -> "Table":
        """Give a leaver the last place left, unless a game has their seat or has placed them."""
        if user_id not in self.remaining or isinstance(self.stage, UnderWay | Decided):
            return self
        return replace(self, resigned=((user_id,), *self.resigned))

    @property
    def all_tied(self) -> PlayerPlaces:
        """The places of a table with no result of its own."""
        return tuple(filter(None, (self.remaining, *self.resigned)))

    def voided(self) -> "Table":
        return self.at(Decided(self.all_tied, void=True))


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    bye: int | None = None
    final: bool = False

    @property
    def players(self) -> list[int]:
        seated = [player for table in self.tables for player in table.players]
        return seated if self.bye is None else [*seated, self.bye]


class TableNumber(NamedTuple):
    """A round and a table in it, counted from 1 as people do."""

    round: int
    table: int


@dataclass(frozen=True)
class Correction:
    """Points that the organiser gave, or took away."""

    player: int
    hundredths: int
    reason: str
    by: Person


@dataclass(frozen=True)
class SignUp:
    closes_at: GameTime
    starts_at: datetime | None = None  # by the calendar, which no downtime puts off


@dataclass(frozen=True)
class BetweenRounds:
    """The next round waits for somebody who was left out to join again."""

    until: GameTime


@dataclass(frozen=True)
class DrawingRound:
    """Once Discord has said who is still here, a round is drawn, or else the season ends."""


@dataclass(frozen=True)
class InRound:
    ends_at: GameTime | None = None  # set by the organiser


@dataclass(frozen=True)
class PlayingOut:
    """The round's time is up, and the computer is finishing its games."""


@dataclass(frozen=True)
class Finished:
    pass


@dataclass(frozen=True)
class Cancelled:
    pass


SeasonStage: TypeAlias = (
    SignUp | BetweenRounds | DrawingRound | InRound | PlayingOut | Finished | Cancelled
)


@dataclass(frozen=True, kw_only=True)
class Season:
    plan: Plan
    organiser: Person
    stage: SeasonStage
    entrants: tuple[Entrant, ...] = ()
    removed: frozenset[int] = frozenset()  # by the organiser, so they cannot join again
    removed_marks: frozenset[str] = frozenset()  # of those since deleted, while it is open
    rounds: tuple[Round, ...] = ()  # the final is the last
    corrections: tuple[Correction, ...] = ()
    to_invite: tuple[int, ...] = ()  # last season's entrants, until each has been pinged
    began_at: datetime | None = None
    old_scoring: bool = False  # it ended under the earlier tie-break, and keeps its standings

    @property
    def open(self) -> bool:
        return not isinstance(self.stage, Finished | Cancelled)

    @property
    def active(self) -> list[int]:
        """The players whom the next round would seat."""
        return [entrant.person.id for entrant in self.entrants if entrant.absence is None]

    @property
    def rounds_left(self) -> int:
        """How many rounds are yet to be seated, apart from the final."""
        return max(self.plan.rounds - len(self.rounds), 0)

    @property
    def more_to_seat(self) -> bool:
        final_to_come = self.plan.final and self.final is None
        return self.open and (self.rounds_left > 0 or final_to_come)

    @property
    def can_go_on(self) -> bool:
        return self.more_to_seat and len(self.active) >= SMALLEST_TABLE

    @property
    def has_results(self) -> bool:
        return bool(self.corrections) or any(table.decided for table in self.tables)

    @property
    def correctable(self) -> bool:
        """Points can be corrected even after the end, since the last round may need it too."""
        return bool(self.rounds) and not isinstance(self.stage, Cancelled)

    @property
    def tables(self) -> list[Table]:
        return [table for each in self.rounds for table in each.tables]

    @property
    def seated(self) -> set[int]:
        """Everybody who has had a table. A bye is none."""
        return {player for table in self.tables for player in table.players}

    @property
    def scoring_rounds(self) -> list[Round]:
        return [each for each in self.rounds if not each.final]

    @property
    def final(self) -> Table | None:
        return next((each.tables[0] for each in self.rounds if each.final), None)

    def is_final(self, round_number: int) -> bool:
        return self.rounds[round_number - 1].final

    def has_removed(self, user_id: int) -> bool:
        return user_id in self.removed or bool(marks_of(user_id, self.removed_marks))

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.person.id == user_id), None)

    def person(self, user_id: int) -> Person:
        entrant = self.entrant(user_id)
        return entrant.person if entrant else Person(user_id)

    def latest_tables(self) -> Iterator[tuple[TableNumber, Table]]:
        for index, table in enumerate(self.rounds[-1].tables if self.rounds else (), 1):
            yield TableNumber(len(self.rounds), index), table

    def table_to_finish(self, user_id: int) -> TableNumber | None:
        """Where they still have a game to play in this round."""
        tables = self.latest_tables()
        return next((n for n, t in tables if user_id in t.remaining and not t.decided), None)

    def games_under_way(self) -> dict[int, TableNumber]:
        """The tables that are playing, by the ids of their games."""
        tables = self.latest_tables() if self.open else ()
        return {t.games[-1].game_id: n for n, t in tables if isinstance(t.stage, UnderWay)}

    def stuck_tables(self) -> dict[TableNumber, Fault]:
        stages = ((n, self.table(n).stage) for n in self.games_under_way().values())
        return {n: each.fault for n, each in stages if isinstance(each, UnderWay) and each.fault}

    def table_of_game(self, game_id: int) -> TableNumber | None:
        for index, each in enumerate(self.rounds, 1):
            for number, table in enumerate(each.tables, 1):
                if any(game.game_id == game_id for game in table.games):
                    return TableNumber(index, number)
        return None

    def sits_elsewhere(self, user_id: int, game_id: int, playing: Collection[int]) -> bool:
        """Whether they have a part in this round besides this game. `playing` is their games."""
        games = self.games_under_way()
        if game_id not in games:
            return False
        own = self.table(games.pop(game_id)).games[-1].players
        seated = user_id in self.rounds[-1].players and user_id not in own
        return seated or not games.keys().isdisjoint(playing)

    def table(self, number: TableNumber) -> Table:
        return self.rounds[number.round - 1].tables[number.table - 1]

    def with_table(self, number: TableNumber, table: Table) -> "Season":
        rounds, tables = list(self.rounds), list(self.rounds[number.round - 1].tables)
        tables[number.table - 1] = table
        rounds[number.round - 1] = replace(rounds[number.round - 1], tables=tuple(tables))
        return replace(self, rounds=tuple(rounds))

    def with_absence(
        self, user_id: int, absence: Absence, awaited_until: GameTime | None = None
    ) -> "Season":
        """Somebody who has no part in any result leaves the list altogether."""
        played = any(user_id in each.players for each in self.rounds)
        listed = played or any(each.player == user_id for each in self.corrections)
        entrants = (
            Entrant(each.person, absence, awaited_until) if each.person.id == user_id else each
            for each in self.entrants
            if listed or each.person.id != user_id
        )
        return replace(self, entrants=tuple(entrants))
