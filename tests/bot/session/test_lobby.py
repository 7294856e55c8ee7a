"""A lobby's seats, its options, and what it remembers and tells."""

from contextlib import suppress
from itertools import product

import pytest

from bot.refusal import Refusal
from bot.session.commands.colours import ChooseSeat
from bot.session.commands.lobby import (
    AddComputer,
    CloseLobby,
    Invite,
    Join,
    Leave,
    PlayNow,
    SetGuests,
    SetOptions,
    Start,
)
from bot.session.commands.whole_table import AbortAlone
from bot.session.options import Pace
from bot.session.seating import Seating, Wish
from bot.session.state import Lobby, Place, Playing
from bot.ui.lobby.options_screen import last_time
from engine import Colour, Level
from tests.bot.session.pressing import DryRequest, press
from tests.bot.table import (
    DAY,
    HOUR,
    MINUTE,
    PEOPLE,
    colour_of,
    options,
    pinged_since,
    refused,
    standing_pings,
)
from tests.bot.ui.wording import says, t
from tools.offline_table import ANN, BOB, CAT, DAN, GUILD

RED, YELLOW, BLUE, GREEN = FOUR = tuple(Colour)[:4]
ENDLESS = "die/1=enter+out/2=f1+b13/3=b3/4=b4/5=b5/6=b6/mercy=4"


def colours(table):
    lobby = table.session.stage
    return {seat.holder: c for seat, c in zip(lobby.seats, lobby.colours, strict=True)}


async def swap(table, one, other):
    """Two people choose each other's colours."""
    lobby = table.session.stage
    for own, wanted in ((one, other), (other, one)):
        await table.do(ChooseSeat(lobby.seats[own].person, 0, None, lobby.colours[wanted]))


@pytest.mark.parametrize("people", [3, 4, 5])
async def test_a_chosen_colour_is_kept_as_others_join(table, people):
    await table.lobby()
    await swap(table, 0, 1)
    chosen = colours(table)

    for person in PEOPLE[2:people]:
        await table.do(Join(person))
    await table.do(Start(ANN))

    assert {person: colour_of(table, person) for person in (ANN, BOB)} == chosen


async def test_a_colour_that_the_seating_lacks_comes_back_with_it(table):
    await table.lobby(3)
    await swap(table, 0, 1)
    chosen = colours(table)[ANN]

    await table.do(Leave(CAT))
    assert colours(table)[ANN] != chosen

    await table.do(Join(CAT))
    assert colours(table)[ANN] == chosen


async def test_a_double_press_of_add_computer_adds_one(table):
    await table.lobby()
    await table.do(AddComputer(ANN, computers=0))
    with refused("computer-added-already"):
        await table.do(AddComputer(ANN, computers=0))


def test_a_team_is_always_granted_and_a_colour_unless_a_team_needs_it():
    seating = Seating(FOUR, teams=2)
    for teams in product((None, 0, 1), repeat=3):
        for chosen in [(None, None, RED), (BLUE, RED, None), (None, GREEN, YELLOW)]:
            if 3 in (teams.count(0), teams.count(1)):
                continue
            given = seating.given(list(map(Wish, teams, chosen)))
            assert len(set(given)) == 3
            for team, wanted, colour in zip(teams, chosen, given, strict=True):
                assert colour in seating.of_team(team)
                if wanted in seating.of_team(team) and colour != wanted:
                    assert teams[given.index(wanted)] == seating.side_of(wanted)


async def test_two_people_on_one_team_play_now_against_computers_unrated(table):
    await table.lobby(teams="2v2")
    await table.do(ChooseSeat(ANN, 0, 1, GREEN))
    await table.do(ChooseSeat(BOB, 0, 1, None))
    with refused("colour-taken"):
        await table.do(ChooseSeat(BOB, 0, 1, GREEN))
    await table.do(SetOptions(ANN, {"hints": False}))
    assert says(table.page.text, "lobby-unrated", shared=False)

    await table.do(PlayNow(ANN))

    assert not table.stage.rated
    seats = [(seat.colour, seat.person) for seat in table.stage.seats]
    assert seats == [(RED, None), (YELLOW, BOB), (BLUE, None), (GREEN, ANN)]


async def test_a_lobby_offers_its_openers_last_choices_until_they_are_forgotten(table):
    async def offered():
        request = DryRequest(table, ANN, await table.games.load(table.session.id))
        await request.load_profile()
        return last_time(request, table.view())

    await table.begin(rules="dice", marbles=2, hints=False, level=Level.HARD)
    last = table.stage.options
    await table.do(AbortAlone(CAT, moderator=True))
    await table.lobby(1)
    assert "Roll two dice · Live · 2 marbles · No hints · Hard" in (await offered()).text

    (command,) = (await press(table, ANN, "last_options")).commands
    await table.do(command)
    assert table.session.stage.options == last
    assert not await offered()

    await table.do(CloseLobby(ANN, moderator=False))
    await table.runtime.services.deletions.forget(ANN)
    await table.lobby(1)
    assert not await offered()


async def test_those_seated_hear_of_changed_rules_once_for_a_run_of_changes(table):
    await table.lobby(3, pace="days")
    await table.do(SetOptions(ANN, {"clock_hours": 48}))
    assert table.pings == []

    await table.do(SetOptions(ANN, {"rules": "dice"}))
    await table.do(SetOptions(ANN, {"marbles": 2}))
    assert sorted(pinged_since(table, 0)) == [BOB.id, CAT.id]
    assert "Ann changed the rules" in table.page.text

    await table.wait(HOUR)
    await table.do(SetOptions(ANN, {"marbles": 3}))
    assert sorted(pinged_since(table, 2)) == [BOB.id, CAT.id]


