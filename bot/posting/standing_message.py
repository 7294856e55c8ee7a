"""A message that the bot keeps up to date: a lobby, a board, or a league's standings."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from bot.session.clock import GameTime
from engine.board import Colour

# After each deletion in a row. After the last of these it is left until somebody asks for it.
REPOST_WAITS = [timedelta(seconds=seconds) for seconds in (0, 5, 30, 120, 600)]
IN_A_ROW = timedelta(hours=1)  # a message that stood for this long starts the count again
BOARDS_REMEMBERED = 4  # with captures, since shrinking one may have to wait


@dataclass(frozen=True)
class Capture:
    """One person's capture of another."""

    number: int  # of the action
    captor: Colour
    victim: Colour


@dataclass(frozen=True)
class StandingMessage:
    id: int | None = None  # None until it is posted, and once it has been deleted
    posted_at: datetime | None = None
    outdated: bool = False  # the next post is to be a new message, not an edit of this one
    deletions: int = 0  # in a row, by somebody else
    repost_at: datetime | None = None  # after the latest of those
    # The rest are for a table's.
    buried_at: GameTime | None = None  # when chat pushed it up the channel
    asked_for: tuple[tuple[datetime, int], ...] = ()  # by `/fasttrack board`: when, at which action
    pings: Mapping[int, int] = field(default_factory=dict)  # each sent notice's message, by number
    unmoved_at: int | None = None  # the action number at which an edit has nothing new to play
    # Over days: those made while each of the latest boards stood, which it is to shrink to.
    captures: Mapping[int, tuple[Capture, ...]] = field(default_factory=dict)

    def posted(self, message_id: int, now: datetime) -> "StandingMessage":
        """Record a new message. If the old one was not deleted, the count of deletions ends."""
        deletions = self.deletions if self.id is None else 0
        return StandingMessage(
            message_id,
            now,
            deletions=deletions,
            asked_for=self.asked_for,
            pings=self.pings,
            captures=self.captures,
        )

    def handing_on(self, message_id: int, number: int) -> "StandingMessage":
        """That action's capture can still be taken back, so it goes with the board that follows."""
        undoable = [c for c in self.captures.get(self.id or 0, ()) if c.number == number]
        if not undoable:
            return self
        left = self.having_seen((), taken_back={number}).captures
        return replace(self, captures={**left, message_id: tuple(undoable)})

    def having_seen(self, captures: Sequence[Capture], taken_back: Set[int]) -> "StandingMessage":
        """Add to this board's captures, and forget those of the actions that were taken back."""
        if self.id is None or not (captures or taken_back):
            return self
        earlier = (each for each in self.captures.get(self.id, ()) if each.number not in taken_back)
        every = sorted({**self.captures, self.id: (*earlier, *captures)}.items())
        latest = [(board, made) for board, made in every if made][-BOARDS_REMEMBERED:]
        return replace(self, captures=dict(latest))

    def deleted(self, now: datetime) -> "StandingMessage":
        """It is posted again at once. If that is deleted too, the waits grow."""
        in_a_row = self.posted_at is not None and now - self.posted_at < IN_A_ROW
        earlier = self.deletions if in_a_row else 0
        repost_at = now + REPOST_WAITS[earlier] if earlier < len(REPOST_WAITS) else None
        return replace(self, id=None, deletions=earlier + 1, repost_at=repost_at)

    @property
    def abandoned(self) -> bool:
        """Whether it has been deleted so often that the bot has stopped posting it."""
        return self.id is None and self.deletions > len(REPOST_WAITS)

    def waits_until(self, now: datetime) -> datetime | None:
        """When it is to be posted again, if it has been deleted and that is not yet."""
        if self.id is not None or self.repost_at is None or self.repost_at <= now:
            return None
        # A time further off than any wait was set before the host's clock was put back.
        return self.repost_at if self.repost_at - now <= REPOST_WAITS[-1] else None

    def withheld(self, now: datetime) -> bool:
        return self.abandoned or self.waits_until(now) is not None
