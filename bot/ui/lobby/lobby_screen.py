"""The buttons on a lobby."""

from contextlib import suppress
from dataclasses import replace

from bot.session.commands import lobby
from bot.session.options import Pace
from bot.session.table_view import LobbyView
from bot.ui.lobby.lobby_page import MERCY
from bot.ui.page import Button, Page, button_id
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.rules.house_choice import check_finishes
from engine.codes import with_changes

TRIALS_A_START = 5


@on("join")
async def join(request: Request, _seats: int | None = None) -> Done | None:
    """The id on an earlier release's lobby has a count of seats, which is ignored."""
    try:
        return await request.run(lobby.Join(request.person))
    except lobby.AlreadySeated as refusal:
        t, game_id = request.t, request.game_id
        buttons = [
            Button(t("button-guests"), button_id(game_id, "guests")),
            Button(t("button-leave"), button_id(game_id, "leave")),
        ]
        await request.show(Page(t(refusal.key), [buttons]))
        return None


@on("leave")
async def leave(request: Request, _seats: int | None = None) -> Done | None:
    done = await request.run(lobby.Leave(request.person))
    if isinstance(done.view, LobbyView) and done.view.deals_at:
        await request.show_as_it_is(Page(request.t("done-sit-out")))
    elif request.origin.on_private_page:
        await request.show_as_it_is(Page(request.t("done-leave")))
    else:
        return done
    return None


@on("lobby_pace")
async def set_pace(request: Request, pace: Pace) -> Done:
    return await request.run(lobby.SetOptions(request.person, {"pace": pace}))


@on("mercy")
async def add_mercy(request: Request) -> Done:
    rule_set = with_changes((await request.lobby()).options.rule_set, {"mercy": str(MERCY)})
    return await request.run(lobby.SetOptions(request.person, {"rules": rule_set.code}))


@on("start")
async def start(request: Request) -> Done:
    return await _start(request, lobby.Start(request.person))


@on("play_now")
async def play_now(request: Request) -> Done:
    return await _start(request, lobby.PlayNow(request.person))


async def _start(request: Request, command: lobby.Start) -> Done:
    """If the table or the rules change during their trial, they are tried again."""
    for _ in range(TRIALS_A_START):
        rules = command.rules_at(await request.lobby(checking=command))
        await check_finishes(request, rules)
        with suppress(lobby.NotTried):
            return await request.run(replace(command, tried=rules))
    raise lobby.NotTried("lobby-keeps-changing")
