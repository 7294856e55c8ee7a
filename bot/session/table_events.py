"""What can happen at a table. The log, notices and results all follow from these.

An event is stored while a note or a notice holds it, so see `store/formats.py` before renaming
one, or one of its fields.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import TypeAlias

from bot.people.person import Person
from bot.people.standings import Result
from bot.session.clock import GameTime
from bot.session.options import Pace
from bot.session.seat import Agent
from engine.actions import Action
from engine.board import Colour
from engine.events import Event as GameEvent
from engine.game import Game
from engine.position import Position
from engine.record import Ending


class Tip(StrEnum):
    """Something that a person is told the first time that they meet it."""

    OPTION = "option"
    STAR_LOCK = "star-lock"
    FORCED_BACK = "forced-back"
    OWN_CAPTURE = "own-capture"
    ZONE = "zone"  # not told but asked: where they are


class Cause(StrEnum):
    """Why a game or a lobby ended."""

    WON = "won"
    CLAIMED = "claimed"
    BLOCKED = "blocked"  # nobody could ever move again
    ENDLESS = "endless"  # its changed rules kept it going far longer than any game that finishes
    ABORTED = "aborted"  # by its players
    MODERATOR = "moderator"
    SEED_SHOWN = "seed-shown"  # a league's table, which a restore took back to before its end
    NOBODY_LEFT = "nobody-left"
    UNUSED = "unused"  # nobody touched the lobby, or everybody was absent from the game
    UNREACHABLE = "unreachable"  # the bot could not post, or was removed, or the channel went

    @property
    def played_out(self) -> bool:
        return self in (Cause.WON, Cause.CLAIMED, Cause.BLOCKED)

    @property
    def ending(self) -> Ending:
        """What a game's record calls this cause."""
        if self in (Cause.UNUSED, Cause.UNREACHABLE):
            return Ending.EXPIRED
        return Ending(self.value) if self.played_out else Ending.ABORTED


# In the lobby


@dataclass(frozen=True)
class Invited:
    people: tuple[Person, ...]
    by: Person


class InvitedToRematch(Invited):
    pass


class InvitedBack(Invited):
    """They sat out one game of a table that keeps playing."""


@dataclass(frozen=True)
class KeptPlaying:
    """These people are seated for the next game, and may not expect to be."""

    people: tuple[Person, ...]


@dataclass(frozen=True)
class Joined:
    """The lobby could start, and whoever runs it may no longer be looking."""

    person: Person


@dataclass(frozen=True)
class StillWaiting:
    """The lobby has waited a day for players who have not come."""


@dataclass(frozen=True)
class Kicked:
    person: Person


@dataclass(frozen=True)
class RulesChanged:
    by: Person
    told: tuple[Person, ...]


@dataclass(frozen=True)
class LobbyPassed:
    """The creator has left, and this person runs the lobby now."""

    person: Person


@dataclass(frozen=True)
class LobbyClosed:
    cause: Cause
    seated: tuple[Person, ...]
    by: Person | None = None


@dataclass(frozen=True)
class TableSeated:
    """A league's game has begun, which none of its players asked for just now."""


# While the game waits for people


@dataclass(frozen=True)
class Called:
    """These people are wanted for one decision, which `wait` names."""

    people: tuple[Person, ...]
    wait: str


class TurnCame(Called):
    pass


class Nudged(Called):
    pass


class Reminded(Called):
    pass


@dataclass(frozen=True)
class NoChoiceLately:
    """Somebody has had no choice for days, and is to hear how the game stands."""

    person: Person


@dataclass(frozen=True)
class TimedOut:
    colour: Colour


# Round the game


@dataclass(frozen=True)
class Noted:
    """An event that also gets a line among the board's turns: the message `note-<its-name>`."""

    colour: Colour


class PutOnAutopilot(Noted):
    """A player was put on autopilot, for running out of time again and again."""


class WentIdle(Noted):
    pass


@dataclass(frozen=True)
class PaceChanged(Noted):
    pace: Pace
    went_live: bool = False  # it was being played over days


