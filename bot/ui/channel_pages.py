"""The pages that the outbox delivers: the lobby or the board, and pings on their own."""

from collections.abc import Sequence

from bot.delivery.page import Page
from bot.service.games import DamagedGame, Games
from bot.session.story import Story
from bot.session.table_events import Notice
from bot.session.table_view import GameView, PlayingView, View
from bot.ui.screens.board_screen import board_page
from bot.ui.screens.lobby_screen import lobby_page
from bot.ui.text.notice_lines import addressed, news
from bot.ui.text.turn_lines import story_start
from bot.ui.words import Words, link


class ChannelPages:
    def __init__(self, games: Games, words: Words) -> None:
        self._games = games
        self._words = words

    async def main(self, view: View, notices: Sequence[Notice]) -> Page:
        if not isinstance(view, GameView):
            return lobby_page(self._words, view, notices)
        try:
            story = await self._games.story(view, story_start(view))
        except DamagedGame:  # the position does not depend on the log
            story = Story()
        return board_page(self._words, view, story, notices)

    def ping(self, view: View, notices: Sequence[Notice]) -> Page:
        pings = [notice.user_id for notice in notices]
        t = self._words.mentioning(pings)
        below = [] if view.stop and view.stop.parked else [t("ping-board-below")]
        lines = [*addressed(t, view, notices), *below]
        return Page("\n".join(lines), pings=pings)

    def direct(self, view: View, notices: Sequence[Notice]) -> Page:
        t, lines = self._words, [news(self._words, view, notice) for notice in notices]
        if isinstance(view, PlayingView) and view.deadline and view.waits_for(notices[0].user_id):
            lines.append(t("direct-due", due=view.deadline))
        return Page("\n".join([" ".join([*lines, link(view)]), t("direct-how-to-stop")]))
