"""A button that is pressed twice does its thing once."""

from copy import copy

import pytest

from tests.bot.ui.club import answer, buttons
from tests.bot.ui.league.test_leagues import no_standings_picture, standings, start
from tests.bot.ui.wording import says

__all__ = ["no_standings_picture"]


async def press_twice(club, member, message, label):
    """The second press comes from a screen that has yet to show the first's answer."""
    stored = club.env.backend.messages[message.channel.id]
    before = copy(stored[message.id])
    (button,) = (each for each in buttons(message) if each.label == label)
    for _ in range(2):
        stored[message.id] = copy(before)
        result = await member.click(message, custom_id=button.custom_id)
        assert result.acknowledged
    return result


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


async def test_a_computer(club):
    await club.lobby(1)
    page = await club.press(club.ann, "Add a player")
    told = await press_twice(club, club.ann, page, "Hard computer")
    assert says(answer(told), "computer-added-already")
    assert await seats(club) == 2


async def test_a_guest(club):
    await club.lobby(1)
    form = await club.press(club.ann, "Add a player", "A guest on my phone")
    for _ in range(2):
        form.result._interaction.modal_consumed = False
        await form.write("Gran")
    assert await seats(club) == 2


async def test_over_days_instead(club):
    await club.lobby(1)
    await press_twice(club, club.ann, club.board, "Over days instead")
    assert (await club.session()).stage.options.pace == "days"


@pytest.mark.parametrize(("label", "seated"), [("Rematch", 1), ("Keep playing", 2)])
async def test_playing_again(club, label, seated):
    await club.start(pace="days")
    await club.win()
    pings = len(club.pings())

    await press_twice(club, club.ann, club.board, label)

    assert await club.env.bot.runtime.games.database.read.games.open_in(club.channel.id) == 2
    assert len((await club.session(2)).stage.seats) == seated
    assert club.pings()[pings:] == [[club.bob.id]]


async def test_a_form_that_is_sent_twice(club):
    await start(club)
    page = await club.press(club.mod, "Organise", on=standings(club))
    form = await club.mod.select(page, [club.bob], custom_id="menu-ft:0:league_correct:1")
    for _ in range(2):
        form._interaction.modal_consumed = False  # as on a phone that has yet to close it
        await club.mod.submit_modal(form, {"points": "2", "reason": "Cake"})
    assert len((await club.env.bot.runtime.services.leagues.load(1)).season.corrections) == 1
