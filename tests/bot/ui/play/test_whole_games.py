"""From lobby to win, through the real commands and buttons, with a restart on the way."""

import pytest

from tests.bot.ui.club import verbs
from tests.bot.ui.wording import says

ONE_MARBLE = ("House rules", "1 marble")


async def play_with_a_restart(club):
    for _ in range(2):
        await club.step()
    before = club.board
    await club.restart()
    assert (club.board.id, club.board.content) == (before.id, before.content)
    await club.play_until(lambda: club.over)
    record = await club.record()
    assert record["ended"] == "won"
    assert verbs(club.board) == ["rematch", "review", "history", "more"]
    return record


async def test_two_people_play_by_buttons_on_one_message(club):
    await club.start(choose=[ONE_MARBLE], rules="dice")
    first = club.board.id

    record = await play_with_a_restart(club)

    assert (record["rules"], record["sides"], record["marbles"]) == ("dice", ["R", "B"], 1)
    winner = {"R": club.ann, "B": club.bob}[record["winner"]]
    assert says(club.board, "result-won", winners=winner.name)
    assert club.board.id == first
    assert club.pings() == []
    assert [file.filename for file in club.board.attachments] == ["result.gif"]


@pytest.mark.parametrize("rules", ["magnetic", "dice"])
async def test_teams_of_people_and_computers_play_by_buttons(club, rules):
    await club.start(2, 2, choose=[("2 v 2",), ONE_MARBLE], rules=rules)

    record = await play_with_a_restart(club)

    assert record["sides"] == ["RB", "YG"]
    assert any(">" in play for play in record["plays"]) == (rules == "magnetic")


async def test_teams_play_from_their_hands(club):
    await club.start(1, 3, choose=[("2 v 2",), ("Quick",)], rules="classic", pace="days")

    record = await play_with_a_restart(club)

    assert (record["rules"], record["marbles"], record["head_start"]) == ("classic", 2, True)


async def test_two_people_play_on_one_phone(club):
    await club.lobby(1, choose=[ONE_MARBLE], rules="dice")
    await club.add_guest(club.ann, "Gran")
    await club.press(club.ann, "Start")

    await club.play_until(lambda: club.over)

    assert says(club.board, "result-won", winners="🔵 Gran")


async def test_a_channel_takes_a_new_game_after_the_last(club):
    await club.short_game()
    finished = await club.record()

    await club.lobby()

    assert "join" in verbs(club.board)
    assert await club.record() == finished
