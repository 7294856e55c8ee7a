"""Presses that must change nothing, and calls to Discord that fail."""

import logging
import re

import pytest

from tests.bot.ui.club import answer, answers, labels

SEND = ("POST", "/channels/*/messages")


def sends(club):
    return [r for r in club.env.http_requests if (r.method, r.path[-9:]) == ("POST", "/messages")]


async def test_the_wrong_person_is_told_whose_turn_it_is(club):
    await club.start()
    before = club.board.content

    assert "waiting for 🔵■ bob" in (await club.press(club.ann, "Flip")).content
    assert "not playing in this game" in (await club.press(club.eve, "Flip")).content
    assert await club.suggestions(club.ann) == await club.suggestions(club.eve) == []
    assert club.board.content == before


async def test_an_action_sent_twice_is_taken_once(club):
    await club.start()
    (flip,) = await club.suggestions(club.bob)
    await club.run(club.bob, "play", action=flip["value"])
    once = await club.record()

    again = await club.run(club.bob, "play", action=flip["value"])

    assert "has moved on" in answer(again).content
    assert await club.record() == once


async def test_an_old_board_that_was_not_tidied_changes_nothing(club):
    await club.start()
    old = club.board
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=500)
    await club.run(club.ann, "board")
    await club.step()
    before = await club.record()

    assert "has moved on" in answer(await club.bob.click(old, label="Flip")).content
    assert await club.record() == before


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("dance", "is none of your actions"),
        ("ft:1:move:2:R9-R12", "not one of your choices"),
        ("ft:1:draw:2:R", "not one of your choices"),
        ("ft:1:pick:2:R9:0", "not one of your choices"),
        ("ft:1:throw:1:B:rock", "round of throws is over"),
        ("ft:1:draw:x:", "out of date"),
        ("ft:1:draw", "out of date"),
        ("ft:1:resign", "is none of your actions"),
        ("ft:99:draw:2:", "no longer have that game"),
    ],
)
async def test_an_action_that_is_not_offered_is_refused(club, action, cause):
    await club.start()
    assert cause in answer(await club.run(club.bob, "play", action=action)).content
    assert (await club.record())["plays"] == []


async def test_another_channels_game_cannot_be_played_from_here(club):
    await club.start()
    (flip,) = await club.suggestions(club.bob)
    elsewhere = club.guild.create_text_channel("other")

    result = await club.bob.slash(elsewhere, "fasttrack play", action=flip["value"])

    assert "not in this channel" in answer(result).content


@pytest.mark.parametrize("command", ["board", "export"])
async def test_a_command_in_a_channel_with_no_game_says_so(club, command):
    assert "game" in answer(await club.run(club.ann, command)).content
    assert await club.suggestions(club.ann) == []
    assert club.posts() == []


async def test_an_unexpected_error_is_logged_and_the_player_is_told(club, monkeypatch, caplog):
    await club.start()

    def fail(*args):
        raise RuntimeError("a fault")

    with monkeypatch.context() as patch:
        patch.setattr("bot.session.commands.play.play_on", fail)
        told = await club.press(club.bob, "Flip")

    assert "Something went wrong" in told.content
    assert [r.levelno for r in caplog.records if r.exc_info] == [logging.ERROR]
    caplog.clear()
    assert (await club.record())["plays"] == []


async def test_a_move_is_kept_when_its_picture_cannot_be_drawn(club, monkeypatch, caplog):
    await club.start()
    before = club.board.content

    with monkeypatch.context() as patch:
        patch.setattr("bot.ui.play.board_picture.draw_board", lambda view: 1 / 0)
        told = await club.press(club.bob, "Flip")
        await club.env.advance_time(120)
    caplog.clear()
    assert "All is saved" in told.content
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

    assert "I will try again" in answer(await club.run(club.ann, "board")).content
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
    assert "no record yet" in answer(await club.run(club.ann, "export")).content
    await club.env.advance_time(6)

    assert "Flip" in labels(club.board)
    assert (await club.session()).stage.salt == str(club.posts()[0].id)


@pytest.mark.parametrize("code", [50083, 30046])
async def test_a_board_that_cannot_be_edited_is_posted_afresh(club, code):
    await club.start()
    first = club.board.id
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=code)

    await club.step_by_command()

    assert club.board.id != first


@pytest.mark.parametrize(
    ("code", "cause"), [(50013, "not allowed"), (160005, "locked"), (50083, "locked")]
)
async def test_a_refused_post_parks_the_game_and_says_why(club, code, cause):
    await club.start(pace="days")
    club.env.inject_error(*SEND, status=403, code=code)

    assert cause in answers(await club.run(club.ann, "board"))[0].content
    assert re.search(f"parked, as .*{cause}", answer(await club.run(club.bob, "games")).content)


async def test_a_parked_game_is_tried_daily_until_somebody_is_back(club):
    await club.start(pace="days")
    first, earlier = club.board.id, len(sends(club))
    club.env.inject_error(*SEND, status=403, code=50001, times=3)

    assert "cannot see" in answers(await club.run(club.ann, "board"))[0].content
    await club.env.advance_time(2.5 * 86400)
    assert len(sends(club)) - earlier == 3
    assert "parked" in answer(await club.run(club.bob, "games")).content
    await club.press(club.ann, "More")

    assert club.board.id != first
    assert "time ran out" not in club.board.content


async def test_a_deleted_channel_closes_its_games_and_its_threads_games(club):
    await club.start()
    await club.run(club.ann, "new", thread=True)
    assert answer(await club.run(club.ann, "games")).content.count("discord.com") == 2

    await club.env.bot.get_channel(club.channel.id).delete()
    await club.env.settle()

    club.channel = club.guild.create_text_channel("other")
    listed = answer(await club.run(club.ann, "games")).content
    assert "game 1 with bob: over" in listed
    assert "game 2" not in listed


async def test_a_channel_found_gone_by_a_post_closes_its_game(club):
    await club.start()
    club.env.inject_error(*SEND, status=404, code=10003)
    await club.run(club.ann, "board")
    assert (await club.record())["ended"] == "expired"
