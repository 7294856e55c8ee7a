"""What a table's channel should hold: its lobby or board, and the pings that are unanswered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.people.person import Person
from bot.people.profile import Switch
from bot.posting.owed import Owed, Task
from bot.posting.standing_message import Capture, StandingMessage
from bot.session import table_events as e
from bot.session.context import World
from bot.session.decide import Outcome
from bot.session.notices import may_ping_at
from bot.session.state import Begun, Playing, Session, Starting
from bot.session.table_events import Notice
from bot.session.table_view import view_for
from bot.session.turns import computer_goes_first
from engine.actions import TakeBack
from engine.events import Moved

OLDEST = timedelta(minutes=45)  # Discord rations edits to messages over an hour old
LULL = timedelta(seconds=20)  # a buried board waits this long, so that it does not chase each line


class NextPost(NamedTuple):
    """What a channel gets next: a new message, or with `edits` an edit of that one."""

    notices: tuple[Notice, ...] = ()
    edits: int = 0
    short: bool = False  # a ping alone, for people whose news is not what the board leads with
    still: bool = False  # the message that is edited has played its moves already


@dataclass(frozen=True)
class TableInChannel:
    session: Session  # as it was saved
    message: StandingMessage
    world: World

    def next_post(self) -> NextPost | None:
        message = self.message
        if self.session.aside:
            return None
        if groups := _groups(self.pings_due()):
            short = self.withheld or len(groups) > 1 or stands_alone(groups[0])
            return NextPost(groups[0], short=short)
        if self.withheld:
            return None
        if message.id is None or message.outdated or isinstance(self.session.stage, Starting):
            return NextPost()
        old = message.posted_at is None or self.world.now - message.posted_at >= OLDEST
        if self.session.live and (old or message.buried_at is not None):
            return NextPost()
        still = message.unmoved_at == self.session.number
        return NextPost(self.notices_in(message.id), edits=message.id, still=still)

    def pings_due(self) -> list[Notice]:
        """None is due while computers are still moving, so that several things make one ping."""
        if isinstance(self.session.stage, Starting):
            return []
        due = [
            notice
            for notice in self.session.notices
            if not notice.sent and not Person(notice.user_id).forgotten
            if not self.withheld or isinstance(notice.event, e.Parked)
            if may_ping_at(notice, self.world) <= self.world.now
        ]
        return [] if due and self.computers_moving else due

    def notices_in(self, message_id: int) -> tuple[Notice, ...]:
        """The notices that this message pinged people with, and that still stand."""
        pings = self.message.pings
        return tuple(n for n in self.session.notices if pings.get(n.number) == message_id)

    @property
    def message_ids(self) -> set[int]:
        return {each for each in (self.message.id, *self.message.pings.values()) if each}

    @property
    def withheld(self) -> bool:
        """The board keeps being deleted, and is not to be posted just now."""
        return self.session.open and self.message.withheld(self.world.now)

    @property
    def computers_moving(self) -> bool:
        return isinstance(self.session.stage, Playing) and computer_goes_first(self.session.stage)

    @property
    def may_have_lost_board(self) -> bool:
        """Whether it could have been deleted without the bot hearing of it."""
        since, saved_at = self.world.listening_since, self.session.clock.read_at
        return self.session.open and since is not None and saved_at < since <= self.world.now

    @property
    def lull_ends(self) -> datetime | None:
        """When a board that chat has buried is brought down, if somebody is to press on it."""
        stage, clock, message = self.session.stage, self.session.clock, self.message
        if message.id is None or message.buried_at is None or message.outdated or clock.stop:
            return None
        wanted = isinstance(stage, Playing) and stage.live and stage.awaited
        return clock.when(message.buried_at + LULL) if wanted else None


class Posts(NamedTuple):
    """What is saved along with a table's change."""

    message: StandingMessage
    owed: list[Owed]
    due_at: datetime | None  # when the table or its message next needs anything


def posts_after(before: TableInChannel, outcome: Outcome, message: StandingMessage) -> Posts:
    """`message` is the one from before, with whatever has just been reported of it."""
    if e.GaveUp() in outcome.events:
        return Posts(replace(message, outdated=False, pings={}), [], outcome.due_at)
    session, world = outcome.session, before.world
    if session.aside:
        left = _left_behind(replace(before, message=message))
        return Posts(StandingMessage(), list(left), outcome.due_at)
    sent = {notice.number for notice in session.notices if notice.sent}
    message = replace(message, pings={n: each for n, each in message.pings.items() if n in sent})
    message = message.having_seen(list(_captures(outcome)), taken_back=_taken_back(outcome))
    if _played_already(before, session):
        message = replace(message, unmoved_at=session.number)
    after = TableInChannel(session, message, world)
    if message.id is not None and _needs_new_message(after, outcome.events):
        after = replace(after, message=replace(message, outdated=True))
    times = outcome.due_at, after.lull_ends, message.waits_until(world.now)
    return Posts(after.message, list(_owed(before, after)), min(filter(None, times), default=None))


