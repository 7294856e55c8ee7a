"""`moves` and `best`: one line of answer for each case."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Annotated

import typer

from bot.cli.levels import LEVELS, read_level
from bot.cli.streams import STDIN, reading
from bot.problem import Problem
from engine.errors import BadInput
from engine.moves import legal_moves
from engine.notation import Case, read_case
from engine.players.computer import Level, best_move

MAX_LINE = 100_000  # characters; far more than any case with all of its moves after `=>`

_EXAMPLE = '"magnetic 4 R 6 R:RP,R9 B:BP,BP"'

Cases = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CASE]...",
        help=f"Each in quotes, such as {_EXAMPLE}. "
        "With none, they are read from standard input, one to a line.",
        show_default=False,
    ),
]


def moves(cases: Cases = None) -> None:
    """List the legal moves of each case, or pass."""
    for case in _read(cases):
        typer.echo(" ".join(map(str, legal_moves(*case))))


def best(
    cases: Cases = None,
    level: Annotated[str, typer.Option(help=f"The computer player: {LEVELS}.")] = Level.NORMAL,
    seed: Annotated[int | None, typer.Option(help="Makes random picks repeatable.")] = None,
) -> None:
    """Show the move that a computer player makes in each case."""
    player, whim = read_level(level), Random(seed).randrange
    for case in _read(cases):
        typer.echo(best_move(player, case, whim))


def _read(arguments: list[str] | None) -> Iterator[Case]:
    """One at a time, so that a script can wait for each answer before it asks again."""
    if arguments and arguments != [STDIN]:
        if len(arguments) > 1 and len(arguments[0].split()) == 1:
            raise Problem(f"put each case in quotes, such as {_EXAMPLE}")
        yield from (_case(f"case {number}", text) for number, text in enumerate(arguments, 1))
        return
    with reading(STDIN) as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
            if len(line.removesuffix("\n")) > MAX_LINE:
                raise Problem(f"line {number} is longer than {MAX_LINE:,} characters")
            if text := line.partition("#")[0].strip():
                yield _case(f"line {number}", text)


def _case(place: str, text: str) -> Case:
    try:
        return read_case(text)
    except BadInput as error:
        raise Problem(f"{place}: {error}") from None
