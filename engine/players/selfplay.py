"""Whole games between computers."""

from collections.abc import Iterator, Mapping

from engine.actions import Action
from engine.board import Colour
from engine.chance import Chance
from engine.events import Event
from engine.flow import apply
from engine.game import Game, new_game
from engine.players.computer import Level, choose
from engine.rules import Rules


def self_play(
    rules: Rules, levels: Mapping[Colour, Level], chance: Chance, first: Colour | None = None
) -> Iterator[tuple[Action, Game, tuple[Event, ...]]]:
    """Each action from the contest to the win, with the game after it and what happened."""
    game = new_game(rules, first)
    while game.waiting_for:
        colour = game.waiting_for[0]
        if game.choices(colour):
            action = choose(levels[colour], game, colour, chance)
        else:
            action = chance.next_draw(game)
        game, events = apply(game, action)
        yield action, game, events
