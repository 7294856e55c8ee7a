"""Playing again, with the same seats and rules."""

from bot.session.agenda import LOBBY_LASTS
from bot.session.base import Person, Refusal
from bot.session.state import Seat, Session


def seats_again(session: Session) -> list[Seat]:
    """The seats as they ended, with those who resigned back in theirs."""
    return [Seat(person=seat.person or seat.resigned, level=seat.level) for seat in session.seats]


def holdouts(session: Session) -> list[int]:
    people = dict.fromkeys(seat.person.id for seat in seats_again(session) if seat.person)
    return [user_id for user_id in people if user_id not in session.rematch_votes]


def on_offer(session: Session) -> bool:
    # A negative id stands for somebody who has had their data deleted.
    gone = any(seat.person and seat.person.id < 0 for seat in seats_again(session))
    return session.ended is not None and bool(holdouts(session)) and not gone


def agree(session: Session, person: Person) -> None:
    if session.snapshot is None or not on_offer(session):
        raise Refusal("No rematch is on offer here. `/fasttrack new` opens a lobby.")
    asked_at = session.rematch_asked_at
    if asked_at is None or session.now - asked_at >= LOBBY_LASTS[session.options.pace]:
        session.rematch_votes, session.rematch_asked_at = [], session.now
    if person.id in session.rematch_votes:
        raise Refusal("You have agreed already. The rematch starts when the others have.")
    if person.id not in holdouts(session):
        raise Refusal("A rematch is for this game's players. `/fasttrack new` opens a lobby.")
    session.rematch_votes.append(person.id)
