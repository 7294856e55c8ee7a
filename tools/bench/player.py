"""How well `hard` plays and judges, and how many waits it saves. Each ± is a 95% interval."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import sqrt
from statistics import median

from engine.chance import Chance
from engine.codes import read_rule_set
from engine.players.advice import is_minor, is_obvious
from engine.players.computer import Level, choose
from engine.players.hard.search import outcome, ranked
from engine.presets import PRESETS
from engine.review.puzzle import EVALUATOR_ERROR
from engine.rules import Rules
from engine.rulesets import CLASSIC, DICE, MAGNETIC, RULE_SETS
from tools.bench.figure import Figure, at_least, at_most
from tools.solved import PLAYER_GAMES, solved_choices
from tools.strength import Estimate, Z, calibration, helped_game, interval, match, play

MOST_GIVEN_AWAY, MOST_ERROR, MOST_MISSTATED = 1, 1.2, 3  # points
LEAST_WINS = 0.30  # against three `normal`
MOST_WAITS = {CLASSIC: 45, MAGNETIC: 20}
HARD, NORMAL = Level.HARD, Level.NORMAL


def figures(games: int = 20) -> Iterator[Figure]:
    """`games` is for each row of wins or of waits."""
    yield from solved_figures()
    for rule_set in (MAGNETIC, DICE, CLASSIC, *(read_rule_set(each.code) for each in PRESETS)):
        yield match_figure(Rules.seating(rule_set, 4), games)
    yield calibration_figure(games // 2)
    for rule_set, most in MOST_WAITS.items():
        yield waits_figure(Rules.seating(rule_set, 4), games, most)


def solved_figures() -> Iterator[Figure]:
    lost, lost_by_normal, lost_on_minor, errors, counts, blamed = [], [], [], [], [], []
    for game, truth in solved_choices():
        choices, stated = zip(*ranked(game), strict=True)
        real, best = [truth[outcome(choice)] for choice in choices], max(truth.values())
        lost.append(best - real[0])
        by_normal = choose(NORMAL, game, game.turn, Chance(b"", ""))
        lost_by_normal.append(best - truth[outcome(by_normal)])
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
    what = "solved game: chance given away in a game"
    figure = points_figure(what, given, MOST_GIVEN_AWAY, f"{given_by_normal.points(2)} by normal")
    yield figure.adding(f"{given_on_minor.points(2)} of them by minor choices")
    what = "solved game: mean error of its chances"
    baseline = f"{sum(blamed)} of {len(blamed):,} moves that it calls mistakes are not"
    yield points_figure(what, Estimate.of(errors, counts), MOST_ERROR, baseline)


def points_figure(what: str, estimate: Estimate, most: float, baseline: str) -> Figure:
    met = 100 * abs(estimate.mean) <= most
    return Figure(what, f"{estimate.points(2)} points", baseline, f"within {most}", met)


def match_figure(rules: Rules, games: int) -> Figure:
    share, as_they_fell = match(rules, HARD, NORMAL, games)
    what = f"hard's wins against three normal, less luck, {rules.rule_set.code}"
    baseline = f"{as_they_fell:.1%} ({interval(as_they_fell, games)}) of {games} games as they fell"
    figure = at_least(what, share.mean, LEAST_WINS, "{:.1%}", baseline)
    return figure.adding(f"± {share.margin:.1%}")


def calibration_figure(games: int) -> Figure:
    tables = [Rules.seating(*table) for table in product(RULE_SETS.values(), (2, 4))]
    played = [play(r, dict.fromkeys(r.colours, HARD), n) for r in tables for n in range(games)]
    worst, as_they_fell = (
        max(calibration(played, with_luck=each), key=lambda tenth: abs(tenth.mean))
        for each in (False, True)
    )
    what = "stated chances against how often they came true, less luck, worst tenth"
    baseline = f"{as_they_fell.points()} in {len(played)} games as they fell"
    return points_figure(what, worst, MOST_MISSTATED, baseline)


def waits_figure(rules: Rules, games: int, most: int) -> Figure:
    def play_all(takes: Callable[[Sequence[float]], bool]) -> tuple[list[int], str]:
        waits, gains = zip(*(helped_game(rules, n, takes) for n in range(games)), strict=True)
        return sorted(waits), Estimate.of(gains).points()

    (obvious, obvious_gain), (minor, minor_gain) = play_all(is_obvious), play_all(is_minor)
    # The interval of a median runs from the game of this rank to the same from the other end.
    rank = max(int(games - Z * sqrt(games)) // 2, 1)
    what = f"waits with minor choices made, four people, {rules.rule_set.name}"
    baseline = f"{median(obvious):g} with obvious ones; {obvious_gain}"
    figure = at_most(what, median(minor), most, "{:g}", baseline)
    return figure.adding(f"{minor[rank - 1]} to {minor[-rank]}; each gains {minor_gain} points")
