"""`simulate`: whole games between computers."""

import json
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from itertools import takewhile
from statistics import median
from typing import Annotated

import typer

from bot.cli.cores import MAX_JOBS, results_of
from bot.cli.levels import LEVELS, read_level
from bot.cli.streams import progress
from bot.problem import Problem
from engine.board import Colour, Side
from engine.chance import Chance
from engine.codes import read_rule_set
from engine.players.computer import Level
from engine.players.selfplay import self_play
from engine.proof import Proof, seed_hash
from engine.record import Ending, Record
from engine.rules import MAX_MARBLES, Rules
from engine.rulesets import MAGNETIC, RULE_SETS

MAX_GAMES = 1_000_000
MOST_DRAWS = 20_000  # of one game, which is all that a record can hold
SEED_BYTES = 32  # of a record's seed

RulesCode = Annotated[str, typer.Option(help=f"{', '.join(RULE_SETS)}, or a rules code.")]
Players = Annotated[int, typer.Option(help="How many colours play.")]
Marbles = Annotated[int, typer.Option(help="Marbles to a colour.")]


@dataclass
class Totals:
    wins: Counter[Side | None] = field(default_factory=Counter)
    draws: list[int] = field(default_factory=list)  # of each game
    endings: Counter[Ending | None] = field(default_factory=Counter)  # None: it was given up

    def add(self, record: Record) -> None:
        self.wins[record.winner] += 1
        self.draws.append(len(record.plays))
        self.endings[record.ended] += 1


def simulate(
    rules: RulesCode = MAGNETIC.name,
    players: Players = 4,
    teams: Annotated[int | None, typer.Option(help="How many sides they form.")] = None,
    marbles: Marbles = MAX_MARBLES,
    arms: Annotated[int | None, typer.Option(help="The size of the board.")] = None,
    centre: Annotated[bool, typer.Option(help="Whether the centre is in play.")] = True,
    head_start: Annotated[
        bool, typer.Option("--head-start", help="One marble of each colour begins on its start.")
    ] = False,
    seats: Annotated[
        str, typer.Option(help=f"{LEVELS}: one for all, or one each, with commas between.")
    ] = Level.EASY,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_JOBS, help="Processes to use; one to a core if unset."),
    ] = None,
    records: Annotated[
        bool, typer.Option("--records", help="Print each game's record, not a summary.")
    ] = False,
) -> None:
    """Play games between computers."""
    table = Rules.seating(
        read_rule_set(rules),
        players,
        teams=teams,
        arms=arms,
        marbles=marbles,
        centre=centre,
        head_start=head_start,
    )
    levels = _seat(table, seats)
    totals = Totals()
    # Records scrolling past on the terminal are progress enough, and would tear the bar.
    with (
        results_of(partial(_play, table, levels, seed), range(1, games + 1), jobs) as played,
        progress("Playing", games, hidden=records and sys.stdout.isatty()) as report,
    ):
        for number, record in enumerate(played, 1):
            if records:
                typer.echo(json.dumps(record.dump()))
            totals.add(record)
            report(number)
    if not records:
        typer.echo("\n".join(_summary(table, levels, seed, totals)))
    if given_up := totals.endings[None]:
        typer.echo(
            f"gave up on {given_up} of {games}: no end after {MOST_DRAWS:,} draws", err=records
        )


def _seat(rules: Rules, text: str) -> dict[Colour, Level]:
    levels = [read_level(name) for name in text.replace(",", " ").split()]
    if len(levels) == 1:
        levels *= len(rules.colours)
    if len(levels) != len(rules.colours):
        raise Problem(f"--seats names {len(levels)} levels for {len(rules.colours)} players")
    return dict(zip(rules.colours, levels, strict=True))


def _play(rules: Rules, levels: Mapping[Colour, Level], seed: int, number: int) -> Record:
    """Only a seed tells what was in each hand, so the record of a game with hands has its own."""
    digits = str(seed).encode()
    key = digits.ljust(SEED_BYTES, b"\0") if len(digits) <= SEED_BYTES else sha256(digits).digest()
    steps = self_play(rules, levels, Chance(key, salt=str(number)))
    kept = takewhile(lambda step: sum(step[1].draws_taken) <= MOST_DRAWS, steps)
    record = Record.of(rules, (event for _, _, events in kept for event in events))
    proof = Proof(seed_hash(key.hex()), str(number), key.hex())
    return replace(record, proof=proof) if rules.rule_set.hand_size else record


def _summary(rules: Rules, levels: Mapping[Colour, Level], seed: int, totals: Totals) -> list[str]:
    games, draws, blocked = len(totals.draws), totals.draws, totals.endings[Ending.BLOCKED]
    names = {side: " + ".join(f"{c.word} ({levels[c]})" for c in side) for side in rules.sides}
    width = max(map(len, names.values()))
    return [
        f"{rules.rule_set.code}, {len(rules.colours)} players, seed {seed}, games: {games}",
        f"draws per game: median {median(draws):g}, from {min(draws)} to {max(draws)}",
        *(
            f"{name:<{width}}  won {totals.wins[side]:>{len(str(games))}}"
            f"  {totals.wins[side] / games:6.1%}"
            for side, name in names.items()
        ),
        *([f"no winner in {blocked}: nobody could move again"] if blocked else []),
    ]
