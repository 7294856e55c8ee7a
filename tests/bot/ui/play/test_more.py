"""Resigning, aborting and substitutes, by the buttons under More."""

from tests.bot.ui.club import ABORT, AGREE, AUTOPILOT, RESIGN, answer, verbs
from tests.bot.ui.wording import says


async def test_a_computer_takes_a_resigned_seat_and_the_last_person_may_claim(club):
    await club.start(3)
    await club.press(club.bob, *RESIGN)
    assert says(club.board, "note-resigned", colour="🟡 bob")
    assert "claim" not in verbs(club.board)

    await club.press(club.cat, *RESIGN)
    await club.step()
    assert club.awaited == [club.ann]
    assert says(await club.press(club.bob, "Claim the win"), "not-playing")
    await club.press(club.ann, "Claim the win")

    record = await club.record()
    assert (record["ended"], record["winner"]) == ("claimed", None)
    assert says(club.board, "result-claimed", winners="🔴 ann")


async def test_a_teammates_resigning_gives_no_claim(club):
    await club.start(4, choose=[("2 v 2",)])
    await club.press(club.cat, *RESIGN)
    await club.press(club.bob, *RESIGN)
    assert "claim" not in verbs(club.board)

    await club.press(club.dan, *RESIGN)
    assert "claim" in verbs(club.board)
    assert says(club.board, "notice-resigned")
    assert says(await club.in_words(club.ann), "standing-claim", colours="🔴 ann")


async def test_a_game_with_no_people_left_ends(club):
    await club.start(1, 2)
    await club.press(club.ann, *RESIGN)

    assert says(club.board, "result-nobody-left")
    assert (await club.record())["ended"] == "aborted"


async def test_aborting_takes_every_player(club):
    await club.start(3)
    await club.press(club.ann, *ABORT)
    await club.press(club.bob, *AGREE)
    await club.run(club.eve, "board")
    assert says(club.board, "standing-vote", asker="🔴 ann", people="cat")
    await club.press(club.cat, "More", "Vote on aborting", "Don't abort")
    assert not says(club.board, "standing-vote")
    assert says(club.board, "notice-vote-failed")

    await club.run(club.cat, "away", days=3)
    await club.press(club.ann, *ABORT)
    assert (await club.record())["ended"] is None
    await club.press(club.bob, *AGREE)

    assert (await club.record())["ended"] == "aborted"


async def test_a_moderator_aborts_alone_and_a_watcher_can_only_look(club):
    await club.start()
    assert verbs(await club.press(club.eve, "More")) == ["rules", "fair"]

    await club.press(club.mod, "More", "Abort without a vote", "Yes, abort")

    assert says(club.board, "result-moderator", by="mod")
    assert verbs(await club.press(club.ann, "More")) == ["rules", "fair"]


async def test_a_moderator_replaces_a_seat_at_once(club):
    await club.start()
    await club.press(club.mod, "More", "Replace a player", "🔵 bob", "Give it to a computer")
    assert club.awaited == [club.ann]
    assert "claim" not in verbs(club.board)


async def test_a_substitute_must_accept_and_must_not_have_played_another_side(club):
    await club.start()
    page = await club.press(club.bob, "More", "Offer a seat")
    assert says(answer(await club.bob.select(page, [club.ann])), "played-another-side")

    await club.bob.select(page, [club.eve])
    assert club.pinged(club.board) == [club.eve.id]
    assert says(await club.press(club.dan, "Accept the seat"), "no-offer")
    assert club.awaited == [club.bob]
    await club.press(club.eve, "Accept the seat")
    assert club.awaited == [club.eve]

    page = await club.press(club.ann, "More", "Offer a seat")
    assert says(answer(await club.ann.select(page, [club.bob])), "played-another-side")


async def test_autopilot_plays_until_its_player_is_back(club):
    await club.start()
    await club.press(club.bob, *AUTOPILOT, "Everything")
    assert club.awaited == [club.ann]
    assert says(await club.in_words(club.ann), "standing-autopilot", colours="bob", count=1)

    await club.press(club.bob, "I'm back")
    await club.play_until(lambda: club.awaited == [club.bob])
    assert not says(await club.in_words(club.ann), "standing-autopilot")


async def test_more_has_seven_buttons_at_most(club):
    own = ["pace_page", "autopilot_page", "pause", "choose_seat", "ending", "rules", "fair"]
    await club.lobby(2)
    await club.press(club.mod, "Join")
    await club.press(club.ann, "Start")

    async def check():
        for player in (club.ann, club.bob, club.mod):
            shown = verbs(await club.press(player, "More"))
            assert [verb.replace("resume", "pause") for verb in shown] == own

    await check()
    await club.press(club.ann, *ABORT)
    await check()
    await club.bob.select(await club.press(club.bob, "More", "Offer a seat"), [club.eve])
    await check()
    await club.press(club.ann, "More", "Pause")
    await check()


async def test_a_moderator_who_watches_has_only_a_moderators_buttons(club):
    await club.start()
    assert verbs(await club.press(club.mod, "More")) == ["choose_seat", "ask", "rules", "fair"]


async def test_the_record_is_exported_from_fair_draws(club):
    await club.start()
    (file,) = (await club.press(club.eve, "More", "Fair draws", "Export the record")).attachments
    assert file.filename.endswith(".json")
