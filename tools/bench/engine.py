"""How fast random games run, beside ludopy, and how long `hard` thinks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import median
from time import perf_counter, process_time

import ludopy

from engine.actions import MakeMove, TakeDraw
from engine.chance import Chance
from engine.codes import read_rule_set
from engine.draws import ROLLS, Draw
from engine.flow import apply
from engine.game import Game, new_game
from engine.notation import read_case
from engine.players.computer import Level, choose
from engine.players.hard.judge import judge_of
from engine.players.hard.network import trained
from engine.players.selfplay import self_play
from engine.presets import PRESETS
from engine.rules import Rules
from engine.rulesets import DICE, MAGNETIC, RULE_SETS, RuleSet
from tools.bench.figure import Figure, at_least, at_most

ROUNDS = 7
GAMES = 10  # in each round
TIMES_LUDOPY = {MAGNETIC: 2, DICE: 1}

MEDIAN_MS, MOST_MS = 20, 250
CHANCE = Chance(b"bench", "")
# Three against three with every marble on the track, which gives the most splits and swaps.
CROWDED = (
    "R:R9,Y3,B11,P5+B:Y11,G3,P12,W6+P:R2,B4,G11,W13 Y:R5,Y6,G6,W2+G:R12,B2,P2,W9+W:Y8,B8,G8,P9"
)


def figures() -> Iterable[Figure]:
    return [*map(speed_figure, TIMES_LUDOPY), *thinking_figures()]


def random_game(rules: Rules, random: Random) -> int:
    """Play one through the public interface, and return its number of draws."""
    game = new_game(rules, first=random.choice(rules.colours))
    while game.waiting_for:
        colour = game.turn
        draws: Sequence[Draw] = game.decks[colour] or ROLLS
        game, _ = apply(game, TakeDraw(colour, random.choice(draws)))
        game, _ = apply(game, MakeMove(colour, random.choice(game.moves)))
    return sum(game.draws_taken)


def random_ludo(random: Random) -> int:
    game, draws, won = ludopy.Game(), 0, False
    while not won:
        (_, pieces, *_), _ = game.get_observation()
        *_, won = game.answer_observation(random.choice(pieces) if len(pieces) else -1)
        draws += 1
    return draws


def draws_per_second(play: Callable[[], int]) -> float:
    began = process_time()
    draws = sum(play() for _ in range(GAMES))
    return draws / (process_time() - began)


def speed_figure(rule_set: RuleSet) -> Figure:
    """The two take turns, and each keeps its best round, so that a busy spell favours neither."""
    rules, random = Rules.seating(rule_set, 4), Random(1)
    players = (lambda: random_game(rules, random), lambda: random_ludo(random))
    rounds = [[draws_per_second(play) for play in players] for _ in range(ROUNDS)]
    ours, ludo = map(max, zip(*rounds, strict=True))
    what, baseline = f"random four-player {rule_set.name} games", f"{ludo:,.0f} draws/s by ludopy"
    figure = at_least(what, ours / ludo, TIMES_LUDOPY[rule_set], "{:.2f} of baseline", baseline)
    return figure.adding(f"{ours:,.0f} draws/s")


def thinking_time(level: Level, game: Game) -> float:
    began = perf_counter()
    choose(level, game, game.turn, CHANCE)
    return (perf_counter() - began) * 1000


def decisions() -> Iterator[Game]:
    """Every choice of some games between others, so that `hard` has seen none of them."""
    seatings = product(RULE_SETS.values(), [(2, 2), (4, 4), (6, 2)])
    tables = [Rules.seating(each, players, teams=teams) for each, (players, teams) in seatings]
    tables += [Rules.seating(read_rule_set(preset.code), 4) for preset in PRESETS]
    for rules in tables:
        for _, game, _ in self_play(rules, dict.fromkeys(rules.colours, Level.EASY), CHANCE):
            if game.contest is None and len(game.choices(game.turn)) > 1:
                yield game


def thinking_figures() -> Iterator[Figure]:
    """The first of each rule set's decisions includes reading its weights."""
    usual = list(decisions())
    crowded = [read_case(f"dice 6 R {roll} {CROWDED}").game() for roll in (7, 11)]
    most = max(len(game.moves) for game in crowded)
    summary: Callable[[Iterable[float]], float]
    for what, games, summary, limit in (
        (f"slowest, with up to {most} moves", crowded + usual, max, MOST_MS),
        (f"median of {len(usual):,}", usual, median, MEDIAN_MS),
    ):
        judge_of.cache_clear()
        trained.cache_clear()
        hard, normal = (
            summary(thinking_time(level, game) for game in games)
            for level in (Level.HARD, Level.NORMAL)
        )
        baseline = f"{normal:.2f} ms by normal"
        yield at_most(f"hard's decision, {what}", hard, limit, "{:.1f} ms", baseline)
