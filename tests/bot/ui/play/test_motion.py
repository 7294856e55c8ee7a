"""When a picture moves, and what it plays."""

import json
from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.people.profile import Switch
from tests.bot.ui.club import answer, labels
from tests.bot.ui.play.test_direct import anns_choice, anns_message, inbox, move_on, press
from tests.bot.ui.wording import says, t

CAPTURE = "magnetic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,B10,Y5"
SPLIT = "dice 4 R 7 R:RP,R10,Y3,B3 B:BP,BP,BP,Y6"
WIN = "magnetic 4 R 2s R:RH2,RH3,RH4,R6 B:BP,BP,B10,Y5"
CAPTURES_BOB = "B · Forward 5, captures 🔵 bob"
MOVING, STILL = ["board.gif"], ["board.png"]


@pytest.fixture
def scripts(no_drawing, monkeypatch):
    """A moving picture is a list of what it was given to play, with draws as a record has them."""

    def spelled(beat):
        outcome = "pass" if beat.lost else ",".join(map(str, beat.parts)) or "?"
        return f"{beat.draw.colour.letter} {beat.draw.what} {outcome}"

    def script(view, beats, contest=(), podium=None):
        cut = [f"{each.colour.letter} {each.what}" for each in contest]
        return json.dumps([*cut, *map(spelled, beats), *["podium"] * bool(podium)]).encode()

    monkeypatch.setattr("bot.ui.play.board_picture.draw_motion", script)


def files(message):
    return [each.filename for each in message.attachments]


async def plays_in(message):
    """Without the draw that waits for its move."""
    script = json.loads(await message.attachments[0].read())
    return script[:-1] if script[-1].endswith("?") else script


async def turn_motion(club, *, on):
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = club.guild.add_member(club.env.create_user("boss"), roles=[role])
    await manager.slash(club.channel, "fasttrack-admin settings", motion=on)


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_board_after_a_move_is_a_gif_that_begins_and_ends_at_rest(club, drawing, pace):
    await club.start(pace=pace)
    await club.set_position(CAPTURE)

    await club.press(club.ann, CAPTURES_BOB)

    assert files(club.board) == MOVING
    gif = Image.open(BytesIO(await club.board.attachments[0].read()))
    first = gif.convert("RGB").tobytes()
    gif.seek(gif.n_frames - 1)
    assert (gif.format, "loop" in gif.info) == ("GIF", False)
    assert gif.n_frames > 2
    assert gif.convert("RGB").tobytes() == first


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_it_plays_from_the_awaited_persons_own_last_move(club, scripts, pace):
    await club.start(2, 1, pace=pace)
    chose_at, seen = {}, set()

    for _ in range(10):
        (member,), record = club.awaited, await club.record()
        if member.id in chose_at:
            expected = record["plays"][chose_at[member.id] :]
            seen.add((member.name, len({play[0] for play in expected})))
        else:
            expected = record["contest"] + record["plays"]
        assert await plays_in(club.board) == expected
        chose_at[member.id] = len(record["plays"])
        await club.step()

    assert {("ann", 1), ("ann", 3), ("bob", 1)} <= seen  # a turn of their own, and a whole round


async def test_by_hand_it_plays_from_the_last_board(club, scripts):
    await club.start()
    await club.step()
    made = []

    for _ in range(12):
        before = len((await club.record())["plays"])
        await club.step()
        made += (new := (await club.record())["plays"][before:])
        assert await plays_in(club.board) == new

    assert {play[0] for play in made if not play.endswith("pass")} == {"R", "B"}


async def test_by_hand_a_computers_turn_is_played_without_the_move_before_it(
    club, scripts, monkeypatch
):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await club.restart()
    await club.start(1, 1, choose=[("By hand",)])
    await club.set_position(CAPTURE)

    await club.press(club.ann, "B · Forward 5, captures 🔵 Skye")
    assert await plays_in(club.board) == ["R 5s Y0-Y5"]
    await club.env.advance_time(6.1)

    assert {play[0] for play in await plays_in(club.board)} == {"B"}


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_steps_of_a_split_are_still_and_the_whole_move_is_played(club, scripts, pace):
    await club.start(rules="dice", pace=pace)
    await club.set_position(SPLIT)
    assert files(club.board) == MOVING

    for step in (
        "A · Your front marble…",
        "Back",
        "B · Your middle marble…",
        "C · Forward 3, captures 🔵 bob, then…",
    ):
        await club.press(club.ann, step)
        assert files(club.board) == STILL, step
    await club.press(club.ann, "A · Front marble forward 4")

    assert "R 6+1 Y3-Y6,B3-B7" in await plays_in(club.board)


async def test_the_steps_of_a_split_are_still_in_a_direct_message_too(club):
    assert files(await anns_message(club, rules="dice", case=SPLIT)) == MOVING

    for step in ("A · Your front marble…", "Back"):
        assert files(await press(club, step)) == STILL, step


