"""Resigning, aborting and substitutes, by the buttons under More."""

from tests.bot.ui.club import answer, labels

RESIGN = ("More", "Resign", "Yes, resign")
ABORT = ("More", "Abort", "Yes, abort")
AGREE = ("More", "Agree to abort", "Yes, abort")


async def test_a_computer_takes_a_resigned_seat_and_the_last_person_may_claim(club):
    await club.start(3)
    await club.press(club.bob, *RESIGN)
    assert "bob resigned" in club.board.content
    assert "Claim the win" not in labels(club.board)

    await club.press(club.cat, *RESIGN)
    await club.step()
    assert club.awaited == [club.ann]
    assert "not playing" in (await club.press(club.bob, "Claim the win")).content
    await club.press(club.ann, "Claim the win")

    record = await club.record()
    assert (record["ended"], record["winner"]) == ("claimed", None)
    assert "ann claimed" in club.board.content


async def test_a_teammates_resigning_gives_no_claim(club):
    await club.start(4, choose=[("2 v 2",)])
    await club.press(club.cat, *RESIGN)
    await club.press(club.bob, *RESIGN)
    assert "Claim the win" not in labels(club.board)

    await club.press(club.dan, *RESIGN)
    assert "ann may claim the win" in club.board.content


async def test_a_game_with_no_people_left_ends(club):
    await club.start(1, 2)
    await club.press(club.ann, *RESIGN)

    assert "no people are left" in club.board.content
    assert (await club.record())["ended"] == "aborted"


async def test_aborting_takes_every_player(club):
    await club.start(3)
    await club.press(club.ann, *ABORT)
    await club.press(club.bob, *AGREE)
    await club.run(club.eve, "board")
    assert "ann asked to abort. It is up to cat," in club.board.content
    await club.press(club.cat, "More", "Keep playing")
    assert "asked to abort" not in club.board.content
    assert "so it goes on" in club.board.content

    await club.run(club.cat, "away", days=3)
    await club.press(club.ann, *ABORT)
    assert (await club.record())["ended"] is None
    await club.press(club.bob, *AGREE)

    assert (await club.record())["ended"] == "aborted"


async def test_a_moderator_aborts_alone_and_a_watcher_can_only_look(club):
    await club.start()
    assert labels(await club.press(club.eve, "More")) == [
        "Rules",
        "Fair draws",
        "Export the record",
    ]

    await club.press(club.mod, "More", "Abort now", "Yes, abort")

    assert "was aborted by mod, as a moderator" in club.board.content
    assert labels(await club.press(club.ann, "More")) == [
        "Rules",
        "Fair draws",
        "Export the record",
    ]


async def test_a_moderator_replaces_a_seat_at_once(club):
    await club.start()
    await club.press(club.mod, "More", "Replace a player", "🔵■ bob", "Give it to a computer")
    assert club.awaited == [club.ann]
    assert "Claim the win" not in labels(club.board)


async def test_a_substitute_must_accept_and_must_not_have_played_another_side(club):
    await club.start()
    page = await club.press(club.bob, "More", "Offer a seat")
    assert "another side" in answer(await club.bob.select(page, [club.ann])).content

    await club.bob.select(page, [club.eve])
    assert club.pinged(club.board) == [club.eve.id]
    assert "No seat is on offer" in (await club.press(club.dan, "Accept the seat")).content
    assert club.awaited == [club.bob]
    await club.press(club.eve, "Accept the seat")
    assert club.awaited == [club.eve]

    page = await club.press(club.ann, "More", "Offer a seat")
    assert "another side" in answer(await club.ann.select(page, [club.bob])).content


async def test_an_offer_can_be_declined(club):
    await club.start()
    await club.bob.select(await club.press(club.bob, "More", "Offer a seat"), [club.eve])
    await club.press(club.eve, "Decline")
    assert "Accept the seat" not in labels(club.board)


async def test_any_player_pauses_and_any_resumes(club):
    await club.start()
    await club.press(club.ann, "More", "Pause")
    assert labels(club.board) == ["Resume", "History", "More"]
    assert [each["name"] for each in await club.suggestions(club.bob)] == ["Resume"]

    await club.press(club.bob, "Resume")
    assert "Flip" in labels(club.board)


async def test_autopilot_plays_until_its_player_is_back(club):
    await club.start()
    await club.press(club.bob, "More", "Autopilot: off", "Everything")
    assert club.awaited == [club.ann]

    await club.press(club.bob, "I'm back")
    await club.play_until(lambda: club.awaited == [club.bob])
    assert "on autopilot" not in club.board.content


async def test_the_pace_switches_both_ways(club):
    await club.start()
    await club.press(club.ann, "More", "Play over days")
    assert "Choose a move" in club.board.content
    await club.press(club.bob, "More", "Play live")
    await club.step()
    assert "Flip" in labels(club.board)
