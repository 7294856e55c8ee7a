"""The real bot in a browser, on simcord's simulated Discord."""

import asyncio
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from discord import app_commands
from discord.app_commands import Choice
from simcord.preview import Preview

from bot.app import FastTrackBot
from bot.client.slash_commands import MOST_SUGGESTIONS
from bot.settings import Settings
from bot.ui.words import Words, nearest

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
Open that address, and press Play. Then Play now, or use "Viewing as" to Join as somebody else.
For a command, type it in the message box, pick it from the list, and send it with the arrow.
Cleo is a moderator, and Dev is an administrator, who also has /fasttrack-admin.
To try a game over days, /skip moves the clock on: 19 hours bring a reminder, and 6 more a time-out.
/fasttrack daily has five puzzles, and five more after /skip 24.
For a league, send /fasttrack league new, Join as all four, and Start. /go opens a table's thread.
The globe picks a language: the game's under Options, and a person's own in /fasttrack settings.
Nothing is kept. Ctrl-C stops the demo."""


async def serve_demo(settings: Settings, port: int | None) -> None:
    with TemporaryDirectory(prefix="fasttrack-demo-") as folder:
        bot = FastTrackBot(settings.model_copy(update={"fasttrack_db": Path(folder) / "demo.db"}))
        language = bot.words.language
        skips: list[int] = []
        visits: list[int] = []
        bot.tree.add_command(_skip_command(bot.words, skips))
        bot.tree.add_command(_go_command(bot.words, visits))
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
                for person in people:  # simcord says that everybody's Discord is in English
                    await bot.runtime.services.profiles.change(
                        person.id, partial(replace, language=language)
                    )
                await env.settle()
                await bot.welcomes.greet(bot.guilds[0])  # which had no channel when the bot joined
                async with env.preview(
                    channel, viewers=people, layout="channel", port=port, locale=_locale(language)
                ) as page:
                    print(page.url, flush=True)
                    print(_FIRST_STEPS, file=sys.stderr, flush=True)
                    await _keep_time(env, page, skips, visits)
        finally:
            await bot.close()


def _locale(language: str) -> str:
    """The locale in which the page writes such times as "in 5 hours"."""
    locales = (each.value for each in discord.Locale)
    return next((each for each in locales if nearest(each) == language), "en-US")


def _skip_command(t: Words, skips: list[int]) -> app_commands.Command[Any, ..., None]:
    """The command only asks for a skip, as the clock cannot move while one is running."""

    @app_commands.command(description=t("slash-skip"))
    @app_commands.describe(hours=t("slash-skip-hours"))
    async def skip(
        interaction: discord.Interaction, hours: app_commands.Range[int, 1, 168]
    ) -> None:
        skips.append(hours)
        await interaction.response.send_message(t("demo-skipping", hours=hours))

    return skip


def _go_command(t: Words, visits: list[int]) -> app_commands.Command[Any, ..., None]:
    """The page has no list of threads, and each table of a league is one."""

    @app_commands.command(description=t("slash-go"))
    @app_commands.describe(to=t("slash-go-to"))
    @app_commands.autocomplete(to=_places)
    async def go(interaction: discord.Interaction, to: str) -> None:
        answer = t("demo-no-thread")
        if found := await _places(interaction, to):
            visits.append(int(found[0].value))
            answer = f"➡️ {found[0].name}"
        await interaction.response.send_message(answer, ephemeral=True)

    return go


async def _places(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    guild, wanted = interaction.guild, typed.strip().casefold()
    assert guild is not None
    names = {each.id: each.name for each in guild.text_channels}
    names |= {each.id: each.name for each in reversed(guild.threads)}
    return [
        Choice(name=name, value=str(place_id))
        for place_id, name in names.items()
        if wanted == str(place_id) or wanted in name.casefold()
    ][:MOST_SUGGESTIONS]


def _turn_to(page: Preview, channel_id: int) -> None:
    """simcord ties a preview to one channel, so this reaches in and changes which."""
    channel = page.env.backend.get_channel(channel_id)
    page.channel = simcord.ChannelHandle(page.env, page.channel.guild, channel)
    for tab in page._pages.values():
        tab.channel_id, tab.window_end_id = channel_id, None
        tab.target_id = page._initial_target(tab.viewer, channel_id)


async def _keep_time(env: simcord.Env, page: Preview, skips: list[int], visits: list[int]) -> None:
    """Move the simulated clock along with the real one, and show what the bot posts meanwhile."""
    turn = _taking_turns(page)
    closed = asyncio.create_task(page.wait_closed())
    ticked = time.monotonic()
    while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
        async with turn:
            requests = len(env.http_requests)
            earlier, ticked = ticked, time.monotonic()
            await env.advance_time(ticked - earlier)
            hours = skips.pop() if skips else 0
            # simcord wakes the bot for each timer on the way, so none of this is downtime.
            for _ in range(hours):
                await env.advance_time(HOUR_SECONDS)
            visited = visits.pop() if visits else None
            if visited:
                _turn_to(page, visited)
            if hours or visited or len(env.http_requests) > requests:
                await page.refresh()


def _taking_turns(page: Preview) -> asyncio.Lock:
    """A lock that the page's presses wait for, as a press during a tick freezes it for good."""
    turn, press = asyncio.Lock(), page._action

    async def press_in_turn(*args: Any) -> Any:
        async with turn:
            return await press(*args)

    vars(page)["_action"] = press_in_turn
    return turn
