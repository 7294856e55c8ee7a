"""The commands that start the bot. They import discord only when they run."""

import os
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from bot.problem import Problem

if TYPE_CHECKING:
    from bot.settings import Settings

WORTH_RESTARTING = 1  # unlike a bad set-up, which a service manager should not try again


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or in .env."""
    from bot.operations.logs import file_only, start_logging

    settings = read_settings()
    os.umask(0o077)  # whoever can read the database can work out the draws to come
    try:
        start_logging(settings.token, settings.fasttrack_log)
    except OSError as error:
        raise Problem(f"FASTTRACK_LOG: cannot write {error.filename}: {error.strerror}") from None
    try:
        if not settings.token:
            raise Problem("no token: run `fasttrack setup`, or set DISCORD_TOKEN")

        from bot.operations.serving import run_until_stopped

        if not run_until_stopped(settings):
            raise typer.Exit(WORTH_RESTARTING)
    except Problem as problem:
        file_only.error("%s", problem)
        raise


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The port to serve on, on this machine.")
    ] = None,
) -> None:
    """Play with the real bot in a browser, on a simulated Discord. Needs no token."""
    if find_spec("simcord") is None:
        raise Problem(
            'the demo needs its extra: pip install ".[demo]" in the project\'s folder, '
            'or "simcord[preview]" anywhere else'
        )
    settings = read_settings()

    import asyncio

    from bot.demo import serve_demo

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve_demo(settings, port))
    except OSError as error:
        raise Problem(f"cannot serve the demo: {error}") from None


def read_settings() -> "Settings":
    """Every command that uses the database begins with this."""
    from pydantic import ValidationError

    from bot.settings import Settings
    from bot.store.files import sqlite_too_old

    if problem := sqlite_too_old():
        raise Problem(problem)
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        raise Problem(f"{str(fault['loc'][0]).upper()}: {fault['msg'].lower()}") from None
