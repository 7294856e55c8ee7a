"""Share, which posts a private page for everybody."""

import discord

from bot.delivery.page import Button, button_id
from bot.refusal import Refusal
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words


def share_button(t: Words) -> Button:
    return Button(t("button-share"), button_id(0, "share"))


@on("share")
async def share(request: Request) -> None:
    """Post the pressed page for everybody, as it stands."""
    interaction = request.interaction
    rights, page = interaction.permissions, interaction.message
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_post = rights.send_messages_in_threads if in_thread else rights.send_messages
    if page is None or request.in_direct_message or not may_post:
        raise Refusal("cannot-share")
    files = [await attachment.to_file() for attachment in page.attachments]
    text = "\n".join([page.content, request.t("shared-by", person=request.person)])
    await interaction.followup.send(text, files=files)
    await request.dismiss()
