"""One board, edited in place, and what its buttons do."""

from io import BytesIO

from PIL import Image

from tests.bot.ui.club import TIED_ROLL_OFF, answer, labels

OPEN_CHOICE = "magnetic 4 R 5s R:RP,RP,Y10,Y0* B:BP,BP,BP,Y5"
SPLIT = "dice 4 R 7 R:RP,R10,Y3,B3 B:BP,BP,BP,Y6"


async def picture(message):
    return await message.attachments[0].read()


def edits(club):
    return [r for r in club.env.http_requests if r.method == "PATCH" and r.json.get("attachments")]


async def test_the_cut_is_shown_with_a_picture_and_alt_text(club, drawing):
    await club.start()

    assert "Cut: 🔴♥ **3**  🔵■ **5** → 🔵■ bob goes first." in club.board.content
    assert club.awaited == [club.bob]
    assert Image.open(BytesIO(await picture(club.board))).width >= 900
    assert club.board.attachments[0].description == (
        "Fast Track board. Blue to flip. Red: 4 in the pen. Blue: 4 in the pen."
    )


async def test_a_lost_draw_says_why(club):
    await club.start()
    await club.play_until(lambda: "✗" in club.board.content)
    assert "✗ (needs an A, 6 or Joker to enter)" in club.board.content


async def test_choices_are_lettered_in_plain_words(club):
    await club.start()
    await club.set_position(OPEN_CHOICE)

    assert labels(club.board) == [
        "A · Forward 5",
        "B · Into the centre",
        "C · Forward 5, captures 🔵■ bob",
        "D · Ride to 6 steps from home",
        "History",
        "More",
    ]
    assert "C · Forward 5, captures 🔵■ bob" in club.board.attachments[0].description


async def test_a_move_can_be_taken_back_until_the_next_draw(club):
    await club.start()
    await club.set_position(OPEN_CHOICE)
    offered = labels(club.board)

    await club.press(club.ann, "B · Into the centre")
    assert "Only 🔴♥ ann" in (await club.press(club.bob, "Take back")).content
    assert [c["name"] for c in await club.suggestions(club.ann)] == ["Take back"]
    await club.press(club.ann, "Take back")
    assert labels(club.board) == offered

    await club.press(club.ann, "C · Forward 5, captures 🔵■ bob")
    (take_back,) = await club.suggestions(club.ann)
    await club.press(club.bob, "Flip")
    late = await club.run(club.ann, "play", action=take_back["value"])
    assert "cannot be taken back" in answer(late).content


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
    await club.press(club.ann, "C · Forward 3, captures 🔵■ bob, then…")
    await club.restart()
    await club.press(club.ann, "A · Front marble forward 4")

    assert "split 3 + 4, captures 🔵■ bob" in club.board.content
    assert club.awaited == [club.bob]


async def test_a_helper_names_the_teammate_before_the_card_is_turned(club):
    await club.start(2, 4, choose=[("3 v 3",), ("House rules", "2 marbles")])
    await club.set_position("magnetic 6 R Ks R:R7,RH4+B:BP,BP+P:PP,PP Y:YP,YP+G:GP,GP+W:WP,WP")

    assert labels(club.board)[:2] == ["Flip for 🔵■ Blue", "Flip for 🟣◆ Purple"]
    await club.press(club.ann, "Flip for 🟣◆ Purple")
    assert "for 🟣◆ Purple →" in club.board.content


async def test_throws_are_secret_and_no_throw_makes_another_stale(club, seed):
    seed(TIED_ROLL_OFF)
    await club.start(rules="dice")
    assert "Roll-off" in club.board.content
    assert club.awaited == [club.ann, club.bob]
    bobs_paper = (await club.suggestions(club.bob, "paper"))[0]["value"]

    told = await club.press(club.ann, "✊ Rock")
    assert "You threw ✊ rock" in told.content
    assert "rock" not in club.board.content + club.board.attachments[0].description
    assert "rock" not in str(await club.record())
    assert "thrown already" in (await club.press(club.ann, "✋ Paper")).content
    await club.restart()
    await club.run(club.bob, "play", action=bobs_paper)

    assert "Throws: 🔴♥ **rock**  🔵■ **paper** → 🔵■ bob goes first." in club.board.content
    assert (await club.record())["first"] == "B"