async def test_a_lobby_of_five_is_offered_mercy_and_lists_what_differs(table, short_trials):
    await table.lobby(4, marbles=1, rules="magnetic/K=enter+f13")
    assert "• King: enter, or forward 13" in table.page.text
    assert "mercy" not in table.page.text
    await table.do(Join(PEOPLE[4]))
    (offer,) = (button for button in table.page.buttons if button.label == "Add mercy")

    (command,) = (await press(table, ANN, offer.id.verb)).commands
    await table.do(command)

    assert table.session.stage.options.rules == "magnetic/K=enter+f13/mercy=4"
    assert t("button-add-mercy") not in table.page.text


async def test_rules_that_do_not_finish_cannot_start(table, short_trials):
    await table.lobby(rules=ENDLESS)
    assert says(table.page.text, "lobby-endless")
    for verb in ("start", "play_now"):
        with refused("rules-do-not-finish"):
            await press(table, ANN, verb)


async def opened(table, players=None, invited=(), **chosen):
    place = Place(GUILD, 1)
    lobby = await table.games.open_lobby(place, ANN, options(**chosen), players, invited)
    table.session = lobby.session
    await table.run()


@pytest.mark.parametrize(
    "last", [Join(CAT), AddComputer(BOB), SetGuests(BOB, ("Gran",))], ids=lambda c: type(c).__name__
)
async def test_a_lobby_for_so_many_players_starts_when_its_last_seat_is_filled(table, last):
    await opened(table, players=3, pace="days", marbles=2)
    await table.do(Join(BOB))
    await table.restart()
    assert says(table.page.text, "lobby-needs", count=1)
    assert table.pings == []

    await table.do(last)

    assert (len(table.playing.seats), table.playing.awaits_first_press) == (3, False)
    profile = await table.games.database.read.profiles.load(ANN.id)
    assert profile.last_options["marbles"] == "2"


@pytest.mark.parametrize("players", [2, 6])
async def test_teams_decide_how_many_players_it_waits_for(table, players):
    await opened(table, players, teams="2v2")
    for person in (BOB, CAT):
        await table.do(Join(person))
    assert isinstance(table.session.stage, Lobby)

    await table.do(Join(DAN))

    assert isinstance(table.session.stage, Playing)


async def test_play_now_fills_only_the_seats_that_were_asked_for(table):
    await opened(table, players=3)
    await table.do(PlayNow(ANN))
    assert [seat.person for seat in table.playing.seats] == [ANN, None, None]


async def test_rules_that_do_not_finish_do_not_start_by_themselves(table, short_trials):
    await opened(table, players=2, rules=ENDLESS)
    assert says(table.page.text, "lobby-endless")

    with suppress(Refusal):
        for command in (await press(table, BOB, "join")).commands:
            await table.do(command)

    assert isinstance(table.session.stage, Lobby)


async def test_a_live_lobby_with_an_unanswered_invitation_waits_over_days(table):
    await opened(table, invited=[BOB])
    await table.wait(HOUR - MINUTE)
    assert table.session.live

    await table.wait(MINUTE)
    assert (table.session.open, table.session.stage.options.pace) == (True, Pace.DAYS)
    await table.wait(2 * DAY)
    assert pinged_since(table, 0) == [BOB.id]
    assert standing_pings(table, BOB)

    await table.do(Join(BOB))
    assert pinged_since(table, 1) == [ANN.id]
    await table.do(Start(ANN))
    assert table.playing.pace is Pace.DAYS


@pytest.mark.parametrize(
    ("answer", "lasts"), [(Join, HOUR), (Leave, HOUR), (None, 7 * DAY)], ids=["yes", "no", "none"]
)
async def test_a_lobby_with_an_invitation_still_closes_in_the_end(table, answer, lasts):
    await opened(table, invited=[BOB])
    if answer:
        await table.do(answer(BOB))

    await table.wait(lasts - MINUTE)
    assert not table.over
    await table.wait(MINUTE)
    assert says(table.page.text, "lobby-ended", cause="unused")


@pytest.mark.parametrize(
    ("pace", "after", "pinged"),
    [("live", MINUTE / 2, []), ("live", 2 * MINUTE, [ANN.id]), ("days", MINUTE / 2, [ANN.id])],
)
async def test_whoever_runs_an_unwatched_lobby_is_told_once_that_it_could_start(
    table, pace, after, pinged
):
    await opened(table, pace=pace)
    for person in (BOB, CAT):
        await table.wait(after)
        await table.do(Join(person))
    assert pinged_since(table, 0) == pinged


async def test_they_are_not_told_while_an_invitation_is_open(table):
    await opened(table, pace="days")
    await table.do(Invite(ANN, (BOB, CAT)))
    await table.do(Join(BOB))
    assert ANN.id not in pinged_since(table, 0)

    await table.do(Join(CAT))

    assert pinged_since(table, 0).count(ANN.id) == 1


async def test_they_are_told_within_a_day_when_the_last_answer_is_a_no(table):
    await opened(table, invited=[BOB, CAT], pace="days")
    await table.do(Join(BOB))

    await table.do(Leave(CAT))
    await table.wait(DAY)

    assert pinged_since(table, 0).count(ANN.id) == 1


async def test_they_are_told_once_of_an_invitation_with_no_answer_for_a_day(table):
    await opened(table, invited=[BOB, CAT], pace="days")
    await table.do(Join(BOB))
    await table.wait(DAY - MINUTE)
    assert standing_pings(table, ANN) == []

    await table.wait(5 * DAY)

    assert pinged_since(table, 0).count(ANN.id) == 1
    assert says(standing_pings(table, ANN)[0].text, "notice-still-waiting")