class Resigned(Noted):
    pass


class Substituted(Noted):
    pass


class Replaced(Noted):
    """A moderator gave a seat to a computer."""


@dataclass(frozen=True)
class TipGiven(Noted):
    tip: Tip


@dataclass(frozen=True)
class Paused:
    colour: Colour


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class VoteOpened:
    """A player asks to abort, which takes everybody's agreement."""

    colour: Colour


@dataclass(frozen=True)
class VoteFailed:
    """Somebody refused, or not everybody answered in time."""

    voters: tuple[int, ...]


@dataclass(frozen=True)
class SeatOffered:
    colour: Colour
    to: Person
    by: Person


@dataclass(frozen=True)
class OfferNotTaken:
    colour: Colour
    by: Person  # who had made it


@dataclass(frozen=True)
class SeatLost:
    colour: Colour
    person: Person
    to_computer: bool


@dataclass(frozen=True)
class AllowanceSpent:
    """Somebody who is away can stop this game's clock no longer, so the computer plays for them."""

    colour: Colour


@dataclass(frozen=True)
class ClosingSoon:
    pass


@dataclass(frozen=True)
class RoundEnding:
    """The league's organiser is ending the round, and the computer will play out the game."""

    at: datetime


@dataclass(frozen=True)
class Parked:
    """The board keeps being deleted. A game parked for another cause cannot post a ping."""

    people: tuple[Person, ...]


@dataclass(frozen=True)
class WentBack:
    """The bot was restored from a backup."""

    unrated: bool  # it was rated, but its seed may have been shown since


# At the end


@dataclass(frozen=True)
class GameEnded:
    cause: Cause
    by: Person | None = None


TableEvent: TypeAlias = (
    Invited | InvitedToRematch | InvitedBack | KeptPlaying | Joined | StillWaiting
    | Kicked | RulesChanged | LobbyPassed | LobbyClosed | TableSeated
    | TurnCame | Nudged | Reminded | NoChoiceLately | TimedOut
    | PutOnAutopilot | WentIdle | PaceChanged
    | Resigned | Substituted | Replaced
    | TipGiven | Paused | Resumed | VoteOpened | VoteFailed
    | SeatOffered | OfferNotTaken | SeatLost
    | AllowanceSpent | ClosingSoon | RoundEnding | Parked | WentBack
    | GameEnded
)  # fmt: skip


@dataclass(frozen=True)
class Note:
    """A line among the board's turns."""

    number: int  # of the action that it followed
    event: TableEvent
    holder: Person | None = None  # who had the event's seat just before it


@dataclass(frozen=True)
class Notice:
    """Something that a person is to be pinged about, for as long as its reason holds."""

    user_id: int
    event: TableEvent
    since: GameTime
    number: int = 0  # which no other notice of the table has at the same time
    sent: bool = False
    holder: Person | None = None  # who had the event's seat just before it

    @property
    def invites(self) -> bool:
        """Whether a player has picked this person to come to the table, as no rematch does."""
        event = self.event
        return type(event) is Invited or (
            isinstance(event, SeatOffered) and event.to.id == self.user_id
        )


# The rest are never stored whole, and nobody is pinged for them.


@dataclass(frozen=True)
class Acted:
    """An action of the game was taken. It becomes a line of the log, and can be a secret."""

    number: int
    action: Action
    agent: Agent
    events: tuple[GameEvent, ...]
    in_contest: bool  # for the first turn
    extra: bool  # the turn had had a draw already
    position: Position  # as it left the marbles
    checkpoint: Game | None = None  # now and then, the game before it


@dataclass(frozen=True)
class Counted:
    results: tuple[Result, ...]


@dataclass(frozen=True)
class GaveUp:
    """The channel cannot be reached, so nothing is owed to it any more."""


@dataclass(frozen=True)
class FirstDaysGame:
    """Whoever gave the command is to be asked, privately, where they are."""


SessionEvent: TypeAlias = TableEvent | Acted | Counted | GaveUp | FirstDaysGame
