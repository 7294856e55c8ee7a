"""Finding somebody else's lobby, and joining it from a private page."""

from collections.abc import AsyncIterator

from bot.refusal import Refusal
from bot.service import queries
from bot.session.commands.lobby import Join
from bot.session.table_view import LobbyView
from bot.ui.page import Button, Style, button_id
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.rule_words import rules_title
from bot.ui.words import Words


@on("join_listed")
async def join_listed(request: Request) -> None:
    try:
        await request.run(Join(request.person))
    except Refusal as refusal:  # once it has started, a lobby elsewhere is out of their reach
        raise Refusal("lobby-closed") if refusal.key == "no-such-game" else refusal from None
    await request.show(request.t("done-join", channel=f"<#{request.channel_id}>"))


def waiting_lobby(t: Words, view: LobbyView) -> tuple[str, Button]:
    """Somebody else's lobby as a line, and the button that joins it."""
    line = t(
        "lobby-waiting",
        creator=view.creator,
        channel=f"<#{view.place.channel_id}>",
        rules=rules_title(t, view.options.rule_set),
        live=view.options.pace.live,
    )
    label = t.unformatted()("button-join-listed", creator=view.creator)
    return line, Button(label, button_id(view.id, "join_listed"), Style.GOOD)


def open_lobbies(request: Request) -> AsyncIterator[LobbyView]:
    sight = request.interaction.sight
    return queries.lobbies_to_join(request.games, request.guild_id, request.person.id, sight)
