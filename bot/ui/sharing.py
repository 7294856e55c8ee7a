"""Share, which posts a private page for everybody."""

import discord

from bot.refusal import Refusal
from bot.ui.page import TEXT_LIMIT, Button, button_id
from bot.ui.request import Request
from bot.ui.router import on, only_once
from bot.ui.words import Words, clipped


def share_button(t: Words) -> Button:
    return Button(t("button-share"), button_id(0, "share"))


@on("share")
@only_once
async def share(request: Request) -> None:
    """Post the pressed page for everybody, as it stands."""
    interaction = request.interaction
    rights, page = interaction.permissions, interaction.message
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_post = rights.send_messages_in_threads if in_thread else rights.send_messages
    if page is None or request.in_direct_message or not may_post:
        raise Refusal("cannot-share")
    files = [await attachment.to_file() for attachment in page.attachments]
    credit = request.t("shared-by", person=request.person)
    text = clipped(page.content, TEXT_LIMIT - len(credit) - 1)
    await interaction.followup.send(f"{text}\n{credit}", files=files)
    await request.dismiss()
