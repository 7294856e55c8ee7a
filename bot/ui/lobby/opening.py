"""Opening a lobby, here or in a thread of its own."""

import asyncio
from collections.abc import Sequence
from functools import partial
from http import HTTPStatus

import discord

from bot.client.transport import thread_type_in
from bot.delivery.failures import CALL_ERRORS
from bot.refusal import Refusal
from bot.service.games import ChannelBusy
from bot.session.commands.posts import GiveUp
from bot.session.options import USUAL_SEATS, Options, Pace
from bot.session.table_view import LobbyView
from bot.ui.lobby import lobby_screen
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.request import Request
from bot.ui.router import on, only_once
from bot.ui.rules.house_choice import check_finishes, resolve_house, with_name
from bot.ui.rules.packed_rules import Draft
from engine.codes import read_rule_set

PATIENCE_SECONDS = 5


@on("new")
@only_once
async def new(request: Request) -> None:
    await open_lobby(request)


@on("new_game")
@only_once
async def new_game(request: Request) -> None:
    """Play now, away from any lobby. It starts the person's own, if they are alone in one here."""
    if game_id := await request.games.database.read.games.open_in(request.channel_id):
        request.game_id = game_id
    view = await request.view() if game_id else None
    if not (isinstance(view, LobbyView) and [p.id for p in view.people] == [request.person.id]):
        await open_lobby(request, play_now=True)
        return
    await lobby_screen.play_now(request)
    await request.show(request.t("game-opened"))


@on("new_thread")
@only_once
async def new_thread(request: Request, packed: str, pace: Pace) -> None:
    await open_lobby(request, await with_name(request, Draft.unpacked(packed)), pace, thread=True)


async def open_as_typed(
    request: Request, rules: str | None, house: str | None, pace: Pace | None, *, thread: bool
) -> None:
    await open_lobby(request, await typed_rules(request, rules, house), pace, thread=thread)


async def typed_rules(request: Request, rules: str | None, house: str | None) -> Draft | None:
    """What a command's options ask for. It is refused unless a usual game finishes."""
    if house is None:
        return Draft(read_rule_set(rules)) if rules else None
    draft = await resolve_house(request, house)
    if rules not in (None, draft.rule_set.name):
        raise Refusal("rules-given-twice")
    await check_finishes(request, Options().changed(draft.chosen).rules_for(USUAL_SEATS))
    return draft


async def open_lobby(
    request: Request,
    rules: Draft | None = None,
    pace: Pace | None = None,
    *,
    thread: bool = False,
    play_now: bool = False,
) -> None:
    """What is not given is as the server's managers have set it."""
    t, channel = request.t, request.interaction.channel
    settings = await request.runtime.servers.settings(request.guild_id)
    options = settings.for_new_lobby.but(rules.chosen if rules else {}, pace)
    always = settings.always_threads and isinstance(channel, discord.TextChannel)
    if thread or always:
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("thread-needs-text-channel")
        if not (always or request.interaction.permissions.create_public_threads):
            raise Refusal("thread-needs-permission")
        mention = (await _open_in_thread(request, channel, options)).mention
        told = t("game-opened-in" if play_now else "lobby-opened-in", thread=mention)
    else:
        try:
            await _open_here(request, options)
        except ChannelBusy as busy:
            if not isinstance(channel, discord.TextChannel):
                raise
            packed = Draft(options.rule_set, rules.house if rules else options.house).packed
            elsewhere = button_id(0, "new_thread", packed, options.pace)
            button = Button(t("button-open-in-thread"), elsewhere, Style.MAIN)
            await request.show(Page(t(busy.key), [[button]]))
            return
        told = t("game-opened" if play_now else "lobby-opened")
    if play_now:
        await lobby_screen.play_now(request)
    await request.show(told)


async def _open_here(request: Request, options: Options) -> None:
    channel = request.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    # The chat of a voice channel is closed to whoever may not connect to it.
    voice = ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
    require_permissions(
        request, [*voice, "send_messages" if parent_id is None else "send_messages_in_threads"]
    )
    if game_id := await request.games.database.read.games.open_in(request.channel_id):
        request.game_id = game_id
        await request.drop_absent_creator()
        await request.catch_up()
    await _open(request, parent_id, options)


async def _open_in_thread(
    request: Request, channel: discord.TextChannel, options: Options
) -> discord.Thread:
    # Refused now, before a thread is made for a game that could not be opened.
    await request.games.require_room_under(request.guild_id, channel.id, request.person)
    require_permissions(request, ["create_public_threads", "send_messages_in_threads"])
    making = asyncio.create_task(_create_thread(request, channel, options))
    # Discord can keep a new thread waiting for minutes, and a request must never be cancelled.
    if not (await asyncio.wait([making], timeout=PATIENCE_SECONDS))[0]:
        await request.show(request.t("thread-is-slow"))
    thread = await making
    request.channel_id = thread.id
    await _open(request, channel.id, options)
    return thread


async def _create_thread(
    request: Request, channel: discord.TextChannel, options: Options
) -> discord.Thread:
    t = await request.channel_words(options)
    create = partial(
        channel.create_thread, type=thread_type_in(channel), auto_archive_duration=10080
    )
    try:
        try:
            return await create(name=t("thread-name", name=request.person.name))
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            return await create(name=t("thread-plain-name"))  # a word filter refused theirs
    except CALL_ERRORS:
        raise Refusal("thread-refused") from None


def require_permissions(request: Request, needed: Sequence[str]) -> None:
    """A reply can get through where a board could not, so this is checked before any game."""
    held = request.interaction.app_permissions
    names = ("view_channel", *needed, "attach_files")
    if missing := [request.t(f"permission-{name}") for name in names if not getattr(held, name)]:
        raise Refusal("permissions-missing", permissions=missing)


async def _open(request: Request, parent_id: int | None, options: Options) -> None:
    await request.open_lobby(parent_id, options)
    # Only a real post shows whether the bot is in a private thread.
    await request.catch_up(quietly=True)
    if (stop := (await request.view()).stop) and stop.parked:
        await request.run(GiveUp())
        raise Refusal("cannot-open-here", why=request.t(f"fault-{stop.fault}"))
