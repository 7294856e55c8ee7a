"""The private answers to one interaction, and how Discord wants each of them sent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.client.prepared import Prepared, modal_of
from bot.delivery.failures import CALL_ERRORS
from bot.refusal import Refusal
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
        self.interaction = interaction
        self.answered = False
        self.shown = False  # a private page or a form, rather than a remark
        self.form_shown = False  # nothing can follow one
        self._new_page: discord.WebhookMessage | None = None  # one that `put` has sent

    @property
    def in_direct_message(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_private_page(self) -> bool:
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.in_direct_message)

    async def put(self, page: Page) -> None:
        """Put a page in place of the private one that was pressed, or that this last put."""
        self.shown = True
        page, *overflow = page.split()
        if self._new_page is None:
            self._new_page = await self._answer(page, in_place=self.on_private_page)
        else:
            with _delivering():
                await self._new_page.edit(**(await Prepared.of(page)).to_edit())
        for each in overflow:
            await self.say(each)

    async def say(self, page: Page | str) -> None:
        """Answer privately, leaving whatever was pressed as it is."""
        for each in (Page(page) if isinstance(page, str) else page).split():
            await self._answer(each, in_place=False)

    async def show_form(self, form: Form) -> None:
        """Only as the first answer of a handler that is marked `form=True`."""
        if self.interaction.response.is_done():  # its id was typed into a slash command
            raise Refusal("unknown-button")
        self.shown = self.form_shown = True
        with _delivering():
            await self.interaction.response.send_modal(modal_of(form))

    async def _answer(self, page: Page, *, in_place: bool) -> discord.WebhookMessage | None:
        """Gives the message, if it is a new one."""
        if not await acknowledge(self.interaction):
            return None
        prepared = await Prepared.of(page)
        # A slash command's first answer takes the place of its "thinking" message.
        in_place |= not self.answered and self.interaction.message is None
        self.answered = True
        with _delivering():
            if in_place:
                await self.interaction.edit_original_response(**prepared.to_edit())
            else:
                send = self.interaction.followup.send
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
