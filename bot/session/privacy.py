"""Taking a person out of a game's data, and leaving the game whole for the others."""

import re

from bot.session import lobby, seats
from bot.session.base import Person
from bot.session.state import Session, Stage


def leave(session: Session, person: Person) -> None:
    session.offers = [offer for offer in session.offers if person.id not in (offer.to.id, offer.by)]
    session.invited = [user_id for user_id in session.invited if user_id != person.id]
    if person.id not in session.people:
        return
    if session.stage is Stage.PLAYING:
        seats.resign(session, person)
    elif session.stage is not Stage.ENDED:
        if session.stage is Stage.STARTING:  # the others decide afresh
            session.stage, session.options.hints = Stage.LOBBY, None
        for _ in session.colours_of(person.id):
            lobby.leave(session, person)


def anonymous(session: Session, user_id: int, alias: int) -> Session:
    """The session with a person's names removed, and a meaningless id wherever theirs was."""
    session.board.pings = [ping for ping in session.board.pings if ping.user_id != user_id]
    for seat in session.seats:
        for person in (seat.person, seat.resigned):
            if person is not None and person.id == user_id:
                person.name = person.username = ""
    # A Discord id is too long to be any other number, so this also reaches fields added later.
    saved = re.sub(rf"\b{user_id}\b", str(alias), session.model_dump_json())
    changed = Session.model_validate_json(saved)
    changed.id = session.id
    return changed
