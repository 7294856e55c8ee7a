"""A request's `Interaction`, made of discord.py's, and the way from that to a handler."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache, partial
from typing import Protocol, cast

import discord

from bot.client.errors import CALL_ERRORS
from bot.client.prepared import modal_of
from bot.client.transport import DiscordTransport, make_thread, thread_type_in
from bot.people.person import Person
from bot.refusal import Refusal
from bot.runtime import Runtime
from bot.service.games import LoadedGame
from bot.service.sight import Hidden, ShutOut
from bot.session.state import Place
from bot.ui.direct import for_direct_message
from bot.ui.form import Form
from bot.ui.interaction import Member, Origin
from bot.ui.page import Page
from bot.ui.request import Request
from bot.ui.words import Words

log = logging.getLogger(__name__)


class Bot(Protocol):
    runtime: Runtime
    ignored_presses: dict[object, datetime]  # until when: those being answered, or made once only
    transport: DiscordTransport
    words: Words  # in the host's language


def bot_of(interaction: discord.Interaction) -> Bot:
    return cast(Bot, interaction.client)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


async def acknowledge(interaction: discord.Interaction) -> bool:
    try:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True)
    except CALL_ERRORS as error:
        log.info("An interaction could not be acknowledged: %s", error)
        return False
    return True


async def handle(
    interaction: discord.Interaction,
    handler: Callable[[Request], Awaitable[object]],
    *,
    form: bool = False,
) -> None:
    """Acknowledge at once, handle, and see that the person is told of any error.

    If the handler may show a `form`, the acknowledgement waits for its first answer.
    """
    if not (form or await acknowledge(interaction)):
        return  # Discord has told them that it failed, so it must not take effect

    async def checked(request: Request) -> None:
        # Discord offers every subcommand in a direct message, or none.
        if interaction.command and not interaction.command.extras.get("direct"):
            request.require_server()
        await handler(request)

    request = _request(interaction)
    try:
        bot_of(interaction).runtime.admit()
        await request.answer_with(checked)
    except Refusal as refusal:
        await request.say(request.t(refusal.key, **refusal.values))
    except Exception:
        log.exception("An interaction with game %d failed", request.game_id)
        await request.say(request.t("sorry"))


async def request_to_suggest(interaction: discord.Interaction) -> Request:
    """For suggestions, which only look, and which Discord takes in place of an answer."""
    request = _request(interaction)
    await request.load_profile()
    return request


def _request(interaction: discord.Interaction) -> Request:
    bot = bot_of(interaction)
    return Request(DiscordInteraction(interaction), bot.runtime.services, bot.words)


class DiscordInteraction:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._bot = interaction, bot_of(interaction)
        channel, message = interaction.channel, interaction.message
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.origin = Origin(
            Member(person_of(interaction.user), _names(interaction.permissions)),
            interaction.locale.value,
            Place(interaction.guild_id or 0, interaction.channel_id or 0, parent_id),
            _names(interaction.app_permissions),
            message.content if message else None,
            message is not None and (message.flags.ephemeral or interaction.guild_id is None),
            in_text_channel=isinstance(channel, discord.TextChannel),
            in_voice_channel=isinstance(channel, discord.VoiceChannel | discord.StageChannel),
        )
        self.sight = self._bot.transport.sight_of(interaction.user.id, interaction.user)
        self._thinking = message is None  # a slash command says so until its first answer
        self._in_place = self.origin.on_private_page  # whether `show` edits the original answer
        self._new_page: discord.WebhookMessage | None = None  # one that `show` has sent

    async def show(self, page: Page) -> None:
        page, *overflow = self._pages(page)
        if self._new_page is None:
            self._in_place |= self._thinking
            self._new_page = await self._answer(page, in_place=self._in_place)
        else:
            with _delivering():
                prepared = await self._bot.transport.drawing.prepare(page)
                await self._new_page.edit(**prepared.to_edit())
        for each in overflow:
            await self.say(each)

    async def say(self, page: Page) -> bool:
        after_form = self._interaction.response.type is discord.InteractionResponseType.modal
        if after_form or not await acknowledge(self._interaction):
            return False
        for each in self._pages(page):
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

    async def create_thread(self, names: Sequence[str]) -> int | None:
        channel = self._interaction.channel
        assert isinstance(channel, discord.TextChannel)
        start = partial(channel.create_thread, type=thread_type_in(channel))
        with suppress(*CALL_ERRORS):
            return (await make_thread(start, names)).id
        return None

    async def member_at(self, place: Place) -> Member:
        member, rights = await self.sight.member_at(place)
        return Member(person_of(member), _names(rights), member.is_timed_out())

    async def person(self, user_id: int) -> Person:
        if guild := self._interaction.guild:
            with suppress(*CALL_ERRORS):
                return person_of(await guild.fetch_member(user_id))
        return Person(user_id)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        try:  # with no channel to be kept out of, only somebody who has left is shut out
            await self._bot.transport.sight_of(user_id).check(Place(guild_id, 0))
        except Hidden as reason:
            return isinstance(reason, ShutOut)
        return False

    def operator(self) -> Person:
        application = self._interaction.client.application
        assert application is not None
        owner = (application.team and application.team.owner) or application.owner
        return Person(owner.id, owner.name)

    async def catch_up(self, game_id: int, *, retry: bool = False) -> LoadedGame | None:
        with self._bot.transport.answering(self._interaction):
            return await self._bot.runtime.catch_up(game_id, retry=retry)

    async def deliver_to(self, channel_id: int) -> None:
        with self._bot.transport.answering(self._interaction):
            await self._bot.runtime.deliver_to(channel_id)

    def _pages(self, page: Page) -> list[Page]:
        return (for_direct_message(page) if self.origin.in_direct_message else page).split()

    async def _answer(self, page: Page, *, in_place: bool) -> discord.WebhookMessage | None:
        """Gives the message, if it is a new one."""
        if not await acknowledge(self._interaction):
            return None
        prepared = await self._bot.transport.drawing.prepare(page)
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


@lru_cache(maxsize=64)  # most people in a channel have the same
def _names(rights: discord.Permissions) -> frozenset[str]:
    """Iterating would leave out the aliases, of which `view_channel` is one."""
    return frozenset(name for name in rights.VALID_FLAGS if getattr(rights, name))
