"""What can become of a table's messages. The session hears only what matters to the game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TypeAlias

from bot.posting.standing_message import StandingMessage
from bot.posting.table import TableInChannel
from bot.refusal import Refusal
from bot.session.commands.base import Command, Tick
from bot.session.commands.showing import Announced, BoardLost, BoardShown, DropNotices, Told
from bot.session.state import Playing, Starting
from bot.session.table_events import Notice, Parked

REPOSTS_A_MINUTE = 5

Heard: TypeAlias = tuple[StandingMessage, Command]


@dataclass(frozen=True)
class Report(ABC):
    """`Games.run` takes one in place of a command."""

    @abstractmethod
    def apply(self, table: TableInChannel) -> Heard:
        """The changed message, and what to tell the session."""


@dataclass(frozen=True)
class Pinged(Report):
    """A new message has pinged people with these notices."""

    message_id: int
    notices: tuple[Notice, ...]

    def apply(self, table: TableInChannel) -> Heard:
        standing = (each for each in self.notices if each in table.session.notices)
        pings = {**table.message.pings, **{each.number: self.message_id for each in standing}}
        return replace(table.message, pings=pings), Told(self.notices)


@dataclass(frozen=True)
class Posted(Pinged):
    """The lobby, the announcement or the board has been sent as a new message."""

    number: int  # the action number that it shows
    announcement: bool

    def apply(self, table: TableInChannel) -> Heard:
        message, stage = super().apply(table)[0], table.session.stage
        if isinstance(stage, Playing) and stage.game.may_take_back is not None:
            message = message.handing_on(self.message_id, stage.number)
        message = message.posted(self.message_id, table.world.now)
        if self.announcement and isinstance(stage, Starting):
            # The announcement stays for good, and the board goes below it.
            return replace(message, id=None), Announced(self.message_id)
        return message, BoardShown(self.notices, self.number)


@dataclass(frozen=True)
class Repost(Report):
    """The board is wanted as a new message, at the foot of the channel."""

    because: Command | None = None

    def apply(self, table: TableInChannel) -> Heard:
        return replace(table.message, outdated=True), self.because or Tick()


class AskForBoard(Report):
    """Anybody may ask, which must not become a way to flood a channel."""

    def apply(self, table: TableInChannel) -> Heard:
        now, number = table.world.now, table.session.number
        since = now - timedelta(minutes=1)
        recent = [(at, n) for at, n in table.message.asked_for if n == number and at > since]
        if len(recent) >= REPOSTS_A_MINUTE:
            raise Refusal("reposted-often")
        asked_for = (*recent, (now, number))
        message = replace(table.message, outdated=True, asked_for=asked_for)
        # Whoever was told that the game is parked was told to ask, and somebody has.
        answered = tuple(n for n in table.session.notices if isinstance(n.event, Parked))
        return replace(message, deletions=0, repost_at=None), DropNotices(answered)


@dataclass(frozen=True)
class BoardDeleted(Report):
    message_id: int

    def apply(self, table: TableInChannel) -> Heard:
        if table.message.id != self.message_id:
            return table.message, Tick()
        message = table.message.deleted(table.world.now)
        # Its pings went with it, and are worth sending once more.
        again = table.notices_in(self.message_id) if message.deletions == 1 else ()
        return message, BoardLost(again, parked=message.abandoned)


class Buried(Report):
    """Chat has pushed the board up the channel."""

    def apply(self, table: TableInChannel) -> Heard:
        if table.message.buried_at is not None:
            return table.message, Tick()
        clock = table.session.clock.read(table.world.now, table.world.downtime)
        return replace(table.message, buried_at=clock.time), Tick()
