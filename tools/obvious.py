"""How many waits are saved when the computer makes a person's obvious or minor choices."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.actions import Action
from engine.board import Colour
from engine.chance import Chance
from engine.flow import apply
from engine.game import new_game
from engine.players.computer import Level, choose
from engine.players.hard.search import outcome, ranked
from engine.players.lengths import is_choice, waits
from engine.rules import Rules


class Helped(NamedTuple):
    waits: int
    gain: float  # of winning chance for each player, over what they would have chosen


def helped_game(rules: Rules, number: int, takes: Callable[[Sequence[float]], bool]) -> Helped:
    """`normal` stands in for people, and `hard` makes each choice that it `takes` from them."""
    game, chance = new_game(rules), Chance(b"obvious", str(number))
    choosers: list[Colour] = []
    action: Action
    gain = 0.0
    while game.waiting_for:
        colour = game.waiting_for[0]
        if not game.choices(colour):
            action = chance.next_draw(game)
        else:
            action = choose(Level.NORMAL, game, colour, chance)
        if is_choice(game):
            choices, chances = zip(*ranked(game), strict=True)
            if takes(chances):
                gain += chances[0] - chances[list(map(outcome, choices)).index(outcome(action))]
                action = choices[0]
            else:
                choosers.append(colour)
        game, _ = apply(game, action)
    return Helped(waits(choosers), gain / len(rules.colours))
