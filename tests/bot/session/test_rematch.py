"""A rematch: who is asked, which seats are kept, and when it starts."""

from bot.session.commands.colours import ChooseSeat
from bot.session.commands.lobby import (
    AddComputer,
    Join,
    Leave,
    Start,
)
from bot.session.commands.seats import ReplaceWithComputer, Resign
from bot.session.options import Pace
from bot.session.state import Lobby, Playing
from engine import Level
from tests.bot.session.next_games import HARD, ended, finish, labels, scores, seated
from tests.bot.table import (
    DAY,
    GRAN,
    colour_of,
    options,
    pass_seat,
    pinged_since,
    refused,
    standing_pings,
)
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, DAN, EVE


def invitations(table, person):
    return [p for p in standing_pings(table, person) if says(p.text, "notice-invited-to-rematch")]


async def test_a_rematch_has_the_same_rules_computers_guests_and_colours(table):
    await table.lobby_with_guests(GRAN.name, marbles=2, pace="quick", clock_hours=48)
    await table.do(AddComputer(ANN, level=Level.HARD))
    await table.do(Start(ANN))
    await table.win(ANN)
    first, count = table.stage, len(table.pings)

    await table.play_again(BOB)
    assert ({*seated(table)}, pinged_since(table, count)) == ({BOB, HARD}, [ANN.id])
    await table.restart()
    await table.do(Join(ANN))

    assert table.playing.options == first.options
    assert [(s.colour, s.holder) for s in table.playing.seats] == [
        (s.colour, s.holder) for s in first.seats
    ]
    assert invitations(table, ANN) == []


async def test_a_second_press_of_rematch_joins_and_the_last_starts_it(table):
    await ended(table, 3)
    old = table.session.id
    for person in (CAT, ANN, BOB):
        assert not isinstance(table.session.stage, Playing)
        await table.turn_to(old)
        await table.play_again(person)
        assert table.session.id == old + 1

    assert table.playing.people == [ANN, BOB, CAT]
    await table.turn_to(old)
    with refused("already-started"):
        await table.play_again(ANN)


async def test_whoever_asked_may_start_without_the_rest(table):
    await ended(table, 3)
    await table.play_again(BOB)
    await table.do(Join(ANN))
    with refused("creator-only"):
        await table.do(Start(ANN))

    assert invitations(table, CAT)

    await table.do(Start(BOB))

    assert table.playing.people == [ANN, BOB]
    assert invitations(table, CAT) == []


async def test_it_starts_when_the_last_to_answer_sits_out(table):
    await ended(table, 3)
    await table.play_again(ANN)
    await table.do(Join(BOB))

    await table.do(Leave(CAT))

    assert table.playing.people == [ANN, BOB]


async def test_somebody_whom_all_turned_down_is_not_put_in_a_game_with_the_computers(table):
    await ended(table, 2, 1)
    await table.play_again(ANN)

    await table.do(Leave(BOB))

    assert isinstance(table.session.stage, Lobby)


async def test_an_unanswered_live_rematch_waits_over_days(table):
    await ended(table, pace="live")
    await table.play_again(ANN)
    await table.wait(3 * DAY)
    assert invitations(table, BOB)

    await table.do(Join(BOB))

    assert table.playing.pace is Pace.DAYS


async def test_alone_a_rematch_opens_on_its_starting_board(table):
    await ended(table, 1, 2, pace="live")

    await table.play_again(ANN)

    assert (len(table.playing.seats), table.playing.awaits_first_press) == (3, True)


async def test_a_rematch_keeps_the_teams(table):
    await table.lobby(4, teams="2v2", marbles=2)
    for person in (ANN, BOB):
        await table.do(ChooseSeat(person, 0, 1, None))
    await table.do(Start(ANN))
    await table.win(ANN)
    before = seated(table)

    await table.play_again(DAN)
    for person in (BOB, CAT, ANN):
        await table.do(Join(person))

    assert [seat.holder for seat in table.playing.seats] == before


async def test_a_rematch_is_for_whoever_had_a_seat_at_the_end_or_resigned_it(table):
    await table.begin(4, marbles=1)
    await pass_seat(table, BOB, EVE)
    await table.do(Resign(CAT))
    await table.do(ReplaceWithComputer(ANN, colour_of(table, DAN), moderator=True))
    with refused("no-rematch"):
        await table.play_again(ANN)
    await table.win(ANN)
    for person in (BOB, DAN):
        with refused("rematch-is-for-players"):
            await table.play_again(person)

    await table.play_again(CAT)

    assert (seated(table), table.session.stage.awaited) == ([CAT], (ANN, EVE))


async def test_a_rematch_does_not_take_anothers_channel(table):
    await ended(table)
    await table.games.open_lobby(table.session.place, EVE, options())
    with refused("channel-busy"):
        await table.play_again(ANN)


async def test_a_rematch_invites_nobody_whose_data_was_deleted(table):
    await ended(table, 3)
    await table.runtime.services.deletions.forget(CAT)

    await table.play_again(ANN)

    assert table.session.stage.awaited == (BOB,)
    await table.do(Join(BOB))
    await finish(table, BOB)
    assert scores(table) == [(ANN, 1), (BOB, 1)]


async def test_whoever_asked_for_a_rematch_is_told_when_it_is_left_short(table):
    await ended(table, 4, teams="2v2")
    await table.play_again(ANN)
    for command in (Join(BOB), Join(CAT), Leave(DAN)):
        await table.do(command)
    count = len(table.pings)

    await table.wait(6 * DAY)

    assert pinged_since(table, count) == [ANN.id]
    assert "Play now" in labels(table)


async def test_an_owner_who_gave_their_seat_away_can_sit_beside_their_guest_again(table):
    await table.lobby_with_guests(GRAN.name, marbles=2)
    await table.do(Start(ANN))
    await table.do(ReplaceWithComputer(EVE, colour_of(table, ANN), moderator=True))
    await table.win(BOB)

    await table.play_again(ANN)
    assert seated(table) == [GRAN]
    await table.do(Join(ANN))

    assert {*seated(table)} == {ANN, GRAN}
