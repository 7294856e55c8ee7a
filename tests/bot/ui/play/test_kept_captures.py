"""Over days, one person's capture of another stays in the channel for people to answer."""

import pytest

from tests.bot.ui.club import labels
from tests.bot.ui.wording import says, t

CAPTURE = "magnetic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,B10,Y5"
KING_CAPTURES = "classic 4 R Ks R:RP,RP,R10,R3 B:BP,BP,BP,R11"  # and earns another card
HAND = "5h 9c 8d 2s"


def captured(count=1):
    return t("highlight-capture", captor="🔴 ann", victim="🔵 bob", whose="other", count=count)


def left_behind(club):
    """Whatever stands between the announcement and the board."""
    return club.posts()[1:-1]


async def capture(club):
    await club.press(club.ann, next(each for each in labels(club.board) if "captures" in each))


async def test_the_old_board_shrinks_to_the_capture_and_pings_nobody(club):
    await club.start(pace="days")
    await club.set_position(CAPTURE)
    old, pings = club.board, len(club.pings())

    await capture(club)

    (kept,) = left_behind(club)
    assert (kept.id, kept.content) == (old.id, captured())
    assert (kept.attachments, kept.components, kept.mentions) == ([], [], [])
    assert club.pings()[pings:] == [[club.bob.id]]  # by his own board


async def test_the_line_outlasts_later_boards_and_a_restart(club):
    await club.start(pace="days")
    await club.set_position(CAPTURE)
    old = club.board
    await capture(club)

    await club.restart()
    await club.play_until(lambda: club.awaited == [club.ann])

    assert [(each.id, each.content) for each in left_behind(club)] == [(old.id, captured())]


async def test_a_capture_is_kept_though_more_choices_followed_on_its_board(club):
    await club.start(rules="classic", pace="days")
    await club.set_position(KING_CAPTURES, HAND)
    old = club.board

    await club.run(club.ann, "play", action="K R10-R11")
    assert (club.board.id, club.awaited) == (old.id, [club.ann])
    await club.restart()
    await club.run(club.ann, "play", action="2 R3-R5")

    assert club.awaited == [club.bob]
    (kept,) = left_behind(club)
    assert (kept.id, kept.content) == (old.id, captured())
    assert (kept.attachments, kept.components) == ([], [])


async def test_two_captures_on_one_board_make_one_line(club):
    await club.start(rules="classic", pace="days")
    await club.set_position("classic 4 R Ks R:RP,RP,R10,R3 B:BP,BP,R5,R11", HAND)

    for typed in ("K R10-R11", "2 R3-R5"):
        await club.run(club.ann, "play", action=typed)

    assert [each.content for each in left_behind(club)] == [captured(2)]


@pytest.mark.parametrize("taken_back", [True, False])
async def test_a_capture_that_can_still_be_taken_back_goes_with_a_new_board(club, taken_back):
    await club.start(rules="classic", pace="days")
    await club.set_position(KING_CAPTURES, HAND)
    await club.run(club.ann, "play", action="K R10-R11")
    await club.run(club.eve, "board")
    assert left_behind(club) == []

    for typed in ["Take back"] * taken_back + ["2 R3-R5"]:
        await club.run(club.ann, "play", action=typed)

    assert [each.content for each in left_behind(club)] == ([] if taken_back else [captured()])


async def test_a_capture_that_was_taken_back_is_not_kept(club):
    await club.start(rules="classic", pace="days")
    await club.set_position(KING_CAPTURES, HAND)
    await club.run(club.ann, "play", action="K R10-R11")
    assert says(club.board, "highlight-capture")

    for typed in ("Take back", "2 R3-R5"):
        await club.run(club.ann, "play", action=typed)

    assert club.awaited == [club.bob]
    assert [each.content for each in left_behind(club)] == []


@pytest.mark.parametrize(
    ("case", "kept"),
    [
        ("magnetic 3 R 5s R:RP,RP,RP,Y0 Y:YP,YP,Y10,Y12 B:BP,BP,BP,Y5", 0),
        ("magnetic 3 B 5s R:RP,RP,RP,Y5 Y:YP,YP,Y10,Y12 B:BP,BP,BP,Y0", 0),
        ("magnetic 3 R 5s R:RP,RP,RP,Y0 Y:YP,YP,Y10,Y5 B:BP,BP,BP,BP", 1),
    ],
    ids=["of the computer", "by the computer", "between the people"],
)
async def test_a_capture_with_no_choice_is_kept_unless_it_is_of_or_by_a_computer(club, case, kept):
    await club.start(2, 1, pace="days")
    old = club.board

    await club.set_position(case)

    assert says(await club.in_words(club.bob), "move-captures", move="forward 5")
    assert club.board.id != old.id
    assert [each.id for each in left_behind(club)] == [old.id] * kept


async def test_a_capture_between_two_people_on_one_phone_is_not_kept(club):
    await club.lobby(1, pace="days")
    await club.add_guest(club.ann, "Gran")
    await club.press(club.ann, "Start")
    await club.set_position(CAPTURE)

    await capture(club)
    await club.run(club.eve, "board")

    assert left_behind(club) == []


async def test_at_live_pace_the_old_board_is_deleted(club):
    await club.start()
    await club.set_position(CAPTURE)
    old = club.board

    await capture(club)
    await club.run(club.eve, "board")

    assert club.board.id != old.id
    assert left_behind(club) == []
