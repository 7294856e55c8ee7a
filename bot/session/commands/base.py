"""The kinds of command, and the timer that gives one later."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.context import Context
from bot.session.stages import require_playing
from bot.session.state import Playing, Session, Stage
from engine.board import Colour


@dataclass(frozen=True)
class Command(ABC):
    @abstractmethod
    def apply(self, session: Session, ctx: Context) -> Session:
        """The changed session. If it raises `Refusal`, nothing is saved."""


class Timer(NamedTuple):
    at: datetime
    command: Command | None = None  # None where `consequences` sees to it, once the game wakes


class Tick(Command):
    """Nothing but the passing of time."""

    def apply(self, session: Session, ctx: Context) -> Session:
        return session


class StageCommand(Command):
    """A command that needs only the session's stage, as most do."""

    def apply(self, session: Session, ctx: Context) -> Session:
        return replace(session, stage=self.change_stage(session.stage, ctx))

    @abstractmethod
    def change_stage(self, stage: Stage, ctx: Context) -> Stage: ...


@dataclass(frozen=True)
class PersonCommand(StageCommand):
    by: Person


class GameCommand(PersonCommand):
    """A command that anybody may give to a game that is under way."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return self.change(require_playing(stage), ctx)

    @abstractmethod
    def change(self, table: Playing, ctx: Context) -> Stage: ...


class PlayerCommand(GameCommand):
    """A command that only a seated player may give."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not self.colours(require_playing(stage)):
            raise Refusal("not-playing")
        return super().change_stage(stage, ctx)

    def colours(self, table: Playing) -> list[Colour]:
        return table.colours_of(self.by.id)


class BotCommand(StageCommand):
    """A command from a timer or a computer. It does nothing if the game has ended meanwhile."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return self.change(stage, ctx) if isinstance(stage, Playing) else stage

    @abstractmethod
    def change(self, table: Playing, ctx: Context) -> Stage: ...
