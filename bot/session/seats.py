"""Who holds each seat once the game has begun: resigning, autopilot and substitutes."""

from datetime import timedelta

from bot.session.base import Person, Refusal
from bot.session.board import Reason
from bot.session.play import STAND_IN_LEVEL
from bot.session.state import Agent, Happening, Offer, Session
from bot.session.table import count_votes
from engine import Colour
from engine.internal import Ending

OFFER_LASTS = timedelta(days=3)


def resign(session: Session, person: Person) -> None:
    """A computer takes each of the person's seats."""
    for colour in session.require_player(person):
        session.concede(colour)
        _hand_over(session, colour, None, Happening.RESIGNED)


def set_autopilot(session: Session, person: Person) -> None:
    for colour in session.require_player(person):
        session.by_colour[colour].autopilot = True


def come_back(session: Session, person: Person) -> None:
    seats = [session.by_colour[colour] for colour in session.require_player(person)]
    if not any(seat.autopilot or session.away(seat) for seat in seats):
        raise Refusal("You are neither away nor on autopilot, so nothing has changed.")
    session.profiles[person.id].away = None
    session.welcome(person)
    session.board.pings = [ping for ping in session.board.pings if ping.user_id != person.id]
    for seat in seats:
        seat.autopilot = False


def set_obvious(session: Session, person: Person, on: bool) -> None:
    for colour in session.require_player(person):
        session.by_colour[colour].obvious = on


def skippable(session: Session) -> list[Colour]:
    """The idle or overdue colours whose turn the others may hand to the computer.

    Idle counts only for those who have played since the game went live: otherwise anybody could
    switch the pace at night and have a sleeper's turns played.
    """
    seats, idle = session.by_colour, list(session.overdue)
    if session.live and session.wait is not None and session.wait.skippable:
        idle = [c for c in session.awaited if seats[c].last_acted >= session.live_from] or idle
    idle = [colour for colour in idle if not session.away(seats[colour])]
    others = set(session.people) - {session.awaited[colour].id for colour in idle}
    return idle if others else []


def skip(session: Session, person: Person, number: int) -> None:
    own = session.require_player(person)
    idle = skippable(session)
    if number != session.number or not idle:
        raise Refusal("Nobody is keeping the game waiting now.")
    if set(idle) & set(own):
        raise Refusal("It is you that the game is waiting for. That button is for the others.")
    for colour in idle:
        session.by_colour[colour].cover = Agent.SKIP


def offerable(session: Session, person: Person, *, moderator: bool) -> list[Colour]:
    """A player's own seats and any that has timed out; for a moderator, every seat."""
    return [
        colour
        for colour, seat in session.by_colour.items()
        if moderator
        or seat.held_by(person.id)
        or (person.id in session.people and (seat.timeouts or colour in session.overdue))
    ]


def offer(session: Session, person: Person, colour: Colour, to: Person, *, moderator: bool) -> None:
    session.require_playing()
    if colour not in offerable(session, person, moderator=moderator):
        raise Refusal("You can offer your own seat, or one whose time has run out.")
    _check_substitute(session, colour, to)
    session.profiles[person.id].count_invitations(session.now, 1)
    made = Offer(colour=colour, to=to, by=person.id, lapses_at=session.now + OFFER_LASTS)
    session.offers = [o for o in session.offers if o.colour != colour and o.to.id != to.id] + [made]
    if to.id not in session.offered_to:
        session.offered_to.append(to.id)
        session.board.call(to.id, Reason.OFFER)


def accept(session: Session, person: Person) -> Colour:
    session.require_playing()
    taken = next((offer for offer in session.offers if offer.to.id == person.id), None)
    if taken is None:
        raise Refusal("No seat is on offer to you.")
    colour = taken.colour
    session.by_colour[colour].taken_over |= not session.by_colour[colour].held_by(taken.by)
    _check_substitute(session, colour, person)
    newcomer = all(sitting.user_id != person.id for sitting in session.sittings)
    _hand_over(session, colour, person, Happening.SUBSTITUTED)
    session.present = person.id
    if newcomer and colour in session.game.waiting_for:
        session.wait = None  # they get the whole clock; passing a seat to and fro gains nothing
    return colour


def drop_offer(session: Session, person: Person) -> None:
    """Decline an offer, or withdraw one that this person made or whose seat is theirs."""
    own = session.colours_of(person.id)
    kept = [o for o in session.offers if person.id not in (o.to.id, o.by) and o.colour not in own]
    if kept == session.offers:
        raise Refusal("No offer of a seat concerns you.")
    session.offers = kept


def replace_with_computer(session: Session, colour: Colour, *, moderator: bool) -> None:
    session.require_playing()
    if not moderator:
        raise Refusal("Only a moderator (Manage Messages) can replace a player.")
    if colour not in session.by_colour or session.by_colour[colour].person is None:
        raise Refusal("No person has that seat.")
    _hand_over(session, colour, None, Happening.REPLACED)


def _check_substitute(session: Session, colour: Colour, person: Person) -> None:
    side = session.game.rules.side_of(colour)
    if session.by_colour[colour].held_by(person.id):
        raise Refusal(f"{person.mention} has that seat already.")
    if any(s.user_id == person.id and s.colour not in side for s in session.sittings):
        raise Refusal(f"{person.mention} has played for another side, so cannot take this seat.")


def _hand_over(session: Session, colour: Colour, to: Person | None, why: Happening) -> None:
    seat = session.by_colour[colour]
    seat.level, seat.resigned = STAND_IN_LEVEL, seat.person if why is Happening.RESIGNED else None
    session.seat_person(colour, to)
    seat.autopilot, seat.obvious, seat.cover, seat.timeouts = False, False, None, 0
    session.note(colour, why)
    session.offers = [offer for offer in session.offers if offer.colour != colour]
    if session.paused_by not in session.people:
        session.paused_by = None
    if not session.people:
        session.end(Ending.ABORTED)
    count_votes(session)
