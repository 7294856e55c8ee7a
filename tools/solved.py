"""Measuring a player against the truth, in a small game that has been solved exactly.

`exact-sample.txt` has every real choice of some games between perfect players.
Nothing is trained on it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.game import Game
from engine.notation import read_action, read_case
from engine.players.hard.search import outcome

PLAYER_GAMES = 500  # two players in each of the sample's games


class Solved(NamedTuple):
    game: Game
    truth: dict[object, float]  # the mover's chance after each choice, by its `outcome`


def solved_choices() -> Iterator[Solved]:
    for line in Path(__file__).with_name("exact-sample.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            case, moves = line.split(" => ")
            game, pairs = read_case(case).game(), (each.split("=") for each in moves.split())
            made = {read_action(game, f"{game.turn.letter} move {move}"): p for move, p in pairs}
            yield Solved(game, {outcome(choice): float(p) for choice, p in made.items()})
