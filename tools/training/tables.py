"""The tables that the network practises at: mostly the common ones, and some of every kind."""

from random import Random

from engine.board import MAX_ARMS, MIN_ARMS
from engine.codes import flaw_of, read_rule_set, with_changes
from engine.presets import PRESETS
from engine.rules import Rules
from engine.rulesets import SWITCHES, RuleSet

# (players, sides): how many games. A game of more players is longer, so it teaches more.
SEATINGS = {
    (2, 2): 36,
    (3, 3): 5,
    (4, 4): 14,
    (4, 2): 5,
    (5, 5): 1,
    (6, 6): 1,
    (6, 2): 2,
    (6, 3): 1,
}
MARBLES = {1: 3, 2: 27, 3: 7, 4: 63}
PRESET, INVENTED = 0.12, 0.15  # the shares of games with a family's rules


def random_table(named: RuleSet, random: Random) -> Rules:
    ((players, teams),) = random.choices(list(SEATINGS), list(SEATINGS.values()))
    (marbles,) = random.choices(list(MARBLES), list(MARBLES.values()))
    return Rules.seating(
        _random_rule_set(named, random),
        players,
        teams=teams,
        arms=random.randint(max(players, MIN_ARMS), MAX_ARMS) if random.random() < 0.15 else None,
        marbles=marbles,
        centre=random.random() > 0.07,
        head_start=random.random() < 0.15,
    )


def _random_rule_set(named: RuleSet, random: Random) -> RuleSet:
    presets = [each for preset in PRESETS if (each := read_rule_set(preset.code)).named is named]
    pick = random.random()
    if pick < INVENTED:
        return invented(named, random)
    return random.choice(presets) if pick < INVENTED + PRESET * len(presets) else named


def invented(named: RuleSet, random: Random) -> RuleSet:
    """A playable code with a few rows and switches changed."""
    changes = {
        face: _random_row(random) for face in random.sample(named.faces, random.randint(0, 3))
    }
    for key in random.sample(list(SWITCHES), random.randint(1, 4)):
        if parts := SWITCHES[key].parts:
            changes[key] = "+".join(random.sample(parts, random.randint(1, len(parts))))
        else:
            changes[key] = random.choice(list(SWITCHES[key].offered(named)))
    draft = with_changes(named, changes)
    return invented(named, random) if flaw_of(draft) else draft


def _random_row(random: Random) -> str:
    count = random.randint(1, 13)
    travel = [f"f{count}", f"b{random.randint(1, 6)}", f"f{count}+b{random.randint(1, 4)}"]
    (words,) = random.choices([*travel, f"f{random.randint(2, 9)}+split"], [10, 1, 1, 1])
    shares = {"enter": 0.3, "again": 0.3, "out": 0.25, "swap": 0.1}
    return "+".join([words, *(word for word, share in shares.items() if random.random() < share)])
