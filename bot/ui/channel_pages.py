"""What the outbox delivers besides a lobby or a board: pings, and direct messages."""

from collections.abc import Sequence
from dataclasses import replace

from bot.posting.standing_message import Capture
from bot.posting.table import stands_alone
from bot.service.games import Games
from bot.session.table_events import Notice
from bot.session.table_view import GameView, PlayingView, SessionView
from bot.ui.league.table_lines import in_league
from bot.ui.notice_lines import addressed, news
from bot.ui.page import Button, Page, Style, button_id, paged
from bot.ui.play.highlights import captures_line
from bot.ui.play.own_board import link_line, own_copy, stop_button, table_page
from bot.ui.words import Words


async def ping_page(t: Words, games: Games, view: SessionView, notices: Sequence[Notice]) -> Page:
    pings = [notice.user_id for notice in notices]
    alone = (view.stop and view.stop.parked) or stands_alone(notices)
    below = [] if alone else [t("ping-board-below")]
    below += (await in_league(t, games, view)).foot.splitlines()
    return Page("\n".join([*addressed(t.mentioning(pings), view, notices), *below]), pings=pings)


async def shrunk_page(
    t: Words,
    games: Games,
    view: SessionView,
    captures: Sequence[Capture],
    notices: Sequence[Notice],
) -> Page:
    """What is left of an old board: a line for people to answer, and any ping that still stands."""
    page = await ping_page(t, games, view, notices) if notices else Page("")
    if not (captures and isinstance(view, GameView)):
        return page
    return replace(page, text=f"{captures_line(t.at(view), captures)}\n{page.text}".rstrip())


def aside_page(t: Words, view: GameView) -> Page:
    """What is left of the board of a game that has stepped aside."""
    go_on = Button(t("button-go-on"), button_id(view.id, "own_board"))
    people = view.people or list(view.first_players.values())  # if its player has since resigned
    return Page(t("stepped-aside", people=people), [[go_on]])


async def direct_page(
    t: Words, games: Games, view: SessionView, user_id: int, notices: Sequence[Notice]
) -> Page:
    page = await table_page(t, games, view, notices, link_line(t, view))
    return own_copy(t, view, user_id, page).with_buttons([stop_button(t)])


def digest_page(
    t: Words, waiting: Sequence[PlayingView], standings: Sequence[tuple[SessionView, Notice]]
) -> Page:
    """Its lines are short, so that there is room for as many games as one person may play."""
    lines = [t("digest-heading", count=len(waiting))]
    for view in waiting:
        channel = f"<#{view.place.channel_id}>"
        lines.append(
            t("digest-game-due", game=view.id, channel=channel, due=view.deadline)
            if view.deadline
            else t("digest-game", game=view.id, channel=channel)
        )
    lines += (news(t, view, notice) for view, notice in standings)
    play = [Button(t("button-play-first"), button_id(0, "next_game"), Style.GOOD)]
    return Page(paged(lines)[0], [[*(play if waiting else ()), stop_button(t)]])
