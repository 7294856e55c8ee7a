"""Opening a lobby, here or in a thread of its own."""

from collections.abc import Sequence

import discord

from bot.chat.courier import CALL_ERRORS
from bot.chat.visit import Visit
from bot.host import ChannelBusy
from bot.posts.post import Button, Post, Style, Verb, order
from bot.session import agenda
from bot.session.base import Refusal
from bot.session.options import Options, Pace
from bot.wording.names import FAULTS, listed

_PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
}


async def open_lobby(
    visit: Visit, rules: str | None = None, pace: Pace | None = None, *, thread: bool = False
) -> None:
    """What is not given is as the server's managers have set it."""
    settings = await visit.archive.settings(visit.guild_id)
    options = settings.defaults.but(rules, pace)
    channel = visit.interaction.channel
    always = settings.always_threads and isinstance(channel, discord.TextChannel)
    if not (thread or always):
        await _open_here(visit, options)
        return
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("I can open a thread only from a text channel. Leave out `thread` here.")
    if not (always or visit.interaction.permissions.create_public_threads):
        raise Refusal("You need the **Create Public Threads** permission here for that.")
    settings.require_allowed(channel.id, None)
    await _open_in_thread(visit, channel, options)


async def _open_here(visit: Visit, options: Options) -> None:
    channel = visit.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    _require(visit, ["send_messages" if parent_id is None else "send_messages_in_threads"])
    try:
        await _open(visit, parent_id, options)
    except ChannelBusy as busy:
        if not isinstance(channel, discord.TextChannel):
            raise
        elsewhere = order(0, Verb.NEW_THREAD, options.rules, options.pace)
        await visit.show(
            Post(str(busy), [[Button("Open mine in a thread", elsewhere, Style.MAIN)]])
        )
    else:
        await visit.show(
            "Your lobby is open, and you have a seat. `/fasttrack help` explains the game."
        )


async def _open_in_thread(visit: Visit, channel: discord.TextChannel, options: Options) -> None:
    _require(visit, ["create_public_threads", "send_messages_in_threads"])
    await visit.host.require_room(visit.guild_id, visit.person.id)
    try:
        thread = await channel.create_thread(
            name=f"Fast Track with {visit.person.name}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except CALL_ERRORS:
        raise Refusal("Discord would not let me open a thread. Try again in a while.") from None
    visit.channel_id = thread.id
    await _open(visit, channel.id, options)
    await visit.show(f"Your lobby is open in {thread.mention}, and you have a seat.")


def _require(visit: Visit, needed: Sequence[str]) -> None:
    """A reply can get through where a board could not, so this is checked before any game."""
    held = visit.interaction.app_permissions
    names = ("view_channel", *needed, "attach_files")
    if missing := [f"**{_PERMISSION_NAMES[name]}**" for name in names if not getattr(held, name)]:
        raise Refusal(
            f"I need {listed(missing)} here. Ask a moderator to allow that, and try again."
        )


async def _open(visit: Visit, parent_id: int | None, options: Options) -> None:
    opened = await visit.host.open_lobby(
        visit.guild_id, visit.channel_id, parent_id, visit.person, options
    )
    visit.game_id = opened.id
    # Only a real post shows whether the bot is in a private thread.
    session = await visit.services.scheduler.attend(opened.id)
    trouble = session and session.board.trouble
    async with visit.changing() as session:
        if trouble and trouble.parked:
            agenda.give_up(session)
    if trouble and trouble.parked:
        raise Refusal(f"I cannot open a game here: {FAULTS[trouble.fault]}.")
