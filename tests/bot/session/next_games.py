"""Steps that the tests of rematches, Keep playing and the running score share."""

from bot.session.seat import Computer
from engine import Level
from tools.offline_table import ANN

HARD = Computer(Level.HARD)


def seated(table):
    return [seat.holder for seat in table.session.stage.seats]


def scores(table):
    return [(each.person, each.wins) for each in table.view().scores]


def labels(table):
    return [button.label for button in table.page.buttons]


async def ended(table, people=2, computers=0, **chosen):
    await table.begin(people, computers, **{"pace": "days", "marbles": 2} | chosen)
    await finish(table)


async def finish(table, winner=ANN, idle=()):
    await table.move(*(person for person in table.stage.people if person not in idle))
    await table.win(winner)
