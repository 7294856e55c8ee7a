"""A game with one person gives up its channel once it is idle, and goes on in private."""

import pytest

from tests.bot.ui.club import answer, labels, verbs
from tests.bot.ui.test_sight import games_of
from tests.bot.ui.wording import says

IDLE = 5 * 60 + 1


async def step_aside(club, **options):
    """Gives what is left of Ann's board, once Bob and Cat have begun a game in its place."""
    await club.run(club.ann, "settings", time_zone="UTC")  # or she would be asked
    await club.start(1, 1, choose=[("1 marble",), ("Head start",)], **options)
    await club.env.advance_time(IDLE)
    await club.run(club.bob, "new", players=2)
    await club.press(club.cat, "Join")
    (left,) = (each for each in club.posts() if says(each, "stepped-aside", people="ann"))
    return left


async def test_a_thread_is_offered_until_the_game_has_been_idle_for_five_minutes(club):
    await club.start(1, 1)
    await club.env.advance_time(IDLE - 30)
    busy = answer(await club.run(club.bob, "new"))
    assert labels(busy) == ["Open mine in a thread"]

    await club.env.advance_time(30)

    assert says(answer(await club.run(club.bob, "new")), "lobby-opened")
    assert "join" in verbs(club.board)


async def test_a_game_with_a_guest_keeps_its_channel(club):
    await club.lobby(1)
    await club.add_guest(club.ann, "Gran")
    await club.press(club.ann, "Start")
    await club.env.advance_time(2 * IDLE)
    assert says(answer(await club.run(club.bob, "new")), "channel-busy")


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
async def test_it_is_played_to_its_end_in_private_while_the_channels_game_goes_on(club, rules):
    await step_aside(club, rules=rules)
    posts, pings = [each.id for each in club.posts()], club.pings()
    before = (await club.session(2)).stage.number
    page = await club.press(club.ann, "Game 1", on=await games_of(club.ann, club.channel))

    for _ in range(200):
        if "🏆" in page.content:
            break
        moves = club.game_buttons(page)
        label = moves[0].label if moves else "Your hand"
        page = await club.press(club.ann, label, on=page)
    await club.step()

    assert says(page, "result-won")
    assert not (await club.session(1)).open
    assert (await club.session(2)).stage.number > before
    assert ([each.id for each in club.posts()], club.pings()) == (posts, pings)
    assert "ann" not in await club.in_words(club.bob)


async def test_the_button_that_is_left_leads_its_player_to_it_after_a_restart(club):
    left = await step_aside(club)
    assert left.attachments == []
    await club.restart()
    before = (await club.session(1)).stage.number

    page = await club.press(club.ann, "Go on with it", on=left)
    page = await club.press(club.ann, club.game_buttons(page)[0].label, on=page)

    assert (await club.session(1)).stage.number > before
    assert page.attachments
    assert club.game_buttons(await club.press(club.eve, "Go on with it", on=left)) == []


async def test_its_pace_and_its_seat_stay_as_they_are(club):
    left = await step_aside(club)
    more = await club.press(club.ann, "Go on with it", "More", on=left)
    assert not {"pace_page", "choose_seat"} & set(verbs(more))

    await club.press(club.ann, "Autopilot: Off", "Everything", on=more)
    await club.env.advance_time(10)

    assert not (await club.session(1)).open
    assert club.awaited


async def test_its_board_does_not_promise_that_it_can_be_made_live(club):
    page = await club.press(club.ann, "Go on with it", on=await step_aside(club))
    assert club.game_buttons(page)
    assert not says(page, "note-went-idle")
