"""Before the game: seats, options, invitations and the start."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import timedelta

from bot.session.base import Person, Refusal, mention
from bot.session.board import Reason
from bot.session.options import CLOCK_HOURS, PRESETS, Options, Pace, Teams
from bot.session.state import Ledger, Seat, Session, Stage
from engine import Level, new_game
from engine.internal import HOUSE_RULES, RULE_SETS, Ending

MOST_INVITED = 15

OPTION_VALUES: Mapping[str, Sequence[object]] = {
    "rules": list(RULE_SETS),
    "pace": list(Pace),
    "teams": list(Teams),
    **{rule.key: rule.values for rule in HOUSE_RULES},
    "hints": (True, False),
    "clock_hours": CLOCK_HOURS,
    "several_seats": (False, True),
}


class AlreadySeated(Refusal):
    pass


def new_seed() -> str:
    return secrets.token_hex(32)


def open_lobby(
    guild_id: int,
    channel_id: int,
    parent_id: int | None,
    creator: Person,
    options: Options,
    ledger: Ledger,
) -> Session:
    return Session(
        guild_id=guild_id,
        channel_id=channel_id,
        parent_id=parent_id,
        creator=creator.id,
        seed=new_seed(),
        options=options,
        seats=[Seat(person=creator)],
        ledger=ledger,
    )


def join(session: Session, person: Person) -> None:
    _use(session)
    if person.id in session.kicked:
        raise Refusal(f"{mention(session.creator)} took you out of this lobby, and can invite you.")
    if person.id in session.people and not session.options.several_seats:
        raise AlreadySeated("You have a seat already.")
    _add(session, Seat(person=person))


def leave(session: Session, person: Person) -> None:
    """Give up one seat. The lobby passes to the next person, or closes with the last."""
    _use(session)
    held = [index for index, seat in enumerate(session.seats) if seat.held_by(person.id)]
    if not held:
        raise Refusal("You have no seat in this lobby. Press **Join** to take one.")
    _remove(session, held[-1])


def add_computer(session: Session, person: Person) -> None:
    _use(session)
    if person.id not in session.people:
        raise Refusal("Only those in the lobby can add a computer. Press **Join** first.")
    _add(session, Seat())


def invite(session: Session, person: Person, guests: Sequence[Person]) -> list[Person]:
    """Ping those who have not been asked yet, and say who they are."""
    _use(session)
    if person.id not in session.people:
        raise Refusal("Only those in the lobby can invite. Press **Join** first.")
    if person.id == session.creator:
        session.kicked = [user for user in session.kicked if all(g.id != user for g in guests)]
    known = {*session.people, *session.invited, *session.kicked}
    new = [guest for guest in guests if guest.id not in known]
    if not new:
        raise Refusal("They have had a seat or an invitation already, so nobody was pinged.")
    if len(session.invited) + len(new) > MOST_INVITED:
        raise Refusal(
            f"A lobby can invite {MOST_INVITED} people. Anybody can still press **Join**."
        )
    session.profiles[person.id].count_invitations(session.now, len(new))
    for guest in new:
        session.invited.append(guest.id)
        session.board.call(guest.id, Reason.INVITATION)
    return new


def set_option(session: Session, person: Person, name: str, text: str) -> None:
    _arrange(session, person)
    values = {str(value): value for value in OPTION_VALUES.get(name, ())}
    if text not in values:
        raise Refusal("There is no such option.")
    setattr(session.options, name, values[text])
    if name == "arms" and session.options.arms < len(session.seats):
        raise Refusal(f"{len(session.seats)} colours need at least {len(session.seats)} arms.")
    seated = [seat for seat in session.seats if seat.person]
    if not session.options.several_seats and len(seated) > len(session.people):
        raise Refusal("Somebody has several seats. They can **Leave** one, or you can remove it.")


def set_preset(session: Session, person: Person, name: str) -> None:
    _arrange(session, person)
    if name not in PRESETS:
        raise Refusal("There is no such option.")
    session.options = session.options.model_copy(update=PRESETS[name])


def kick(session: Session, person: Person, index: int, seating: str) -> None:
    kicked = seat_at(session, person, index, seating).person
    _remove(session, index)
    if kicked and kicked.id != person.id and kicked.id not in session.people:
        session.kicked.append(kicked.id)
        session.invited = [user_id for user_id in session.invited if user_id != kicked.id]


def swap_seats(session: Session, person: Person, one: int, other: int, seating: str) -> None:
    """Colours and teams follow from the order of the seats."""
    first, second = (seat_at(session, person, index, seating) for index in (one, other))
    session.seats[one], session.seats[other] = second, first


def set_level(session: Session, person: Person, index: int, level: Level, seating: str) -> None:
    seat = seat_at(session, person, index, seating)
    if seat.person is not None:
        raise Refusal("That seat is a person's.")
    seat.level = level


def seat_at(session: Session, person: Person, index: int, seating: str) -> Seat:
    _arrange(session, person)
    if seating != seating_of(session) or not 0 <= index < len(session.seats):
        raise Refusal("The seats have changed since then. Open **Options** again.")
    return session.seats[index]


def seating_of(session: Session) -> str:
    """A short stamp of who sits where, so that an old button cannot touch the wrong seat."""
    return "".join(f"{s.person.id % 9973:x}." if s.person else s.level[0] for s in session.seats)


def close(session: Session, person: Person, *, moderator: bool) -> None:
    require_lobby(session, or_starting=True)
    if not moderator:
        _require_creator(session, person)
    session.end(Ending.ABORTED)


def why_unrated(session: Session) -> str | None:
    """What keeps a lobby's game from being rated, if anything does."""
    return _why_no_contest(session) or ("hints are on" if session.options.hints else None)


