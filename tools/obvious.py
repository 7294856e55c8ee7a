"""How many waits obvious choices save: `python -m tools.obvious`."""

from statistics import median

from engine import MAGNETIC, Action, Chance, Colour, Level, Rules, advise, apply, choose, new_game
from engine.lengths import is_choice, waits

GAMES = 401
PLAYERS = 4


def waits_in(rules: Rules, number: int, *, helped: bool) -> int:
    """`normal` stands in for people. If they are `helped`, obvious choices are made for them."""
    game, chance = new_game(rules), Chance(b"obvious", str(number))
    choosers: list[Colour] = []
    action: Action
    while game.waiting_for:
        colour = game.waiting_for[0]
        if not game.choices(colour):
            action = chance.next_draw(game)
        elif helped and is_choice(game) and (advice := advise(game, colour)).obvious:
            action = advice.action
        else:
            choosers += [colour] * is_choice(game)
            action = choose(Level.NORMAL, game, colour, chance)
        game, _ = apply(game, action)
    return waits(choosers)


def main() -> None:
    rules = Rules.seating(MAGNETIC, PLAYERS)
    alone, helped = (
        median(waits_in(rules, number, helped=helped) for number in range(GAMES))
        for helped in (False, True)
    )
    print(f"| {MAGNETIC.name} | {alone} | {helped} | {1 - helped / alone:.0%} |")


if __name__ == "__main__":
    main()
