"""What one reader may see of a table. Every page is made from one of these.

A view has no deck, no other player's hand, no secret throw, and no seed until the game is over.
It depends on the session alone, so the board is owed again exactly when its view has changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeAlias

from bot.people.person import Person
from bot.session import rights, series
from bot.session.clock import Clock, Stop
from bot.session.draw_view import DrawView, HandView, view_of_draw, view_of_hand
from bot.session.game_result import GameResult, places_so_far, result_of
from bot.session.options import Options, Pace
from bot.session.seat import Computer, Seat, WithSeats
from bot.session.state import (
    BeforeGame,
    Begun,
    Closed,
    Ended,
    Lobby,
    Offer,
    Place,
    Playing,
    Score,
    Session,
)
from bot.session.table_events import Cause, Note, Notice
from bot.session.timers import CLOSE_AFTER
from engine.board import Colour, Side
from engine.game import Phase
from engine.places import Places
from engine.position import Position
from engine.proof import Proof, seed_hash
from engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class TableView:
    id: int
    place: Place
    options: Options
    proof: Proof
    # The board does not show these, or shows them only in a message that is sent for them.
    message_id: int | None = field(compare=False)  # only for links to it
    stop: Stop | None = field(compare=False)
    notices: tuple[Notice, ...] = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class LobbyView(TableView, BeforeGame):
    """A lobby has no secret but its seed."""

    follows: int  # the id of the game before it at this table, or 0
    starting: bool = True
    awaited: tuple[Person, ...] = ()  # invited, and yet to join
    rematch: bool = False
    deals_at: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class ClosedView(TableView):
    cause: Cause
    by: Person | None


@dataclass(frozen=True, kw_only=True)
class GameView(TableView, WithSeats):
    rules: Rules
    position: Position
    number: int
    last_board: int | None  # where people flip by hand, the action number of the board before
    pace: Pace
    rated: bool
    solo: bool
    aside: bool
    notes: tuple[Note, ...]
    discards: tuple[int, ...]  # each colour's lost draws in a row, where there is mercy
    reader_id: int | None  # None for the whole channel

    @property
    def live(self) -> bool:
        return self.pace.live


@dataclass(frozen=True)
class Reader:
    """What the game holds for the reader alone."""

    hand: HandView | None = None
    proposed: str = ""  # the move that they have been asked to confirm
    may_skip: bool = False
    offerable: tuple[Colour, ...] = ()
    holdouts: tuple[Person, ...] = ()  # who else would have to agree to abort
    abort_is_loss: bool = False
    abort_alone_is_loss: bool = False


@dataclass(frozen=True, kw_only=True)
class PlayingView(GameView):
    awaits_first_press: bool
    phase: Phase
    turn: Colour
    playing: Colour
    extra: bool  # this turn has had a draw already
    throws_round: int  # 0 once the first turn is decided
    teammates: Side  # those whom a helper can name
    draw: DrawView | None  # it has been turned or rolled, and waits for its move
    picked: str
    page: int
    waiting_for: Side
    awaited: Mapping[Colour, Person]
    deadline: datetime | None
    take_back: Colour | None
    paused_by: Colour | None
    closes_at: datetime | None  # while everybody is absent
    skippable: bool
    overdue: bool
    offers: Mapping[Offer, datetime]  # and when each lapses
    voters: list[Colour]  # to abort
    holdouts: list[Person]  # who has yet to answer them
    paces: tuple[Pace, ...]  # that a player may set
    claimants: list[Colour]
    reader: Reader

    @property
    def halted(self) -> bool:
        return self.paused_by is not None or self.closes_at is not None

    def waits_for(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.awaited.values())

    @property
    def places(self) -> Places:
        """The places as the sides stand now."""
        return places_so_far(self, self.rules, self.position)

    @property
    def asks_reader(self) -> bool:
        """Whether to speak to those who are waited for. They are among the channel's readers."""
        return self.reader_id is None or self.waits_for(self.reader_id)


@dataclass(frozen=True, kw_only=True)
class EndedView(GameView):
    cause: Cause
    by: Person | None
    result: GameResult
    scores: tuple[Score, ...]  # none at a league's table
    rematch_for: frozenset[int]  # who may ask for another game
    may_keep_playing: bool
    goes_on: bool  # the next game's lobby has opened by itself

    def as_placed(self) -> "EndedView":
        """The view for a podium, where a side that gave up goes by its first players' names."""
        gave_up = [colour for side in self.result.resigned_sides for colour in side]
        seats = (
            Seat(seat.colour, self.first_players.get(seat.colour) or Computer())
            if seat.colour in gave_up
            else seat
            for seat in self.seats
        )
        return replace(self, seats=tuple(seats))


SessionView: TypeAlias = LobbyView | ClosedView | PlayingView | EndedView


