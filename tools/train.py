"""Make `hard`'s weights from nothing, by self-play: `python -m tools.train [RULES ...]`."""

import json
import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

import engine.hard
from engine import Action, Chance, Level, MakeMove, PlayCard, Rules, apply, choose, new_game
from engine.board import Side
from engine.hard.judge import Judge, Outlook, outlook
from engine.hard.network import Network, Weights
from engine.rulesets import RULE_SETS, RuleSet
from tools.learning import SEATS, Games, Learner, all_facts


class Course(NamedTuple):
    rounds: int
    positions: int  # played in each round
    kept: int  # how many of the latest rounds are learned from
    passes: int  # over those, after each round


LONG, SHORT = Course(36, 33_000, kept=20, passes=1), Course(20, 30_000, kept=8, passes=3)
# A hand makes each position slow to play, and leaves less to luck, so fewer will do.
COURSES = {"magnetic": LONG, "dice": LONG, "classic": SHORT}
FIRST_RATE, LAST_RATE = 0.01, 0.0007
FIRST_TRUST, LAST_TRUST = 0.95, 0.6
EXPLORING = 0.04  # the share of choices made at random, to learn what they would have led to
HAND_SHOWN = 0.7  # the share of hands that are learned from; `hard` must judge hidden ones too

# (players, sides): how often. The commonest tables get the most practice.
SEATINGS = {(2, 2): 8, (3, 3): 2, (4, 4): 8, (4, 2): 2, (5, 5): 1, (6, 6): 1, (6, 2): 1, (6, 3): 1}
HOUSE_RULES = 0.25  # the share of games that have them


def random_table(rule_set: RuleSet, random: Random) -> Rules:
    ((players, teams),) = random.choices(list(SEATINGS), list(SEATINGS.values()))
    if random.random() > HOUSE_RULES:
        return Rules.seating(rule_set, players, teams=teams)
    arms, marbles = random.randint(max(players, 3), 6), random.randint(1, 4)
    centre = random.random() < 0.5
    return Rules.seating(rule_set, players, teams=teams, arms=arms, marbles=marbles, centre=centre)


def play(judge: Judge, random: Random, *, taught: bool) -> tuple[list[Outlook], Side]:
    """One game: what followed each move but the last, and the winner.

    Until the network is `taught`, front-runners play for it.
    """
    rules, chance = judge.rules, Chance(b"tuning", str(random.getrandbits(64)))
    shown = [colour for colour in rules.colours if random.random() < HAND_SHOWN]
    game, outlooks = new_game(rules, random.choice(rules.colours)), []
    action: Action
    while game.winner is None:
        choices = game.choices(game.waiting_for[0])
        if not choices:
            action = chance.next_draw(game)
        elif len(choices) == 1 or random.random() < EXPLORING:
            action = random.choice(choices)
        else:
            action = (
                judge.ranked(game)[0][1]
                if taught
                else choose(Level.NORMAL, game, game.turn, chance)
            )
        before, (game, _) = game, apply(game, action)
        if isinstance(action, MakeMove | PlayCard):
            hands = {colour: game.hands[colour] for colour in shown}
            outlooks.append(outlook(before, action)._replace(hands=hands))
    return outlooks[:-1], game.winner


def encode(judge: Judge, facts: Sequence[str], outlooks: Sequence[Outlook], winner: Side) -> Games:
    rules, count = judge.rules, len(outlooks)
    column = {fact: number for number, fact in enumerate(facts)}
    held, dangers = [], np.zeros((count, SEATS, 2), np.float32)
    for row, seen in enumerate(outlooks):
        for colour, danger in judge.dangers(seen).items():
            dangers[row, colour] = danger
            first = (row * SEATS + colour) * len(facts)
            held += [first + column[fact] for fact in judge.facts(seen, colour)]
    times = np.bincount(held, minlength=count * SEATS * len(facts)).reshape(count, SEATS, -1)
    times[:, :, [column[fact] for fact in judge.table]] = 1
    sides, winners = np.full((count, SEATS), -1), np.full(count, -1)
    for number, side in enumerate(rules.sides):
        sides[:, side] = number
    winners[-1] = rules.sides.index(winner)
    return Games(times.astype(np.uint8), dangers, sides, winners)


def practise(rule_set: RuleSet, learner: Learner, random: Random, *, taught: bool) -> Games:
    network, games, positions = Network(learner.export()), [], 0
    judges: dict[Rules, Judge] = {}
    while positions < COURSES[rule_set.name].positions:
        rules = random_table(rule_set, random)
        judge = judges.setdefault(rules, Judge(rules, network))
        games.append(encode(judge, learner.facts, *play(judge, random, taught=taught)))
        positions += len(games[-1].winner)
    return Games.joined(games)


def train(rule_set: RuleSet) -> Weights:
    random, course = Random(rule_set.name), COURSES[rule_set.name]
    tables = [random_table(rule_set, random) for _ in range(1000)]
    learner = Learner(all_facts(rule_set, tables), random.getrandbits(64))
    kept: deque[Games] = deque(maxlen=course.kept)
    rates = np.geomspace(FIRST_RATE, LAST_RATE, course.rounds)
    trusts = np.linspace(FIRST_TRUST, LAST_TRUST, course.rounds)
    for number, (rate, trust) in enumerate(zip(rates.tolist(), trusts.tolist(), strict=True), 1):
        kept.append(practise(rule_set, learner, random, taught=number > 1))
        games = Games.joined(kept)
        for _ in range(course.passes):
            learner.learn(games, rate, trust)
        print(f"{rule_set.name}: round {number} of {course.rounds}", file=sys.stderr)
    return learner.export()


def save(rule_set: RuleSet, weights: Weights) -> None:
    rows = (f"{json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
    path = Path(engine.hard.__file__).with_name(f"{rule_set.name}.json")
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or RULE_SETS:
        save(RULE_SETS[name], train(RULE_SETS[name]))
