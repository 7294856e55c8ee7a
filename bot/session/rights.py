"""Who may do what at a table. Commands check these, and views tell them to the buttons."""

from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum

from bot.people.person import Person, accounts
from bot.session.options import TABLE_PACES, Pace
from bot.session.seat import TIMEOUTS_TO_AUTOPILOT, Seat
from bot.session.state import BeforeGame, Playing
from engine.board import Colour

SKIP_AFTER = timedelta(minutes=2)


class Unrated(StrEnum):
    SHARED = "shared"  # one account has a guest, or sits on two sides
    ONE_SIDE = "one-side"  # people sit on only one
    HINTS = "hints"


def why_unrated(lobby: BeforeGame) -> Unrated | None:
    sides = zip(lobby.seats, map(lobby.seating.side_of, lobby.colours), strict=True)
    seated = {(seat.person.id, side) for seat, side in sides if seat.person}
    guests = any(seat.is_guests for seat in lobby.seats)
    if guests or len(seated) > len(lobby.people):
        return Unrated.SHARED
    if len({side for _, side in seated}) < 2:
        return Unrated.ONE_SIDE
    return Unrated.HINTS if lobby.options.hints else None


def hints_on(lobby: BeforeGame) -> bool:
    chosen = lobby.options.hints
    return why_unrated(lobby) is not None if chosen is None else chosen


def seating_stamp(lobby: BeforeGame) -> str:
    """A short stamp of who sits where, so that an old button cannot touch the wrong seat."""
    holders = (seat.holder for seat in lobby.seats)
    return "".join(f"{h.id % 9973:x}." if isinstance(h, Person) else h.level[0] for h in holders)


def open_paces(table: Playing) -> tuple[Pace, ...]:
    """A league's table stays live or over days, as does a game that has no board in its channel."""
    free = table.options.policy.may_stop and not table.aside
    return tuple(pace for pace in TABLE_PACES if free or pace.live == table.live)


def may_take_back(table: Playing) -> Colour | None:
    """The colour whose player chose the latest move, while it is not final."""
    colour = table.game.may_take_back
    if colour is None:
        return None
    seat = table.seat(colour)
    return colour if seat.last_acted == table.number and isinstance(seat.holder, Person) else None


def take_back_seen_by(table: Playing, user_id: int | None) -> Colour | None:
    """With hands only its player may know of it, since it tells that there was a choice."""
    colour = may_take_back(table)
    secret = table.game.rules.rule_set.hand_size and colour not in table.colours_of(user_id)
    return None if secret else colour


def skippable(table: Playing) -> list[Colour]:
    """The idle or overdue colours whose turn the others may hand to the computer.

    Idle counts only for those who have played since the game went live: otherwise anybody could
    switch the pace at night and have a sleeper's turns played.
    """
    idle = table.overdue
    if table.live and table.wait.idle >= SKIP_AFTER:
        idle = [c for c in table.awaited if table.seat(c).last_acted >= table.live_from] or idle
    idle = [colour for colour in idle if not table.seat(colour).away]
    keeping_waiting = {table.awaited[colour].id for colour in idle}
    return idle if idle and len(table.people) > len(keeping_waiting) else []


def offerable(table: Playing, user_id: int) -> list[Colour]:
    """The seats that a player may offer: their own, and any that has timed out."""
    own = [] if table.aside else table.colours_of(user_id)
    return [
        seat.colour
        for seat in table.seats
        if own and (seat.colour in own or seat.timeouts or seat.colour in table.overdue)
    ]


def holdouts(table: Playing) -> list[Person]:
    """Who has yet to agree to abort. Nobody waits for a player who is away or does not answer."""
    voters = table.vote.voters if table.vote else ()
    asked = accounts(seat.person for seat in _answering(table) if not seat.away)
    return [person for person in asked if person.id not in voters]


def unasked(table: Playing) -> frozenset[int]:
    """Who is away, and has been since before an abort was put to the vote."""
    away = frozenset(seat.person.id for seat in table.seats if seat.person and seat.away)
    return away & table.vote.unasked if table.vote else away


def abort_is_loss(table: Playing, by: Collection[int], over: Collection[int]) -> bool:
    """Whether those who abort would be leaving a rated game over the head of an opponent."""
    side_of = table.game.rules.side_of
    agreed = {side_of(colour) for user_id in by for colour in table.colours_of(user_id)}
    overruled = (s.colour for s in _answering(table) if s.person and s.person.id in over)
    return table.rated and bool(agreed) and any(side_of(c) not in agreed for c in overruled)


def abort_alone_is_loss(table: Playing, user_id: int) -> bool:
    """The same, for a moderator who asks nobody."""
    return abort_is_loss(table, [user_id], over=[person.id for person in table.people])


def claimants(table: Playing) -> list[Colour]:
    """The colours still played by people, once every person who opposed them has resigned."""
    # Otherwise a friend could take over a timed-out opponent's seat, and resign it.
    resigned = [seat.colour for seat in table.seats if seat.resigned and not seat.taken_over]
    if not resigned:
        return []
    side_of = table.game.rules.side_of
    held = [seat.colour for seat in table.seats if seat.person]
    sides = set(map(side_of, held))
    guests = any(seat.is_guests for seat in table.seats)
    if len(sides) > 1 and (len(table.people) > 1 or guests):
        return []
    return held if any(side_of(colour) not in sides for colour in resigned) else []


def _answering(table: Playing) -> list[Seat]:
    overdue = table.overdue
    return [
        s for s in table.seats if s.timeouts < TIMEOUTS_TO_AUTOPILOT and s.colour not in overdue
    ]
