"""`fasttrack doctor --channel`: the bot's real calls, made once in one channel."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import discord

from bot.client.errors import CALL_ERRORS, reading_errors
from bot.client.transport import DiscordTransport, thread_type_in
from bot.delivery.transport import ChannelGone, MessageGone, Undelivered
from bot.operations.doctor import Finding
from bot.session.clock import Fault
from bot.ui.page import Page
from bot.ui.play.board_picture import picture
from bot.ui.words import Words
from engine.board import Colour
from engine.record import Record
from engine.rules import Rules
from engine.rulesets import MAGNETIC
from render import view_of_record
from render.replay import beats_of

_PLAYS = ("R 6h RP-R9", "R 5s R9-Y0", "B 6d BP-B9", "B 3c B9-B12")
_GAME = Record(Rules.seating(MAGNETIC, 2), Colour.RED, _PLAYS)
_WRONG_ID = "no channel has that ID: right-click the channel, and choose Copy Channel ID"
_NO_MESSAGES = "a forum or a category takes no messages: give the ID of a post or channel in it"
_NO_ACCESS = (
    "add the bot to that server, and allow it View Channel there; "
    "in a voice channel it needs Connect too, and in a private thread a mention"
)


async def check_channel(client: discord.Client, t: Words, channel_id: int) -> list[Finding]:
    """The client has logged in, and need not have joined the gateway."""
    if not 0 < channel_id < 2**63:
        return [Finding(_WRONG_ID, ok=False)]
    check = _Check(client, t)
    try:
        with suppress(_Stuck):
            await check.try_channel(channel_id)
    finally:
        await check.tidy()
    return check.findings


class _Stuck(Exception):
    """A step has failed, so those that build on it are left out."""


class _Check:
    """Each step needs one permission more than the last, so a refusal shows which is missing."""

    def __init__(self, client: discord.Client, t: Words) -> None:
        self._client = client
        self._transport = DiscordTransport(client)
        self._t = t
        self.findings: list[Finding] = []
        self._posted: list[tuple[int, int]] = []
        self._thread: discord.Thread | None = None
        self._no_access = _NO_ACCESS

    async def try_channel(self, channel_id: int) -> None:
        with self._step("see the channel", "View Channel"):
            channel = await self._client.fetch_channel(channel_id)
        if not isinstance(channel, discord.abc.Messageable):
            self.findings.append(Finding(_NO_MESSAGES, ok=False))
            return
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            self._no_access = "allow it Connect there, which a voice channel's chat needs"
        in_thread = isinstance(channel, discord.Thread)
        with suppress(_Stuck):
            with self._step("post", "Send Messages in Threads" if in_thread else "Send Messages"):
                await self._post(channel_id, Page(self._t("check-post")))
            await self._try_board(channel_id)
        if isinstance(channel, discord.TextChannel):
            await self._try_thread(channel)
        else:
            note = "no thread was tried, as only a text channel has them; a game is played in place"
            self.findings.append(Finding(note))

    async def _try_board(self, channel_id: int) -> None:
        t = self._t
        board = [picture(t, replace(view_of_record(_GAME), trails=()), beats=list(beats_of(_GAME)))]
        with self._step("post a moving board", "Attach Files"):
            message_id = await self._post(channel_id, Page(t("check-post"), attachments=board))
        with self._step("edit a board", "Attach Files"):
            edited = Page(t("check-edited"), attachments=board)
            await self._transport.edit(channel_id, message_id, edited)

    async def _try_thread(self, channel: discord.TextChannel) -> None:
        with self._step("open a thread", "Create Public Threads"):
            self._thread = await channel.create_thread(
                name=self._t("check-thread"),
                type=thread_type_in(channel),
                auto_archive_duration=60,
            )
        with self._step("post in a thread", "Send Messages in Threads"):
            await self._post(self._thread.id, Page(self._t("check-post")))

    async def _post(self, channel_id: int, page: Page) -> int:
        sent = await self._transport.send(channel_id, page, secrets.token_hex(8))
        self._posted.append((channel_id, sent.id))
        return sent.id

    async def tidy(self) -> None:
        if self._posted:
            try:
                with self._step("delete its messages", "View Channel"):
                    for channel_id, message_id in self._posted:
                        with suppress(MessageGone):
                            await self._transport.delete(channel_id, message_id)
            except _Stuck:
                self.findings.append(Finding("test messages are left: delete them", ok=False))
        if self._thread is not None:
            try:
                await self._thread.delete()
            except CALL_ERRORS:  # no fault: the invite does not ask for Manage Threads
                note = f'the bot cannot delete the thread "{self._thread.name}": delete it yourself'
            else:
                note = "the test thread is deleted"
            self.findings.append(Finding(note))

    @contextmanager
    def _step(self, what: str, permission: str) -> Iterator[None]:
        try:
            with reading_errors():
                yield
        except ChannelGone:
            advice = _WRONG_ID
        except MessageGone:
            advice = "the message was deleted at once: check the server's moderation bots"
        except Undelivered as failure:
            advice = {
                Fault.NO_ACCESS: self._no_access,
                Fault.NO_PERMISSION: f"allow it {permission} there",
                Fault.LOCKED: "unlock the thread",
            }.get(failure.fault, "check the network, and try again")
            advice += f" ({failure.__cause__})"
        else:
            self.findings.append(Finding(f"the bot can {what}"))
            return
        self.findings.append(Finding(f"the bot cannot {what}: {advice}", ok=False))
        raise _Stuck
