"""A button that is pressed twice does its thing once."""

from copy import copy

import pytest

from tests.bot.ui.club import answer, buttons
from tests.bot.ui.league.test_leagues import no_standings_picture, standings, start

__all__ = ["no_standings_picture"]


async def press_twice(club, member, message, label):
    """The second press comes from a screen that has yet to show the first's answer."""
    stored = club.env.backend.messages[message.channel.id]
    before = copy(stored[message.id])
    (button,) = (each for each in buttons(message) if each.label == label)
    for _ in range(2):
        stored[message.id] = copy(before)
        assert (await member.click(message, custom_id=button.custom_id)).acknowledged


async def seats(club):
    return len((await club.session()).stage.seats)


async def test_share(club):
    await press_twice(club, club.ann, answer(await club.run(club.ann, "stats")), "Share")
    assert len(club.posts()) == 1


async def test_a_lobby_in_a_thread(club):
    await club.lobby(1)
    busy = answer(await club.run(club.bob, "new"))
    await press_twice(club, club.bob, busy, "Open mine in a thread")
    assert len(club.channel.threads) == 1


@pytest.mark.parametrize(("label", "after"), [("Join", 4), ("Leave", 2)])
async def test_with_several_seats_each(club, label, after):
    await club.lobby(2)
    await press_twice(club, club.ann, await club.press(club.ann, "Join"), "Take another seat")
    assert await seats(club) == 3

    await press_twice(club, club.ann, club.board, label)

    assert await seats(club) == after


async def test_a_form_that_is_sent_twice(club):
    await start(club)
    page = await club.press(club.mod, "Organise", on=standings(club))
    form = await club.mod.select(page, [club.bob], custom_id="menu-ft:0:league_correct:1")
    for _ in range(2):
        form._interaction.modal_consumed = False  # as on a phone that has yet to close it
        await club.mod.submit_modal(form, {"points": "2", "reason": "Cake"})
    assert len((await club.env.bot.runtime.services.leagues.load(1)).season.corrections) == 1