async def test_a_drawn_round_of_throws_is_thrown_again(club, seed):
    seed(TIED_ROLL_OFF)
    await club.start(rules="dice")

    await club.press(club.ann, "✊ Rock")
    await club.press(club.bob, "✊ Rock")

    assert "ann and 🔵■ bob tie" in club.board.content.splitlines()[-2]
    assert club.awaited == [club.ann, club.bob]


async def test_each_computer_turn_is_shown_after_a_pause(club, monkeypatch):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await club.restart()
    await club.start(1, 3, choose=[("By hand",)])
    assert "Green is next" in club.board.content
    await club.env.advance_time(1.9)
    assert edits(club) == []

    await club.env.advance_time(0.2)
    await club.play_until(lambda: not club.awaited)
    shown = len(edits(club))
    for colour in ("Yellow", "Blue"):
        assert f"{colour} is next" in club.board.content
        await club.restart()
        await club.env.advance_time(6.1 if "Take back" in labels(club.board) else 2.1)

    assert len(edits(club)) == shown + 2


async def test_a_computer_leaves_time_for_a_take_back(club, monkeypatch):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await club.restart()
    await club.start(1, 1, choose=[("By hand",)])
    await club.set_position(OPEN_CHOICE)

    await club.press(club.ann, "B · Into the centre")
    await club.env.advance_time(5)
    assert "Take back" in labels(club.board)
    await club.env.advance_time(2)

    assert "Take back" not in labels(club.board)
    assert club.awaited == [club.ann]


async def test_the_board_is_posted_afresh_below_three_messages_of_chat(club):
    await club.start()
    first = club.board.id
    for text in ("nice", "ha"):
        await club.cat.send(club.channel, text)
    await club.step()
    assert club.board.id == first

    await club.cat.send(club.channel, "go on")
    await club.step()

    assert club.channel.last_message.id == club.board.id != first
    assert len(club.posts()) == 2  # the announcement, and one board


async def test_a_buried_board_comes_down_by_itself(club):
    await club.start()
    for text in "abc":
        await club.cat.send(club.channel, text)

    await club.env.advance_time(21)

    assert club.channel.last_message.id == club.board.id
    assert club.pings() == []


async def test_the_board_is_posted_afresh_at_45_minutes(club):
    await club.start()
    first = club.board.id
    for _ in range(54):
        assert club.board.id == first
        await club.env.advance_time(50.5)
        await club.step()
    assert club.board.id != first


async def test_a_deleted_board_comes_back(club):
    await club.start()
    board = club.board

    await club.mod.delete(board)

    assert club.board.id != board.id
    assert club.board.content == board.content


async def test_a_board_deleted_while_the_bot_was_down_comes_back_at_the_next_action(club):
    await club.start()
    first = club.board.id
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)

    await club.step_by_command()

    assert club.board.id != first


async def test_the_board_command_posts_afresh_and_tidies(club):
    await club.start()
    first = club.board

    await club.run(club.cat, "board")

    assert [m.content for m in club.posts()[1:]] == [first.content]
    assert club.board.id != first.id


async def test_confirm_shows_the_result_privately_first(club):
    await club.start()
    await club.ann.click(answer(await club.run(club.ann, "settings")), label="Confirm moves: off")
    await club.set_position(OPEN_CHOICE)
    before = club.board.content

    preview = await club.press(club.ann, "B · Into the centre")
    assert "1 in the centre" in preview.attachments[0].description
    await club.ann.click(preview, label="Back")
    assert club.board.content == before

    await club.press(club.ann, "B · Into the centre", "Confirm")
    assert "into the centre" in club.board.content
    assert club.awaited == [club.bob]
