"""The `fasttrack` command. The offline commands never load discord."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper

import typer

from bot.cli import cases, daily, online, operator, pictures, records, reviewing, setup, simulation
from bot.problem import Problem
from engine.errors import EngineError

BAD_INPUT = 2

app = typer.Typer(
    help="Fast Track, the marble race: the Discord bot, and offline tools for its rules.",
    add_completion=False,
    pretty_exceptions_enable=False,  # they can show local variables, and so the token
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    online.run,
    online.demo,
    setup.setup,
    operator.doctor,
    operator.health,
    operator.backup,
    operator.restore,
    operator.recount,
    cases.moves,
    cases.best,
    simulation.simulate,
    records.verify,
    reviewing.review,
    daily.daily,
    pictures.render,
):
    app.command()(command)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. All bad input ends here, as one line."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows code page lacks most letters
    try:
        code: int | None = app(arguments or ["--help"], "fasttrack", standalone_mode=False)
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except (Problem, EngineError) as error:
        return _refuse(str(error))
    return code or 0


def _refuse(cause: str) -> int:
    typer.echo(f"fasttrack: {' '.join(cause.split())}", err=True)
    return BAD_INPUT
