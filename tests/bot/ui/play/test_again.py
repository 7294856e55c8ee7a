"""Rematch, Keep playing, and the table's running score."""

import pytest

from bot.people.profile import Switch
from bot.ui.room import BOARD_LENGTH, BOARD_LINES, as_read
from tests.bot.ui.club import RESIGN, answer, labels, verbs
from tests.bot.ui.play.test_direct import anns_choice
from tests.bot.ui.test_sight import games_of
from tests.bot.ui.wording import says, t

DAY = 86400


async def seated(club, game_id):
    seats = (await club.session(game_id)).stage.seats
    return sorted(seat.person.name if seat.person else seat.holder.level for seat in seats)


def result(club):
    return [each for each in club.posts() if "🏆" in each.content][-1]


def has_score(message, *scores):
    line = " · ".join(t("score-of", who=who, wins=wins) for who, wins in scores)
    return t("score", scores=line) in message.content.splitlines()


async def test_a_rematch_keeps_the_seats_and_rules_and_starts_when_all_are_in(club):
    await club.lobby(2, choose=[("Quick",)], rules="dice")
    await club.press(club.ann, "Add a player", "Hard computer")
    await club.add_guest(club.bob, "Gran")
    await club.press(club.ann, "Start")
    first = (await club.session()).stage
    await club.press(club.bob, *RESIGN)
    await club.press(club.ann, "Claim the win")
    assert says(await club.press(club.eve, "Rematch"), "rematch-is-for-players")

    await club.press(club.ann, "Rematch")
    assert says(club.board, "lobby-title", kind="rematch")
    assert club.pinged(club.board) == [club.bob.id]
    await club.restart()
    await club.press(club.bob, "Join")

    second = (await club.session(2)).stage
    assert second.game.rules == first.game.rules
    assert [(s.colour, s.holder) for s in second.seats] == [
        (s.colour, s.holder) for s in first.seats
    ]


async def test_whoever_asked_can_start_without_somebody_who_does_not_answer(club):
    await club.start(3)
    await club.win(movers=[])
    ended = club.board
    await club.press(club.bob, "Rematch")
    await club.press(club.cat, "Rematch", on=ended)
    assert says(await club.press(club.cat, "Start"), "creator-only", creator="bob")

    await club.press(club.bob, "Start")

    assert await seated(club, 2) == ["bob", "cat"]
    assert club.awaited


async def test_a_rematch_starts_once_the_last_to_answer_sits_out(club):
    await club.start(3)
    await club.win(movers=[])
    await club.press(club.ann, "Rematch")
    await club.press(club.bob, "Join")

    await club.press(club.cat, "Sit out")

    assert await seated(club, 2) == ["ann", "bob"]
    assert club.awaited


async def test_a_typed_rematch_tells_each_person_what_it_did(club):
    await club.start(3)
    await club.win(movers=[])

    told = [answer(await club.run(each, "play", action="rematch")) for each in club.members[:3]]

    assert [says(each, "done-join") for each in told] == [True, True, False]
    assert await seated(club, 2) == ["ann", "bob", "cat"]
    assert club.awaited


async def test_a_rematch_from_a_direct_message_opens_in_the_games_channel(club):
    await anns_choice(club, Switch.DMS)
    await club.win("B", movers=[])
    inbox = club.ann.user.dm_channel

    await club.ann.user.click(inbox.last_message, label="Rematch")

    assert says(club.board, "notice-invited-to-rematch", by="ann")
    assert says(inbox.last_message, "lobby-title", kind="rematch")
    await club.press(club.bob, "Join")
    assert await seated(club, 2) == ["ann", "bob"]


async def test_a_rematch_leaves_another_game_in_the_channel_alone(club):
    await club.start()
    await club.win(movers=[])
    page = await club.press(club.ann, "Game 1", on=await games_of(club.ann, club.channel))
    await club.run(club.cat, "new")

    assert says(await club.press(club.ann, "Rematch", on=page), "channel-busy")
    assert await seated(club, 2) == ["cat"]


async def test_keep_playing_deals_a_day_later_to_those_who_made_a_move(club):
    await club.start(4, pace="days")
    await club.win(movers=club.members[:3])
    assert says(await club.press(club.eve, "Keep playing"), "rematch-is-for-players")

    await club.press(club.bob, "Keep playing")
    assert set(club.pinged(club.board)) == {club.ann.id, club.cat.id}
    await club.press(club.cat, "Sit out")
    await club.press(club.eve, "Join")
    await club.env.advance_time(DAY - 60)
    assert says(club.board, "lobby-deals")
    await club.env.advance_time(61)

    assert await seated(club, 2) == ["ann", "bob", "eve"]
    assert club.awaited
    await club.win()
    assert "keep_playing" not in verbs(result(club))
    assert says(club.board, "lobby-title", kind="next")
    assert club.pinged(club.board) == [club.cat.id]
    assert says(await club.press(club.ann, "Rematch", on=result(club)), "seated-already")


async def test_a_table_stops_when_fewer_than_two_people_made_a_move(club):
    await club.lobby(pace="days")
    await club.press(club.ann, "Options", "Pace and hints", {"After the game": ["Keep playing"]})
    await club.press(club.ann, "Start")

    await club.win(movers=[club.ann])
    pings = club.pings()
    await club.env.advance_time(2 * DAY)

    assert says(club.board, "table-has-stopped")
    assert "keep_playing" not in verbs(club.board)
    assert club.pings() == pings


async def test_no_game_is_dealt_to_one_person(club):
    await club.start(2, 1, pace="days")
    await club.win()
    await club.press(club.ann, "Keep playing")
    await club.press(club.bob, "Sit out")
    pings = club.pings()

    await club.env.advance_time(DAY + 1)

    assert says(club.board, "lobby-ended")
    assert club.pings() == pings


@pytest.mark.parametrize(("people", "pace"), [(2, "live"), (1, "days")])
async def test_keep_playing_is_only_for_people_who_play_each_other_over_days(club, people, pace):
    await club.start(people, 1, pace=pace)
    await club.win()
    assert labels(club.board) == ["Rematch", "Review", "History", "More"]


async def test_the_score_runs_through_rematches_and_not_into_a_new_lobby(club):
    await club.start(2, 1)
    for colour in "YB":
        await club.win(colour, movers=[])
        await club.press(club.ann, "Rematch")
        await club.press(club.bob, "Join")
    await club.win("Y", movers=[])
    assert has_score(club.board, ("bob", 2), (t("score-computers"), 1), ("ann", 0))

    await club.start()
    await club.win(movers=[])
    assert has_score(club.board, ("ann", 1), ("bob", 0))


@pytest.mark.parametrize("teams", [[], [("3 v 3",)]])
@pytest.mark.parametrize(
    ("pace", "length", "scored"), [("live", 32, True), ("days", 20, True), ("days", 32, False)]
)
async def test_the_score_keeps_to_the_room_that_the_board_has(club, pace, length, scored, teams):
    """Over days everybody is pinged, and six of the longest names leave it no room at all."""
    club.members = [
        club.guild.add_member(club.env.create_user(letter * length)) for letter in "uvwxyz"
    ]
    club.ann = club.members[0]
    await club.start(6, pace=pace, choose=teams)
    people = (await club.session()).stage.people

    await club.win(movers=[])

    text = as_read(club.board.content, people)
    assert says(text, "score") == scored
    assert len(text.splitlines()) <= BOARD_LINES
    assert len(text) <= BOARD_LENGTH or not scored
