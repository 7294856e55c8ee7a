"""What is due, and when.

The agenda is worked out from the saved session each time, never stored piece by piece, so no
timer can be forgotten or outlive its cause. The store keeps only its earliest time.
"""

import hashlib
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.session import clock, play, seats
from bot.session.board import LULL, Ping, Reason
from bot.session.options import Pace
from bot.session.state import Agent, Happening, Session, Stage, Wait
from bot.session.table import set_pace
from engine.internal import Ending, Phase

NUDGE_AFTER = timedelta(minutes=1)
SKIP_AFTER = timedelta(minutes=2)
DROP_TO_DAYS_AFTER = timedelta(minutes=5)
REMIND_AT = 0.75  # of the clock
REMINDERS_WITHOUT_CLOCK = tuple(timedelta(days=days) for days in (1, 3, 7))
LOBBY_LASTS = {Pace.LIVE: timedelta(hours=1), Pace.DAYS: timedelta(weeks=1)}
CLOSE_AFTER = timedelta(days=30)
WARN_BEFORE = timedelta(days=3)
TAKE_BACK_PAUSES = 3  # how many pauses a computer leaves for a take-back

_SHOWN = {
    "creator", "stage", "options", "seats", "invited", "offers", "number", "picked", "page",
    "notes", "paused_by", "votes", "rematch_votes",
}  # fmt: skip


class Chore(NamedTuple):
    at: datetime
    do: Callable[[], object]


def tend(session: Session, pause: timedelta) -> None:
    """Do all that is due and needs nobody else, and note whether the board must change."""
    while True:
        play.play_on(session)
        clock.follow(session)
        session.board.show(_face(session))
        chore = min(_chores(session, pause), key=lambda chore: chore.at, default=None)
        if chore is None or chore.at > session.now:
            return
        chore.do()


def next_due(session: Session, pause: timedelta) -> datetime | None:
    """When a session that has just been tended next needs anything."""
    times = [chore.at for chore in _chores(session, pause)]
    times += filter(None, (computer_due(session, pause), post_due(session)))
    if session.board.to_tidy:
        times.append(session.now)
    return min(times, default=None)


def computer_due(session: Session, pause: timedelta) -> datetime | None:
    if play.computer_to_act(session) is None:
        return None
    return session.now if _computer_goes_first(session) else _after_pause(session, pause)


def post_due(session: Session) -> datetime | None:
    board = session.board
    if not board.owed or (
        play.computer_to_act(session) is not None and _computer_goes_first(session)
    ):
        return None
    return board.trouble.retry_at if board.trouble else session.now


def closes_at(session: Session) -> datetime | None:
    """When an unused lobby, or a game from which everybody is absent, will be closed."""
    if session.ledger.unused is None:
        return None
    lasts = CLOSE_AFTER if session.dormant else LOBBY_LASTS[session.options.pace]
    return session.now + lasts - session.ledger.unused


def _computer_goes_first(session: Session) -> bool:
    """At live pace the board is shown between turns; at days pace, only to a person."""
    game = session.game
    mid_turn = game.phase in (Phase.MOVE, Phase.THROW) or game.extra or session.weighing
    return not session.live or mid_turn


def _after_pause(session: Session, pause: timedelta) -> datetime | None:
    """A pause after players could first see this position."""
    board = session.board
    if board.shown_number != session.number or board.shown_at is None:
        return None
    return board.shown_at + pause * (1 if play.may_take_back(session) is None else TAKE_BACK_PAUSES)


def _chores(session: Session, pause: timedelta) -> Iterator[Chore]:
    yield from _board_chores(session)
    if session.stage is Stage.ENDED:
        return
    yield from _closing_chores(session)
    if session.stage is not Stage.PLAYING:
        return
    yield from _absence_chores(session)
    if session.wait is not None and session.awaited and session.board.trouble is None:
        if session.live:
            yield from _live_chores(session, session.wait, pause)
        if session.ledger.running:
            yield from _clock_chores(session, session.wait)


def _board_chores(session: Session) -> Iterator[Chore]:
    board = session.board
    for ping in board.pings:
        if ping.version is None:
            yield Chore(_may_ping_at(session, ping), partial(board.release, ping))
    if board.buried_at is not None and session.live and session.awaited:
        yield Chore(board.buried_at + LULL, board.post_afresh)
    if board.trouble is not None:
        yield Chore(board.trouble.since + CLOSE_AFTER, partial(give_up, session))


def give_up(session: Session) -> None:
    """Close a game whose channel cannot be reached. Its record is kept."""
    if session.stage is not Stage.ENDED:
        session.end(Ending.EXPIRED)
    session.board.show(_face(session))
    session.board.abandon()


