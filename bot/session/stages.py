"""The ways from one stage to the next: Lobby, Starting, Playing and Ended, or Closed."""

from collections.abc import Iterable
from dataclasses import fields, replace

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.context import Context
from bot.session.rights import hints_on, why_unrated
from bot.session.seat import Seat, Sitting
from bot.session.state import (
    BeforeGame,
    Begun,
    Closed,
    Ended,
    Lobby,
    Playing,
    Stage,
    Starting,
    Wait,
)
from bot.session.table_events import Cause, GameEnded, LobbyClosed, TableSeated
from bot.session.turns import wait_key
from engine.game import new_game


def require_lobby(stage: Stage) -> Lobby:
    if isinstance(stage, Lobby):
        return stage
    raise Refusal("lobby-closed" if isinstance(stage, Closed | Ended) else "already-started")


def require_playing(stage: Stage) -> Playing:
    if isinstance(stage, Playing):
        return stage
    raise Refusal("game-over" if isinstance(stage, Closed | Ended) else "not-started")


def starting(lobby: BeforeGame, *, awaits_first_press: bool = False) -> Starting:
    return Starting(
        creator=lobby.creator,
        options=replace(lobby.options, hints=hints_on(lobby)),
        seats=lobby.in_order().seats,
        awaits_first_press=awaits_first_press,
    )


def start(lobby: Lobby, ctx: Context) -> Starting:
    """Start it, and keep its options for its creator's "Same as last time"."""
    user_id, spelled = lobby.creator.id, lobby.options.spelled()
    if (profile := ctx.profile(user_id)).last_options != spelled:
        ctx.profiles[user_id] = replace(profile, last_options=spelled)
    return starting(lobby)


def begin(lobby: Starting, announcement_id: int, ctx: Context) -> Playing:
    """Begin play, salted with an id that nobody knew when the seed was made."""
    game = new_game(lobby.rules)
    seats = tuple(map(Seat, lobby.colours, (seat.holder for seat in lobby.seats)))
    creators = [s.colour for s in seats if s.held_by(lobby.creator.id) and not s.is_guests]
    if not lobby.options.policy.self_seated:
        ctx.emit(TableSeated())
    return Playing(
        options=replace(lobby.options, rules_name=""),
        pace=lobby.options.pace.at_table(computers=lobby.computers > 0),
        rated=why_unrated(lobby) is None,
        salt=str(announcement_id),
        game=game,
        seats=seats,
        sittings=tuple(Sitting(s.colour, s.person, 0, ctx.now) for s in seats),
        wait=Wait(wait_key(game, 0)),
        first_to_press=tuple(creators[:1] if lobby.awaits_first_press else ()),
    )


def concede(table: Playing, user_ids: Iterable[int]) -> Playing:
    """Count these people's seats as resigned. A substitute cannot resign for the first player."""
    own = (c for user in user_ids for c in table.colours_of(user) if table.first_player(c) == user)
    return replace(table, resignations=tuple(dict.fromkeys((*table.resignations, *own))))


def end(stage: Stage, cause: Cause, ctx: Context, by: Person | None = None) -> Closed | Ended:
    if isinstance(stage, Closed | Ended):
        return stage
    if isinstance(stage, BeforeGame):
        ctx.emit(LobbyClosed(cause, tuple(stage.people), by))
        return Closed(options=replace(stage.options, rules_name=""), cause=cause, by=by)
    ctx.emit(GameEnded(cause, by))
    winner = stage.game.winner
    if cause is Cause.CLAIMED and by is not None:
        winner = stage.game.rules.side_of(stage.colours_of(by.id)[0])
    begun = {field.name: getattr(stage, field.name) for field in fields(Begun)}
    ended = Ended(**begun, cause=cause, by=by, winner=winner)
    return replace(ended, seats=tuple(replace(seat, away=None) for seat in stage.seats))
