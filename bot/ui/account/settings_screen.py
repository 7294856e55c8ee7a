"""A person's own settings, their holiday, and their data."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.people.profile import Away, Profile, Reminders, Switch
from bot.service import queries
from bot.session.seat import Agent
from bot.session.table_view import PlayingView, SessionView
from bot.ui.account.time_words import own_zone, zone_now
from bot.ui.language_buttons import language_button, language_page, read_language
from bot.ui.page import Button, Page, Style, button_id, in_rows, lit
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words


def described(t: Words, choice: Reminders) -> tuple[str, str]:
    return t("reminders-name", choice=choice), t("reminders-meaning", choice=choice)


@on("own_language")
async def ask_language(request: Request) -> None:
    t, profile = request.t, request.profile
    unset, choose = t("button-language-of-discord"), partial(button_id, 0, "set_own_language")
    await request.show(language_page(t("language-own"), unset, profile.language, choose))


@on("set_own_language")
async def set_language(request: Request, tag: str) -> None:
    await change_settings(request, partial(replace, language=read_language(tag)))


@on("setting")
async def set_switch(request: Request, switch: Switch, wanted: bool) -> None:
    await change_settings(request, lambda profile: profile.switched(switch, on=wanted))


async def change_settings(request: Request, change: Callable[[Profile], Profile]) -> None:
    """Make the change, and show the settings."""
    profile = await request.change_profile(change)
    t, now = request.t, request.games.now()
    quiet, own = profile.quiet, own_zone(profile)
    zone = zone_now(t, own, now) if own else t("settings-no-zone")
    hours = t("settings-no-quiet")
    if quiet:
        hours = t("settings-quiet", start=quiet.start, end=quiet.end)
    name, meaning = described(t, profile.reminders)
    lines = [
        t("settings", zone=zone, quiet=hours),
        t("settings-reminders", name=name, meaning=meaning),
    ]
    buttons = []
    for switch in Switch:
        name, wanted = t(f"switch-{switch}"), profile.wants(switch)
        meaning = t(f"switch-{switch}-meaning")
        lines.append(t("settings-switch", name=name, meaning=meaning))
        turn = button_id(0, "setting", switch, int(not wanted))
        buttons.append(Button(t("button-switch", name=name, on=wanted), turn, lit(wanted)))
    if away := profile.away_at(now):
        lines.append(t("settings-away", back=away.until))
    buttons.append(Button(t("button-privacy"), button_id(0, "privacy")))
    form = Button(t("button-reminders"), button_id(0, "reminders"), Style.MAIN)
    language = language_button(t, t, button_id(0, "own_language"))
    await request.show(Page("\n".join(lines), [[language], [form], *in_rows(buttons, 2)]))


@on("stop_messages")
async def stop_messages(request: Request) -> None:
    await request.change_profile(Profile.without_direct_messages)
    await request.say(request.t("messages-stopped"))


async def go_away(request: Request, days: int, computer_plays: bool) -> None:
    t, games, user_id = request.t, request.games, request.person.id
    profile = await request.change_profile(
        lambda each: each.away_for(days, games.now(), computer_plays=computer_plays)
    )
    if (away := profile.away) is None:
        await request.show(t("away-over"))
        return
    game_ids = await queries.games_played_by(games, user_id)
    await asyncio.gather(*map(request.interaction.catch_up, game_ids))
    lines = [t("away", back=away.until, computer=computer_plays)]
    lines += _exceptions(t, await games.views(game_ids), user_id, away)
    await request.show("\n".join(lines))


@on("privacy")
async def privacy(request: Request) -> None:
    t, operator = request.t, request.interaction.operator()
    delete = Button(t("button-forget"), button_id(0, "forget", 0), Style.RISKY)
    await request.show(Page(t("privacy", operator=operator), [[delete]]))


@on("forget")
async def forget(request: Request, confirmed: bool) -> None:
    t = request.t
    if confirmed:
        await request.services.deletions.forget(request.person)
        request.speak_as(Profile())
        await request.show(t("forgotten"))
    else:
        yes = Button(t("button-yes-forget"), button_id(0, "forget", 1), Style.RISKY)
        await request.ask(t("forget-question"), yes, button_id(0, "privacy"))


def _exceptions(t: Words, views: list[SessionView], user_id: int, away: Away) -> Iterator[str]:
    """The games in which a holiday does not do what it usually does."""
    found = defaultdict(list)
    for view in (each for each in views if isinstance(each, PlayingView)):
        reasons = {view.seat(colour).stand_in for colour in view.colours_of(user_id)}
        if view.closes_at is not None:
            found["deserted"].append(view.id)
        elif Agent.AUTOPILOT in reasons:
            found["autopilot"].append(view.id)
        elif Agent.AWAY in reasons and not away.computer_plays:
            found["spent"].append(view.id)
    return (t(f"away-but-{why}", games=games, count=len(games)) for why, games in found.items())
