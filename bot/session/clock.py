"""Counting time: the turn clock, stopped time, and how long a game has lain unused."""

from datetime import datetime, timedelta

from bot.session.board import Reason
from bot.session.play import wait_key
from bot.session.state import Session, Stage, Wait

_NO_TIME = timedelta()
_ATTENTION_SPAN = timedelta(minutes=1)  # how long after acting somebody is taken to be looking
_WAIT_PINGS = (Reason.TURN, Reason.NUDGE, Reason.REMINDER)


def advance(session: Session, now: datetime, downtime: timedelta) -> None:
    """Count the time since the session was saved, less what the bot was down for."""
    ledger = session.ledger
    elapsed = max(now - ledger.at, _NO_TIME)
    lost = min(downtime - ledger.downtime, elapsed)
    counted = elapsed - lost
    ledger.at, ledger.downtime = now, downtime
    if elapsed > _ATTENTION_SPAN:
        session.present = None
    if ledger.unused is not None:
        ledger.unused += counted
    for user_id in ledger.stoppers:
        ledger.stopped[user_id] = ledger.stopped.get(user_id, _NO_TIME) + counted
    if (wait := session.wait) is not None:
        if lost:
            wait.downtime += lost
            wait.keep_time_left()
        wait.used += counted if ledger.running else _NO_TIME
        wait.idle += counted if session.live and session.board.trouble is None else _NO_TIME


def follow(session: Session) -> None:
    """Make the wait, its pings and the ledger agree with what the game now waits for."""
    _follow_wait(session)
    ledger = session.ledger
    resting = {p.id for c, p in session.awaited.items() if session.away(session.by_colour[c])}
    ledger.stoppers = resting if session.paused_by is None else {session.paused_by}
    ledger.running = bool(session.awaited) and not resting and session.board.trouble is None
    if (wait := session.wait) is not None:
        _follow_calls(session, wait, resting)
        if not ledger.running:
            wait.keep_time_left()
        elif (due := deadline(session)) and (plain := _plain_deadline(session)):
            wait.pushed = due - plain
    if session.stage is not Stage.LOBBY and not session.dormant:
        ledger.unused, ledger.warned = None, False
        session.board.cancel_pings(Reason.WARNING)
    elif ledger.unused is None:
        ledger.unused = _NO_TIME


def deadline(session: Session) -> datetime | None:
    """When the computer will choose for those awaited. None with no clock, or a stopped one."""
    due = _plain_deadline(session)
    if due is None or not session.awaited or session.ledger.stoppers:
        return None
    profiles = [session.profiles[person.id] for person in session.awaited.values()]
    # Putting it off for one thrower can land it in another's night. Nights can cover the whole
    # day between them, so this goes round once for each and no more.
    for _ in profiles:
        due = max(profile.fair_deadline(due) for profile in profiles)
    return due


def _plain_deadline(session: Session) -> datetime | None:
    clock, wait = session.options.clock, session.wait
    return None if clock is None or wait is None else session.now + clock + wait.granted - wait.used


def _follow_wait(session: Session) -> None:
    board = session.board
    awaited = {person.id for person in session.awaited.values()}
    key = wait_key(session) if session.stage is Stage.PLAYING else None
    if session.wait is not None and session.wait.key != key:
        session.earlier_wait, session.wait = session.wait, None
        board.cancel_pings(*_WAIT_PINGS)
    if session.wait is None and key is not None and awaited:
        session.wait = Wait(key=key)
    offered = {offer.to.id for offer in session.offers}
    still_wanted = dict.fromkeys(_WAIT_PINGS, awaited) | {
        Reason.OFFER: offered,
        Reason.INVITATION: set(session.invited) - set(session.people),
    }
    board.pings = [p for p in board.pings if p.user_id in still_wanted.get(p.reason, {p.user_id})]
    if awaited and session.present not in awaited:
        session.present = None


def _follow_calls(session: Session, wait: Wait, resting: set[int]) -> None:
    """At days pace, ping each person once for a wait, and again if it was suspended."""
    board = session.board
    awaited = {person.id for person in session.awaited.values()}
    wait.called &= awaited  # so that the end of a pause calls them again
    if session.halted:
        wait.idle, wait.skippable = _NO_TIME, False
    if session.live:
        return
    for user_id in sorted(awaited - wait.called - {session.present}):
        board.post_afresh()  # even if the ping is held
        board.call(user_id, Reason.TURN)
    wait.called = awaited
    trouble = board.trouble
    cut_off = trouble and (trouble.parked or session.now - trouble.since > _ATTENTION_SPAN)
    owed = {ping.user_id for ping in board.pings if ping.reason is Reason.TURN}
    for user_id in sorted((awaited if cut_off else resting) - owed):
        board.call(user_id, Reason.TURN)
