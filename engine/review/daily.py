"""Five puzzles for a day, found in seeded games between `normal` computers.

Draws are searched in batches of a fixed size, so a slow machine finds the same five as a fast one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count, islice
from math import inf
from operator import eq
from time import process_time
from typing import NamedTuple

from engine.actions import Action, MakeMove
from engine.board import CENTRE, in_home
from engine.chance import Chance
from engine.errors import BadInput
from engine.game import Game
from engine.notation import Case, read_case
from engine.players.computer import Level, choose
from engine.players.hard.search import after, deep_look, ranked, side_number
from engine.players.reasons import Merit
from engine.players.selfplay import self_play
from engine.review.puzzle import MOST_ANSWERS, Puzzle, puzzle_of
from engine.rules import Rules
from engine.rulesets import MAGNETIC, RuleSet

FOOLS_NORMAL = (False, False, True, True, True)  # for each puzzle, whether `normal` gets it wrong
PUZZLES_A_DAY = len(FOOLS_NORMAL)
LEAST_LEAD = 0.03  # of the best move over every other
PLAIN_LEAD = 0.07  # which an easy puzzle should have

_BATCH = 6_000  # draws
_LONGEST_GAME = 4_000  # actions, as some rules make games that never end
# A win is no puzzle, and the other two give a player nothing to check on the board.
_UNSUITABLE = {Merit.WINS, Merit.FRONT_FIRST, Merit.UNCLEAR}


@dataclass(frozen=True, slots=True)
class DailyPuzzle:
    case: str  # in the notation
    puzzle: Puzzle

    def game(self) -> Game:
        return read_case(self.case).game()


class _Candidate(NamedTuple):
    daily: DailyPuzzle
    source: int  # the number of the game that it came from
    fools_normal: bool
    lead: float
    lesson: tuple[str, str]  # that this kind of move beats that kind
    traits: tuple[object, ...]  # those two, the reason, and how many marbles two colours have home


def for_puzzles(rule_set: RuleSet) -> RuleSet:
    """A puzzle is about one draw, so Flip a card stands in for any rules with hands."""
    return MAGNETIC if rule_set.hand_size else rule_set


def five_for(
    rules: Rules, day: date, secret: bytes = b"", seconds: float = inf
) -> tuple[DailyPuzzle, ...]:
    """From easy to hard, and all for the first colour, so that a solver keeps their bearings.

    Raises `BadInput` if they are not found in these seconds of the processor's time.
    """
    deadline, chance = process_time() + seconds, Chance(secret, f"daily:{day}")
    draws = _draws(rules, chance)
    found: list[_Candidate] = []
    chosen: list[_Candidate] = []
    while len(chosen) < PUZZLES_A_DAY:
        for source, game in islice(draws, _BATCH):
            if process_time() > deadline:
                raise BadInput(
                    f"this table gave no five puzzles in {seconds:g} seconds, as its choices seldom"
                    " matter enough: try more marbles, fewer players or other rules"
                )
            if candidate := _candidate(source, game, chance):
                found.append(candidate)
        while len(chosen) < PUZZLES_A_DAY and (fitting := _fitting(found, chosen)):
            found.remove(best := min(fitting, key=partial(_dullness, chosen, chance)))
            if _holds_deeper(best.daily):
                chosen.append(best)
    return tuple(each.daily for each in sorted(chosen, key=lambda c: (c.fools_normal, -c.lead)))


def _draws(rules: Rules, chance: Chance) -> Iterator[tuple[int, Game]]:
    """Each game that waits for a move, with the number of the whole game that it is part of."""
    levels = dict.fromkeys(rules.colours, Level.NORMAL)
    for number in count():
        played = self_play(rules, levels, Chance(chance.seed, f"{chance.salt}:{number}"))
        yield from ((number, game) for _, game, _ in islice(played, _LONGEST_GAME) if game.draw)


def _candidate(source: int, game: Game, chance: Chance) -> _Candidate | None:
    if game.turn != game.rules.colours[0] or not 2 <= len(game.moves) <= MOST_ANSWERS:
        return None
    assert game.draw is not None
    case = Case(game.rules, game.position, game.playing, game.draw)
    game = case.game()  # it is judged by what a solver is shown, and by nothing that came before
    ranking = ranked(game)
    (best, top), (second, next_best) = ranking[:2]
    if top - next_best < LEAST_LEAD:
        return None
    greedy = choose(Level.NORMAL, game, game.turn, chance)
    tempting = second if greedy == best else greedy
    puzzle = puzzle_of(game, ranking, tempting)
    merits = {each.action: each.flaw.merit for each in puzzle.answers if each.flaw}
    if _UNSUITABLE & set(merits.values()):
        return None
    daily = DailyPuzzle(str(case), puzzle)
    lesson = _kind(best), _kind(tempting)
    traits = *lesson, merits[str(tempting)], *map(game.position.home_count, game.rules.colours[:2])
    return _Candidate(daily, source, greedy != best, top - next_best, lesson, traits)


def _kind(choice: Action) -> str:
    assert isinstance(choice, MakeMove)
    part = choice.move.parts[0]
    if part.captured is not None:
        return "capture"
    if part.target == CENTRE or in_home(part.target):
        return "centre" if part.target == CENTRE else "home"
    return "back" if part.backward else part.way.name


def _fitting(found: Sequence[_Candidate], chosen: Sequence[_Candidate]) -> list[_Candidate]:
    """Those that could come next. Two from one game might be nearly the same position."""
    fools, used = FOOLS_NORMAL[len(chosen)], {each.source for each in chosen}
    return [each for each in found if each.fools_normal == fools and each.source not in used]


def _dullness(chosen: Sequence[_Candidate], chance: Chance, one: _Candidate) -> tuple[int, ...]:
    """Lowest for a puzzle that is unlike the day's others.

    Among those, every lesson is as likely, or the commonest would come every day.
    """
    too_subtle = not one.fools_normal and one.lead < PLAIN_LEAD
    likeness = sum(sum(map(eq, one.traits, each.traits)) for each in chosen)
    toss_up = len(one.daily.puzzle.answers) == 2
    return too_subtle, likeness, chance.below(1000, f"{len(chosen)}:{one.lesson}"), toss_up


def _holds_deeper(daily: DailyPuzzle) -> bool:
    game = daily.game()
    side, moves = side_number(game, game.turn), [MakeMove(game.turn, each) for each in game.moves]
    chances = {str(move): deep_look(after(game, move))[side] for move in moves}
    best = chances.pop(daily.puzzle.answers[daily.puzzle.best].action)
    return best - max(chances.values()) >= LEAST_LEAD