def _may_ping_at(session: Session, ping: Ping) -> datetime:
    profile = session.profiles[ping.user_id]
    away = profile.away_at(session.now) if ping.reason in (Reason.TURN, Reason.NUDGE) else None
    return profile.awake_from(away.until if away else session.now)


def _closing_chores(session: Session) -> Iterator[Chore]:
    if (closing := closes_at(session)) is None:
        return
    yield Chore(closing, partial(session.end, Ending.EXPIRED))
    if session.dormant and not session.ledger.warned:
        absences = (session.away(seat) for seat in session.seats if not seat.autopilot)
        returns = (away.until for away in absences if away)
        if not any(back <= closing for back in returns):
            yield Chore(closing - WARN_BEFORE, partial(_warn, session))


def _warn(session: Session) -> None:
    session.ledger.warned = True
    for user_id in session.people:
        session.board.call(user_id, Reason.WARNING)


def _absence_chores(session: Session) -> Iterator[Chore]:
    # Being away, and having time left to stop, follow from the time: waking up is all they need.
    for seat in session.seats:
        if away := session.away(seat):
            yield Chore(away.until, lambda: None)
    for user_id in session.ledger.stoppers:
        runs_out = session.now + session.allowance(user_id)
        yield Chore(runs_out, partial(setattr, session, "paused_by", None))
    for offer in session.offers:
        yield Chore(offer.lapses_at, partial(session.offers.remove, offer))
    for motion, vote in session.votes.items():
        yield Chore(vote.lapses_at, partial(session.votes.pop, motion))


def _live_chores(session: Session, wait: Wait, pause: timedelta) -> Iterator[Chore]:
    began = session.now - wait.idle
    if not wait.nudged:
        yield Chore(began + NUDGE_AFTER, partial(_nudge, session, wait))
    if not wait.skippable:
        yield Chore(began + SKIP_AFTER, partial(setattr, wait, "skippable", True))
    yield Chore(began + DROP_TO_DAYS_AFTER, partial(_drop_to_days, session))
    game = session.game
    must_draw = game.phase in (Phase.HELP, Phase.DRAW) and len(game.choices(game.turn)) <= 1
    flips = must_draw and session.profiles[session.awaited[game.turn].id].flip_for_me
    if flips and (at := _after_pause(session, pause)):
        yield Chore(at, partial(play.play_on, session, drawing=True))


def _nudge(session: Session, wait: Wait) -> None:
    wait.nudged = True
    for user_id in {person.id for person in session.awaited.values()}:
        session.board.call(user_id, Reason.NUDGE)


def _drop_to_days(session: Session) -> None:
    session.note(next(iter(session.awaited)), Happening.WENT_IDLE)
    session.present = None
    set_pace(session, Pace.DAYS)


def _clock_chores(session: Session, wait: Wait) -> Iterator[Chore]:
    began, limit = session.now - wait.used, session.options.clock
    marks = (limit * REMIND_AT,) if limit else REMINDERS_WITHOUT_CLOCK
    for user_id in {person.id for person in session.awaited.values()}:
        had = wait.reminders.get(user_id, 0)
        if had < len(marks):
            yield Chore(began + marks[had], partial(_remind, session, wait, user_id))
    if due := clock.deadline(session):
        yield Chore(due, partial(_time_out, session))
    elif not wait.overdue:
        yield Chore(began + marks[-1], partial(setattr, wait, "overdue", True))


def _remind(session: Session, wait: Wait, user_id: int) -> None:
    wait.reminders[user_id] = wait.reminders.get(user_id, 0) + 1
    if session.profiles[user_id].reminders:
        session.board.call(user_id, Reason.REMINDER)


def _time_out(session: Session) -> None:
    session.present = None
    for colour in session.awaited:
        seat = session.by_colour[colour]
        seat.cover = Agent.TIMEOUT
        seat.timeouts += 1


def _face(session: Session) -> str:
    """A digest of all that the board's message shows, so that no change has to announce itself."""
    wait = session.wait
    shown: list[object] = [session.model_dump_json(include=_SHOWN)]
    if session.stage is Stage.PLAYING:
        shown += [(session.away(seat), session.stand_in(seat)) for seat in session.seats]
        shown += [seats.skippable(session), list(session.overdue)]
        if wait is not None and not session.live:
            profiles = (session.profiles[person.id] for person in session.awaited.values())
            shown += [wait.downtime, *((profile.zone, profile.quiet) for profile in profiles)]
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
