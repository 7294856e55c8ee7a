"""Presses that must change nothing, and calls to Discord that fail."""

import logging

import pytest

from tests.bot.ui.club import answer, answers, verbs
from tests.bot.ui.wording import says, t

SEND = ("POST", "/channels/*/messages")


def sends(club):
    return [r for r in club.env.http_requests if (r.method, r.path[-9:]) == ("POST", "/messages")]


async def test_the_wrong_person_is_told_whose_turn_it_is(club):
    await club.start()
    before = club.board.content

    assert says(await club.press(club.ann, "Flip"), "not-your-turn", waiting="🔵 bob")
    assert says(await club.press(club.eve, "Flip"), "not-playing")
    assert await club.suggestions(club.ann) == await club.suggestions(club.eve) == []
    assert club.board.content == before


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("ft:1:pick:2:R9:0", "not-offered"),
        ("ft:1:draw:x:", "unknown-button"),
        ("ft:1:resign", "typed-unclear"),
    ],
)
async def test_an_action_that_is_not_offered_is_refused(club, action, cause):
    await club.start()
    assert says(answer(await club.run(club.bob, "play", action=action)), cause)
    assert (await club.record())["plays"] == []


async def test_another_channels_game_cannot_be_played_from_here(club):
    await club.start()
    (flip,) = await club.suggestions(club.bob)
    elsewhere = club.guild.create_text_channel("other")

    result = await club.bob.slash(elsewhere, "fasttrack play", action=flip["value"])

    assert says(answer(result), "no-such-game")


async def test_an_unexpected_error_is_logged_and_the_player_is_told(club, monkeypatch, caplog):
    await club.start()

    def fail(*args):
        raise RuntimeError("a fault")

    with monkeypatch.context() as patch:
        patch.setattr("bot.session.commands.play.play_on", fail)
        told = await club.press(club.bob, "Flip")

    assert says(told, "sorry")
    assert [r.levelno for r in caplog.records if r.exc_info] == [logging.ERROR]
    caplog.clear()
    assert (await club.record())["plays"] == []


async def test_a_move_is_kept_when_its_picture_cannot_be_drawn(club, monkeypatch, caplog):
    await club.start()
    before = club.board.content

    with monkeypatch.context() as patch:
        for drawing in ("draw_board", "draw_motion"):
            patch.setattr(f"bot.ui.play.board_picture.{drawing}", lambda *_: 1 / 0)
        told = await club.press(club.bob, "Flip")
        await club.env.advance_time(120)
    caplog.clear()
    assert says(told, "saved-not-posted")
    assert club.board.content == before
    await club.env.advance_time(40)

    assert club.board.content != before
    assert club.pings() == []  # nobody was idle while the board was missing


async def test_an_interaction_that_expired_takes_no_effect(club):
    await club.start()
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await club.bob.click(club.board, label="Flip")
    assert (await club.record())["plays"] == []


async def test_a_failed_post_is_retried_with_back_off_and_the_same_nonce(club):
    await club.start()
    first, earlier = club.board.id, len(sends(club))
    club.env.inject_error(*SEND, status=503, times=3)

    assert says(answer(await club.run(club.ann, "board")), "saved-not-posted", parked=False)
    await club.env.advance_time(16)
    assert (len(sends(club)) - earlier, club.board.id) == (3, first)
    await club.restart()
    await club.env.advance_time(20)

    assert club.board.id != first
    assert len({request.json["nonce"] for request in sends(club)[earlier:]}) == 1


@pytest.mark.real_salt
async def test_a_game_begins_only_once_its_announcement_is_delivered(club):
    await club.lobby()
    club.env.inject_error(*SEND, status=503)

    await club.press(club.ann, "Start")
    assert says(answer(await club.run(club.ann, "export")), "no-record")
    await club.env.advance_time(6)

    assert "draw" in verbs(club.board)
    assert (await club.session()).stage.salt == str(club.posts()[0].id)


@pytest.mark.parametrize("code", [50083, 30046])
async def test_a_board_that_cannot_be_edited_is_posted_afresh(club, code):
    await club.start()
    first = club.board.id
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=code)

    await club.step_by_command()

    assert club.board.id != first


@pytest.mark.parametrize(
    ("code", "cause"),
    [(50013, "fault-no-permission"), (160005, "fault-locked"), (50083, "fault-locked")],
)
async def test_a_refused_post_parks_the_game_and_says_why(club, code, cause):
    await club.start(pace="days")
    club.env.inject_error(*SEND, status=403, code=code)

    assert says(answers(await club.run(club.ann, "board"))[0], cause)
    assert says(answer(await club.run(club.bob, "games")), "state-parked", why=t(cause))


async def test_a_parked_game_is_tried_daily_until_somebody_is_back(club):
    await club.start(pace="days")
    first, earlier = club.board.id, len(sends(club))
    club.env.inject_error(*SEND, status=403, code=50001, times=3)

    assert says(answers(await club.run(club.ann, "board"))[0], "fault-no-access")
    await club.env.advance_time(2.5 * 86400)
    assert len(sends(club)) - earlier == 3
    assert says(answer(await club.run(club.bob, "games")), "state-parked")
    await club.press(club.ann, "More")

    assert club.board.id != first
    assert not says(club.board, "chosen-by-timeout")


async def test_a_deleted_channel_closes_its_games_and_its_threads_games(club):
    await club.start()
    await club.run(club.ann, "new", thread=True)
    assert answer(await club.run(club.ann, "games")).content.count("discord.com") == 2

    await club.env.bot.get_channel(club.channel.id).delete()
    await club.env.settle()

    club.channel = club.guild.create_text_channel("other")
    listed = answer(await club.run(club.ann, "games")).content
    assert says(listed, "games-entry", game=1, people="bob", count=1, state=t("state-over"))
    assert not says(listed, "games-entry", game=2)


async def test_a_channel_found_gone_by_a_post_closes_its_game(club):
    await club.start()
    club.env.inject_error(*SEND, status=404, code=10003)
    await club.run(club.ann, "board")
    assert (await club.record())["ended"] == "expired"
