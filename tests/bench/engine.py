"""How fast random games run, beside ludopy in the same run, and how long `hard` thinks."""

from random import Random
from time import process_time

import ludopy

from engine import DICE, MAGNETIC, MakeMove, Rules, TakeDraw, apply, new_game
from engine.draws import ROLLS

ROUNDS = 7
GAMES = 10  # in each round
TIMES_LUDOPY = {MAGNETIC: 2, DICE: 1}


def figures():
    """Each as (what, figure, baseline, target, whether it is met)."""
    return [*map(speed_figure, TIMES_LUDOPY)]


def random_game(rules, random):
    """Play one through the public interface, and return its number of draws."""
    game = new_game(rules, first=random.choice(rules.colours))
    while game.waiting_for:
        colour = game.turn
        game, _ = apply(game, TakeDraw(colour, random.choice(game.decks[colour] or ROLLS)))
        game, _ = apply(game, MakeMove(colour, random.choice(game.moves)))
    return sum(game.draws_taken)


def random_ludo(random):
    game, draws, won = ludopy.Game(), 0, False
    while not won:
        (_, pieces, *_), _ = game.get_observation()
        *_, won = game.answer_observation(random.choice(pieces) if len(pieces) else -1)
        draws += 1
    return draws


def draws_per_second(play):
    began = process_time()
    draws = sum(play() for _ in range(GAMES))
    return draws / (process_time() - began)


def speed_figure(rule_set):
    """The two take turns, and each keeps its best round, so that a busy spell favours neither."""
    rules, random = Rules.seating(rule_set, 4), Random(1)
    players = (lambda: random_game(rules, random), lambda: random_ludo(random))
    rounds = [[draws_per_second(play) for play in players] for _ in range(ROUNDS)]
    ours, ludo = map(max, zip(*rounds, strict=True))
    return (
        f"random four-player {rule_set.name} games",
        f"{ours:,.0f} draws/s ({ours / ludo:.2f} of baseline)",
        f"{ludo:,.0f} draws/s by ludopy",
        f"at least {TIMES_LUDOPY[rule_set]:.2f}",
        ours / ludo >= TIMES_LUDOPY[rule_set],
    )


if __name__ == "__main__":
    for *words, met in figures():
        print(*words, "met" if met else "MISSED", sep=" | ")
