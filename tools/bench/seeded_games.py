"""Play seeded games with whichever `engine` is on the path, and print their time and digest.

It uses only what the last release made public, so that it can time that too.
"""

import hashlib
import sys
from time import process_time

import engine
from engine.chance import Chance
from engine.flow import apply
from engine.game import new_game
from engine.players.computer import Level, choose
from engine.rules import Rules

TABLES = [(2, 2), (4, 4), (6, 2)]  # players, sides
GAMES = 4  # at each


def main(name: str) -> None:
    digest, began = hashlib.sha256(), process_time()
    for players, teams in TABLES:
        rules = Rules.seating(getattr(engine, name.upper()), players, teams=teams)
        for number in range(GAMES):
            game, chance = new_game(rules), Chance(b"bench", str(number))
            while game.waiting_for:
                colour = game.waiting_for[0]
                due = game.choices(colour)
                action = choose(Level.EASY, game, colour, chance) if due else chance.next_draw(game)
                game, _ = apply(game, action)
                digest.update(str(action).encode())
    print(process_time() - began, digest.hexdigest())


if __name__ == "__main__":
    main(sys.argv[1])
