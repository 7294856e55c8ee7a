"""What a review found, and the words for it. Every word is read from the same figures.

A side's chance at the start, its luck and the effect of everybody's choices add up to its result.
"""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum, auto
from operator import add
from typing import NamedTuple, TypeAlias

from engine.board import Colour, Side
from engine.players.reasons import Merit
from engine.review.puzzle import PricedChoice, Puzzle

# Of a player's choices in one game. It is under a third of an even start, so between two players
# a loser whose choices cost little is always told that it was mostly bad luck.
COSTLY = 0.15
STILL_OPEN = 0.6  # a turning point starts below this chance
LEAST_SWING = 0.15  # and gains at least this much

BySide: TypeAlias = tuple[float, ...]  # chances of winning, or changes in them


class Skill(StrEnum):
    FLAWLESS = auto()
    GOOD = auto()
    COSTLY = auto()
    UNTESTED = auto()  # there was no choice to make


class Setback(StrEnum):
    BAD_LUCK = auto()
    MISTAKE = auto()


class LucksPart(StrEnum):
    MOSTLY = auto()
    PARTLY = auto()
    HARDLY = auto()


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice among moves, cards or teammates that really differ."""

    number: int
    colour: Colour
    made: str
    best: str
    cost: float  # to the chooser's side
    blind_cost: float  # what picking at random gives away here, on average
    effect: BySide  # the chances after it, less those after the best
    mistake: Puzzle | None = None

    def beside_best(self) -> tuple[PricedChoice, PricedChoice]:
        """A mistake as it was made, and the best choice."""
        assert self.mistake is not None
        answers = self.mistake.answers
        return answers[self.mistake.tempting], answers[self.mistake.best]

    @property
    def missed_win(self) -> bool:
        flaw = self.beside_best()[0].flaw if self.mistake else None
        return flaw is not None and flaw.merit is Merit.WINS


@dataclass(frozen=True, slots=True)
class Played:
    """One play of the record."""

    number: int  # of its move
    turn: int  # counted from 1
    colour: Colour
    luck: BySide  # the chances after its draw, best played, less those before
    chances: BySide  # after its move


@dataclass(frozen=True, slots=True)
class Tally:
    """A player's part in a game or in several, added up."""

    luck: float = 0.0  # what everybody's draws did for their side
    choices: int = 0
    cost: float = 0.0
    blind_cost: float = 0.0
    mistakes: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

    @property
    def accuracy(self) -> float:
        """1 for the best choice every time, and 0 for no better than picking at random.

        Unlike a cost, it means the same in a close game and a lost one, and under any rules.
        """
        return max(1 - self.cost / self.blind_cost, 0.0) if self.blind_cost else 1.0

    @property
    def skill(self) -> Skill:
        """In one game."""
        if not self.mistakes:
            return Skill.FLAWLESS if self.choices else Skill.UNTESTED
        return Skill.GOOD if self.cost < COSTLY else Skill.COSTLY


class Account(NamedTuple):
    """How one side came by its result. The first four add up to the last."""

    start: float
    luck: float
    own_choices: float
    others_choices: float
    result: float

    @property
    def lucks_part(self) -> LucksPart:
        """In a win or a loss: luck's push that way, beside that of anybody's choices."""
        way = 1 if self.result > self.start else -1
        luck = max(way * self.luck, 0)
        choices = max(way * self.own_choices, 0) + max(way * self.others_choices, 0)
        if luck >= 2 * choices:
            return LucksPart.MOSTLY
        return LucksPart.PARTLY if 2 * luck >= choices else LucksPart.HARDLY


class Swing(NamedTuple):
    turn: int
    side: Side
    before: float
    after: float
    setback: Setback | None  # if it was a rival's turn, and went badly for them


@dataclass(frozen=True, slots=True)
class Review:
    """A review names colours and never people, and leaves out moves that were taken back."""

    sides: tuple[Side, ...]
    start: BySide
    plays: tuple[Played, ...]
    decisions: tuple[Decision, ...]

    def tally(self, colour: Colour) -> Tally:
        side = self._side_of(colour)
        decisions = [each for each in self.decisions if each.colour == colour]
        return Tally(
            sum(each.luck[side] for each in self.plays),
            len(decisions),
            sum(each.cost for each in decisions),
            sum(each.blind_cost for each in decisions),
            sum(1 for each in decisions if each.mistake),
        )

    def account(self, side: Side) -> Account:
        number = self.sides.index(side)
        return Account(
            self.start[number],
            sum(each.luck[number] for each in self.plays),
            sum(each.effect[number] for each in self.decisions if each.colour in side),
            sum(each.effect[number] for each in self.decisions if each.colour not in side),
            self.by_turn()[-1][number],
        )

    def by_turn(self) -> list[BySide]:
        """At the start, and after each turn."""
        return [self.start, *{play.turn: play.chances for play in self.plays}.values()]

    def turn_of(self, number: int) -> int:
        """The turn in which an action was taken."""
        return next(play for play in self.plays if play.number >= number).turn

    def turning_point(self) -> Swing | None:
        """The leading side's largest rise, while the game was open, that it never gave back."""
        history = self.by_turn()
        side = history[-1].index(max(history[-1]))
        line = [each[side] for each in history]
        rises = {
            turn: line[turn] - before
            for turn, before in enumerate(line[:-1], 1)
            if before < STILL_OPEN and min(line[turn:]) > before
        }
        turn = max(rises, key=rises.__getitem__, default=0)
        if rises.get(turn, 0) < LEAST_SWING:
            return None
        return Swing(turn, self.sides[side], line[turn - 1], line[turn], self._setback(turn, side))

    def _setback(self, turn: int, leader: int) -> Setback | None:
        plays = [play for play in self.plays if play.turn == turn]
        if (side := self._side_of(plays[0].colour)) == leader:
            return None
        luck = sum(play.luck[side] for play in plays)
        mistakes = (each for each in self.decisions if each.mistake)
        if sum(each.cost for each in mistakes if self.turn_of(each.number) == turn) > max(-luck, 0):
            return Setback.MISTAKE
        return Setback.BAD_LUCK if luck < 0 else None

    def _side_of(self, colour: Colour) -> int:
        return next(number for number, side in enumerate(self.sides) if colour in side)


def worst_first(decisions: Iterable[Decision]) -> list[Decision]:
    """The mistakes among them: any missed win, and then the costliest."""
    mistakes = (each for each in decisions if each.mistake)
    return sorted(mistakes, key=lambda each: (not each.missed_win, -each.cost))
