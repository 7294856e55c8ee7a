"""The token: reading it, saving it, and trying it on Discord."""

import base64
import re
from contextlib import suppress

import discord
from dotenv import set_key

from bot.app import FastTrackBot
from bot.client.errors import CALL_ERRORS
from bot.client.sync import are_registered
from bot.env_file import ENV_FILE
from bot.operations.channel_check import check_channel
from bot.operations.doctor import Finding
from bot.settings import Settings

REFUSED = "Discord refused the token in DISCORD_TOKEN: run `fasttrack setup` with a new one"


def unreachable(error: Exception) -> str:
    return f"cannot reach Discord: check the network and try again ({error})"


def application_of(token: str) -> int | None:
    """The id that a bot's token begins with. None for anything else, such as a client secret."""
    if parts := re.fullmatch(r"([\w-]+)\.[\w-]+\.[\w-]+", token, re.ASCII):
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(parts[1] + "=="))
    return None


def save_token(token: str) -> None:
    """The file's other settings stay. It is made private before the token is in it."""
    ENV_FILE.touch(mode=0o600)
    ENV_FILE.chmod(0o600)
    set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")


class _Onlooker(FastTrackBot):
    """Knows the commands, but opens no database and syncs nothing."""

    async def setup_hook(self) -> None:
        pass


async def check_login(settings: Settings, channel_id: int | None = None) -> list[Finding]:
    """It never joins the gateway, so it is safe beside a running bot."""
    try:
        async with _Onlooker(settings) as bot:
            await bot.login(settings.token)
            commands = await _check_commands(bot)
            tried = await check_channel(bot, bot.words, channel_id) if channel_id else []
    except discord.LoginFailure:
        return [Finding(REFUSED, ok=False)]
    except CALL_ERRORS as error:
        return [Finding(unreachable(error), ok=False)]
    findings = [Finding(f"Discord takes the token, as {bot.user}")]
    if bot.application is not None and bot.application.interactions_endpoint_url:
        advice = "clear Interactions Endpoint URL in the portal, or no press reaches the bot"
        findings.append(Finding(advice, ok=False))
    return [*findings, commands, *tried]


async def _check_commands(bot: FastTrackBot) -> Finding:
    try:
        if await are_registered(bot.tree):
            return Finding("Discord has the slash commands")
    except CALL_ERRORS as error:
        return Finding(unreachable(error), ok=False)
    advice = "Discord lacks this version's slash commands: start the bot, which sends them"
    return Finding(advice, ok=False)
