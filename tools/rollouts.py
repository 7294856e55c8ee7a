"""How much better could `hard` play? `python -m tools.rollouts RULES PLAYERS GAMES`

At each of its choices, the likeliest few are played on from many times, and what the best of them
gains over `hard`'s own is added up. It needs a C compiler, and rules with no hand of cards.
"""

import sys

import numpy as np

from engine.actions import Action, MakeMove
from engine.chance import Chance
from engine.codes import read_rule_set
from engine.game import Game
from engine.players.computer import Level
from engine.players.hard.network import trained
from engine.players.hard.search import after, ranked, side_number
from engine.players.selfplay import self_play
from engine.rules import Rules
from tools.strength import Estimate
from tools.training.native import NativeTable, library, packed

CONTENDERS, WITHIN = 4, 0.03
TRIES, DRAWS = 32, 12  # in each of two runs


def gains(table: NativeTable, game: Game) -> tuple[float, float]:
    """A low and a high estimate of what the best choice gains over `hard`'s.

    For the low one, one run of tries picks and the other judges. For the high one, both do both.
    """
    ranking, weights = ranked(game), packed(trained(game.rules.rule_set.name))
    close = [choice for choice, chance in ranking[:CONTENDERS] if chance > ranking[0][1] - WITHIN]

    def rolled_out(choice: Action, run: int) -> float:
        assert isinstance(choice, MakeMove)
        state, chances = table.state_of(after(game, choice)), np.zeros(6, np.float32)
        seed = 2 * sum(game.draws_taken) + run
        library().roll_out(table, weights, state, seed, TRIES, DRAWS, chances)
        return float(chances[side_number(game, game.turn)])

    if len(close) == 1:
        return 0, 0
    runs = np.array([[rolled_out(choice, run) for choice in close] for run in range(2)])
    one, other = runs - runs[:, :1]
    return (one[other.argmax()] + other[one.argmax()]) / 2, (one + other).max() / 2


def main(code: str, players: str, games: str) -> None:
    rules, totals = Rules.seating(read_rule_set(code), int(players)), []
    table, levels = NativeTable(rules), dict.fromkeys(rules.colours, Level.HARD)
    for number in range(int(games)):
        steps = self_play(rules, levels, Chance(b"rollouts", str(number)))
        totals.append(np.sum([gains(table, g) for _, g, _ in steps if len(g.moves) > 1], 0))
    least, most = (Estimate.of(each, len(rules.colours)) for each in np.transpose(totals))
    print(f"A player would gain from {least.points()} to {most.points()} points a game.")


if __name__ == "__main__":
    main(*sys.argv[1:])