def stands_alone(notices: Iterable[Notice]) -> bool:
    """Whether none of these is worth posting the board again for."""
    return all(isinstance(notice.event, e.NoChoiceLately) for notice in notices)


def _left_behind(table: TableInChannel) -> Iterator[Owed]:
    """A game that steps aside leaves only its board, which shrinks to say where it has gone."""
    for message_id in table.message_ids:
        task = Task.SHRINK if message_id == table.message.id else Task.DELETE
        yield Owed(table.session.place.channel_id, task, message_id)


def _captures(outcome: Outcome) -> Iterator[Capture]:
    table = outcome.session.stage
    if not isinstance(table, Begun) or table.live:
        return
    for acted in outcome.actions:
        for moved in (event for event in acted.events if isinstance(event, Moved)):
            for victim in (part.captured for part in moved.move.parts if part.captured is not None):
                one, other = table.seat(moved.colour).person, table.seat(victim).person
                if one and other and one.id != other.id:
                    yield Capture(acted.number, moved.colour, victim)


def _taken_back(outcome: Outcome) -> set[int]:
    """The numbers of the actions that have just been undone."""
    return {each.number - 1 for each in outcome.actions if isinstance(each.action, TakeBack)}


def _played_already(before: TableInChannel, after: Session) -> bool:
    """Whether the board changes with no move, for somebody who has watched it.

    Over days that is known only of a player who is taking the steps of a choice.
    """
    old, new = before.session.stage, after.stage
    if not isinstance(old, Begun) or before.computers_moving or old.number != after.number:
        return False
    if isinstance(old, Playing) and isinstance(new, Playing) and not new.live:
        return (old.wait.picked, old.wait.page) != (new.wait.picked, new.wait.page)
    return _looks_different(before.session, after)


def _needs_new_message(table: TableInChannel, events: Iterable[e.SessionEvent]) -> bool:
    """Edits never notify, so a ping takes a new message. That stays owed even if the ping is not,
    since a try that was cut short may have left a message which only its nonce can find.
    """
    if isinstance(table.session.stage, Starting) or not stands_alone(table.pings_due()):
        return True
    if table.lull_ends is not None and table.lull_ends <= table.world.now:
        return True
    # These bring the board down the channel even while their ping is held.
    return any(
        isinstance(event, e.TurnCame)
        or (isinstance(event, e.GameEnded) and not table.session.live)
        or (isinstance(event, e.PaceChanged) and event.went_live)
        for event in events
    )


def _owed(before: TableInChannel, after: TableInChannel) -> Iterator[Owed]:
    place = after.session.place
    if _post_is_owed(before, after):
        yield Owed(place.channel_id, Task.POST)
    if place.parent_id is not None:  # or the thread would not be in their sidebar
        added = before.session.players if before.message.posted_at else {}
        for user_id in after.session.players:
            if user_id not in added:
                yield Owed(place.channel_id, Task.ADD, user_id)
    for message_id in before.message_ids - after.message_ids:
        stays = message_id in after.message.captures
        yield Owed(place.channel_id, Task.SHRINK if stays else Task.DELETE, message_id)
    for message_id in after.message_ids - {after.message.id}:
        answered = len(after.notices_in(message_id)) < len(before.notices_in(message_id))
        if answered or message_id == before.message.id:
            yield Owed(place.channel_id, Task.SHRINK, message_id)
    for notice in after.session.notices:
        message_id = after.message.pings.get(notice.number, 0)
        just_sent = message_id not in (0, before.message.pings.get(notice.number))
        if just_sent and after.world.profile(notice.user_id).wants(Switch.DMS):
            yield Owed(notice.user_id, Task.COPY, message_id)


def _post_is_owed(before: TableInChannel, after: TableInChannel) -> bool:
    if after.withheld:
        return bool(after.pings_due())
    if after.computers_moving:
        return False
    is_open, message = after.session.open, after.message
    return (
        (is_open if message.id is None else message.outdated)
        or before.computers_moving
        or (is_open and bool(after.pings_due()))
        or before.may_have_lost_board  # an edit finds that out, and needs no permission
        or _looks_different(before.session, after.session)
    )


def _looks_different(before: Session, after: Session) -> bool:
    if before.number != after.number:
        return True
    # While the clock is stopped, deadlines slide at each reading, so no edit would be the last.
    if before.clock.stop and after.clock.stop:
        before = replace(before, clock=after.clock)
    return view_for(before) != view_for(after)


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
