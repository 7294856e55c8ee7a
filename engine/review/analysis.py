"""Was it luck, or me? Each draw and each choice of a game, priced in winning chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from enum import StrEnum, auto
from math import inf, sqrt
from operator import add
from statistics import fmean
from typing import NamedTuple, TypeAlias

from engine.actions import Action, Deal, MakeMove, PlayCard, TakeBack, TakeDraw
from engine.board import Colour, Side
from engine.errors import BadInput
from engine.flow import apply
from engine.game import Game, Phase, new_game
from engine.notation import read_action
from engine.players.hard.judge import glance
from engine.players.hard.search import next_draws, outcome, ranked
from engine.players.lengths import is_choice
from engine.players.reasons import Reason, reason
from engine.record import Record
from engine.rules import Rules
from engine.verify import replay

# A gap between two choices that is smaller than this may be the evaluator's own error.
EVALUATOR_ERROR = 0.02
MOST_OPTIONS = 4  # of a puzzle: more letters would crowd the picture
_DIGITS = 5

RoundedChances: TypeAlias = tuple[float, ...]  # in the order of the rules' sides


class Skill(StrEnum):
    EXCELLENT = auto()
    GOOD = auto()
    MIXED = auto()
    COSTLY = auto()
    UNTESTED = auto()  # there was no choice to make


class Fortune(StrEnum):
    VERY_LUCKY = auto()
    LUCKY = auto()
    EVEN = auto()
    UNLUCKY = auto()
    VERY_UNLUCKY = auto()


# The least accuracy for each word.
_SKILLS = {Skill.EXCELLENT: 0.9, Skill.GOOD: 0.7, Skill.MIXED: 0.4, Skill.COSTLY: 0.0}
# The least luck for each word, in one game.
_FORTUNES = {
    Fortune.VERY_LUCKY: 0.6,
    Fortune.LUCKY: 0.15,
    Fortune.EVEN: -0.15,
    Fortune.UNLUCKY: -0.6,
    Fortune.VERY_UNLUCKY: -inf,
}


class Step(NamedTuple):
    number: int  # any rising number by which the caller can find the action
    game: Game  # before it
    action: Action


@dataclass(frozen=True, slots=True)
class Drawn:
    """A card or a roll."""

    number: int
    colour: Colour
    luck: RoundedChances  # the chances after its best move, less their mean over all possible draws


@dataclass(frozen=True, slots=True)
class PricedChoice:
    action: str  # as a line of the log
    chance: float  # that the chooser's side wins after it


@dataclass(frozen=True, slots=True)
class Mistake:
    reason: Reason
    options: tuple[PricedChoice, ...]  # a few to choose from again, with the best and the one made


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice among moves, cards or teammates that really differ."""

    number: int
    colour: Colour
    made: str
    best: str
    cost: float
    blind_cost: float  # what picking at random gives away here, on average
    mistake: Mistake | None = None  # set if the cost is beyond the evaluator's own error


@dataclass(frozen=True, slots=True)
class Played:
    """One play of the record."""

    number: int  # of its move
    turn: int  # counted from 1
    chances: RoundedChances  # after it


@dataclass(frozen=True, slots=True)
class Tally:
    """Some draws and choices, added up."""

    luck: float = 0.0  # what everybody's draws did for the player's side
    own_luck: float = 0.0  # the part of that which came from the player's own
    choices: int = 0
    cost: float = 0.0
    blind_cost: float = 0.0
    mistakes: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

    @property
    def cost_per_choice(self) -> float:
        return self.cost / self.choices if self.choices else 0.0

    @property
    def accuracy(self) -> float:
        """1 for the best choice every time, and 0 for no better than picking at random.

        Unlike a cost, it means the same in a close game and a lost one, and under any rules.
        """
        return max(1 - self.cost / self.blind_cost, 0.0) if self.blind_cost else 1.0

    @property
    def skill(self) -> Skill:
        """Play with no mistake is at least good: the rest may be the evaluator's own error."""
        if not self.choices:
            return Skill.UNTESTED
        accuracy = self.accuracy if self.mistakes else max(self.accuracy, _SKILLS[Skill.GOOD])
        return next(skill for skill, least in _SKILLS.items() if accuracy >= least)

    def fortune(self, games: int = 1) -> Fortune:
        """Luck's spread grows with the square root of the number of games."""
        return next(each for each, least in _FORTUNES.items() if self.luck / sqrt(games) >= least)


