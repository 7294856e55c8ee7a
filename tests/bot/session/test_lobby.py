"""A lobby's seats, its options, and what it remembers and tells."""

from itertools import product

import pytest

from bot.session.commands.lobby import (
    AddComputer,
    ChooseSeat,
    CloseLobby,
    Join,
    Leave,
    PlayNow,
    SetOptions,
    Start,
)
from bot.session.commands.whole_table import AbortAlone
from bot.session.seating import Seating, Wish
from engine import Colour, Level
from tests.bot.session.pressing import press
from tests.bot.table import HOUR, PEOPLE, colour_of, pinged_since, refused
from tests.bot.ui.wording import says, t
from tools.offline_table import ANN, BOB, CAT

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


async def test_a_colour_that_the_seating_lacks_is_named_and_comes_back_with_it(table):
    await table.lobby(3)
    await swap(table, 0, 1)
    chosen = colours(table)[ANN]

    await table.do(Leave(CAT))
    assert colours(table)[ANN] != chosen
    lost = t("lobby-colour-lost", taken=False, chosen=chosen.name.title())
    assert f"Ann · {lost}" in table.page.text

    await table.do(Join(CAT))
    assert colours(table)[ANN] == chosen
    assert not says(table.page.text, "lobby-colour-lost")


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
    assert says(table.page.text, "lobby-unrated", why="one-side")

    await table.do(PlayNow(ANN))

    seats = [(seat.colour, seat.person) for seat in table.stage.seats]
    assert seats == [(RED, None), (YELLOW, BOB), (BLUE, None), (GREEN, ANN)]


async def test_a_lobby_offers_its_openers_last_choices_until_they_are_forgotten(table):
    def offered():
        return "Same as last time" in [button.label for button in table.page.buttons]

    await table.begin(rules="dice", marbles=2, hints=False, level=Level.HARD)
    last = table.stage.options
    await table.do(AbortAlone(CAT, moderator=True))
    await table.lobby(1)
    assert offered()
    assert "Last time: Roll two dice · Live · 2 marbles · No hints · Hard" in table.page.text

    (command,) = (await press(table, ANN, "last_options")).commands
    await table.do(command)
    assert table.session.stage.options == last
    assert not offered()

    await table.do(CloseLobby(ANN, moderator=False))
    await table.runtime.services.deletions.forget(ANN)
    await table.lobby(1)
    assert not offered()
    with refused("no-such-option"):
        await press(table, ANN, "last_options")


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
