"""What a table owes to Discord: the rows for the outbox, and the shape of its next post."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.people.profile import Switch
from bot.session import table_events as e
from bot.session.context import World
from bot.session.notices import may_ping_at
from bot.session.options import Pace
from bot.session.state import Playing, Session, Starting
from bot.session.table_events import Notice
from bot.session.table_view import view_for
from bot.session.turns import computer_goes_first

OLDEST = timedelta(minutes=45)  # Discord rations edits to messages over an hour old
NONCE_LENGTH = 25


class Task(StrEnum):
    POST = "post"  # bring the lobby or the board up to date, with the pings that are due
    DELETE = "delete"  # a message that has served its purpose
    SHRINK = "shrink"  # an old board or ping, down to what in it is still unanswered
    ADD = "add"  # a player, to the game's thread
    COPY = "copy"  # a ping, to the person's direct messages


class Owed(NamedTuple):
    """A row of the outbox. What it will say is worked out when it is delivered."""

    destination: int  # the id of a channel, or of a person
    task: Task
    subject: int = 0  # the message or the person that the task is about


@dataclass(frozen=True)
class Post:
    """The next message. It is a new one unless it `edits`."""

    nonce: str
    notices: tuple[Notice, ...]
    edits: int | None = None
    short: bool = False  # a ping alone, for people whose news is not what the board leads with


def needs_new_message(events: Iterable[e.Event], session: Session) -> bool:
    """What brings the board down the channel even while its ping is held."""
    return any(
        isinstance(event, e.Started | e.TurnCame)
        or (isinstance(event, e.GameEnded) and not session.live)
        or (isinstance(event, e.PaceChanged) and event.pace is Pace.LIVE)
        for event in events
    )


def with_pings_due(session: Session, world: World) -> Session:
    """Edits never notify, so a ping takes a new message. That stays owed even if the ping is not,
    since a try that was cut short may have left a message which only its nonce can find.
    """
    board = session.message
    if board is None or stands_alone(_due(session, world)):
        return session
    return replace(session, message=replace(board, outdated=True))


def stands_alone(notices: Iterable[Notice]) -> bool:
    """Whether none of these is worth posting the board again for."""
    return all(isinstance(notice.event, e.NoChoiceLately) for notice in notices)


def may_have_lost_board(session: Session, world: World) -> bool:
    """Whether it could have been deleted without the bot hearing of it."""
    since = world.listening_since
    return session.open and since is not None and session.clock.read_at < since <= world.now


def owed(before: Session, after: Session, world: World) -> Iterator[Owed]:
    channel_id, board = after.place.channel_id, after.message
    if _withheld(after, world):
        posting = bool(_due(after, world))
    else:
        posting = not _hurrying(after) and (
            (board.outdated if board else after.open)
            or _hurrying(before)
            or (after.open and bool(_due(after, world)))
            or may_have_lost_board(before, world)  # an edit finds that out, and needs no permission
            or _looks_different(before, after)
        )
    if posting:
        yield Owed(channel_id, Task.POST)
    if after.place.parent_id is not None:  # or the thread would not be in their sidebar
        known = before.players if before.sent else {}
        yield from (Owed(channel_id, Task.ADD, user) for user in after.players if user not in known)
    standing = _messages(after)
    for message_id in _messages(before) - standing:
        yield Owed(channel_id, Task.DELETE, message_id)
    answered = {notice.message_id for notice in before.notices if notice not in after.notices}
    for message_id in standing - {board and board.id}:
        if message_id in answered or (before.message and before.message.id == message_id):
            yield Owed(channel_id, Task.SHRINK, message_id)
    for notice in after.notices:
        just_sent = notice.sent and notice not in before.notices
        if just_sent and world.profile(notice.user_id).wants(Switch.DMS):
            yield Owed(notice.user_id, Task.COPY, notice.message_id or 0)


def next_post(session: Session, world: World) -> Post | None:
    # It is the same for every try at one new message, so that Discord posts that only once.
    # The announcement has its own, since its id must not be one that was known before the start.
    announcing = isinstance(session.stage, Starting)
    identity = f"{session.place.channel_id} {session.seed} {session.sent} {announcing}"
    nonce = hashlib.sha256(identity.encode()).hexdigest()[:NONCE_LENGTH]
    withheld = _withheld(session, world)
    if groups := _groups(_due(session, world)):
        short = withheld or len(groups) > 1 or stands_alone(groups[0])
        return Post(nonce, groups[0], short=short)
    if withheld or announcing:
        return None if withheld else Post(nonce, ())
    board = session.message
    if board is None or board.outdated:
        return Post(nonce, ())
    if session.live and (board.buried_at is not None or world.now - board.posted_at >= OLDEST):
        return Post(nonce, ())
    return Post(nonce, tuple(n for n in session.notices if n.message_id == board.id), board.id)


def _looks_different(before: Session, after: Session) -> bool:
    # While the clock is stopped, deadlines slide at each reading, so no edit would be the last.
    if before.clock.stop and after.clock.stop:
        before = replace(before, clock=after.clock)
    return view_for(before) != view_for(after)


def _withheld(session: Session, world: World) -> bool:
    """The board keeps being deleted, and is not to be posted just now."""
    if session.message is not None or session.deletions is None or not session.open:
        return False
    return session.deletions.repost_at is None or session.deletions.repost_at > world.now


def _hurrying(session: Session) -> bool:
    return isinstance(session.stage, Playing) and computer_goes_first(session.stage)


def _due(session: Session, world: World) -> list[Notice]:
    """None is due while computers are still moving, so that several things make one ping."""
    if isinstance(session.stage, Starting):
        return []
    unsent = [notice for notice in session.notices if not notice.sent]
    if _withheld(session, world):
        unsent = [notice for notice in unsent if isinstance(notice.event, e.Parked)]
    due = [
        notice
        for notice in unsent
        if notice.user_id > 0 and may_ping_at(notice, world) <= world.now
    ]
    return [] if due and _hurrying(session) else due


def _groups(notices: list[Notice]) -> list[tuple[Notice, ...]]:
    """People with the same news share a message. Those whose turn it is come last, by the board.

    A phone shows only a message's first words, so those must be for everybody whom it pings.
    """

    def news(user_id: int) -> list[object]:
        events = (notice.event for notice in notices if notice.user_id == user_id)
        return [
            (event, user_id == event.to.id) if isinstance(event, e.SeatOffered) else event
            for event in events
        ]

    groups: dict[tuple[object, ...], list[Notice]] = {}
    for notice in notices:
        groups.setdefault(tuple(news(notice.user_id)), []).append(notice)
    return sorted(
        map(tuple, groups.values()), key=lambda g: any(isinstance(n.event, e.Called) for n in g)
    )


def _messages(session: Session) -> set[int]:
    """Those that should stand in the channel."""
    pings = {notice.message_id for notice in session.notices if notice.message_id is not None}
    return pings | {session.message.id} if session.message else pings
