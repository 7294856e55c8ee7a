"""What a lobby shows: its picture, and no more than six buttons."""

from io import BytesIO

import pytest
from PIL import Image

from tests.bot.ui.club import ADD_COMPUTER, labels, verbs
from tests.bot.ui.wording import says, t

USUAL = ["join", "add", "options", "lobby_pace", "start"]


@pytest.fixture
def seated(monkeypatch):
    """The names that the latest lobby's picture was drawn with."""
    names = []

    def draw(view):
        names[:] = [player.names[0] for player in view.players]
        return repr(view).encode()

    monkeypatch.setattr("bot.ui.lobby.lobby_page.draw_board", draw)
    return names


def description(message):
    (picture,) = message.attachments
    return picture.description


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_buttons_and_the_picture_at_every_size(club, seated, pace):
    await club.lobby(1, pace=pace)
    people = [*club.members, club.mod]
    for count, member in enumerate(people, 1):
        if count > 1:
            await club.press(member, "Join")
        names = [each.name for each in people[:count]]

        last = ["play_now"] if count < 4 else ["mercy"] if count > 4 else []
        assert verbs(club.board) == [*USUAL, *last]
        assert sorted(seated) == sorted([*names, *[t("lobby-free-seat")] * (4 - count)])
        listed = description(club.board).removeprefix(t("alt-board")).split("·")
        assert [each.strip() for each in listed] == names


@pytest.mark.parametrize(("teams", "seats"), [("2 v 2", 4), ("3 v 3", 6), ("2 v 2 v 2", 6)])
async def test_with_teams_at_every_size(club, seated, teams, seats):
    await club.lobby(1, choose=[(teams,)])
    for count in range(1, seats + 1):
        if count > 1:
            await club.press(club.ann, *ADD_COMPUTER)
        board = club.board

        assert len(verbs(board)) <= 6
        assert says(board, "lobby-mercy") == ("mercy" in verbs(board))
        assert (len(seated), seated.count(t("lobby-free-seat"))) == (seats, seats - count)
        assert description(board).count("computer") == count - 1
        assert says(description(board), "lobby-team", team=1)
    assert says(description(board), "lobby-team", team=teams.count("v") + 1)


@pytest.mark.parametrize("computers", [0, 1])
async def test_a_lobby_that_is_too_full_for_its_teams_still_names_everybody(
    club, seated, computers
):
    await club.lobby(5, computers)
    await club.press(club.ann, "Options", "Teams and seats", {"Teams": "2 v 2"})

    assert says(club.board, "lobby-overfull", seats=4)
    assert len(verbs(club.board)) <= 6
    assert seated == ["ann", "bob", "cat", "dan"]  # the board has only the teams' seats
    for member in club.members:
        assert member.name in club.board.content
        assert member.name in description(club.board)


async def test_the_picture_has_the_seats_that_were_asked_for(club, seated):
    await club.run(club.ann, "new", players=2)
    assert seated == ["ann", t("lobby-free-seat")]


async def test_the_picture_is_a_real_one_and_changes_with_the_seats(club, drawing):
    await club.lobby(1)
    alone = await club.board.attachments[0].read()
    await club.press(club.bob, "Join")

    assert Image.open(BytesIO(alone)).format == "PNG"
    assert await club.board.attachments[0].read() != alone


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Rematch", ["Join", "Sit out", "Add a player", "Options", "Live instead", "Start"]),
        ("Keep playing", ["Join", "Sit out", "Add a player", "Options", "Start", "Add mercy"]),
    ],
)
async def test_the_buttons_of_a_crowded_lobby_that_follows_a_game(club, label, expected):
    await club.start(2, 4, pace="days")
    await club.win()
    await club.press(club.ann, label)
    assert labels(club.board) == expected


async def test_the_fingerprint_is_in_the_announcement_alone(club):
    await club.lobby()
    assert not says(club.board, "lobby-fingerprint")
    await club.press(club.ann, "Start")
    assert says(club.posts()[0], "lobby-fingerprint")


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize("computers", [4, 5])
async def test_a_lobby_with_more_computers_than_its_teams_have_seats(club, pace, computers):
    await club.lobby(1, computers, pace=pace)
    await club.press(club.ann, "Options", "Teams and seats", {"Teams": "2 v 2"})

    assert says(club.board, "lobby-overfull", seats=4)
    assert not says(club.board, "length-days")
