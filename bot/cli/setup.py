"""`setup`: from Discord's portal to a saved token and an invite link."""

import re
import sys
from contextlib import suppress
from getpass import getpass
from pathlib import Path

import typer

from bot.cli.online import read_settings
from bot.problem import Problem

ICON_FILE = Path("fasttrack-icon.png")
TRIES = 5

_PORTAL_STEPS = """\
1. Open https://discord.com/developers/applications, press New Application, and name it.
2. On Installation, leave only Guild Install ticked, and set Install Link to None.
3. On Bot, turn Public Bot off, unless other people should be able to add it to their servers.
   Leave the Privileged Gateway Intents off, and save.
4. If you would like an icon for the bot, upload this one there: {icon}
5. Still on Bot, press Reset Token, and copy the token.
"""


def setup() -> None:
    """Walk through Discord's portal, and save the token in .env."""
    from bot.app import invite_link
    from bot.env_file import ENV_FILE
    from bot.operations.login import save_token
    from render.icon import draw_icon

    settings = read_settings()
    try:
        if not ICON_FILE.exists():
            ICON_FILE.write_bytes(draw_icon())
        typer.echo(_PORTAL_STEPS.format(icon=ICON_FILE.absolute()), err=True)
        token, application_id = _ask_for_token()
        save_token(token)
    except OSError as error:
        raise Problem(f"cannot write {error.filename or ENV_FILE}: {error.strerror}") from None
    typer.echo(f"The token is saved in {ENV_FILE.absolute()}")
    typer.echo(f"The games will be kept in {settings.fasttrack_db.absolute()}")
    typer.echo(f"Add the bot to your server with {invite_link(application_id)}")
    typer.echo(f"Then start it from this folder, with `make run` or `{sys.argv[0]} run`.")
    if read_settings().token != token:
        typer.echo("DISCORD_TOKEN is set in the environment too, and wins: unset it.", err=True)


def _ask_for_token() -> tuple[str, int]:
    """The token, and the id of its application."""
    from bot.operations.login import application_of
    from bot.settings import bare_token

    with suppress(EOFError, UnicodeDecodeError):
        for _ in range(TRIES):
            pasted = (
                getpass("Paste it here (it will not be shown): ") if sys.stdin.isatty() else input()
            )
            token = bare_token(pasted)
            if (application_id := application_of(token)) is not None:
                return token, application_id
            typer.echo(_mistake_in(token), err=True)
    raise Problem("no bot token was given, so none is saved: run setup again when you have one")


def _mistake_in(pasted: str) -> str:
    """It never quotes what was pasted, which may be another secret."""
    if not pasted.strip("\x16"):  # which is what some terminals make of Ctrl+V
        return "Nothing was pasted. Try a right-click, or Ctrl+Shift+V, and then press Enter."
    if pasted.count(".") > 2:
        return "That is longer than a token. Paste it just once: nothing is shown as you do."
    wanted = "Copy what Reset Token shows, on Bot."
    if pasted.isdigit():
        return f"That is the Application ID, not the token. {wanted}"
    if re.fullmatch("[0-9a-f]{64}", pasted):
        return f"That is the Public Key, not the token. {wanted}"
    return f"That is not a bot token, which has three parts with dots between. {wanted}"
