"""Check that made-up rules either end or are refused: `python -m tools.made_up_codes [COUNT]`.

Each code that is accepted then plays a game that its trial has not seen, between random players.
"""

import sys
from collections import Counter
from random import Random

from engine.chance import Chance
from engine.codes import MOST_BACKWARD, MOST_FORWARD, BadCode, read_rule_set
from engine.fields import MOST_TEXTS
from engine.players.computer import Level
from engine.players.lengths import trial
from engine.players.selfplay import self_play
from engine.rules import Rules
from engine.rulesets import RULE_SETS, SWITCHES, write_code
from tools.lengths import SEATINGS

CODES = 200
NO_END = "accepted, but did not end"


def made_up_code(random: Random) -> str:
    """A well-formed code, which changes anything from nothing to everything."""
    named, share = random.choice(list(RULE_SETS.values())), random.random()
    changes = {face: _row(random) for face in named.faces if random.random() < share}
    for key, switch in SWITCHES.items():
        if random.random() >= share:
            continue
        if parts := switch.parts:
            changes[key] = "+".join(random.sample(parts, random.randint(0, len(parts)))) or "none"
        else:
            changes[key] = random.choice(list(switch.offered(named)))
    return write_code(named.name, changes)


def _row(random: Random) -> str:
    forward = random.choice((0, 1, random.randint(2, 6), random.randint(2, MOST_FORWARD)))
    chances = {
        "enter": 0.25,
        f"f{forward}": 1 if forward else 0,
        f"b{random.randint(1, MOST_BACKWARD)}": 0.25,
        "split": 0.2 if forward > 1 else 0,
        "swap": 0.15,
        "out": 0.25,
    }
    words = [word for word, chance in chances.items() if random.random() < chance]
    if not words:
        return _row(random)
    return "+".join([*words, "again"] if random.random() < 0.3 else words)


def fate(code: str, players: int, teams: int, marbles: int = 4) -> str:
    try:
        rules = Rules.seating(read_rule_set(code), players, teams=teams, marbles=marbles)
    except BadCode as error:
        return f"refused: {error.fault}"
    if not (tried := trial(rules)).finishes:
        return f"refused: does not finish, likely because of {tried.cause}"
    levels = dict.fromkeys(rules.colours, Level.EASY)
    for _, game, _ in self_play(rules, levels, Chance(b"made up", code)):
        if sum(game.draws_taken) > MOST_TEXTS:
            return NO_END
    return "won" if game.winner else "ended with nobody able to move"


def main(count: int) -> int:
    random, fates = Random("made-up codes"), Counter[str]()
    for _ in range(count):
        code, (players, teams) = made_up_code(random), random.choice(SEATINGS)
        found = fate(code, players, teams)
        print(f"{found}: {players} players, {teams} sides, {code}", file=sys.stderr)
        fates[found.partition(", likely")[0]] += 1
    for found, times in fates.most_common():
        print(f"{times:>4} {found}")
    return 1 if fates[NO_END] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CODES))
