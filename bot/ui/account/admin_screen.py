"""What a server's managers set and see."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from bot.people.daily import DailyPost
from bot.people.dates import date_in
from bot.refusal import Refusal
from bot.service import queries
from bot.service.sight import may_see
from bot.session.commands.whole_table import AbortAlone
from bot.session.options import Pace, ServerSettings
from bot.session.table_view import GameView, LobbyView, PlayingView, SessionView
from bot.ui.lobby.opening import typed_rules
from bot.ui.lobby.option_words import clock_name, rules_summary
from bot.ui.page import Button, Page, Style, button_id, in_rows
from bot.ui.play.more_screen import has_conceded
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.packed_rules import Draft
from bot.ui.words import clipped, nearest

GAMES_A_PAGE = 10
PEOPLE_SHOWN = 4
LINE_LIMIT = 170  # so that a page fits one message, however long the names


class Changes(NamedTuple):
    """The options of `/fasttrack-admin settings`. Each is None if it was not given."""

    rules: str | None = None
    house: str | None = None
    pace: Pace | None = None
    clock_hours: int | None = None
    allow: int | None = None
    remove: int | None = None
    allow_all: bool = False
    always_threads: bool | None = None
    language: str | None = None
    motion: bool | None = None
    daily_channel: int | None = None
    daily_off: bool = False

    def applied(
        self, rules: Draft | None, post: DailyPost | None, settings: ServerSettings
    ) -> ServerSettings:
        # New rules take the place of the old ones whole, with their marbles and board.
        chosen = rules._replace(house=rules.house or {}).chosen if rules else {}
        defaults = settings.defaults.but(chosen, self.pace, self.clock_hours)
        settings = replace(settings, defaults=defaults)
        if self.allow_all:
            settings = replace(settings, channels=())
        if self.allow is not None:
            settings = settings.allowing(self.allow)
        if self.remove is not None:
            settings = settings.disallowing(self.remove)
        if self.always_threads is not None:
            settings = replace(settings, always_threads=self.always_threads)
        if self.language is not None:
            settings = replace(settings, language=nearest(self.language))
        if self.motion is not None:
            settings = replace(settings, motion=self.motion)
        if post or self.daily_off:
            settings = replace(settings, daily_post=post)
        return settings


async def change_settings(request: Request, changes: Changes) -> None:
    t, zone, post = request.t, request.profile.zone, None
    if changes.daily_channel:
        if changes.daily_off:
            raise Refusal("daily-on-and-off")
        post = DailyPost(changes.daily_channel, zone, date_in(zone, request.games.now()))
    rules = await typed_rules(request, changes.rules, changes.house)
    change = partial(changes.applied, rules, post)
    settings = await request.services.servers.change_settings(request.guild_id, change)
    defaults, channels = settings.defaults, [f"<#{each}>" for each in settings.channels]
    text = t(
        "admin-settings",
        rules=rules_summary(t, defaults.rule_set, defaults.house, defaults.rules_name),
        pace=t(f"pace-{defaults.pace}"),
        clock=clock_name(t, defaults.clock_hours),
        language=(await request.channel_words(defaults))("language-name"),
        channels=channels or t("admin-any-channel"),
        threads=settings.always_threads,
        motion=settings.motion,
        daily=_daily_post_line(request, settings.daily_post),
    )
    await request.show(Page(text, [[Button(t("button-rules"), button_id(0, "house"))]]))


def _daily_post_line(request: Request, post: DailyPost | None) -> str:
    if post is None:
        return request.t("admin-no-daily-post")
    at = post.next_at(request.games.now())
    hour = f"<t:{int(at.timestamp())}:t>"  # which each reader's app shows in their own zone
    return request.t("admin-daily-post", channel=f"<#{post.channel_id}>", hour=hour)


async def list_games(request: Request, page: int = 0, lead: Sequence[str] = ()) -> None:
    t, games = request.t, request.games
    game_ids = await queries.open_games_of_server(games, request.guild_id)
    if not game_ids:
        await request.show("\n".join([*lead, t("admin-no-games")]))
        return
    pages = ceil(len(game_ids) / GAMES_A_PAGE)
    page %= pages  # games may have ended since the button was made
    shown = game_ids[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
    views = {view.id: view for view in await games.views(shown)}
    lines = [*lead, t("admin-games", count=len(game_ids))]
    lines += [await _game_line(request, each, views.get(each)) for each in shown]
    rows = in_rows(
        Button(t("button-end", game=g), button_id(g, "end", 0), Style.RISKY) for g in shown
    )
    if pages > 1:
        following = button_id(0, "server_games", (page + 1) % pages)
        rows.append([Button(t("button-other-games"), following)])
    await request.show(Page("\n".join(lines), rows))


@on("server_games")
async def server_games(request: Request, page: int) -> None:
    _require_manager(request)
    await list_games(request, page)


@on("end")
async def end(request: Request, confirmed: bool) -> None:
    _require_manager(request)
    t, games, game_id = request.t, request.games, request.game_id
    if game_id not in await queries.open_games_of_server(games, request.guild_id):
        raise Refusal("admin-not-open", game=game_id)
    view = next(iter(await games.views([game_id], request.person.id)), None)
    if not confirmed:
        question = t("admin-end-question")
        if isinstance(view, PlayingView) and view.reader.abort_alone_is_loss:
            question += " " + t("sure-abort-alone-is-loss")
        line = await _game_line(request, game_id, view)
        yes = Button(t("button-yes-end"), button_id(game_id, "end", 1), Style.RISKY)
        await request.ask("\n".join([question, line]), yes, button_id(0, "server_games", 0))
    elif view is None:
        await games.set_aside(game_id)
        await list_games(request, lead=[t("admin-set-aside", game=game_id)])
    else:
        request.channel_id = view.place.channel_id
        done = await request.run(AbortAlone(request.person, moderator=True))
        lost = has_conceded(done.view, request.person.id)
        await list_games(request, lead=[t("admin-ended", game=game_id, lost=lost)])


async def _game_line(request: Request, game_id: int, view: SessionView | None) -> str:
    t = request.t
    if view is None:
        return t("admin-damaged-game", game=game_id)
    if not await may_see(request.interaction.sight, view.place):
        return t("admin-hidden-game", game=view.id)
    people = view.people if isinstance(view, LobbyView | GameView) else []
    names = [str(t.argument(person)) for person in people[:PEOPLE_SHOWN]]
    if len(people) > PEOPLE_SHOWN:
        names.append("…")
    stage = ("live" if view.live else "days") if isinstance(view, GameView) else "lobby"
    channel = f"<#{view.place.channel_id}>"
    line = t("admin-game", game=game_id, channel=channel, stage=stage, people=", ".join(names))
    return clipped(line, LINE_LIMIT)


def _require_manager(request: Request) -> None:
    """Discord checks who gives the command, but anybody can send a button's id."""
    if not (request.moderator or request.manager):
        raise Refusal("managers-only")
