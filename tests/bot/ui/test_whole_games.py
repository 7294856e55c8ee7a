"""From lobby to win, through the real commands and buttons, with a restart on the way."""

import pytest

from tests.bot.ui.club import labels

TWO_MARBLES = ("House rules", "2 marbles")


async def play_with_a_restart(club, step=None):
    for _ in range(4):
        await (step or club.step)()
    before = club.board
    await club.restart()
    assert (club.board.id, club.board.content) == (before.id, before.content)
    await club.play_until(lambda: club.over, step)
    record = await club.record()
    assert record["ended"] == "won"
    assert labels(club.board) == ["Rematch", "History", "More"]
    return record


@pytest.mark.parametrize(("rules", "marbles"), [("magnetic", 4), ("dice", 2)])
async def test_two_people_play_by_buttons_on_one_message(club, rules, marbles):
    await club.start(choose=[("House rules", f"{marbles} marbles")], rules=rules)
    first = club.board.id

    record = await play_with_a_restart(club)

    assert (record["rules"], record["sides"], record["marbles"]) == (rules, ["R", "B"], marbles)
    winner = {"R": club.ann, "B": club.bob}[record["winner"]]
    assert f"{winner.mention} won" in club.board.content
    assert club.board.id == first
    assert club.pings() == []
    assert [file.filename for file in club.board.attachments] == ["board.png", "race.png"]


@pytest.mark.parametrize("rules", ["magnetic", "dice"])
async def test_teams_of_people_and_computers_play_by_buttons(club, rules):
    await club.start(2, 2, choose=[("2 v 2",), TWO_MARBLES], rules=rules)

    record = await play_with_a_restart(club)

    assert record["sides"] == ["RB", "YG"]
    assert any(">" in play for play in record["plays"]) == (rules == "magnetic")


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_teams_play_from_their_hands(club, pace):
    await club.start(1, 3, choose=[("2 v 2",), ("Quick",)], rules="classic", pace=pace)

    record = await play_with_a_restart(club)

    assert (record["rules"], record["marbles"], record["head_start"]) == ("classic", 2, True)


@pytest.mark.parametrize(
    ("rules", "pace"), [("magnetic", "live"), ("dice", "days"), ("classic", "days")]
)
async def test_a_game_can_be_played_by_slash_commands_alone(club, rules, pace):
    await club.start(2, 1, choose=[("House rules", "2 marbles")], rules=rules, pace=pace)

    record = await play_with_a_restart(club, club.step_by_command)

    assert record["arms"] == 3
    assert await club.suggestions(club.ann) == []


async def test_one_person_plays_several_seats(club):
    await club.lobby(1, choose=[("House rules", "1 marble")], rules="dice")
    await club.press(club.ann, "Join", "Take another seat")
    await club.press(club.ann, "Start")

    await club.play_until(lambda: club.over)

    assert f"{club.ann.mention} won" in club.board.content


async def test_a_channel_takes_a_new_game_after_the_last(club):
    await club.short_game()
    finished = await club.record()

    await club.lobby()

    assert "Join" in labels(club.board)
    assert await club.record() == finished