def view_for(
    session: Session, reader: int | None = None, message_id: int | None = None
) -> SessionView:
    """With no reader, it is what the whole channel may see."""
    stage = session.stage
    salt = stage.salt if isinstance(stage, Begun) else ""
    common = TableView(
        id=session.id,
        place=session.place,
        options=stage.options,
        proof=Proof(seed_hash(session.seed), salt, None if session.open else session.seed),
        message_id=message_id,
        stop=session.clock.stop,
        notices=session.notices,
    )
    match stage:
        case Playing():
            return _playing(common, session.clock, stage, reader)
        case Ended():
            return _ended(common, session, stage, reader)
        case Closed():
            return ClosedView(**vars(common), cause=stage.cause, by=stage.by)
        case _:
            return _lobby(common, session, stage)


def _lobby(common: TableView, session: Session, lobby: BeforeGame) -> LobbyView:
    view = LobbyView(
        **vars(common), creator=lobby.creator, seats=lobby.seats, follows=session.series.after
    )
    if not isinstance(lobby, Lobby):
        return view
    return replace(
        view,
        starting=False,
        awaited=lobby.awaited,
        players=lobby.players,
        rematch=lobby.rematch,
        deals_at=None if lobby.deals_at is None else session.clock.when(lobby.deals_at),
    )


def _ended(common: TableView, session: Session, ended: Ended, reader: int | None) -> EndedView:
    seats = series.next_seats(ended)
    return EndedView(
        **vars(_game(common, ended, reader)),
        cause=ended.cause,
        by=ended.by,
        result=result_of(ended),
        scores=series.scores_after(session.series, ended) if seats else (),
        rematch_for=frozenset(seat.person.id for seat in seats if seat.person),
        may_keep_playing=not ended.live and bool(series.regulars(ended)),
        goes_on=series.goes_on(ended),
    )


def _playing(common: TableView, clock: Clock, table: Playing, reader: int | None) -> PlayingView:
    game, own = table.game, table.colours_of(reader)
    left = None if table.live else table.time_left
    return PlayingView(
        **vars(_game(common, table, reader)),
        awaits_first_press=table.awaits_first_press,
        phase=game.phase,
        turn=game.turn,
        playing=game.playing,
        extra=game.extra,
        throws_round=game.contest.round if game.contest else 0,
        teammates=game.playable() if game.phase is Phase.HELP else (),
        draw=view_of_draw(game) if game.phase is Phase.MOVE and table.awaited else None,
        picked=table.wait.picked,
        page=table.wait.page,
        waiting_for=table.waiting_for,
        awaited=table.awaited,
        deadline=None if left is None else clock.read_at + left,
        take_back=None if table.halted else rights.take_back_seen_by(table, reader),
        paused_by=next(iter(table.colours_of(table.paused_by)), None),
        closes_at=clock.when(table.desertion.since + CLOSE_AFTER) if table.desertion else None,
        skippable=bool(rights.skippable(table)),
        overdue=bool(table.overdue),
        offers={offer: clock.when(offer.lapses_at) for offer in table.offers},
        voters=[table.colours_of(user)[0] for user in table.vote.voters] if table.vote else [],
        holdouts=rights.holdouts(table) if table.vote else [],
        paces=rights.open_paces(table),
        claimants=rights.claimants(table),
        reader=Reader() if reader is None or not own else _reader(table, reader),
    )


def _reader(table: Playing, user_id: int) -> Reader:
    game, own, idle = table.game, table.colours_of(user_id), rights.skippable(table)
    hand = None
    if game.rules.rule_set.hand_size and not table.awaits_first_press:
        # Of their colours, the one that plays soonest.
        colour = min(own, key=lambda each: (each < game.turn, each))
        hand = view_of_hand(game, colour, to_play=colour in table.awaited and colour == game.turn)
    voters = [user_id, *(table.vote.voters if table.vote else ())]
    return Reader(
        hand=hand,
        proposed=table.wait.proposed if game.turn in own else "",
        may_skip=bool(idle) and set(idle).isdisjoint(own),
        offerable=tuple(rights.offerable(table, user_id)),
        holdouts=tuple(person for person in rights.holdouts(table) if person.id != user_id),
        abort_is_loss=rights.abort_is_loss(table, voters, over=rights.unasked(table)),
        abort_alone_is_loss=rights.abort_alone_is_loss(table, user_id),
    )


def _game(common: TableView, table: Begun, reader: int | None) -> GameView:
    return GameView(
        **vars(common),
        seats=table.seats,
        sittings=table.sittings,
        resignations=table.resignations,
        rules=table.game.rules,
        position=table.game.position,
        number=table.number,
        last_board=table.last_board if table.by_hand else None,
        pace=table.pace,
        rated=table.rated,
        solo=table.solo,
        aside=table.aside,
        notes=table.notes,
        discards=table.game.discards,
        reader_id=reader,
    )
