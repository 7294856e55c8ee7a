"""A change of a server's language reaches whatever stands open there."""

from dataclasses import replace
from functools import partial

import pytest

from bot.league.season import Plan
from bot.posting.table import OLDEST
from bot.ui.words import words_in
from tests.bot.store.helpers import query
from tests.bot.table import options
from tests.bot.ui.club import labels
from tests.bot.ui.test_languages import choose_servers_language, says, tour
from tools.offline_table import ANN, GUILD, OfflineTable

__all__ = ["tour"]


def posts_since(club, count):
    """The method and the channel of each request for a channel's messages, after so many."""
    paths = ((r.method, r.path.split("/")) for r in club.env.http_requests[count:])
    return [(method, int(path[2])) for method, path in paths if "messages" in path[:4]]


@pytest.mark.parametrize(
    ("opening", "button"),
    [
        (lambda club: club.run(club.ann, "new", invite=club.bob), "button-join"),
        (lambda club: club.run(club.ann, "league new", name="Cup"), "button-join"),
        (lambda club: club.start(pace="days"), "button-more"),
    ],
    ids=["lobby", "sign-up", "board"],
)
async def test_what_stands_open_is_edited_into_the_servers_new_language(club, opening, button):
    await opening(club)
    for chosen, language in (("fr", "fr"), ("default", "en")):
        count = len(club.env.http_requests)
        await choose_servers_language(club, chosen)
        assert words_in(language)(button) in labels(club.board)
        assert posts_since(club, count) == [("PATCH", club.channel.id)]


async def test_a_lobby_too_old_to_edit_is_posted_in_the_new_language_with_no_ping(club):
    await club.run(club.ann, "new", invite=club.bob)
    await club.env.advance_time(OLDEST.total_seconds())
    old, pings = club.board, club.pings()

    await choose_servers_language(club, "fr")

    assert club.board.id != old.id
    assert words_in("fr")("button-join") in labels(club.board)
    assert club.pings() == pings != []


async def test_a_servers_language_leaves_alone_what_does_not_follow_it(tour):
    async def change(guild_id, **changes):
        calls = len(tour.discord.calls)
        await tour.runtime.services.servers.change_settings(guild_id, partial(replace, **changes))
        await tour.run()
        return [(call.kind, call.message_id) for call in tour.discord.calls[calls:]]

    leagues = tour.runtime.services.leagues
    await leagues.open(GUILD, 101, Plan("Cup", options("days", language="nl")), ANN)
    deleted = await leagues.open(GUILD, 102, Plan("Deleted", options("days")), ANN)
    await OfflineTable.open(tour, options(language="nl"))
    await OfflineTable.open(tour, options())
    for _ in range(2):  # after which it waits to be posted again
        await leagues.message_deleted(deleted.id, (await leagues.load(deleted.id)).message.id)
        await tour.run()

    assert await change(GUILD + 1, language="de") == []
    assert await change(GUILD, always_threads=True) == []
    assert await change(GUILD, language="de") == [("edit", tour.message.id)]
    assert await change(GUILD, language="de") == []


async def test_a_damaged_game_or_league_does_not_stop_a_change_of_language(tour):
    await tour.runtime.services.leagues.open(GUILD, 101, Plan("Cup", options("days")), ANN)
    for _ in range(2):
        await OfflineTable.open(tour, options())
    query(tour.path, "UPDATE games SET session = '{' WHERE id = 1")
    query(tour.path, "UPDATE leagues SET league = '{'")

    await tour.runtime.services.servers.change_settings(GUILD, partial(replace, language="de"))
    await tour.run()

    assert says(tour.page.text, "de", "lobby-title", kind="new")
