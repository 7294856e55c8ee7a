"""A chosen colour is kept where the seating allows, and the lobby says so where it does not."""

import pytest

from bot.session.commands.lobby import AddComputer, Join, Leave, Start, SwapSeats
from bot.session.rights import seating_stamp
from tests.bot.table import ANN, BOB, CAT, PEOPLE, colour_of, refused


def colours(table):
    lobby = table.session.stage
    return {seat.holder: c for seat, c in zip(lobby.seats, lobby.colours, strict=True)}


async def swap(table, one, other):
    await table.do(SwapSeats(ANN, one, seating_stamp(table.session.stage), other))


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
    assert f"Ann · {chosen.name.title()} is not in this seating" in table.page.text

    await table.do(Join(CAT))
    assert colours(table)[ANN] == chosen
    assert "not in this seating" not in table.page.text


async def test_a_double_press_of_add_computer_adds_one(table):
    await table.lobby()
    await table.do(AddComputer(ANN, computers=0))
    with refused("computer-added-already"):
        await table.do(AddComputer(ANN, computers=0))
