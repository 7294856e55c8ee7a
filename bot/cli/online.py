"""The commands that start the bot. They import discord only when they run."""

import logging
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.errors import Problem

if TYPE_CHECKING:
    from bot.settings import Settings

_WHERE = "from the Bot page of your application at https://discord.com/developers/applications"


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or in .env."""
    settings = read_settings()
    if not settings.token:
        raise Problem(f"no token: set DISCORD_TOKEN (or put it in .env) to the token {_WHERE}")

    import asyncio

    import aiohttp
    import discord

    from bot.app import serve
    from bot.store.database import UnusableDatabase

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(settings))
    except discord.LoginFailure:
        raise Problem(
            f"Discord refused the token: set DISCORD_TOKEN to a new one {_WHERE}"
        ) from None
    except (aiohttp.ClientError, discord.DiscordServerError) as error:
        raise Problem(f"cannot reach Discord: check the network and try again ({error})") from None
    except UnusableDatabase as error:
        raise Problem(str(error)) from None


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The port to serve on, on this machine.")
    ] = None,
) -> None:
    """Play with the real bot in a browser, on a simulated Discord. Needs no token."""
    if find_spec("simcord") is None:
        raise Problem('the demo needs its extra: in the project\'s folder, pip install ".[demo]"')
    settings = read_settings()

    import asyncio

    from bot.demo import serve_demo

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve_demo(settings, port))
    except OSError as error:
        raise Problem(f"cannot serve the demo: {error}") from None


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from bot.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        raise Problem(f"{str(fault['loc'][0]).upper()}: {fault['msg'].lower()}") from None
    except UnicodeDecodeError:
        raise Problem(".env is not UTF-8 text: save it again as UTF-8") from None
