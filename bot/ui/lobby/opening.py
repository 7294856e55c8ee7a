"""Opening a lobby, here or in a thread of its own."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.refusal import Refusal
from bot.service.games import ChannelBusy
from bot.session.commands.showing import GiveUp
from bot.session.options import USUAL_SEATS, Options, Pace
from bot.session.table_view import LobbyView
from bot.ui.interaction import right_to_post
from bot.ui.lobby import lobby_screen
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.house_choice import check_finishes, resolve_house, with_name
from bot.ui.rules.packed_rules import Draft
from engine.codes import read_rule_set

PATIENCE_SECONDS = 5


@on("new", once=True)
async def new(request: Request) -> None:
    await open_lobby(request)


@on("new_game", once=True)
async def new_game(request: Request) -> None:
    """The tutorial's Play now. If the person is alone in a lobby here, that lobby is started."""
    view = await request.view_here()
    if not (isinstance(view, LobbyView) and [p.id for p in view.people] == [request.person.id]):
        await open_lobby(request, play_now=True)
        return
    await lobby_screen.play_now(request)
    await request.show(request.t("game-opened"))


@on("new_thread", once=True)
async def new_thread(request: Request, draft: Draft, pace: Pace) -> None:
    await open_lobby(request, await with_name(request, draft), pace, thread=True)


async def open_as_typed(
    request: Request, rules: str | None, house: str | None, pace: Pace | None, *, thread: bool
) -> None:
    await open_lobby(request, await typed_rules(request, rules, house), pace, thread=thread)


async def typed_rules(request: Request, rules: str | None, house: str | None) -> Draft | None:
    """The rules that a command's options ask for. They are refused unless a usual game finishes."""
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
    """Rules and a pace that are not given are the server's defaults."""
    t, has_threads = request.t, request.origin.in_text_channel
    settings = await request.services.servers.settings(request.guild_id)
    options = settings.for_new_lobby.but(rules.chosen if rules else {}, pace)
    always = settings.always_threads and has_threads
    if thread or always:
        if not has_threads:
            raise Refusal("thread-needs-text-channel")
        if not (always or "create_public_threads" in request.rights):
            raise Refusal("thread-needs-permission")
        mention = f"<#{await _open_in_thread(request, options)}>"
        told = t("game-opened-in" if play_now else "lobby-opened-in", thread=mention)
    else:
        try:
            await _open_here(request, options)
        except ChannelBusy as busy:
            if not has_threads:
                await request.say(t(busy.key))
                return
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
    place = request.origin.place
    # The chat of a voice channel is closed to whoever may not connect to it.
    voice = ["connect"] if request.origin.in_voice_channel else []
    require_permissions(request, [*voice, right_to_post(place)])
    if await request.view_here():  # it may be a lobby that ought to have closed
        await request.drop_absent_creator()
        await request.catch_up()
    await request.open_lobby(place, options)
    await _require_posted(request)


async def _open_in_thread(request: Request, options: Options) -> int:
    # Refused now, before a thread is made for a game that could not be opened.
    await request.games.require_room_under(request.guild_id, request.channel_id, request.person)
    require_permissions(request, ["create_public_threads", "send_messages_in_threads"])
    t = await request.channel_words(options)
    names = [t("thread-name", name=request.person.name), t("thread-plain-name")]
    making = asyncio.create_task(request.interaction.create_thread(names))
    # Discord can keep a new thread waiting for minutes, and a request must never be cancelled.
    await asyncio.wait([making], timeout=PATIENCE_SECONDS)
    if not making.done():
        await request.show(request.t("thread-is-slow"))
    if (thread_id := await making) is None:
        raise Refusal("thread-refused")
    place = replace(request.origin.place, channel_id=thread_id, parent_id=request.channel_id)
    await request.open_lobby(place, options)
    await _require_posted(request)
    return thread_id


def require_permissions(request: Request, needed: Sequence[str]) -> None:
    """A reply can get through where a board could not, so this is checked before any game."""
    names, held = ("view_channel", *needed, "attach_files"), request.origin.bot_rights
    if missing := [request.t(f"permission-{name}") for name in names if name not in held]:
        raise Refusal("permissions-missing", permissions=missing)


async def _require_posted(request: Request) -> None:
    """Only a real post shows whether the bot is in a private thread."""
    view = await request.catch_up(quietly=True)
    if view and view.stop and view.stop.parked:
        await request.run(GiveUp())
        raise Refusal("cannot-open-here", why=request.t(f"fault-{view.stop.fault}"))
