"""The lobby that follows a game: a rematch, or the next game of a table that keeps playing."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.people.person import Person, accounts
from bot.refusal import Refusal
from bot.session.commands.base import Command, StageCommand
from bot.session.commands.lobby import Join, LobbyCommand, with_computers
from bot.session.context import Context
from bot.session.options import Pace
from bot.session.series import enough_people, next_seats, regulars
from bot.session.stages import end, require_lobby, starting
from bot.session.state import Ended, Lobby, LobbySeat, Session, Stage
from bot.session.table_events import Cause, InvitedBack, InvitedToRematch, KeptPlaying

BETWEEN_GAMES = timedelta(days=1)


def rematch_lobby(ended: Ended, by: Person) -> tuple[Lobby, Command]:
    """The lobby, and its first command."""
    seats = _require_player(next_seats(ended), by)
    lobby = Lobby(
        creator=by,
        options=ended.options,
        seats=tuple(seat for seat in seats if not seat.person),
        kept=tuple(seat for seat in seats if seat.person),
        rematch=True,
    )
    return lobby, AskForRematch(by)


def lobby_between_games(old: Session, by: Person | None) -> tuple[Lobby, Command]:
    """The same, for a table that keeps playing. `by` is whoever has just asked for that."""
    ended = old.stage
    assert isinstance(ended, Ended)
    if not (seats := regulars(ended)):
        raise Refusal("too-few-to-keep-playing")
    if by is not None:  # who is seated even if they made no move
        every = _require_player(next_seats(ended), by)
        seats = [seat for seat in every if seat in seats or seat.held_by(by.id)]
    played = {each.user_id for each in ended.sittings}
    lobby = Lobby(
        creator=by or accounts(seat.person for seat in seats)[0],
        options=replace(ended.options, pace=Pace.DAYS, keep_playing=True),
        seats=tuple(seats),
        invited=tuple(p for p in old.series.sitting_out if p.id not in played and not p.forgotten),
        deals_at=BETWEEN_GAMES,  # a new table's clock starts from nothing
    )
    # The result has just pinged the others at a table that was to keep playing.
    knowing = {by.id} if by else {each.id for each in ended.people}
    return lobby, AnnounceNextGame(by, tuple(p for p in lobby.people if p.id not in knowing))


class AskForRematch(LobbyCommand):
    def change(self, lobby: Lobby, ctx: Context) -> Stage:
        lobby = Join(self.by).change(lobby, ctx)
        if others := tuple(accounts(seat.person for seat in lobby.kept)):
            ctx.count_requests(self.by.id)
            ctx.emit(InvitedToRematch(others, self.by))
            return replace(lobby, invited=others)
        if len(lobby.seats) < lobby.options.fewest_seats:  # the others have had their data deleted
            return lobby
        return starting(lobby, awaits_first_press=True)  # as Play now does


@dataclass(frozen=True)
class AnnounceNextGame(Command):
    by: Person | None
    told: tuple[Person, ...]

    def apply(self, session: Session, ctx: Context) -> Session:
        lobby = require_lobby(session.stage)
        if self.by is not None:
            ctx.count_requests(self.by.id)
        if self.told:
            ctx.emit(KeptPlaying(self.told))
        if lobby.invited:
            ctx.emit(InvitedBack(lobby.invited, lobby.creator))
        return session


@dataclass(frozen=True)
class JoinNextGame(LobbyCommand):
    """A press on the last board, once the lobby that follows it is open."""

    keep_playing: bool

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        if not (self.keep_playing and lobby.seats_person(self.by.id)):
            lobby = Join(self.by).change(lobby, ctx)
        keep_playing = self.keep_playing or lobby.options.keep_playing
        return replace(lobby, options=replace(lobby.options, keep_playing=keep_playing))


class Deal(StageCommand):
    """The next game's time has come. Computers take any seats that its teams lack."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        lobby = require_lobby(stage)
        if not enough_people(lobby.seats) or len(lobby.seats) > lobby.options.most_seats:
            return end(lobby, Cause.NOBODY_LEFT, ctx)
        lobby = with_computers(lobby, lobby.options.fewest_seats)
        return replace(lobby, deals_at=None, players=len(lobby.seats))


def _require_player(seats: list[LobbySeat], person: Person) -> list[LobbySeat]:
    if not any(seat.held_by(person.id) for seat in seats):
        raise Refusal("rematch-is-for-players" if seats else "no-rematch")
    return seats
