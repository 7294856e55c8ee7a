"""One board, edited in place, and what its buttons do."""

from io import BytesIO

from PIL import Image

from tests.bot.ui.club import TIED_ROLL_OFF, labels, verbs
from tests.bot.ui.wording import says, t

OPEN_CHOICE = "magnetic 4 R 5s R:RP,RP,Y10,Y0* B:BP,BP,BP,Y5"
SPLIT = "dice 4 R 7 R:RP,R10,Y3,B3 B:BP,BP,BP,Y6"


async def picture(message):
    return await message.attachments[0].read()


def edits(club):
    """Those of a board, and not of the lobby."""
    sent = (r for r in club.env.http_requests if r.method == "PATCH" and r.json.get("attachments"))
    return [r for r in sent if r.json["attachments"][0].get("filename") != "lobby.png"]


async def test_the_cut_is_shown_with_a_picture_and_alt_text(club, drawing):
    await club.start()

    assert says(
        await club.in_words(club.ann),
        "contest-line",
        kind="cut",
        shown="🔴 ann **3**, 🔵 bob **5**",
        left="🔵 bob",
        count=1,
    )
    assert club.awaited == [club.bob]
    assert Image.open(BytesIO(await picture(club.board))).width >= 900
    assert club.board.attachments[0].description == (
        "Fast Track board. Blue to flip. Red: 4 in the pen. Blue: 4 in the pen."
        " Cut: Red 3, Blue 5. Blue goes first."
    )


async def test_a_move_that_was_taken_back_is_not_in_the_record(club):
    await club.start()
    player = await club.reach_choice()
    before = await club.record()

    await club.step()
    assert len((await club.record())["plays"]) == len(before["plays"]) + 1
    await club.press(player, "Take back")

    assert await club.record() == before


async def test_a_split_is_asked_in_steps_with_a_way_back_across_a_restart(club):
    await club.start(rules="dice")
    await club.set_position(SPLIT)
    first_step = await picture(club.board)
    marbles = ["A · Your front marble…", "B · Your middle marble…", "C · Your rear marble…"]
    assert labels(club.board)[:3] == marbles

    await club.press(club.ann, "A · Your front marble…")
    assert await picture(club.board) != first_step
    await club.press(club.ann, "Back")
    assert labels(club.board)[:3] == marbles
    await club.press(club.ann, "B · Your middle marble…")
    await club.restart()
    await club.press(club.ann, "C · Forward 3, captures 🔵 bob, then…")
    await club.restart()
    await club.press(club.ann, "A · Front marble forward 4")

    assert says(
        await club.in_words(club.ann),
        "move-captures",
        move=t("move-brief-split", first=3, second=4),
        victims="🔵 bob",
    )
    assert club.awaited == [club.bob]


async def test_a_helper_names_the_teammate_before_the_card_is_turned(club):
    await club.start(2, 4, choose=[("3 v 3",), ("House rules", "2 marbles")])
    await club.set_position("magnetic 6 R Ks R:R7,RH4+B:BP,BP+P:PP,PP Y:YP,YP+G:GP,GP+W:WP,WP")

    assert [each.custom_id[-1] for each in club.game_buttons()] == ["B", "P"]
    await club.press(club.ann, "Flip for 🟣 Violet")
    assert says(await club.in_words(club.ann), "card-for", teammate="Violet", card="**Ace**")


async def test_throws_are_secret_and_no_throw_makes_another_stale(club, seed):
    seed(TIED_ROLL_OFF)
    await club.start(rules="dice")
    assert says(await club.in_words(club.ann), "contest-line", kind="rolls")
    assert club.awaited == [club.ann, club.bob]
    bobs_paper = (await club.suggestions(club.bob, "paper"))[0]["value"]

    told = await club.press(club.ann, "✊ Rock")
    assert says(told, "you-threw", shape="✊ rock")
    assert "rock" not in club.board.content + club.board.attachments[0].description
    assert "rock" not in await club.in_words(club.bob)
    assert "rock" not in str(await club.record())
    assert says(await club.press(club.ann, "✋ Paper"), "thrown-already")
    await club.restart()
    await club.run(club.bob, "play", action=bobs_paper)

    assert says(
        await club.in_words(club.ann),
        "contest-line",
        kind="throws",
        shown="🔴 ann **rock**, 🔵 bob **paper**",
        left="🔵 bob",
        count=1,
    )
    assert (await club.record())["first"] == "B"


async def test_each_computer_turn_is_shown_after_a_pause(club, monkeypatch):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await club.restart()
    await club.start(1, 3, choose=[("By hand",)])
    assert says(club.board, "head-computer", colours="🟢 Ivy")
    await club.env.advance_time(1.9)
    assert edits(club) == []

    await club.env.advance_time(0.2)
    await club.play_until(lambda: not club.awaited)
    shown = len(edits(club))
    for name in ("Sunny", "Skye"):
        assert says(club.board, "head-computer", colours=name)
        await club.restart()
        await club.env.advance_time(6.1 if "take_back" in verbs(club.board) else 2.1)

    assert len(edits(club)) == shown + 2


async def test_a_computer_leaves_time_for_a_take_back(club, monkeypatch):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await club.restart()
    await club.start(1, 1, choose=[("By hand",)])
    await club.set_position(OPEN_CHOICE)

    await club.press(club.ann, "B · Into the centre")
    await club.env.advance_time(5)
    assert "take_back" in verbs(club.board)
    await club.env.advance_time(2)

    assert "take_back" not in verbs(club.board)
    assert club.awaited == [club.ann]


async def test_the_board_is_posted_afresh_at_45_minutes(club):
    await club.start()
    first = club.board.id
    for _ in range(54):
        assert club.board.id == first
        await club.env.advance_time(50.5)
        await club.step()
    assert club.board.id != first