def hints_on(session: Session) -> bool:
    chosen = session.options.hints
    return _why_no_contest(session) is not None if chosen is None else chosen


def _why_no_contest(session: Session) -> str | None:
    sides = len(session.options.teams.sizes) or len(session.seats)
    seated = {(s.person.id, n % sides) for n, s in enumerate(session.seats) if s.person}
    if len(seated) > len(session.people):
        return "somebody sits on two sides"
    return "it needs people on two sides" if len({side for _, side in seated}) < 2 else None


def start(session: Session, person: Person) -> None:
    _arrange(session, person)
    options, seats = session.options, len(session.seats)
    if seats < options.fewest_seats:
        raise Refusal(
            f"This game needs {options.fewest_seats} players and has {seats}. "
            "Wait for others to **Join**, or press **Add computer**."
        )
    if seats > options.most_seats:
        raise Refusal(
            f"These teams need {options.most_seats} players, and there are {seats}. "
            "Change the teams, or remove a seat, under **Options**."
        )
    options.hints = hints_on(session)
    session.rated = why_unrated(session) is None
    session.stage = Stage.STARTING
    session.board.cancel_pings(Reason.INVITATION)
    session.board.post_afresh()


def begin(session: Session, announcement_id: int) -> None:
    """Begin play, salted with an id that nobody knew when the seed was made."""
    session.stage, session.salt = Stage.PLAYING, str(announcement_id)
    session.snapshot = new_game(session.options.rules_for(len(session.seats)))
    session.board.message_id = None  # the announcement stays, and the board goes below it
    for colour, seat in session.by_colour.items():
        session.seat_person(colour, seat.person)


def require_lobby(session: Session, *, or_starting: bool = False) -> None:
    """A game stays `STARTING` for as long as its announcement cannot be posted."""
    if session.stage is Stage.ENDED:
        raise Refusal("This lobby has closed. Open another with `/fasttrack new`.")
    if session.stage is Stage.PLAYING or (session.stage is Stage.STARTING and not or_starting):
        raise Refusal("This game has started. `/fasttrack board` brings its board down to you.")


def _use(session: Session) -> None:
    require_lobby(session)
    session.ledger.unused = timedelta()


def _arrange(session: Session, person: Person) -> None:
    _use(session)
    _require_creator(session, person)


def _require_creator(session: Session, person: Person) -> None:
    if person.id != session.creator:
        raise Refusal(f"Only {mention(session.creator)}, who runs this lobby, can do that.")


def _add(session: Session, seat: Seat) -> None:
    if len(session.seats) >= session.options.most_seats:
        raise Refusal(f"All {session.options.most_seats} seats are taken.")
    session.seats.append(seat)


def _remove(session: Session, index: int) -> None:
    del session.seats[index]
    if not session.people:
        session.end(Ending.ABORTED)
    elif session.creator not in session.people:
        session.creator = session.people[0]