class Swing(NamedTuple):
    turn: int
    side: int  # its place among the rules' sides
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Review:
    """A review names colours and never people, and leaves out moves that were taken back."""

    sides: tuple[Side, ...]
    start: RoundedChances
    plays: tuple[Played, ...]
    draws: tuple[Drawn, ...]
    decisions: tuple[Decision, ...]

    def tally(self, colour: Colour) -> Tally:
        side = next(number for number, side in enumerate(self.sides) if colour in side)
        decisions = [each for each in self.decisions if each.colour == colour]
        return Tally(
            sum(each.luck[side] for each in self.draws),
            sum(each.luck[side] for each in self.draws if each.colour == colour),
            len(decisions),
            sum(each.cost for each in decisions),
            sum(each.blind_cost for each in decisions),
            sum(1 for each in decisions if each.mistake),
        )

    def unearned(self) -> dict[Side, float]:
        """How far each side's chance moved for other reasons than anybody's choices.

        That is roughly the side's luck. With hands, it also counts how well a card fitted later.
        """
        costs = [sum(self.tally(colour).cost for colour in side) for side in self.sides]
        gifts = [(sum(costs) - cost) / (len(costs) - 1) for cost in costs]
        ends = self.by_turn()[-1]
        return {
            side: ends[n] - self.start[n] + costs[n] - gifts[n] for n, side in enumerate(self.sides)
        }

    def by_turn(self) -> list[RoundedChances]:
        """At the start, and after each turn."""
        return [self.start, *{play.turn: play.chances for play in self.plays}.values()]

    def turn_of(self, number: int) -> int:
        """The turn in which an action was taken."""
        return next((play for play in self.plays if play.number >= number), self.plays[-1]).turn

    def turning_point(self) -> Swing:
        """The leading side's best turn, preferring one that it began with a chance of 50% or less.

        The last steps of a game that is already won are no turning point. There must be a play.
        """
        history = self.by_turn()
        side = history[-1].index(max(history[-1]))
        line = [each[side] for each in history]
        rises = {turn: line[turn] - line[turn - 1] for turn in range(1, len(line))}
        turn = max(rises, key=lambda n: (rises[n] > 0 and line[n - 1] <= 0.5, rises[n]))
        return Swing(turn, side, line[turn - 1], line[turn])


def review(rules: Rules, steps: Iterable[Step]) -> Review:
    """Review a game from its first action. It need not have been played out."""
    steps = _final(steps)
    opening = steps[0].game if steps else new_game(rules, rules.colours[0])
    plays: list[Played] = []
    draws: list[Drawn] = []
    decisions: list[Decision] = []
    turn = 0
    for number, game, action in steps:
        if isinstance(action, TakeDraw | Deal):
            draws.append(Drawn(number, action.colour, draw_luck(game, action, [action.colour])))
        elif decision := _decision(number, game, action):
            decisions.append(decision)
        if isinstance(action, MakeMove | PlayCard):
            if not game.extra:
                turn += 1
            plays.append(Played(number, turn, _chances(apply(game, action)[0])))
    return Review(rules.sides, _chances(opening), tuple(plays), tuple(draws), tuple(decisions))


def review_record(record: Record) -> Review:
    """Each step is numbered as its play is, from 1. Raises as `reviewable` does."""
    return review(record.rules, _steps_of(reviewable(record)))


def reviewable(record: Record) -> Record:
    """The record, with its plays spelled in full.

    Raises `IllegalAction` if it is bad, and `BadInput` if it does not tell the hands.
    """
    if record.rules.rule_set.hand_size and not (record.proof and record.proof.seed):
        raise BadInput(
            "a game with hands of cards cannot be reviewed without its seed, which tells what"
            " each player held: export the record once the game has ended"
        )
    events = (event for played in replay(record) for event in played.events)
    return replace(record, plays=Record.of(record.rules, events).plays)


def _steps_of(record: Record) -> Iterator[Step]:
    chance = record.proof and record.proof.chance()
    game = new_game(record.rules, record.first)
    for number, play in enumerate(record.plays, 1):
        while chance and game.phase is Phase.DEAL:
            yield Step(number, game, dealt := chance.next_draw(game))
            game, _ = apply(game, dealt)
        player, draw, move = play.split()
        lines = [f"{player[0]} draw {draw}", f"{player[0]} move {move}"]
        if game.phase is Phase.PLAY:
            lines = [f"{player} play {draw} {move}"]
        elif game.phase is Phase.HELP:
            lines.insert(0, f"{player[0]} help {player[-1]}")
        for line in lines:
            yield Step(number, game, action := read_action(game, line))
            game, _ = apply(game, action)


def _final(steps: Iterable[Step]) -> list[Step]:
    """The steps without the contest, or any move that was taken back and what followed it."""
    kept: list[Step] = []
    for step in steps:
        if isinstance(step.action, TakeBack):
            while not isinstance(kept.pop().action, MakeMove | PlayCard):
                pass
        elif step.game.contest is None:
            kept.append(step)
    return kept


def _chances(game: Game) -> RoundedChances:
    return tuple(round(chance, _DIGITS) for chance in glance([game])[0])


def draw_luck(game: Game, action: TakeDraw | Deal, seen: Sequence[Colour]) -> RoundedChances:
    possible = next_draws(game, seen)
    face = action.card.face if isinstance(action, Deal) else action.draw.face
    drawn = next(each for each in possible if face in each.faces)
    return tuple(
        round(chance - sum(each.likelihood * each.chances[side] for each in possible), _DIGITS)
        for side, chance in enumerate(drawn.chances)
    )


def _decision(number: int, game: Game, made: Action) -> Decision | None:
    if not is_choice(game):
        return None
    choices = ranked(game)
    best, top = choices[0]
    left = {outcome(choice): chance for choice, chance in choices}
    cost, mistake = round(top - left[outcome(made)], _DIGITS), None
    if cost > EVALUATOR_ERROR:
        others = [choice for choice, _ in choices[1:] if outcome(choice) != outcome(made)]
        # Spread from good to bad, or a puzzle's wrong answers would all be nearly right.
        offered = [best, made, *others[:: max(len(others) // 2, 1)]][:MOST_OPTIONS]
        offered.sort(key=str)
        options = (PricedChoice(str(each), round(left[outcome(each)], _DIGITS)) for each in offered)
        mistake = Mistake(reason(game, best, made), tuple(options))
    blind_cost = round(top - fmean(left.values()), _DIGITS)
    advised = best if cost else made
    return Decision(number, made.colour, str(made), str(advised), cost, blind_cost, mistake)
