"""A table that deals its next game by itself."""

from dataclasses import replace

import pytest

from bot.session.commands.lobby import (
    CloseLobby,
    Join,
    Leave,
    SetOptions,
    Start,
)
from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin
from bot.session.options import Pace
from bot.session.seat import Computer
from bot.session.state import Closed, Lobby
from bot.session.table_events import Cause
from tests.bot.session.next_games import ended, finish, labels, scores, seated
from tests.bot.table import (
    DAY,
    GRAN,
    HOUR,
    MINUTE,
    pass_seat,
    pinged_since,
    refused,
    standing_pings,
)
from tests.bot.ui.wording import says, t
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, GUILD


async def next_lobby(table):
    """The id of whatever is open in this game's channel."""
    return await table.games.database.read.games.open_in(table.session.place.channel_id)


async def between_games(table, people=2, **chosen):
    await ended(table, people, keep_playing=True, **chosen)
    await table.turn_to(await next_lobby(table))


async def test_four_play_three_games_in_a_row_and_one_of_them_sits_one_out(table):
    await ended(table, 4)
    assert t("button-keep-playing") in labels(table)
    count = len(table.pings)
    await table.play_again(BOB, keep_playing=True)
    assert sorted(pinged_since(table, count)) == [ANN.id, CAT.id, DAN.id]
    await table.do(Leave(CAT))

    await table.wait(DAY - MINUTE)
    assert isinstance(table.session.stage, Lobby)
    await table.wait(MINUTE)
    assert table.playing.people == [ANN, BOB, DAN]
    await finish(table, BOB)
    assert t("button-keep-playing") not in labels(table)

    await table.turn_to(await next_lobby(table))
    assert says(standing_pings(table, CAT)[-1].text, "notice-invited-back")
    await table.do(Join(CAT))
    await table.wait(DAY)
    assert set(table.playing.people) == {ANN, BOB, CAT, DAN}
    await finish(table, BOB)

    assert dict(scores(table)) == {BOB: 2, ANN: 1, CAT: 0, DAN: 0}
    assert says(table.page.text, "score")
    assert await next_lobby(table) == table.session.id + 1


async def test_a_lobby_that_opens_by_itself_pings_nobody(table):
    await between_games(table)
    assert says(table.page.text, "lobby-deals")
    assert table.page.pings == []
    count = len(table.pings)

    await table.do(Join(EVE))
    await table.wait(DAY - MINUTE)

    assert pinged_since(table, count) == []
    await table.wait(MINUTE)
    assert set(table.playing.people) == {ANN, BOB, EVE}


async def test_somebody_who_sat_out_is_asked_back_only_once(table):
    await between_games(table, 3)
    await table.do(Leave(CAT))
    asked = []
    for _ in range(2):
        await table.wait(DAY)
        await finish(table)
        await table.turn_to(await next_lobby(table))
        asked.append(table.session.stage.awaited)

    assert asked == [(CAT,), ()]


async def test_a_guest_plays_on_and_sits_out_with_their_owner(table):
    await table.lobby_with_guests(GRAN.name, pace="days", marbles=2, keep_playing=True)
    await table.do(Start(ANN))
    await finish(table)
    await table.turn_to(await next_lobby(table))
    assert seated(table) == [ANN, BOB, GRAN]

    await table.do(Leave(ANN))

    assert (seated(table), table.session.stage.creator) == ([BOB], BOB)
    assert table.page.pings == []


async def test_somebody_who_made_no_move_is_left_out_and_not_pinged_again(table):
    await table.begin(3, pace="days", marbles=2, keep_playing=True)
    await finish(table, CAT, idle=[CAT])
    count = len(table.pings)
    await table.turn_to(await next_lobby(table))

    await table.wait(40 * DAY)

    assert table.stage.people == [ANN, BOB]
    assert CAT.id not in pinged_since(table, count)


async def test_a_substitute_who_made_no_move_is_left_out(table):
    await table.begin(3, pace="days", marbles=2, keep_playing=True)
    await table.move(ANN, BOB, CAT)
    await pass_seat(table, CAT, EVE)

    await table.win(ANN)

    await table.turn_to(await next_lobby(table))
    assert seated(table) == [ANN, BOB]


async def test_it_stops_when_only_one_person_moved(table):
    await table.begin(2, 1, pace="days", marbles=2, keep_playing=True)

    await finish(table, idle=[BOB])

    assert await next_lobby(table) is None
    assert says(table.page.text, "table-has-stopped")
    assert t("button-rematch") in labels(table)
    with refused("too-few-to-keep-playing"):
        await table.play_again(ANN, keep_playing=True)


async def test_it_stops_with_no_ping_when_too_many_sit_out(table):
    await between_games(table, computers=1)
    await table.do(Leave(BOB))
    count = len(table.pings)

    await table.wait(40 * DAY)

    assert isinstance(table.session.stage, Closed)
    assert (pinged_since(table, count), await next_lobby(table)) == ([], None)


