"""`daily`: five puzzles for a day."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.simulation import Marbles, Players, RulesCode
from engine.codes import read_rule_set
from engine.review.daily import five_for, for_puzzles
from engine.rules import MAX_MARBLES, Rules
from engine.rulesets import MAGNETIC

LONGEST_SECONDS = 10


def daily(
    date: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Today in UTC, if unset."),
    ] = None,
    rules: RulesCode = MAGNETIC.name,
    players: Players = 4,
    marbles: Marbles = MAX_MARBLES,
) -> None:
    """Print a day's five puzzles, from easy to hard, each as CASE => MOVE."""
    rule_set = read_rule_set(rules)
    table = Rules.seating(for_puzzles(rule_set), players, marbles=marbles)
    if table.rule_set != rule_set:
        typer.echo(f"a puzzle has no hand of cards, so these are of {MAGNETIC.name}", err=True)
    for each in five_for(table, (date or datetime.now(UTC)).date(), seconds=LONGEST_SECONDS):
        best = each.puzzle.answers[each.puzzle.best].action
        typer.echo(f"{each.case} => {best.split()[-1]}")
