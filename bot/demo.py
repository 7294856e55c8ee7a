"""The real bot in a browser, on simcord's simulated Discord."""

import asyncio
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

from bot.app import FastTrackBot
from bot.settings import Settings

PEOPLE = {
    "Ann": discord.Permissions.none(),
    "Bob": discord.Permissions.none(),
    "Cleo": discord.Permissions(manage_messages=True),
    "Dev": discord.Permissions(manage_guild=True),
}
HOUR_SECONDS = 3600
TICK_SECONDS = 0.25
SLOWEST_SECONDS = 120  # a replay of a long game is the slowest thing that a press waits for

_FIRST_STEPS = """\
Open that address. In the message box, type /fasttrack new, pick it from the list, and send it
with the arrow. Press Add computer and then Start, or use "Viewing as" to Join as somebody else.
Cleo is a moderator, and Dev is an administrator, who also has /fasttrack-admin.
To try a game over days, /skip moves the clock on: 19 hours bring a reminder, and 6 more a time-out.
Nothing is kept. Ctrl-C stops the demo."""


async def serve_demo(settings: Settings, port: int | None) -> None:
    with TemporaryDirectory(prefix="fasttrack-demo-") as folder:
        bot = FastTrackBot(settings.model_copy(update={"fasttrack_db": Path(folder) / "demo.db"}))
        skips: list[int] = []
        bot.tree.add_command(_skip_command(skips))
        try:
            async with simcord.run(bot, settle_timeout=SLOWEST_SECONDS) as env:
                assert bot.user is not None
                await bot.user.edit(username="Fast Track")
                server = env.create_guild("Game night")
                channel = server.create_text_channel("fast-track")
                people = [
                    server.add_member(
                        env.create_user(name), roles=[server.create_role(name, permissions=held)]
                    )
                    for name, held in PEOPLE.items()
                ]
                async with env.preview(
                    channel, viewers=people, layout="channel", port=port
                ) as page:
                    print(page.url, flush=True)
                    print(_FIRST_STEPS, file=sys.stderr, flush=True)
                    await _keep_time(env, page, skips)
        finally:
            await bot.close()


def _skip_command(skips: list[int]) -> app_commands.Command[Any, ..., None]:
    """It only asks, as the clock cannot be moved while a command is running."""

    @app_commands.command(description="Move the demo's clock on")
    @app_commands.describe(hours="How far: 24 is a day")
    async def skip(
        interaction: discord.Interaction, hours: app_commands.Range[int, 1, 168]
    ) -> None:
        skips.append(hours)
        await interaction.response.send_message(f"⏩ Skipping {hours} h ahead…")

    return skip


async def _keep_time(env: simcord.Env, page: Preview, skips: list[int]) -> None:
    """Move the simulated clock along with the real one, and show what the bot posts meanwhile."""
    turn = _taking_turns(page)
    closed = asyncio.create_task(page.wait_closed())
    ticked = time.monotonic()
    while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
        async with turn:
            requests, earlier, ticked = len(env.http_requests), ticked, time.monotonic()
            await env.advance_time(ticked - earlier)
            hours = skips.pop() if skips else 0
            # simcord wakes the bot for each timer on the way, so none of this is downtime.
            for _ in range(hours):
                await env.advance_time(HOUR_SECONDS)
            if hours or len(env.http_requests) > requests:
                await page.refresh()


def _taking_turns(page: Preview) -> asyncio.Lock:
    """Make the page's presses wait for a lock. One that meets a tick freezes the page for good."""
    turn, press = asyncio.Lock(), page._action

    async def press_in_turn(*args: Any) -> Any:
        async with turn:
            return await press(*args)

    vars(page)["_action"] = press_in_turn
    return turn
