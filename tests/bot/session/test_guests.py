"""Somebody who shares a phone has a seat and a name of their own, and no figures."""

from dataclasses import replace

import pytest

from bot.people.person import Person
from bot.session.commands.lobby import LONGEST_GUEST_NAME, Join, Leave, SetGuests, Start
from bot.session.commands.play import FlipOrRoll, PlayMove
from bot.session.commands.seats import ComeBack, Resign, SetAutopilot
from bot.session.commands.whole_table import AbortAlone, ClaimWin, Pause, Resume, VoteToAbort
from bot.session.draw_view import spell
from bot.session.seat import Agent, Autopilot
from bot.session.table_events import Cause
from tests.bot.session.test_results import figures, leaderboard
from tests.bot.table import DAY, GRAN, kick, pinged_since, refused
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, EVE


async def begin(table, **chosen):
    await table.lobby_with_guests(GRAN.name, **{"marbles": 2} | chosen)
    await table.do(Start(ANN))


def names(table):
    return [seat.person.name for seat in table.session.stage.seats]


async def test_guests_are_seated_renamed_and_taken_out_by_name(table):
    await table.lobby_with_guests("Gran", " Kid ")
    assert names(table) == ["Ann", "Bob", "Gran", "Kid"]

    await table.do(SetGuests(ANN, ("", "Kit", "Pop")))
    await table.do(SetGuests(BOB, ("Tom",)))

    assert names(table) == ["Ann", "Bob", "Kit", "Pop", "Tom"]
    assert table.session.stage.people == [ANN, BOB]


@pytest.mark.parametrize(
    ("command", "key"),
    [
        (SetGuests(CAT, ("Gran",)), "join-to-add"),
        (SetGuests(ANN, ("G" * (LONGEST_GUEST_NAME + 1),)), "guest-name-length"),
        (SetGuests(ANN, tuple("ABCDE")), "lobby-full"),
    ],
)
async def test_guests_who_cannot_be_seated(table, command, key):
    await table.lobby()
    with refused(key):
        await table.do(command)


@pytest.mark.parametrize("how", ["leaves", "is taken out"])
async def test_guests_go_with_their_owner(table, how):
    await table.lobby()
    await table.do(SetGuests(BOB, ("Tom",)))
    await table.do(Leave(BOB) if how == "leaves" else kick(table, 1))
    assert names(table) == ["Ann"]


async def test_a_guest_is_taken_out_without_their_owner(table):
    await table.lobby()
    await table.do(SetGuests(BOB, ("Tom",)))

    await table.do(kick(table, 2))

    assert (names(table), table.pings) == (["Ann", "Bob"], [])
    await table.do(Leave(BOB))
    await table.do(Join(BOB))


async def test_only_the_owner_presses_for_a_guest_and_is_pinged_in_the_guests_name(table):
    await begin(table, pace="days")
    await table.wait(DAY / 2)
    count = len(table.pings)

    await table.give_choice(GRAN)

    assert pinged_since(table, count) == [ANN.id]
    assert GRAN.name in table.page.text.splitlines()[0]
    move, number = spell(table.game.choices(table.game.turn)[0]), table.stage.number
    with refused("not-your-turn"):
        await table.do(PlayMove(BOB, number, move))
    await table.do(PlayMove(ANN, number, move))
    assert table.seat_of(GRAN).last_acted == number + 1


async def test_a_guest_keeps_their_name_whatever_the_owner_presses(table):
    await begin(table)
    annie = replace(ANN, name="Annie")
    await table.play_until(lambda: table.awaited == GRAN and not table.game.moves)

    for command in (
        FlipOrRoll(annie, table.stage.number),
        Pause(annie),
        Resume(annie),
        SetAutopilot(annie, Autopilot.EVERYTHING),
        ComeBack(annie),
        SetAutopilot(annie, Autopilot.EASY_MOVES),
    ):
        await table.do(command)
        assert [seat.person for seat in table.stage.seats] == [annie, BOB, GRAN]


@pytest.mark.parametrize(("winner", "wins"), [(ANN, [1, 0]), (BOB, [0, 1]), (GRAN, [0, 0])])
async def test_a_guests_result_is_nobodys_and_the_game_is_not_rated(table, winner, wins):
    await begin(table, hints=False)

    await table.win(winner)

    assert says(table.page.text, "result-won", winners=winner.name)
    found = (await figures(table)).values()
    assert [(each.name, each.games, each.rated_games) for each in found] == [
        ("Ann", 1, 0),
        ("Bob", 1, 0),
    ]
    assert [each.contests_won for each in found] == [each.wins for each in found] == wins
    assert sorted(await leaderboard(table)) == [ANN.id, BOB.id]


async def test_a_guests_captures_and_time_are_not_the_owners(table):
    await begin(table, pace="days")
    await table.set_position("magnetic 3 B 5s R:RP,RP Y:YP,R8 B:B10,R3")
    await table.do(PlayMove(ANN, table.stage.number, "R3-R8"))

    await table.win(BOB)

    anns = (await figures(table))[ANN.id]
    assert (anns.captures, anns.usual_seconds) == (0, None)


async def test_resigning_gives_up_the_guests_seats_too(table):
    await begin(table)

    await table.do(Resign(ANN))

    assert [seat.resigned for seat in table.stage.seats] == [ANN, None, GRAN]
    await table.do(ClaimWin(BOB))
    assert [(each.games, each.wins) for each in (await figures(table)).values()] == [(1, 0), (1, 1)]


async def test_an_owner_cannot_claim_the_win_while_their_guest_plays_against_them(table):
    await begin(table)
    await table.do(Resign(BOB))
    with refused("cannot-claim"):
        await table.do(ClaimWin(ANN))


async def test_a_guest_has_no_vote(table):
    await begin(table)
    await table.do(VoteToAbort(BOB))
    assert table.view().holdouts == [ANN]

    await table.do(VoteToAbort(ANN))

    assert table.stage.cause is Cause.ABORTED


async def test_autopilot_holds_for_guests_only_in_the_game_where_it_was_set(table):
    await begin(table)
    await table.do(SetAutopilot(ANN, Autopilot.EASY_MOVES))
    assert [seat.easy_moves for seat in table.stage.seats] == [True, False, True]
    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))
    assert [seat.stand_in for seat in table.stage.seats] == [Agent.AUTOPILOT, None, Agent.AUTOPILOT]
    await table.do(AbortAlone(EVE, moderator=True))

    await begin(table)

    assert [seat.easy_moves for seat in table.stage.seats] == [True, False, False]


async def test_one_phone_has_a_turn_clock_and_is_not_played_out_when_it_runs_down(table):
    await table.lobby_with_guests(GRAN.name, people=1, pace="days")
    await table.do(Start(ANN))
    assert table.deadline == table.now + DAY

    await table.wait(10 * DAY)

    assert table.playing.deserted


async def test_two_guests_of_one_name_are_not_one_winner(table):
    await table.lobby_with_guests(GRAN.name, marbles=1)
    await table.do(SetGuests(BOB, (GRAN.name,)))
    await table.do(Start(ANN))

    await table.win(GRAN)

    wins = {each.person: each.wins for each in table.view().scores}
    assert wins == {GRAN: 1, ANN: 0, BOB: 0, Person(BOB.id, GRAN.name, guest=True): 0}
