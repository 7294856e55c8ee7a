"""How well `hard` plays and judges, and how many waits it saves. Each ± is a 95% interval."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import sqrt
from statistics import median, quantiles
from time import process_time

from engine.actions import Action
from engine.codes import read_rule_set
from engine.game import Game
from engine.players.advice import is_minor, is_obvious
from engine.players.computer import Level
from engine.players.hard.search import outcome, ranked
from engine.presets import PRESETS
from engine.review.chances import EVALUATOR_ERROR
from engine.rules import Rules
from engine.rulesets import CLASSIC, DICE, MAGNETIC, RULE_SETS
from tools.bench.figure import Figure
from tools.solved import PLAYER_GAMES, solved_choices
from tools.strength import (
    Chooser,
    Estimate,
    Z,
    calibration,
    computer,
    helped_game,
    interval,
    match,
    play,
)

MOST_GIVEN_AWAY, MOST_ERROR, MOST_MISSTATED = 0.01, 0.012, 0.03
LEAST_WINS = 0.30  # against three `normal`
MOST_MS = 200
MOST_WAITS = {CLASSIC: 45, MAGNETIC: 20}


class TimedHard:
    """`hard`, with a note of how long each of its choices took."""

    def __init__(self) -> None:
        self._player = computer(Level.HARD)
        self.ms: list[float] = []

    def __call__(self, game: Game) -> Action:
        began = process_time()
        action = self._player(game)
        self.ms.append(1000 * (process_time() - began))
        return action


def figures(games: int = 20) -> Iterator[Figure]:
    """`games` is for each row of wins or of waits."""
    hard = TimedHard()
    yield from solved_figures()
    for rule_set in (MAGNETIC, DICE, CLASSIC, *(read_rule_set(each.code) for each in PRESETS)):
        yield match_figure(Rules.seating(rule_set, 4), hard, games)
    yield calibration_figure(hard, games // 2)
    slow = quantiles(hard.ms, n=100)[-1]
    yield Figure(
        f"hard's choice, 99th percentile of {len(hard.ms):,}",
        f"{slow:.1f} ms",
        f"{median(hard.ms):.1f} ms at the median",
        f"at most {MOST_MS} ms",
        slow <= MOST_MS,
    )
    for rule_set, most in MOST_WAITS.items():
        yield waits_figure(Rules.seating(rule_set, 4), games, most)


def solved_figures() -> Iterator[Figure]:
    lost, lost_by_normal, lost_on_minor, errors, counts, blamed = [], [], [], [], [], []
    for game, truth in solved_choices():
        choices, stated = zip(*ranked(game), strict=True)
        real, best = [truth[outcome(choice)] for choice in choices], max(truth.values())
        lost.append(best - real[0])
        lost_by_normal.append(best - truth[outcome(computer(Level.NORMAL)(game))])
        only_minor = is_minor(stated) and not is_obvious(stated)
        lost_on_minor.append(lost[-1] if only_minor else 0)
        errors.append(sum(abs(said - each) for said, each in zip(stated, real, strict=True)))
        counts.append(len(choices))
        mistakes = (n for n, said in enumerate(stated) if stated[0] - said > EVALUATOR_ERROR)
        blamed += [real[n] >= real[0] for n in mistakes]
    given, given_by_normal, given_on_minor = (
        Estimate.of(each, PLAYER_GAMES / len(each))
        for each in (lost, lost_by_normal, lost_on_minor)
    )
    yield Figure(
        "solved game: chance given away in a game",
        f"{given.points(2)} points, {given_on_minor.points(2)} of them by minor choices",
        f"{given_by_normal.points(2)} by normal",
        f"at most {100 * MOST_GIVEN_AWAY:.1f}",
        given.mean <= MOST_GIVEN_AWAY,
    )
    error = Estimate.of(errors, counts)
    yield Figure(
        "solved game: mean error of its chances",
        f"{error.points(2)} points",
        f"{sum(blamed)} of {len(blamed):,} moves that it calls mistakes are not",
        f"at most {100 * MOST_ERROR:.1f}",
        error.mean <= MOST_ERROR,
    )


def match_figure(rules: Rules, hard: Chooser, games: int) -> Figure:
    share, as_they_fell = match(rules, hard, computer(Level.NORMAL), games)
    low, high = interval(as_they_fell, games)
    return Figure(
        f"hard against {len(rules.colours) - 1} normal, {rules.rule_set.code}",
        f"{share.points()}% of wins, less luck",
        f"{as_they_fell:.1%} ({low:.1%} to {high:.1%}) of {games} games as they fell",
        f"at least {LEAST_WINS:.0%}",
        share.mean >= LEAST_WINS,
    )


def calibration_figure(hard: Chooser, games: int) -> Figure:
    tables = [Rules.seating(*table) for table in product(RULE_SETS.values(), (2, 4))]
    played = [play(r, dict.fromkeys(r.colours, hard), n) for r in tables for n in range(games)]
    worst, as_they_fell = (
        max(calibration(played, with_luck=each), key=lambda tenth: abs(tenth.mean))
        for each in (False, True)
    )
    return Figure(
        "stated chances against how often they came true, worst tenth",
        f"{worst.points()} points, less luck",
        f"{as_they_fell.points()} in {len(played)} games as they fell",
        f"within {100 * MOST_MISSTATED:.0f}",
        abs(worst.mean) <= MOST_MISSTATED,
    )


def waits_figure(rules: Rules, games: int, most: int) -> Figure:
    def play_all(takes: Callable[[Sequence[float]], bool]) -> tuple[list[int], str]:
        waits, gains = zip(*(helped_game(rules, n, takes) for n in range(games)), strict=True)
        return sorted(waits), Estimate.of(gains).points()

    (obvious, obvious_gain), (minor, minor_gain) = play_all(is_obvious), play_all(is_minor)
    # The interval of a median runs from the game of this rank to the same from the other end.
    rank = max(int(games - Z * sqrt(games)) // 2, 1)
    return Figure(
        f"waits with minor choices made, four people, {rules.rule_set.name}",
        f"{median(minor):g} ({minor[rank - 1]} to {minor[-rank]}); each gains {minor_gain} points",
        f"{median(obvious):g} with obvious ones; {obvious_gain}",
        f"at most {most}",
        median(minor) <= most,
    )
