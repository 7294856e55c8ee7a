"""The game's one message in its channel: what it shows, and what is still owed to it."""

import hashlib
from datetime import datetime, timedelta
from enum import StrEnum

from pydantic import Field

from bot.session.base import Refusal, Stored

CHAT_THAT_BURIES = 3
LULL = timedelta(seconds=20)  # a buried board waits this long, so that it does not chase each line
OLDEST = timedelta(minutes=45)  # Discord rations edits to messages over an hour old
FIRST_RETRY = timedelta(seconds=5)
TRIES_BEFORE_PARKING = 10
PARKED_RETRY = timedelta(days=1)
REPOSTS_A_MINUTE = 5

_MINUTE = timedelta(minutes=1)
_NONCE_LENGTH = 25


class Reason(StrEnum):
    """Why somebody is pinged."""

    TURN = "turn"
    NUDGE = "nudge"
    REMINDER = "reminder"
    INVITATION = "invitation"
    OFFER = "offer"
    WARNING = "warning"
    END = "end"


class Ping(Stored):
    user_id: int
    reason: Reason
    version: int | None = None  # the first post that may carry it; None while it is held


class Fault(StrEnum):
    """Why a post was not delivered."""

    PASSING = "passing"  # worth trying again soon
    ERROR = "error"  # the bot's own
    NO_ACCESS = "no access"
    NO_PERMISSION = "no permission"
    LOCKED = "locked"
    MESSAGE_GONE = "message gone"  # or it cannot be edited: either way, a new one is needed
    CHANNEL_GONE = "channel gone"


class Trouble(Stored):
    fault: Fault
    since: datetime
    tries: int
    retry_at: datetime

    @property
    def parked(self) -> bool:
        return self.fault not in (Fault.PASSING, Fault.ERROR) or self.tries >= TRIES_BEFORE_PARKING


class Board(Stored):
    """A post is owed while `shown` is behind `version`."""

    message_id: int | None = None
    posted_at: datetime | None = None
    face: str = ""  # a digest of all that the message shows
    version: int = 0
    shown: int = 0
    afresh_from: int = 0  # the latest version that must be a new message
    shown_number: int = -1  # the action number that players have seen, and since when
    shown_at: datetime | None = None
    pings: list[Ping] = Field(default_factory=list)
    reposts: list[tuple[datetime, int]] = Field(default_factory=list)  # when, and of which action
    chat: int = 0
    buried_at: datetime | None = None
    to_tidy: list[int] = Field(default_factory=list)
    trouble: Trouble | None = None

    @property
    def owed(self) -> bool:
        return self.shown < self.version

    @property
    def released(self) -> list[Ping]:
        return [ping for ping in self.pings if ping.version is not None]

    def nonce(self, game_id: int) -> str:
        """The same for every try at one new message, so that Discord posts it only once."""
        named = f"{game_id} {self.message_id} {self.afresh_from}"
        return hashlib.sha256(named.encode()).hexdigest()[:_NONCE_LENGTH]

    def show(self, face: str) -> None:
        if face != self.face:
            self.face = face
            self.version += 1

    def post_afresh(self) -> None:
        self.version += 1
        self.afresh_from = self.version
        self.chat, self.buried_at = 0, None

    def repost(self, now: datetime, number: int) -> None:
        """Post afresh because somebody asked, which must not become a way to flood a channel."""
        recent = [(at, n) for at, n in self.reposts if n == number and now - at < _MINUTE]
        if len(recent) >= REPOSTS_A_MINUTE:
            raise Refusal("I have just posted this board several times. Try again in a minute.")
        self.reposts = [*recent, (now, number)]
        self.post_afresh()

    def needs_new_message(self, now: datetime, *, live: bool) -> bool:
        if self.message_id is None or self.posted_at is None or self.afresh_from > self.shown:
            return True
        return live and (self.buried_at is not None or now - self.posted_at >= OLDEST)

    def call(self, user_id: int, reason: Reason) -> None:
        """Owe somebody a ping. It is held until the clock releases it."""
        self.pings.append(Ping(user_id=user_id, reason=reason))

    def release(self, ping: Ping) -> None:
        # Edits never notify, so a ping always takes a new message.
        self.post_afresh()
        ping.version = self.version

    def cancel_pings(self, *reasons: Reason) -> None:
        self.pings = [ping for ping in self.pings if ping.reason not in reasons]

    def count_chat(self, now: datetime) -> None:
        self.chat += 1
        if self.chat == CHAT_THAT_BURIES:
            self.buried_at = now

    def delivered(self, now: datetime, version: int, number: int, message_id: int) -> None:
        if message_id != self.message_id:
            if self.message_id is not None:
                self.to_tidy.append(self.message_id)
            self.message_id, self.posted_at = message_id, now
            self.chat, self.buried_at = 0, None
            if self.trouble is not None:
                self.version += 1  # Discord may have given back an earlier try, so edit it
        if number != self.shown_number:
            self.shown_number, self.shown_at = number, now
        self.shown = version
        self.pings = [p for p in self.pings if p.version is None or p.version > version]
        self.trouble = None

    def failed(self, now: datetime, fault: Fault) -> None:
        earlier = self.trouble
        trouble = self.trouble = Trouble(
            fault=fault,
            since=earlier.since if earlier else now,
            tries=max(earlier.tries + 1, 1) if earlier else 1,
            retry_at=now + PARKED_RETRY,
        )
        if not trouble.parked:
            trouble.retry_at = now + FIRST_RETRY * 2 ** (trouble.tries - 1)

    def retry(self, now: datetime) -> None:
        """Somebody is here, so whatever stopped the last post may have been mended."""
        if self.trouble is not None:
            self.trouble.retry_at = now
            self.trouble.tries -= 1  # only the bot's own tries lead to parking

    def abandon(self) -> None:
        """Give up on a channel that cannot be reached."""
        self.shown = self.version
        self.pings, self.to_tidy, self.trouble = [], [], None