async def test_a_table_that_everybody_has_left_plays_no_further_game(table):
    await between_games(table)

    await table.wait(60 * DAY)

    assert (table.stage.cause, await next_lobby(table)) == (Cause.UNUSED, None)


async def test_an_aborted_game_has_no_next_and_a_claimed_one_has(table):
    for claimed in (False, True):
        await table.begin(pace="days", marbles=2, keep_playing=True)
        await table.move(ANN, BOB)
        await table.do(Resign(BOB))
        await table.do(ClaimWin(ANN) if claimed else AbortAlone(EVE, moderator=True))
        assert (await next_lobby(table) is not None) == claimed


@pytest.mark.parametrize("chosen", [{"keep_playing": False}, {"pace": "live"}], ids=str)
async def test_whoever_runs_the_lobby_can_stop_it_dealing(table, chosen):
    await between_games(table)
    await table.do(SetOptions(ANN, chosen))

    await table.wait(8 * DAY)

    assert isinstance(table.session.stage, Closed)


async def test_a_live_game_that_keeps_playing_goes_on_over_days(table):
    await between_games(table, pace="live")
    await table.wait(DAY)
    assert table.playing.pace is Pace.DAYS


async def test_a_computer_takes_the_place_in_a_team_of_somebody_who_sits_out(table):
    await between_games(table, 4, teams="2v2")
    await table.do(Leave(BOB))

    await table.wait(DAY)

    assert seated(table) == [ANN, Computer(), CAT, DAN]


async def test_somebody_who_sat_out_of_a_team_can_take_their_seat_back_from_the_computer(table):
    await between_games(table, 4, teams="2v2")
    await table.do(Leave(BOB))
    await table.wait(DAY)
    await finish(table)
    await table.turn_to(await next_lobby(table))
    assert says(table.page.text, "notice-invited-back")

    await table.do(Join(BOB))

    await table.wait(DAY)
    assert seated(table) == [ANN, BOB, CAT, DAN]


async def test_a_restart_as_the_game_ends_loses_no_next_game_and_adds_none(table):
    await table.begin(pace="days", marbles=2, keep_playing=True)
    await table.move(ANN, BOB)
    await table.do(Resign(BOB))
    await table.games.run(table.session.id, ClaimWin(ANN))

    for _ in range(2):
        await table.restart(down_for=HOUR)

    assert await table.games.database.read.games.all() == [1, 2]
    result = table.message.id
    await table.turn_to(2)
    assert table.message.id > result
    await table.wait(DAY)
    assert table.playing.people == [ANN, BOB]


async def no_longer_allowed(table):
    await table.begin(pace="days", marbles=2, keep_playing=True)
    await table.runtime.services.servers.change_settings(
        GUILD, lambda settings: replace(settings, channels=(99,))
    )
    await finish(table)


async def test_a_game_still_ends_in_a_channel_that_is_no_longer_allowed(table):
    await no_longer_allowed(table)

    assert table.stage.counted
    assert await table.games.database.read.games.all() == [table.session.id]
    with refused("channel-not-allowed"):
        await table.play_again(ANN)


async def test_a_last_board_whose_next_game_could_not_open_offers_a_way_on(table):
    await no_longer_allowed(table)
    assert t("button-rematch") in labels(table)


async def test_a_closed_lobby_between_games_ends_the_series(table):
    await between_games(table)
    await table.do(CloseLobby(ANN, moderator=False))
    await table.wait(2 * DAY)
    assert await next_lobby(table) is None


async def test_whoever_asks_to_keep_playing_is_seated_though_they_made_no_move(table):
    await table.begin(3, pace="days", marbles=2)
    await finish(table, idle=[CAT])
    with refused("rematch-is-for-players"):
        await table.play_again(EVE, keep_playing=True)

    await table.play_again(CAT, keep_playing=True)

    assert seated(table) == [ANN, BOB, CAT]


async def test_somebody_who_resigned_is_told_of_their_seat_in_the_next_game(table):
    await table.begin(2, pace="days", marbles=2, keep_playing=True)
    await table.move(ANN, BOB)
    await table.do(Resign(BOB))
    await table.do(ClaimWin(ANN))
    await table.turn_to(await next_lobby(table))

    (ping,) = (
        each for each in standing_pings(table, BOB) if says(each.text, "notice-kept-playing")
    )
    assert list(ping.pings) == [BOB.id]


async def test_keep_playing_holds_though_somebody_pressed_rematch_first(table):
    await ended(table)
    old = table.session.id
    await table.play_again(ANN)
    await table.turn_to(old)

    await table.play_again(BOB, keep_playing=True)

    assert table.playing.options.keep_playing