async def test_a_hint_a_hand_and_a_card_of_it_are_still(club):
    await club.start(1, 1, rules="classic")
    await club.set_position("classic 4 R 7s R:RP,RP,R10,R3 B:BP,BP,BP,Y1", "5h 9c Kd 2s")
    assert files(club.board) == MOVING

    for path in ([], ["Hint"], ["King · Choose a move…"]):
        assert files(await club.press(club.ann, "Your hand", *path)) == STILL, path


async def test_a_live_board_that_changes_with_no_move_does_not_play_again(club):
    await club.start()
    await club.set_position(CAPTURE)
    board = club.board
    assert files(board) == MOVING

    await club.press(club.bob, "More", "Autopilot: Off", "Everything")
    assert (club.board.id, files(club.board)) == (board.id, STILL)

    await club.press(club.ann, CAPTURES_BOB)
    assert (club.board.id, files(club.board)) == (board.id, MOVING)


async def test_a_move_that_is_taken_back_is_not_played(club):
    await club.start()
    await club.set_position(CAPTURE)
    await club.press(club.ann, CAPTURES_BOB)

    await club.press(club.ann, "Take back")

    assert files(club.board) == STILL


@pytest.mark.parametrize(("on", "expected"), [(True, MOVING), (False, STILL)])
async def test_the_server_says_whether_its_games_pictures_move_wherever_they_are(
    club, on, expected
):
    await turn_motion(club, on=on)
    message = await anns_message(club)
    listing = answer(await club.run(club.ann, "games"))

    assert files(club.board) == expected
    assert files(message) == expected
    assert files(await club.press(club.ann, "Game 1", on=listing)) == expected
    assert files(await club.press(club.ann, "History")) == expected
    assert files(await press(club, "History")) == expected
    await press(club, "Back to the board")
    assert files(await press(club, CAPTURES_BOB)) == expected
    assert files(club.board) == expected


@pytest.mark.parametrize(("on", "expected"), [(True, MOVING), (False, STILL)])
async def test_so_it_does_for_the_private_page_that_follows_a_confirmed_move(club, on, expected):
    await turn_motion(club, on=on)
    await anns_choice(club, Switch.CONFIRM, case="magnetic 4 R Ks R:R10,Y3,B3,G3 B:BP,BP,BP,BP")

    asked = await club.press(club.ann, labels(club.board)[0])
    assert files(asked) == STILL

    assert files(await club.press(club.ann, "Confirm", on=asked)) == expected


async def test_a_direct_message_plays_from_its_readers_own_move(club, scripts):
    await anns_message(club)
    assert await inbox(club).attachments[0].read() == await club.board.attachments[0].read()

    after = await press(club, CAPTURES_BOB)

    assert club.awaited == [club.bob]
    assert (await plays_in(after))[0] == "R 5s Y0-Y5"
    assert (await plays_in(club.board))[0] != "R 5s Y0-Y5"  # Bob has more to catch up on


async def test_a_private_board_in_another_channel_plays_its_readers_move(club, scripts):
    await anns_choice(club)
    club.channel = club.guild.create_text_channel("second")
    page = await club.press(club.ann, "Game 1", on=answer(await club.run(club.ann, "games")))

    page = await club.press(club.ann, move_on(club, page), on=page)

    assert (await plays_in(page))[0] == "R 5s R3-RH1"


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_last_picture_plays_the_finish_and_then_the_podium(club, scripts, pace):
    await club.start(pace=pace)

    await club.set_position(WIN)

    assert files(club.board) == ["result.gif"]
    assert (await plays_in(club.board))[-2:] == ["R 2s R6-RH1", "podium"]


async def test_the_last_picture_is_still_with_motion_off(club):
    await turn_motion(club, on=False)
    await club.start()

    await club.set_position(WIN)

    assert files(club.board) == ["result.png"]


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_last_picture_is_still_after_an_abort(club, pace):
    await club.start(pace=pace)
    await club.step()
    assert files(club.board) == MOVING

    await club.press(club.mod, "More", "Abort without a vote", "Yes, abort")

    assert says(club.board, "result-moderator")
    assert files(club.board) == STILL


@pytest.mark.parametrize("on", [True, False])
async def test_the_pictures_description_tells_what_happened(club, on):
    await turn_motion(club, on=on)
    await anns_choice(club)

    await club.press(club.ann, CAPTURES_BOB)

    move = t("move-captures", move=t("move-walk", steps=5, back=False), victims=["Blue"])
    told = club.board.attachments[0].description
    assert says(
        told,
        "turn-line",
        colour="Red",
        how="flipped",
        plays=t("play-line", draws="5", outcome=move),
    )
    assert says(told, "alt-choices", choices="; ".join(b.label for b in club.game_buttons()))
    assert "*" not in told
