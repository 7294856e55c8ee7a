"""The private answers to one interaction, and how Discord wants each of them sent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.client.errors import CALL_ERRORS
from bot.client.prepared import Prepared, modal_of
from bot.ui.form import Form
from bot.ui.page import Page

log = logging.getLogger(__name__)


async def acknowledge(interaction: discord.Interaction) -> bool:
    try:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True)
    except CALL_ERRORS as error:
        log.info("An interaction could not be acknowledged: %s", error)
        return False
    return True


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, message = interaction, interaction.message
        in_direct_message = interaction.guild_id is None
        self.on_private_page = message is not None and (
            message.flags.ephemeral or in_direct_message
        )
        self._thinking = message is None  # a slash command says so until its first answer
        self._new_page: discord.WebhookMessage | None = None  # one that `show` has sent

    async def show(self, page: Page) -> None:
        page, *overflow = page.split()
        if self._new_page is None:
            self._new_page = await self._answer(page, in_place=self.on_private_page)
        else:
            with _delivering():
                await self._new_page.edit(**(await Prepared.of(page)).to_edit())
        for each in overflow:
            await self.say(each)

    async def say(self, page: Page) -> bool:
        after_form = self._interaction.response.type is discord.InteractionResponseType.modal
        if after_form or not await acknowledge(self._interaction):
            return False
        for each in page.split():
            await self._answer(each, in_place=False)
        return True

    async def show_form(self, form: Form) -> None:
        with _delivering():
            await self._interaction.response.send_modal(modal_of(form))

    async def dismiss(self) -> None:
        with suppress(*CALL_ERRORS):
            await self._interaction.delete_original_response()

    async def share(self, text: str) -> None:
        assert self._interaction.message is not None
        files = [await each.to_file() for each in self._interaction.message.attachments]
        await self._interaction.followup.send(text, files=files)

    async def _answer(self, page: Page, *, in_place: bool) -> discord.WebhookMessage | None:
        """Gives the message, if it is a new one."""
        if not await acknowledge(self._interaction):
            return None
        prepared = await Prepared.of(page)
        thinking, self._thinking = self._thinking, False
        with _delivering():
            if in_place or thinking:
                await self._interaction.edit_original_response(**prepared.to_edit())
            else:
                send = self._interaction.followup.send
                return await send(**prepared.to_send(), ephemeral=True, wait=True)
        return None


@contextmanager
def _delivering() -> Iterator[None]:
    try:
        yield
    except CALL_ERRORS as error:
        # What was saved must still reach the channel, so this is not raised.
        level = logging.ERROR if getattr(error, "status", 0) == 400 else logging.INFO
        log.log(level, "A private answer was not delivered: %s", error)
