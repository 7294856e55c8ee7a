"""The pages that the outbox delivers: the lobby or the board, pings, and direct messages."""

from collections.abc import Sequence

from bot.people.profile import Profile
from bot.service.games import Games
from bot.session.posting import stands_alone
from bot.session.table_events import Notice
from bot.session.table_view import PlayingView, View
from bot.ui.languages import channel_words, own_words
from bot.ui.notice_lines import addressed, news
from bot.ui.page import Button, Page, Style, button_id, paged
from bot.ui.play.own_board import link_line, own_page, stop_button, table_page
from bot.ui.words import Words


class ChannelPages:
    def __init__(self, games: Games, default: Words) -> None:
        self._games = games
        self._default = default

    async def main(self, view: View, notices: Sequence[Notice]) -> Page:
        return await table_page(await self._words(view), self._games, view, notices)

    async def ping(self, view: View, notices: Sequence[Notice]) -> Page:
        pings = [notice.user_id for notice in notices]
        t = (await self._words(view)).mentioning(pings)
        alone = (view.stop and view.stop.parked) or stands_alone(notices)
        below = [] if alone else [t("ping-board-below")]
        lines = [*addressed(t, view, notices), *below]
        return Page("\n".join(lines), pings=pings)

    async def direct(self, view: View, notices: Sequence[Notice]) -> Page:
        profile = await self._games.database.read.profiles.load(notices[0].user_id)
        t = own_words(self._default, profile)
        page = await table_page(t, self._games, view, notices, link_line(t, view))
        return own_page(t, view, page, notices[0].user_id, [stop_button(t)])

    def digest(
        self,
        reader: Profile,
        waiting: Sequence[PlayingView],
        standings: Sequence[tuple[View, Notice]],
    ) -> Page:
        """Its lines are short, so that there is room for as many games as one person may play."""
        t = own_words(self._default, reader)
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

    async def _words(self, view: View) -> Words:
        return await channel_words(self._default, self._games, view.place.guild_id, view.options)
