"""The pages that the outbox delivers: the lobby or the board, pings, and direct messages."""

from collections.abc import Sequence

from bot.people.profile import Profile
from bot.posting.table import stands_alone
from bot.service.games import Games, LoadedGame
from bot.session.table_events import Notice
from bot.session.table_view import PlayingView, SessionView
from bot.ui.languages import first_of, own_words
from bot.ui.notice_lines import addressed, news
from bot.ui.page import Button, Page, Style, button_id, paged
from bot.ui.play.own_board import link_line, private_board, stop_button, table_page
from bot.ui.words import Words


class ChannelPages:
    def __init__(self, games: Games, default: Words) -> None:
        self._games = games
        self._default = default

    async def main(self, table: LoadedGame, notices: Sequence[Notice]) -> Page:
        return await table_page(self._words(table), self._games, table.view(), notices)

    def ping(self, table: LoadedGame, notices: Sequence[Notice]) -> Page:
        view, pings = table.view(), [notice.user_id for notice in notices]
        t = self._words(table).mentioning(pings)
        alone = (view.stop and view.stop.parked) or stands_alone(notices)
        below = [] if alone else [t("ping-board-below")]
        lines = [*addressed(t, view, notices), *below]
        return Page("\n".join(lines), pings=pings)

    async def direct(self, table: LoadedGame, user_id: int, notices: Sequence[Notice]) -> Page:
        t, view = own_words(self._default, table.world.profile(user_id)), table.view(user_id)
        foot, buttons = link_line(t, view), [stop_button(t)]
        return await private_board(
            t, self._games, view, user_id, notices=notices, foot=foot, buttons=buttons
        )

    def digest(
        self,
        reader: Profile,
        waiting: Sequence[PlayingView],
        standings: Sequence[tuple[SessionView, Notice]],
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

    def _words(self, table: LoadedGame) -> Words:
        return first_of(self._default, table.session.stage.options.language, table.language)
