"""Opening a lobby, here or in a thread of its own."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands.showing import GiveUp
from bot.session.options import USUAL_SEATS, Options, Pace
from bot.session.solo import ChannelBusy
from bot.session.table_view import LobbyView
from bot.ui.interaction import right_to_post
from bot.ui.lobby import lobby_screen
from bot.ui.lobby.finding import open_lobbies, waiting_lobby
from bot.ui.lobby.options_screen import last_time
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.house_choice import check_finishes, resolve_house, with_name
from bot.ui.rules.packed_rules import Draft
from engine.board import MAX_ARMS
from engine.codes import read_rule_set
from engine.rules import MIN_COLOURS

PATIENCE_SECONDS = 5


class Wanted(NamedTuple):
    """What a new lobby is asked to have. Rules and a pace that are not given are the server's."""

    rules: Draft | None = None
    pace: Pace | None = None
    players: int | None = None
    invited: Person | None = None


@on("new", once=True)
async def new(request: Request) -> None:
    await open_lobby(request)


@on("new_game", once=True)
async def new_game(request: Request) -> None:
    """The tutorial's Play now. If the person is alone in a lobby here, that lobby is started."""
    view = await request.view_here()
    if not (isinstance(view, LobbyView) and view.seats_only(request.person.id)):
        await open_lobby(request, play_now=True)
        return
    await lobby_screen.play_now(request)
    await request.show(request.t("game-opened"))


@on("thread", once=True)
async def in_thread(
    request: Request, draft: Draft, pace: Pace, players: int | None, invited: bytes | None
) -> None:
    if players is not None and not MIN_COLOURS <= players <= MAX_ARMS:
        raise Refusal("unknown-button")
    person = await request.interaction.person(int.from_bytes(invited)) if invited else None
    wanted = Wanted(await with_name(request, draft), pace, players, person)
    await open_lobby(request, wanted, thread=True)


async def typed_rules(
    request: Request, rules: str | None, house: str | None, players: int | None = None
) -> Draft | None:
    """The rules that a command's options ask for. They are refused unless a usual game finishes."""
    if house is None:
        return Draft(read_rule_set(rules)) if rules else None
    draft = await resolve_house(request, house)
    if rules not in (None, draft.rule_set.name):
        raise Refusal("rules-given-twice")
    await check_finishes(request, Options().changed(draft.chosen).rules_for(players or USUAL_SEATS))
    return draft


async def open_lobby(
    request: Request, wanted: Wanted | None = None, *, thread: bool = False, play_now: bool = False
) -> None:
    request.require_server()
    t, has_threads, wanted = request.t, request.origin.in_text_channel, wanted or Wanted()
    settings = await request.services.servers.settings(request.guild_id)
    options = settings.for_new_lobby.but(wanted.rules.chosen if wanted.rules else {}, wanted.pace)
    always = settings.always_threads and has_threads
    if thread or always:
        if not has_threads:
            raise Refusal("thread-needs-text-channel")
        if not (always or "create_public_threads" in request.rights):
            raise Refusal("thread-needs-permission")
        thread_id = await _new_thread(request, options)
        place = replace(request.origin.place, channel_id=thread_id, parent_id=request.channel_id)
        told = t("game-opened-in" if play_now else "lobby-opened-in", thread=f"<#{thread_id}>")
    else:
        await _check_this_channel(request)
        place = request.origin.place
        told = t("game-opened" if play_now else "lobby-opened")
    invited = [wanted.invited] if wanted.invited else []
    try:
        opened = await request.games.open_lobby(
            place, request.person, options, wanted.players, invited
        )
    except ChannelBusy:
        await request.show(await _busy_page(request, options, wanted))
        return
    view = request.turn_to_lobby(opened).view
    await _require_posted(request)
    if play_now:
        await lobby_screen.play_now(request)
    assert isinstance(view, LobbyView)
    await request.show(Page(told) if play_now else await _opened_page(request, view, told))


async def _opened_page(request: Request, view: LobbyView, told: str) -> Page:
    """With whatever might suit them better: another's lobby, or their last game's options."""
    t, lines, buttons = request.t, [told], []
    if other := await anext(open_lobbies(request), None):
        line, join = waiting_lobby(t, other)
        lines.append(line)
        buttons.append(join)
    if offer := last_time(request, view):
        lines.append(offer.text)
        buttons += offer.buttons
    elif not request.profile.last_options:
        buttons.append(Button(t("button-tutorial"), button_id(view.id, "learn")))
    return Page("\n".join(lines), in_rows(buttons))


async def _busy_page(request: Request, options: Options, wanted: Wanted) -> Page:
    t, line, buttons = request.t, request.t("channel-busy"), []
    async for other in open_lobbies(request):
        if other.place.channel_id == request.channel_id:
            line, join = waiting_lobby(t, other)
            buttons.append(join)
    if request.origin.in_text_channel:
        draft = Draft(options.rule_set, wanted.rules.house if wanted.rules else options.house)
        # In digits, an id would not fit beside the longest rules.
        invited = b64encode(wanted.invited.id.to_bytes(8)).decode() if wanted.invited else ""
        does = button_id(0, "thread", draft.packed, options.pace, wanted.players or "", invited)
        buttons.append(Button(t("button-open-in-thread"), does, Style.MAIN))
    return Page(line, in_rows(buttons))


async def _check_this_channel(request: Request) -> None:
    place = request.origin.place
    # The chat of a voice channel is closed to whoever may not connect to it.
    voice = ["connect"] if request.origin.in_voice_channel else []
    require_permissions(request, [*voice, right_to_post(place)])
    if await request.view_here():  # it may be a lobby that ought to have closed
        await request.drop_absent_creator()
        await request.catch_up()


async def _new_thread(request: Request, options: Options) -> int:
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
