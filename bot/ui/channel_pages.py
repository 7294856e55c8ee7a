"""The pages that the outbox delivers: the lobby or the board, and pings on their own."""

from collections.abc import Sequence

from bot.delivery.page import Page
from bot.service.games import Games
from bot.session.table_events import Notice
from bot.session.table_view import View
from bot.ui.screens.own_board import own_page, stop_button, table_page
from bot.ui.text.notice_lines import addressed
from bot.ui.words import Words


class ChannelPages:
    def __init__(self, games: Games, words: Words) -> None:
        self._games = games
        self._words = words

    async def main(self, view: View, notices: Sequence[Notice]) -> Page:
        return await table_page(self._words, self._games, view, notices)

    def ping(self, view: View, notices: Sequence[Notice]) -> Page:
        pings = [notice.user_id for notice in notices]
        t = self._words.mentioning(pings)
        below = [] if view.stop and view.stop.parked else [t("ping-board-below")]
        lines = [*addressed(t, view, notices), *below]
        return Page("\n".join(lines), pings=pings)

    async def direct(self, view: View, notices: Sequence[Notice]) -> Page:
        t, page = self._words, await self.main(view, notices)
        return own_page(t, view, page, notices[0].user_id, [stop_button(t)])
