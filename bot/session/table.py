"""What players decide for the whole table: pace, pausing, votes and claiming the win."""

from collections.abc import Collection
from datetime import timedelta

from bot.session.base import Person, Refusal
from bot.session.board import Reason
from bot.session.options import Pace
from bot.session.play import TIMEOUTS_TO_AUTOPILOT
from bot.session.state import Happening, Motion, Session, Stage, Vote
from engine import Colour
from engine.internal import Ending

# Charged to whoever pauses, so that pausing again after every resume soon runs out.
PAUSE_FEE = timedelta(days=1)
VOTE_LASTS = timedelta(days=3)


def switch_pace(session: Session, person: Person, pace: Pace) -> None:
    colour = session.require_player(person)[0]
    if pace is session.options.pace:
        raise Refusal("The game is being played that way already.")
    session.present = person.id
    set_pace(session, pace)
    session.note(colour, Happening.CHOSE_LIVE if session.live else Happening.CHOSE_DAYS)


def set_pace(session: Session, pace: Pace) -> None:
    """The turn clock runs on through a change of pace. Only the count of idleness restarts."""
    session.options.pace = pace
    session.board.cancel_pings(Reason.NUDGE)
    if session.wait is not None:
        session.wait.idle, session.wait.skippable = timedelta(), False
    if session.live:
        session.live_from = session.number + 1
        session.board.post_afresh()


def pause(session: Session, person: Person) -> None:
    session.require_player(person)
    if session.paused_by is not None:
        raise Refusal("This game is paused already.")
    if session.allowance(person.id) <= PAUSE_FEE:
        raise Refusal("You have used up the 30 days for which one player may stop a game.")
    stopped = session.ledger.stopped
    stopped[person.id] = stopped.get(person.id, timedelta()) + PAUSE_FEE
    session.paused_by = person.id


def resume(session: Session, person: Person) -> None:
    session.require_player(person)
    if session.paused_by is None:
        raise Refusal("This game is not paused.")
    session.paused_by, session.present = None, person.id


def vote(session: Session, person: Person, motion: Motion) -> None:
    session.require_player(person)
    cast = session.votes.setdefault(motion, Vote(voters=[], lapses_at=session.now + VOTE_LASTS))
    if person.id not in cast.voters:
        cast.voters.append(person.id)
    count_votes(session)


def refuse(session: Session, person: Person, motion: Motion) -> None:
    session.require_player(person)
    session.votes.pop(motion, None)


def holdouts(session: Session, motion: Motion) -> list[int]:
    """Who has yet to agree. Nobody waits for a player who is away or has stopped answering."""
    voters = session.votes[motion].voters if motion in session.votes else []
    asked = (
        seat.person.id
        for colour, seat in session.by_colour.items()
        if seat.person and not session.away(seat) and not _silent(session, colour)
    )
    return [user_id for user_id in dict.fromkeys(asked) if user_id not in voters]


def count_votes(session: Session) -> None:
    for motion, cast in list(session.votes.items()):
        cast.voters = [voter for voter in cast.voters if voter in session.people]
        if cast.voters and holdouts(session, motion):
            continue
        session.votes.pop(motion, None)
        if cast.voters and motion is Motion.ABORT:
            _abort(session, cast.voters)
        elif cast.voters:
            session.note(session.colours_of(cast.voters[0])[0], Happening.SPED_UP)
            for seat in session.seats:
                seat.obvious = True


def abort_now(session: Session, person: Person, *, moderator: bool) -> None:
    if not moderator:
        raise Refusal("Only a moderator (Manage Messages) can abort a game alone.")
    if session.stage is Stage.ENDED:
        raise Refusal("This game is over already.")
    _abort(session, [person.id])


def abort_concedes(session: Session, by: Collection[int]) -> bool:
    """Whether these people would be leaving a rated game over the head of an opponent."""
    if not session.rated or session.stage is not Stage.PLAYING:
        return False
    side_of = session.game.rules.side_of
    agreed = {side_of(colour) for user_id in by for colour in session.colours_of(user_id)}
    others = (c for c, seat in session.by_colour.items() if seat.person and not _silent(session, c))
    return bool(agreed) and any(side_of(colour) not in agreed for colour in others)


def _abort(session: Session, by: Collection[int]) -> None:
    if abort_concedes(session, by):
        for colour in (colour for user_id in by for colour in session.colours_of(user_id)):
            session.concede(colour)
    session.end(Ending.ABORTED)


def _silent(session: Session, colour: Colour) -> bool:
    timeouts = session.by_colour[colour].timeouts
    return timeouts >= TIMEOUTS_TO_AUTOPILOT or colour in session.overdue


def claimants(session: Session) -> list[Colour]:
    """The colours still played by people, once every person who opposed them has resigned."""
    if session.stage is not Stage.PLAYING:
        return []
    seats = session.by_colour
    held = [colour for colour, seat in seats.items() if seat.person]
    sides = {session.game.rules.side_of(colour) for colour in held}
    if len(sides) > 1 and len(session.people) > 1:
        return []
    # Otherwise a friend could take over a timed-out opponent's seat, and resign it.
    resigned = (colour for colour, seat in seats.items() if seat.resigned and not seat.taken_over)
    beaten = any(session.game.rules.side_of(colour) not in sides for colour in resigned)
    return held if beaten else []


def claim(session: Session, person: Person) -> None:
    colour = session.require_player(person)[0]
    if colour not in claimants(session):
        raise Refusal("The win can be claimed only once every opposing person has resigned.")
    session.claimed_by = colour
    session.end(Ending.CLAIMED)
